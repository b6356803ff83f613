/* A die a line, and the same lines as the words of a command. */
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static void read_as_words(const uint8_t *bytes, size_t size, const Options *options) {
    const char *words[32];
    size_t count = 0;
    char *text = as_string(bytes, size), *state;
    for (char *word = strtok_r(text, "\n", &state); word && count < LENGTH(words);
         word = strtok_r(NULL, "\n", &state)) {
        (void)looks_like_dice(word);
        words[count++] = word;
    }
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Pool *pool = read_pool_words(words, count, options, &error);
    check_outcome(pool, &error, size);
    require(pool || error.line <= count, "an error's line is a word's number");
    pool_release(pool);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Options options = fuzz_options();
    pool_release(read_checked(bytes, size, &options));
    read_as_words(bytes, size, &options);
    options.input = INPUT_LINES;
    options.header = (HeaderRule)(size % 3);
    options.skip = size % 2 ? "red" : NULL;
    pool_release(read_checked(bytes, size, &options));
    return 0;
}
