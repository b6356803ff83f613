/* Prints what the page's maths library returns, for tests/search/test_libm.c to judge. */
#include "support/libm_samples.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *scale = getenv("DICEPICK_TEST_SCALE");
    size_t count = (size_t)(LIBM_SAMPLES * (scale ? strtod(scale, NULL) : 1));
    for (LibmFunction function = 0; function < LIBM_COUNT; function++) {
        Random random = {function};
        for (size_t i = 0; i < count; i++) {
            LibmSample sample = libm_sample(function, &random);
            printf("%a %a %a\n", sample.first, sample.second, sample.result);
        }
    }
    return 0;
}
