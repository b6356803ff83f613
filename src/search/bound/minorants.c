#include "search/bound/minorants.h"

#include "search/bound/residuals.h"
#include "search/bound/tuning.h"

/* In deviations, from the sharpest on. Found by trial on nearly certain wins: each one reaches
 * picks that the others do not. */
static const struct {
    double smoothing, lean;
} kinds[MINORANT_COUNT] = {{0.15, 0}, {0.35, 0}, {0.25, 1.3}, {0.25, -1.3}, {0.35, 2.6}};

enum { MOST_TERMS = 100 };

bool minorants_suit(const Series *series) {
    return series->tilt * series->deviation > tilt_for_minorants && series->margin.blur == 0;
}

static bool build(Minorant *minorant, size_t kind, const Expansion *sharp, Budget *budget,
                  Error *error) {
    const Node *node = sharp->node;
    /* A minorant is several times too low anyway, so a rough and quick series does. */
    SeriesPlan plan = {.anchor = node->reference,
                       .tolerance = 1e-6,
                       .max_terms = 1 << 14,
                       .seconds = 0.1,
                       .lean = kinds[kind].lean,
                       .smoothing = kinds[kind].smoothing};
    Series *series = &minorant->series;
    minorant->is_built = series_build(series, &sharp->series->margin, &plan, budget, error) &&
                         expansion_start(&minorant->expansion, series, node, &series->arena, error);
    if (!minorant->is_built)
        minorant_free(minorant);
    return minorant->is_built;
}

static bool aim(Expansion *expansion, const Expansion *sharp, double cutoff, Error *error) {
    const Series *series = expansion->series;
    size_t terms = MIN(series_terms_for(series, tail_for_minorant * series->tails[0]), MOST_TERMS);
    expansion_centre(expansion);
    return expansion_set_summands(expansion, terms, cutoff, error) &&
           residuals_measure_like(expansion, sharp, error);
}

bool minorants_expand(Minorant *minorants, double cutoff, Budget *budget, Expansions *expansions,
                      Error *error) {
    const Expansion *sharp = expansions->list[0];
    for (size_t kind = 0; kind < MINORANT_COUNT; kind++) {
        Minorant *minorant = &minorants[kind];
        if (!minorant->is_built && !build(minorant, kind, sharp, budget, error))
            return false;
        if (!minorant->series.usable || !(minorant->series.tilt > 0))
            continue;
        if (!aim(&minorant->expansion, sharp, cutoff, error))
            return false;
        expansions->list[expansions->count++] = &minorant->expansion;
    }
    return true;
}

void minorant_free(Minorant *minorant) {
    expansion_free(&minorant->expansion);
    series_free(&minorant->series);
    *minorant = (Minorant){0};
}
