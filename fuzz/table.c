/* Tables: once by guess, and once under options that the text itself chooses. */
#include "oracle.h"

#include "base/random.h"

static Options options_chosen_by(const uint8_t *bytes, size_t size) {
    static const InputForm forms[] = {INPUT_AUTO, INPUT_AUTO, INPUT_CSV, INPUT_TSV, INPUT_MARKDOWN};
    static char *const skips[] = {NULL, NULL, "total", "name,red", "a,b"};
    Random random = {0};
    for (size_t i = 0; i < size; i++)
        random.state = random.state * 31 + bytes[i];
    Options options = fuzz_options();
    options.input = forms[random_below(&random, LENGTH(forms))];
    options.header = (HeaderRule)random_below(&random, HEADER_NO + 1);
    options.dice_in = (DiceLayout)random_below(&random, DICE_IN_RECORDS + 1);
    options.decimal = (DecimalMark)random_below(&random, DECIMAL_COMMA + 1);
    options.skip = skips[random_below(&random, LENGTH(skips))];
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Options options = fuzz_options();
    pool_release(read_checked(bytes, size, &options));
    options = options_chosen_by(bytes, size);
    pool_release(read_checked(bytes, size, &options));
    return 0;
}
