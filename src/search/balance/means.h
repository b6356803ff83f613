/* The spread between two teams' expected scores, as a problem in whole numbers: choose `wanted` of
 * the free dice so that their sizes add up to as near a target as they can. */
#ifndef SEARCH_BALANCE_MEANS_H
#define SEARCH_BALANCE_MEANS_H

#include "base/memory.h"
#include "model/game.h"

typedef struct {
    size_t count, wanted;
    size_t *dice;   /* the free ones, ascending */
    int64_t *sizes; /* their means, from 0 up and with no common step; below 2^58 in all */

    /* The target in quarters. Splits are in the same order by |4 * total - this| as by spread. */
    int64_t four_targets;
    bool is_exact; /* else the sizes were rounded to fit, and that order is only near */
} Partition;

bool partition_of_means(const Game *game, Arena *arena, Partition *partition, Error *error);

#endif
