/* Dice that beat each other in a circle. */
#ifndef ASK_CYCLES_H
#define ASK_CYCLES_H

#include "base/memory.h"

/* Three or more dice, each of which leads to every other by a chain of wins. Dice count from 0. */
typedef struct {
    size_t *members; /* ascending */
    size_t size;
    size_t *cycle; /* the lexicographically first of the shortest; each die beats the next */
    size_t length;
} Group;

typedef struct {
    Group *groups; /* in the order of their first members */
    size_t count;
    Arena arena;
} Cycles;

/* `beats` is a square table, in which no two dice beat each other. The caller clears the cycles,
 * also after a failure. */
bool cycles_find(Cycles *cycles, const bool *beats, size_t dice, Error *error);
void cycles_clear(Cycles *cycles);

#endif
