/* Dice that can trade places in a pick without changing its chances.
 *
 * Copies can, whatever their weights are multiplied by. When the rest of the pool is rolled at
 * the same scale, so can two dice whose difference is symmetric about 0, such as d6 and
 * d[2,3,3,4,4,5]. A pick is canonical if it takes the first members of each class: by the tie
 * rule it comes before its twins, the others that tie with it in this way.
 *
 * The rules must treat the two dice alike. If the game ranks only distinct picks, twins are left
 * out of it, and so a class holds nothing but copies. */
#ifndef SEARCH_CLASSES_H
#define SEARCH_CLASSES_H

#include "base/memory.h"
#include "model/game.h"

typedef struct {
    size_t count;
    size_t *class_of; /* for each die, numbered by first member; a forced die is alone in its own */
    size_t *starts;   /* class c is members[starts[c]] up to members[starts[c + 1]] */
    size_t *members;  /* ascending within a class */
    size_t *previous; /* for each die, the member before it, or else itself */
} Classes;

/* Lemma 9.2. */
bool classes_find(Classes *classes, const Game *game, Arena *arena, Error *error);

/* Wider classes, of dice that would be interchangeable if min + max were the same for them. */
bool classes_find_shapes(Classes *classes, const Game *game, Arena *arena, Error *error);

/* Stores a pick's canonical twin, and returns how many picks that stands for. May be INFINITY. */
double classes_make_canonical(const Classes *classes, const bool *taken, bool *canonical);

/* Moves to the next pick, in lexicographic order, that takes as many from each class. `spare` is
 * scratch, with two numbers for each class. */
bool classes_next_twin(const Classes *classes, bool *taken, size_t *spare);

/* Turns the outcomes of pick `from` into those of its twin `to`, whose dice may have more sides. */
void twin_outcomes(const Game *game, const bool *from, const bool *to, Outcomes *outcomes);

/* Whether the die looks the same turned over about its middle. */
bool die_is_symmetric(const Die *die);

#endif
