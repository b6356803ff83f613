/* Tables: once by guess, and once under options that the text itself chooses. */
#include "oracle.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Options options = fuzz_options();
    pool_release(read_checked(bytes, size, &options));
    options = options_chosen_by(bytes, size);
    pool_release(read_checked(bytes, size, &options));
    return 0;
}
