/* Teams with a small gap have close means: how close.
 *
 * A term of the series is a size times the sine of a phase. The phase is k times the difference of
 * the means, plus what each die's skew adds. Taking the worst dice for both gives a least lead for
 * each difference. Further out, Cantelli's inequality does. */
#ifndef SEARCH_BALANCE_SEPARATION_H
#define SEARCH_BALANCE_SEPARATION_H

#include "search/balance/leads.h"

enum { SEPARATION_CELLS = 256 };

typedef struct {
    double reach, deviation; /* no margin has a greater one */

    /* Cell i has the means that are from i to i + 1 widths apart. No gap there or further out is
     * below its entry. */
    double cell_width, least_gaps[SEPARATION_CELLS];
} Separation;

bool separation_of(const Leads *leads, Separation *separation, Error *error);

/* How far apart the means of two teams can be, if their gap is at most this and below 100%.
 * Lemma 9.9. */
double separation_at(const Separation *separation, double gap);

#endif
