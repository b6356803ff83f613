#include "search/sweep/plan.h"

#include "search/enumeration.h"

/* Times were measured on an x86-64 server with AVX2. They need only be roughly right. */
static const double seconds_an_offer = 1e-6, seconds_to_start_filter = 2e-4;
static const double seconds_to_truncate_a_face = 2e-8, most_truncating_seconds = 1.5;
static const double seconds_to_tabulate_a_face = 2e-6, seconds_worth_a_thread = 1e-3;

/* A sweep of over a day is not begun. With few picks it is the counting that is too large, and that
 * has its own refusal. */
static const double most_seconds = 1e5, few_picks = 2000;

/* A row's own record, its place on a shelf, and eight terms. */
static const double least_bytes_a_row = BYTES_A_ROW + 24 + 64;
static const double ample_table_bytes = 256 << 20;

/* The period spans the means that picks can have, and eight deviations. */
static double period_of(const Margin *margin) {
    const Game *game = margin->game;
    double variance = 0, means = 0, last_mean = NAN;
    for (size_t die = 0; die < game->count; die++) {
        const Part *part = &margin->parts[margin->part_of[die][true]];
        double low = (double)part->values[0], high = (double)part->values[part->face_count - 1];
        variance += pow((high - low) / 3, 2);
        if (game_fix(game, die) == FIX_FREE) {
            means += isnan(last_mean) ? 0 : fabs((low + high) / 2 - last_mean) / 2;
            last_mean = (low + high) / 2;
        }
    }
    return (means + 8 * sqrt(variance)) * margin->grain;
}

/* Every term of the period is tried on a few dice, and a few terms on all of them. */
double sweep_series_seconds(const Margin *margin, double *tabulating) {
    const Game *game = margin->game;
    double faces = 0;
    for (size_t die = 0; die < game->count; die++)
        faces += (double)game->dice[die].face_count;
    *tabulating = faces * seconds_to_tabulate_a_face;
    return fmin(most_truncating_seconds,
                period_of(margin) * faces / (double)game->count * seconds_to_truncate_a_face);
}

static unsigned threads_for(double seconds, const Budget *budget) {
    if (seconds < seconds_worth_a_thread)
        return 1;
    return (unsigned)fmin(1 + seconds / seconds_worth_a_thread, budget_threads(budget));
}

bool sweep_plan_filter(Problem *problem, const Budget *budget, SweepPlan *plan, Error *error) {
    *plan = (SweepPlan){.filter = {.instructions = cpu_instructions(), .threads = 1}};
    const Split *split = &plan->filter.split;
    if (!split_plan(&problem->game, &plan->filter.split, &problem->arena, error))
        return false;
    plan->seconds = seconds_to_start_filter + split_seconds(split);
    plan->bytes = split->rows * least_bytes_a_row;
    plan->filter.table_bytes = fmin(fmax(ample_table_bytes, plan->bytes), budget->limits.bytes / 2);
    return true;
}

bool sweep_plan(Problem *problem, size_t top, const Budget *budget, SweepPlan *plan, Error *error) {
    double enumerating = enumeration_seconds(problem);
    *plan = (SweepPlan){.seconds = INFINITY};
    if (enumerating > seconds_to_start_filter) {
        if (!sweep_plan_filter(problem, budget, plan, error))
            return false;
        double pairs = plan->filter.split.pairs, tabulating;
        double a_count = problem->count_effort.seconds + seconds_an_offer;
        double seeing = sweep_series_seconds(&problem->margin, &tabulating);
        seeing += tabulating + fmin((double)top, pairs) * a_count;
        plan->is_blind = pairs * a_count < seeing;
        plan->seconds += fmin(seeing, pairs * a_count) + (double)top * seconds_an_offer;
        plan->filter.threads = threads_for(plan->seconds, budget);
    }
    if (enumerating <= plan->seconds)
        *plan = (SweepPlan){.enumerates = true, .seconds = enumerating};
    if (plan->seconds > most_seconds && game_pick_count(&problem->game) > few_picks)
        plan->seconds = INFINITY;
    return true;
}
