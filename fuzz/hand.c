/* Hands, and the lists of --with and --without, with and without named dice. */
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static const char named_dice[] =
    "red: 1,2,3\nDry Bones: 0.5, 1\nJean-Luc: d4\nd6: 1,1\n2 x twin: 3,4\n\"2\": 9\n빨강: -1,1";

static void check_hand(const char *text, const Pool *named) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Options options = fuzz_options();
    Pool *hand = read_hand(text, named, &options, &error);
    check_outcome(hand, &error, strlen(text));
    pool_release(hand);
}

static void check_fixes(const char *text, const Pool *pool) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Fix *fixes = allocate(pool->count, sizeof *fixes, &error);
    require(fixes, "there is memory");
    fixes[0] = FIX_LEFT;
    if (!read_fixes(text, pool, FIX_TAKEN, fixes, &error))
        check_outcome(NULL, &error, strlen(text));
    require(fixes[0] == FIX_LEFT, "a fixed die stays as it is");
    free(fixes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Pool *named;
    Error error;
    if (!named)
        named = read_pool(named_dice, sizeof named_dice - 1, &default_options, &error);
    require(named, "the named dice are read");
    char *text = as_string(bytes, size);
    check_hand(text, size % 4 ? named : NULL);
    check_fixes(text, named);
    free(text);
    return 0;
}
