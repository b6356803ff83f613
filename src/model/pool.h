/* Dice in input order. A written hand such as 2d6+1 is a pool too, all of it rolled. */
#ifndef MODEL_POOL_H
#define MODEL_POOL_H

#include "base/memory.h"
#include "base/notes.h"
#include "model/die.h"

#include <stdatomic.h>

enum {
    MAX_DICE = 10000,
    MAX_FACES = 100000,
    MAX_FACE_VALUE = 1000000000,
    MAX_WEIGHT = 1000000000,
    MAX_DECIMALS = 6,
};

/* Below this bound on the sum of all sizes, a sum of dice or a difference of two fits 64 bits. */
#define MAX_SPAN (INT64_C(1) << 62)

/* A sorting of the dice into kinds, as by role or by club. */
typedef struct {
    size_t *of;         /* each die's index into `names` */
    const char **names; /* in the order they first appear */
    size_t count;
} Kinds;

/* What a sheet says of each die beside its faces. An array is NULL unless its column was named. */
typedef struct {
    int64_t *costs; /* times 10^cost_decimals; their sizes add up to less than MAX_SPAN */
    int cost_decimals;
    Kinds roles, groups;
    bool are_scores; /* every die was a plain list of numbers: no notation, range or weights */
} Traits;

/* The notation that a pool was typed in. */
typedef struct {
    const char **dice; /* of each die, or NULL if it had none; NULL if no die had */
    const char *hand;  /* of all of it, if it is a hand */
    bool is_tabletop;  /* so the hand's dice are not those that were typed */
} Typed;

typedef struct dicepick_pool {
    Die *dice;
    size_t count, capacity;
    int decimals; /* a face stands for value / 10^decimals */
    int64_t span; /* the sum of each die's largest face in size */
    Traits traits;
    Typed typed;
    Notes notes; /* on how it was read */
    struct dicepick_pool
        *original; /* whose texts and traits it shares, if it was made from another */
    Arena arena;
    atomic_size_t holders;
} Pool;

Pool *pool_new(int decimals, Error *error);

/* Appends a die, copying its faces, which may come in any order, and its name, if any. */
bool pool_add(Pool *pool, const Face *faces, size_t face_count, const char *name, Error *error);

/* Appends a die that shares the last one's faces. */
bool pool_repeat_last(Pool *pool, const char *name, Error *error);

/* The same dice, traits and notes with at least `decimals` decimals, to be released by the caller.
 */
Pool *pool_with_decimals(const Pool *pool, int decimals, Error *error);

Hand pool_as_hand(const Pool *pool);

/* A pool is freed when its last holder releases it. Both accept NULL. */
Pool *pool_retain(const Pool *pool);
void pool_release(Pool *pool);

/* 10^decimals. */
int64_t decimal_unit(int decimals);

#endif
