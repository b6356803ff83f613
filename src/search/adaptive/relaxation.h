/* Everything that a node's bounds come from, at one grid: the tree, and a table for each of a few
 * sets of prices. It starts coarse, and is refined as the search goes on. */
#ifndef SEARCH_ADAPTIVE_RELAXATION_H
#define SEARCH_ADAPTIVE_RELAXATION_H

#include "search/adaptive/adaptive.h"
#include "search/adaptive/table.h"

enum { MOST_TABLES = 6 };

typedef struct {
    Core *core;
    AdaptivePlan plan;
    Margin margin; /* coarser than the problem's, if that is very wide */
    Outlook outlook;
    double deviation; /* of the guess's margin */

    Tree tree;
    size_t *positions;     /* by die; SIZE_MAX for one that is forced or ruled out */
    Roll *rolls;           /* by part, exact */
    Reach reach;           /* of those */
    int64_t highest_price; /* in whole units */

    Curve root;
    double root_cutoff; /* with rerolls, the root's curve can be compared with this one only */
    double rounding;    /* a bound is off by at most this share of the truth, and by underflow */

    Prices prices[MOST_TABLES];
    Table tables[MOST_TABLES];
    size_t price_count, table_count;
    Grid grid;
    unsigned threads;
    bool is_finest;
    Arena arena;
} Relaxation;

/* Orders the dice and finds their prices. The caller frees it, also after a failure. */
bool relaxation_start(Relaxation *relaxation, Core *core, AdaptivePlan plan, Error *error);
void relaxation_free(Relaxation *relaxation);

/* Makes the root's curve fit the cutoff. */
bool relaxation_focus(Relaxation *relaxation, double cutoff, Error *error);

/* Goes to the first grid or the next finer one, rules out dice, and fills the tables. */
bool relaxation_refine(Relaxation *relaxation, Error *error);

/* The most values that a node's curve has. */
size_t relaxation_widest(const Relaxation *relaxation);

/* The span of a node's curve: what the dice from its position on may add. */
Span relaxation_span(const Relaxation *relaxation, size_t position, size_t wanted);

/* A float from a curve or a table, as a number that falls as the pick improves. */
static inline float relaxation_key(const Relaxation *relaxation, float chance) {
    return relaxation->outlook.is_underdog ? -chance : chance;
}

/* A key above this rules its picks out. */
float relaxation_threshold(const Relaxation *relaxation);

/* No pick with this key has lower odds. */
double relaxation_odds(const Relaxation *relaxation, float key);

#endif
