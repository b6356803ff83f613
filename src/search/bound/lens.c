#include "search/bound/lens.h"

#include "search/bound/residuals.h"

/* In deviations, from the sharpest on. */
static const struct {
    double bluntness, lean;
} kinds[LENS_COUNT] = {{0.15, 0}, {0.35, 0}, {0.25, 1.3}, {0.25, -1.3}, {0.35, 2.6}};

enum { MOST_TERMS = 100 };

bool lenses_suit(const Series *series) {
    return series->tilt * series->deviation > 1.5 && series->margin.blur == 0;
}

static bool build(Lens *lens, size_t kind, const Node *node, Budget *budget, Error *error) {
    Contest contest = contest_of(node->game);
    SeriesPlan plan = {.anchor = node->reference,
                       .tolerance = 1e-6,
                       .max_terms = 1 << 14,
                       .seconds = 0.1,
                       .lean = kinds[kind].lean,
                       .bluntness = kinds[kind].bluntness};
    Series *series = &lens->series;
    lens->is_built = series_build(series, &contest, &plan, budget, error) &&
                     expansion_start(&lens->expansion, series, node, &series->arena, error);
    if (!lens->is_built)
        lens_free(lens);
    return lens->is_built;
}

static bool aim(Expansion *expansion, const Expansion *sharp, double bar, Error *error) {
    const Series *series = expansion->series;
    size_t terms = MIN(series_terms_for(series, 0.003 * series->tails[0]), MOST_TERMS);
    expansion_centre(expansion);
    return expansion_set_rows(expansion, terms, bar, error) &&
           residuals_measure_like(expansion, sharp, error);
}

bool lenses_add_views(Lens *lenses, double bar, Budget *budget, Views *views, Error *error) {
    const Expansion *sharp = views->list[0];
    for (size_t kind = 0; kind < LENS_COUNT; kind++) {
        Lens *lens = &lenses[kind];
        if (!lens->is_built && !build(lens, kind, sharp->node, budget, error))
            return false;
        if (!lens->series.usable || !(lens->series.tilt > 0))
            continue;
        if (!aim(&lens->expansion, sharp, bar, error))
            return false;
        views->list[views->count++] = &lens->expansion;
    }
    return true;
}

void lens_free(Lens *lens) {
    expansion_free(&lens->expansion);
    series_free(&lens->series);
    *lens = (Lens){0};
}
