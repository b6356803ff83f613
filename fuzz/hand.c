/* Hands, and the lists of --with and --without, with and without named dice. */
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static const char named_dice[] =
    "red: 1,2,3\nDry Bones: 0.5, 1\nJean-Luc: d4\nd6: 1,1\n2 x twin: 3,4\n\"2\": 9\n빨강: -1,1";

static void check_hand(const char *text, const Pool *named) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Pool *hand = read_hand(text, named, &error);
    check_outcome(hand, &error, strlen(text));
    pool_release(hand);
}

static void check_seats(const char *text, const Pool *pool) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Seat *seats = allocate(pool->count, sizeof *seats, &error);
    require(seats, "there is memory");
    seats[0] = SEAT_LEFT;
    if (!read_seats(text, pool, SEAT_TAKEN, seats, &error))
        check_outcome(NULL, &error, strlen(text));
    require(seats[0] == SEAT_LEFT, "a die keeps the seat it has");
    free(seats);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Pool *named;
    Error error;
    if (!named)
        named = read_pool(named_dice, sizeof named_dice - 1, &default_options, &error);
    require(named, "the named dice are read");
    char *text = as_string(bytes, size);
    check_hand(text, size % 4 ? named : NULL);
    check_seats(text, named);
    free(text);
    return 0;
}
