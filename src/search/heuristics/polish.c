#include "search/heuristics/polish.h"

#include "search/heuristics/sketch.h"
#include "search/sweep/plan.h"

#include <stdlib.h>

/* A smaller share of the gap may be noise. */
static const double least_gain = 1e-9;

/* The series need only guide the swaps, whose result is counted or estimated afresh. */
static const double series_tolerance = 1e-11;

static const double seconds_worth_a_sketch = 0.25;

typedef struct {
    double shortfall;
    size_t rows[2];
} Finding;

typedef struct {
    Spectrum spectrum;
    Filter filter;
    Finding *findings; /* room for twice as many as are wanted */
    size_t count, wanted, survivors;
} Polisher;

static int fairest_first(const void *left, const void *right) {
    const Finding *a = left, *b = right;
    return a->shortfall != b->shortfall     ? ORDER(a->shortfall, b->shortfall)
           : a->rows[LEFT] != b->rows[LEFT] ? ORDER(a->rows[LEFT], b->rows[LEFT])
                                            : ORDER(a->rows[RIGHT], b->rows[RIGHT]);
}

static void keep_fairest(Polisher *polisher) {
    qsort(polisher->findings, polisher->count, sizeof(Finding), fairest_first);
    polisher->count = MIN(polisher->count, polisher->wanted);
    if (polisher->count == polisher->wanted)
        polisher->filter.cutoff =
            polisher->findings[polisher->count - 1].shortfall * (1 - least_gain);
}

/* Ends the filter early on a mass of ties. */
static bool note(void *context, const size_t rows[2], bool *taken, Error *error) {
    enum { MOST_SURVIVORS = 100000, SURVIVORS_A_PLACE = 50 };
    Polisher *polisher = context;
    double cutoff = polisher->filter.cutoff;
    double shortfall = spectrum_shortfall(&polisher->spectrum, taken, cutoff).high;
    if (shortfall <= cutoff)
        polisher->findings[polisher->count++] = (Finding){shortfall, {rows[LEFT], rows[RIGHT]}};
    if (polisher->count == 2 * polisher->wanted)
        keep_fairest(polisher);
    return ++polisher->survivors <= MOST_SURVIVORS + SURVIVORS_A_PLACE * polisher->wanted ||
           FAIL(error, MSG_STOPPED);
}

static bool append_findings(const Polisher *polisher, Ranking *found, Error *error) {
    const Half *halves = polisher->filter.plan.split.halves;
    bool *taken = polisher->filter.flags;
    for (const Finding *next = polisher->findings; next < polisher->findings + polisher->count;
         next++) {
        for (size_t side = LEFT; side <= RIGHT; side++)
            half_first_member(&halves[side], next->rows[side], taken);
        for (bool more = true; more && found->count < found->limit;) {
            if (!ranking_append(found, taken, polisher->spectrum.game->count, error))
                return false;
            if (!half_next_member(&halves[RIGHT], taken)) {
                half_first_member(&halves[RIGHT], next->rows[RIGHT], taken);
                more = half_next_member(&halves[LEFT], taken);
            }
        }
    }
    return true;
}

static bool build_spectrum(Problem *problem, const bool *start, Budget *budget, Spectrum *spectrum,
                           double *seconds, Error *error) {
    double tabulating, truncating = sweep_series_seconds(&problem->margin, &tabulating);
    bool sketches = truncating > seconds_worth_a_sketch;
    *seconds += tabulating + (sketches ? 0 : truncating);
    SpectrumPlan plan = {.tolerance = series_tolerance, .most_terms = MOST_SWEEP_TERMS};
    return spectrum_start(spectrum, &problem->game, &problem->arena, error) &&
           (!sketches || spectrum_sketch(spectrum, start, budget, &problem->arena, error)) &&
           (spectrum->terms > 0 ||
            spectrum_add_terms(spectrum, &problem->margin, plan, budget, &problem->arena, error));
}

static bool look(Problem *problem, const bool *start, Budget *budget, Ranking *found,
                 Polish *polish, Error *error) {
    Polisher polisher = {.findings = ARENA_ARRAY(&problem->arena, Finding, 2 * found->limit, error),
                         .wanted = found->limit};
    Spectrum *spectrum = &polisher.spectrum;
    SweepPlan plan;
    if (!polisher.findings || !sweep_plan_filter(problem, budget, &plan, error) ||
        !budget_check_memory(budget, plan.bytes, error) ||
        !build_spectrum(problem, start, budget, spectrum, &plan.seconds, error))
        return false;
    double shortfall = found->limit == 1 ? spectrum_shortfall(spectrum, start, 1).high : 1;
    polisher.filter = (Filter){plan.filter, spectrum,  budget,
                               note,        &polisher, .cutoff = shortfall * (1 - least_gain)};
    if (!filter_start(&polisher.filter, start, &problem->arena, error))
        return false;
    filter_run(&polisher.filter, INFINITY, error); /* what it saw before a stop is as good */
    keep_fairest(&polisher);
    shortfall = polisher.count > 0 ? polisher.findings->shortfall : shortfall;
    *polish = (Polish){2 * (shortfall - spectrum->errors[spectrum->terms]), plan.seconds,
                       split_seconds(&plan.filter.split), polisher.filter.pairs_seen};
    return append_findings(&polisher, found, error);
}

bool polish_split(const Game *game, const bool *start, Budget *budget, Ranking *found,
                  Polish *polish, Error *error) {
    *polish = (Polish){NAN, INFINITY, INFINITY, 0};
    Problem problem;
    bool looked = problem_start(&problem, game, start, budget, error) &&
                  look(&problem, start, budget, found, polish, error);
    problem_free(&problem);
    return looked || error_status(error) != DICEPICK_SYSTEM;
}
