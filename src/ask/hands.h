/* The questions about hands: versus and odds. */
#ifndef ASK_HANDS_H
#define ASK_HANDS_H

#include "ask/answer.h"
#include "count/addends.h"

/* Every sum that a hand can roll, ascending, with its chance. */
typedef struct {
    size_t count;
    int64_t *sums;
    double *chances;
    double *at_least; /* the chance of that sum or a higher; only for odds */
} Curve;

typedef struct {
    Distribution sums; /* empty if counts are not wanted */
    double mean, deviation;
} Odds;

/* Each array has an item for each hand. */
typedef struct {
    size_t count;
    Addends *hands;
    Curve *curves; /* for versus, both are empty if they would take long to find */
    Odds *odds;    /* only for odds */
} HandsDetail;

/* With empty hands, to be read into. */
HandsDetail *hands_new(size_t count, Error *error);
void hands_free(void *detail);

bool curve_trace(const Distribution *distribution, Curve *curve, Error *error);

/* Each takes an answer whose detail is hands that have been read. */

/* How do these two hands compare? */
bool ask_versus(Answer *answer, const Options *options, Budget *budget, Error *error);

/* How likely is each sum of these hands? */
bool ask_odds(Answer *answer, const Options *options, Budget *budget, Error *error);

#endif
