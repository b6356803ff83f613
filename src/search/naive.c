#include "search/naive.h"

#include "base/memory.h"
#include "base/sort.h"

#include <stdlib.h>

bool take_highest_means(const Game *game, bool *taken, Error *error) {
    Keyed *free_dice = allocate(game->count, sizeof *free_dice, error);
    if (!free_dice)
        return false;
    size_t count = 0;
    for (size_t die = 0; die < game->count; die++) {
        taken[die] = game_seat(game, die) == SEAT_TAKEN;
        if (game_seat(game, die) == SEAT_FREE)
            free_dice[count++] = (Keyed){-die_mean(&game->dice[die]), die};
    }
    sort_keyed(free_dice, count);
    for (size_t wanted = game->take - game_seat_count(game, SEAT_TAKEN); wanted-- > 0;)
        taken[free_dice[wanted].index] = true;
    free(free_dice);
    return true;
}
