/* What the search for teams discards by, each against a plain count. */
#include "support/testing.h"

#include "ask/generate.h"
#include "model/ranking.h"
#include "search/balance/branch.h"
#include "search/balance/completions.h"

#include <math.h>

enum { MOST_DICE = 200 };

static void shuffle(Random *random, Team *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        size_t other = random_below(random, i + 1);
        Team held = items[i];
        items[i] = items[other];
        items[other] = held;
    }
}

/* Teams whose sizes differ by one at most. */
static void draw_split(Random *random, size_t count, size_t teams, Team *team_of) {
    for (size_t die = 0; die < count; die++)
        team_of[die] = (Team)(die % teams);
    shuffle(random, team_of, count);
}

static double scaled_mean(const Teams *teams, const Team *team_of, size_t team) {
    double sum = 0;
    size_t size = 0;
    for (size_t die = 0; die < teams->count; die++) {
        sum += team_of[die] == team ? die_mean(&teams->dice[die]) : 0;
        size += team_of[die] == team;
    }
    return sum * (double)teams->kinds[size != teams->kinds[0].size].scale;
}

typedef struct {
    size_t pairs, sharp, near_the_limit;
} Seen;

static void check_pair(Gaps *gaps, const Team *team_of, const Team pair[2], Budget *budget,
                       Seen *seen) {
    Result result = {0};
    outcomes_init(&result.outcomes);
    assert_true(gaps_settle_pair(gaps, pair, COUNTS_ALWAYS, budget, &result, &(Error){0}));
    double gap = result_gap(&result).value;
    GapBounds first = gaps_bound(gaps, pair[0], pair[1], 0.999, INFINITY);
    GapBounds last = gaps_bound(gaps, pair[0], pair[1], 0, INFINITY);
    assert_true(first.low <= gap && gap <= first.high && last.low <= gap && gap <= last.high);
    assert_int_equal(last.low == 1, result_is_foregone(&result));
    double apart = fabs(scaled_mean(gaps->teams, team_of, pair[0]) -
                        scaled_mean(gaps->teams, team_of, pair[1]));
    double limit = gaps_widest_spread(gaps, gap);
    assert_true(result_is_foregone(&result) || apart <= limit + 1e-5);
    seen->pairs++;
    seen->sharp += last.high - last.low < 1e-6;
    seen->near_the_limit += apart > limit / 2;
    outcomes_clear(&result.outcomes);
}

/* Little work leaves a coarse grid and few terms. */
static void check_gaps(Random *random, Pool *pool, Seen *seen) {
    static const double works[] = {3e4, 3e5, 3e6};
    size_t count = pool->count, team_count = 2 + random_below(random, 3);
    Roster roster = {pool->dice, count, team_count, count / team_count,
                     .by_mean = random_below(random, 2)};
    Arena arena = {0};
    Budget budget;
    Error error;
    Teams teams;
    Gaps gaps;
    start_test_budget(&budget, 1);
    assert_true(teams_of(&roster, &arena, &teams, &error));
    assert_true(gaps_start(&gaps, &teams, works[random_below(random, LENGTH(works))], &budget,
                           &arena, &error));
    for (size_t split = 0; split < 20; split++) {
        Team team_of[MOST_DICE];
        draw_split(random, count, team_count, team_of);
        gaps_set_split(&gaps, team_of);
        for (size_t team = 1; team < team_count; team++)
            check_pair(&gaps, team_of, (Team[]){(Team)(team - 1), (Team)team}, &budget, seen);
    }
    gaps_free(&gaps);
    arena_free(&arena);
    pool_release(pool);
}

TEST(the_series_bounds_each_gap_and_the_gap_bounds_the_means) {
    Random random = {1};
    Seen seen = {0};
    size_t families = 0;
    while (family_name(families))
        families++;
    for (size_t round = 0; round < rounds(60); round++) {
        size_t count = 4 + random_below(&random, 8);
        check_gaps(&random, generate_pool(family_name(round % families), count, round, &(Error){0}),
                   &seen);
        check_gaps(&random, corner_pool(&random, count), &seen);
    }
    assert_true(seen.sharp > seen.pairs / 3 && seen.near_the_limit > seen.pairs / 10);
}

static Splits prove(Proof proof, size_t top, bool has_tables) {
    Splits splits = {.limit = top};
    bool is_complete;
    proof.splits = &splits;
    assert_true(
        branch_and_bound(&proof, (Patience){INFINITY, 0, has_tables}, &is_complete, &(Error){0}));
    assert_true(is_complete);
    splits_sort(&splits);
    return splits;
}

static void check_cutoffs(Random *random, Pool *pool, size_t team_count, bool by_gap) {
    size_t count = pool->count, couple[] = {1, count - 2};
    TeamRule rule = {random_below(random, 2) ? RULE_TOGETHER : RULE_APART, couple, 2, NULL};
    Roster roster = {pool->dice,
                     count,
                     team_count,
                     count / team_count,
                     random_below(random, 2),
                     &rule,
                     random_below(random, 2)};
    Arena arena = {0};
    Budget budget;
    Error error;
    Teams teams;
    Means means;
    Gaps gaps;
    start_test_budget(&budget, 1);
    assert_true(teams_of(&roster, &arena, &teams, &error) &&
                means_of(&teams, &arena, &means, &error) &&
                gaps_start(&gaps, &teams, 3e6, &budget, &arena, &error));
    Proof proof = {&teams, &means, by_gap ? &gaps : NULL, .budget = &budget};
    Splits all = prove(proof, MAX_RANKING, false);
    for (size_t top = 1; top <= 16; top *= 4) {
        Splits best = prove(proof, top, team_count == 2);
        assert_int_equal(best.count, MIN(top, all.count));
        for (size_t rank = 0; rank < best.count; rank++)
            assert_memory_equal(best.items[rank].team_of, all.items[rank].team_of,
                                count * sizeof(Team));
        splits_clear(&best);
    }
    splits_clear(&all);
    gaps_free(&gaps);
    arena_free(&arena);
    pool_release(pool);
}

/* A good guess would hide a bound that discards too much. A ranking that is never full has no
 * cutoff. */
TEST(with_no_guess_the_cutoff_discards_nothing_of_the_ranking) {
    static const char *const families[] = {"players", "uniform", "tiny",  "polyhedral",
                                           "efron",   "jackpot", "pips21"};
    Random random = {4};
    for (size_t round = 0; round < rounds(84); round++) {
        size_t team_count = 2 + round % 3,
               count = (team_count == 2 ? 10 : 8) + random_below(&random, 3);
        const char *family = families[round % LENGTH(families)];
        check_cutoffs(&random, generate_pool(family, count, round, &(Error){0}), team_count,
                      round % 2);
    }
}

static bool plainly_reach(const Item *items, size_t count, size_t number, Totals window) {
    if (count == 0)
        return number == 0 && window.low <= 0 && 0 <= window.high;
    Totals rest = {window.low - items->value, window.high - items->value};
    return plainly_reach(items + 1, count - 1, number, window) ||
           (items->size <= number &&
            plainly_reach(items + 1, count - 1, number - items->size, rest));
}

/* Narrow ranges of single dice get the table of sums, and the others sorted totals. */
TEST(completions_never_miss_a_total_and_their_tables_are_exact) {
    enum { ITEMS = 10, WANTED = 5 };
    Random random = {2};
    size_t tables = 0, refusals = 0;
    for (size_t round = 0; round < rounds(200); round++) {
        Item items[ITEMS];
        Totals extremes[(ITEMS + 1) * (WANTED + 1)];
        int64_t range = round % 2 ? 20 : 300;
        for (size_t i = 0; i < ITEMS; i++)
            items[i] = (Item){i, 1 + random_below(&random, 1 + round % 3),
                              random_between(&random, 0, range)};
        Completions completions = {items, ITEMS, WANTED, .extremes = extremes};
        Arena arena = {0};
        Budget budget;
        start_test_budget(&budget, 1);
        completions_bound(&completions);
        assert_true(completions_tabulate(&completions, &budget, &arena, &(Error){0}));
        tables += completions.subsets.latest != NULL;
        for (size_t query = 0; query < 100; query++) {
            size_t place = random_below(&random, ITEMS + 1);
            size_t number = WANTED - random_below(&random, MIN(place, WANTED) + 1);
            Totals window = {random_between(&random, -2, range * (int64_t)number), 0};
            window.high = window.low + random_between(&random, 0, 3);
            bool reaches = completions_reach(&completions, place, number, window);
            bool can = plainly_reach(items + place, ITEMS - place, number, window);
            assert_true(place >= completions.first_exact ? reaches == can : reaches >= can);
            refusals += !reaches;
        }
        arena_free(&arena);
    }
    assert_true(tables > rounds(10) && tables < rounds(200) / 2 && refusals > rounds(1000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_series_bounds_each_gap_and_the_gap_bounds_the_means),
        cmocka_unit_test(with_no_guess_the_cutoff_discards_nothing_of_the_ranking),
        cmocka_unit_test(completions_never_miss_a_total_and_their_tables_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
