/* JavaScript cannot make a C function pointer, so this hands the library an imported function. */
#include "dicepick.h"

__attribute__((import_module("host"), import_name("progress"))) dicepick_progress host_progress;
__attribute__((export_name("watch_progress"))) void watch_progress(dicepick_options *options);

void watch_progress(dicepick_options *options) {
    dicepick_options_set_progress(options, host_progress, NULL);
}
