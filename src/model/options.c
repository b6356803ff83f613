#include "model/options.h"

const Options default_options = {
    .explode = EXPLODE_AS_FITS,
    .copies = 1,
    .tolerance = 1e-9,
    .limits = {.seconds = 60, .bytes = 2.0 * 1024 * 1024 * 1024},
    .width = 80,
    .seed = 1,
};
