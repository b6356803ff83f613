/* A's lead at the end of a draft, (wins - losses) / total, from the series:
 *
 *     lead = Σ_k Re(weight_k · Π_{die in A} factor_k(die, A) · Π_{die in B} factor_k(die, B)) */
#ifndef SEARCH_DRAFT_FORECAST_H
#define SEARCH_DRAFT_FORECAST_H

#include "search/draft/rules.h"
#include "search/fourier/spectrum.h"

typedef struct {
    bool usable; /* false if the error is too large to be of use; then nothing below is set */
    double error;
    const Draft *draft;
    Game game; /* each ending of the draft is one of its picks */
    Spectrum spectrum;
    size_t bytes;       /* of a DiceSet that are in use */
    Block *products[2]; /* by side, by byte of its dice, by that byte's value, and by block */
    Arena arena;
} Forecast;

/* The forecast must stay where it is. The caller clears it, also after a failure. */
bool forecast_build(Forecast *forecast, const Draft *draft, Budget *budget, Error *error);
void forecast_clear(Forecast *forecast);

/* Within `error` of the truth. */
double forecast_lead(const Forecast *forecast, Position ending);

Complex forecast_weight(const Forecast *forecast, size_t term);
Complex forecast_factor(const Forecast *forecast, size_t term, size_t die, Side side);

#endif
