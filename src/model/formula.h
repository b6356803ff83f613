/* What tabletop notation does to the dice of a hand, as in max(4d6kh3, d12!) + 2. */
#ifndef MODEL_FORMULA_H
#define MODEL_FORMULA_H

#include "model/outcomes.h"
#include "model/pool.h"

/* The faces from `least` to `most`, in millionths. */
typedef struct {
    int64_t least, most;
} Condition;

/* In the order in which they apply. {0} is a plain roll. */
typedef struct {
    enum { REROLL_NEVER, REROLL_ONCE, REROLL_ALWAYS } reroll;
    Condition rerolled;
    bool explodes;
    enum { ADD_ALL, KEEP_HIGHEST, KEEP_LOWEST, COUNT_MATCHES } scoring;
    size_t kept; /* from 1 to the number of dice */
    Condition counted;
} Modifiers;

/* A term stands for a stretch of the hand's dice. In a sum, those that none of its parts stands
 * for are simply added. The dice of a roll are copies, and the parts of max and min are sums. */
typedef struct Term {
    enum { TERM_SUM, TERM_ROLL, TERM_MAX, TERM_MIN } kind;
    size_t first, end;
    size_t copies; /* each rolled anew */
    bool negated;
    Modifiers modifiers;
    const struct Term *last_part, *previous;
    const char *text, *text_end; /* to blame it by */
} Term;

typedef struct {
    Pool *dice; /* every die that is rolled, as it is before any modifier */
    Term sum;
    Arena arena;
} Formula;

typedef struct {
    bool happens;
    unsigned depth; /* how many more times a die may be rolled */
    Chance cut_off; /* that any die would have gone on */
} Explosion;

#endif
