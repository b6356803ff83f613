#include "search/sweep/plan.h"

#include "search/sweep/census.h"
#include "search/sweep/envelope.h"

#include <math.h>
#include <stdlib.h>

/* Times were measured on an x86-64 server with AVX2. They need only be roughly right. */
static const double seconds_an_offer = 3e-7, seconds_to_start_sieve = 2e-4;
static const double seconds_to_screen_a_face = 2e-8, most_screening_seconds = 1.5;
static const double seconds_to_tabulate_a_face = 2e-6;
static const double seconds_worth_a_thread = 1e-3, seconds_worth_a_sketch = 0.25;

static const double most_seconds = 1e5, most_census_size = 1e9;

/* A row's own record, its place on a shelf, and eight terms. */
static const double least_bytes_a_row = BYTES_A_ROW + 24 + 64;
static const double ample_table_bytes = 256 << 20;

static bool find_count_seconds(const Game *game, double *seconds, Arena *arena, Error *error) {
    bool *taken = ARENA_ARRAY(arena, bool, game->count, error);
    if (!taken)
        return false;
    game_first_pick(game, taken);
    Effort cost;
    if (!count_pick_effort(game, taken, &cost, error))
        return false;
    *seconds = cost.seconds + seconds_an_offer;
    return true;
}

/* The period spans the means that picks can have, and eight deviations. */
static double period_of(const Game *game) {
    double variance = 0, means = 0;
    int64_t step = 0;
    const Die *last_free = NULL;
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        step = gcd(gcd(step, die_step(die)), llabs(die_min(die) - die_min(game->dice)));
        variance += pow((double)(die_max(die) - die_min(die)) / 3, 2);
        if (game_seat(game, (size_t)(die - game->dice)) == SEAT_FREE) {
            means += last_free ? fabs(die_mean(die) - die_mean(last_free)) : 0;
            last_free = die;
        }
    }
    return (means + 8 * sqrt(variance)) * (double)game_own_scale(game) / (double)MAX(step, 1);
}

/* Every term of the period is tried on a few dice, and a few terms on all of them. */
static double series_seconds(const Game *game, bool may_sketch, bool *sketchy) {
    double faces = 0;
    for (size_t die = 0; die < game->count; die++)
        faces += (double)game->dice[die].face_count;
    double screening = period_of(game) * faces / (double)game->count * seconds_to_screen_a_face;
    *sketchy = may_sketch && screening > seconds_worth_a_sketch;
    return (*sketchy ? 0 : fmin(most_screening_seconds, screening)) +
           faces * seconds_to_tabulate_a_face;
}

static bool plan_sieve(const Game *game, size_t top, double count_seconds, bool scouting,
                       SweepPlan *plan, Arena *arena, Error *error) {
    SievePlan *sieve = &plan->sieve;
    *plan = (SweepPlan){.sieve = {.instructions = cpu_instructions(), .threads = 1}};
    if (!split_plan(game, &sieve->split, arena, error))
        return false;
    const Split *split = &sieve->split;
    double finalists = fmin((double)top, split->pairs) * count_seconds;
    double seeing =
        series_seconds(game, scouting, &sieve->sketchy) + split->pairs * SECONDS_A_PAIR + finalists;
    double blind = scouting ? INFINITY : split->pairs * count_seconds;
    sieve->blind = blind < seeing;
    sieve->table_bytes = fmax(ample_table_bytes, split->rows * least_bytes_a_row);
    sieve->patience = 2 * finalists;
    plan->seconds = seconds_to_start_sieve + split->seconds + fmin(seeing, blind) +
                    (double)top * seconds_an_offer;
    plan->bytes = split->rows * least_bytes_a_row;
    return true;
}

bool sweep_plan_scout(const Game *game, size_t top, SweepPlan *plan, Arena *arena, Error *error) {
    return plan_sieve(game, top, 0, true, plan, arena, error);
}

bool sweep_plan(const Game *game, size_t top, SweepPlan *plan, Arena *arena, Error *error) {
    double count_seconds, size = census_size(game);
    if (!find_count_seconds(game, &count_seconds, arena, error))
        return false;
    double census_seconds = size <= most_census_size ? size * count_seconds : INFINITY;
    *plan = (SweepPlan){.seconds = INFINITY};
    if (census_seconds > seconds_to_start_sieve &&
        !plan_sieve(game, top, count_seconds, false, plan, arena, error))
        return false;
    if (census_seconds <= plan->seconds)
        *plan = (SweepPlan){.is_census = true, .seconds = census_seconds};
    /* With few picks it is the counting that is too large, and that has its own refusal. */
    if (plan->seconds > most_seconds && size > 1000)
        plan->seconds = INFINITY;
    return true;
}

/* Each thread keeps a ranking of its own. */
static unsigned threads_for(const SweepPlan *plan, const Game *game, size_t top,
                            const Budget *budget) {
    if (plan->seconds < seconds_worth_a_thread)
        return 1;
    double affordable = budget->limits.bytes / 2 / (200 + 2 * (double)game->count);
    double threads = game_pick_count(game) <= affordable ? INFINITY : affordable / (double)top;
    threads = fmin(threads, 1 + plan->seconds / seconds_worth_a_thread);
    return (unsigned)fmax(1, fmin(threads, budget_threads(budget)));
}

bool sweep_plan_fit(SweepPlan *plan, const Game *game, size_t top, const Budget *budget,
                    Error *error) {
    SievePlan *sieve = &plan->sieve;
    sieve->threads = threads_for(plan, game, top, budget);
    if (plan->is_census)
        return true;
    if (!budget_check_memory(budget, plan->bytes, error))
        return false;
    double spare = budget->limits.bytes - plan->bytes;
    sieve->table_bytes = fmin(sieve->table_bytes, plan->bytes / 2 + spare / 2);
    Effort envelope = envelope_cost(game);
    sieve->patience += envelope.bytes <= spare / 2 ? envelope.seconds : INFINITY;
    return true;
}
