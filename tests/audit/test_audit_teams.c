/* The series for the gap between two teams, and the least gaps that follow from it, against Arb. */
#include "ask/generate.h"
#include "search/balance/gaps.h"
#include "support/precise.h"
#include "support/testing.h"

typedef struct {
    Pool *pool;
    Arena arena;
    Budget budget;
    Teams teams;
    Gaps gaps;
} Scene;

static void start_scene(Scene *scene, Pool *pool, size_t teams) {
    *scene = (Scene){.pool = pool};
    Roster roster = {pool->dice, pool->count, teams, .take = pool->count / teams};
    Error error;
    start_test_budget(&scene->budget, 1);
    assert_true(
        teams_of(&roster, &scene->arena, &scene->teams, &error) &&
        gaps_start(&scene->gaps, &scene->teams, 1e8, &scene->budget, &scene->arena, &error));
}

static void finish_scene(Scene *scene) {
    gaps_free(&scene->gaps);
    arena_free(&scene->arena);
    pool_release(scene->pool);
}

static void precise_gap(arb_t gap, Scene *scene) {
    Result result = {0};
    outcomes_init(&result.outcomes);
    assert_true(gaps_settle_pair(&scene->gaps, (Team[]){0, 1}, COUNTS_ALWAYS, &scene->budget,
                                 &result, &(Error){0}));
    REAL(total);
    mpz_t count;
    mpz_init(count);
    mpz_sub(count, result.outcomes.wins, result.outcomes.losses);
    arf_set_mpz(arb_midref(gap), count);
    outcomes_get(&result.outcomes, DICEPICK_TOTAL, count);
    arf_set_mpz(arb_midref(total), count);
    arb_div(gap, gap, total, BITS);
    arb_abs(gap, gap);
    mpz_clear(count);
    outcomes_clear(&result.outcomes);
}

/* Small faces leave no term out, so rounding is all of the error. */
TEST(a_gap_is_within_its_error) {
    enum { MOST_DICE = 120 };
    for (size_t round = 0; round < rounds(20); round++) {
        size_t teams = 2 + round % 3, count = 12 * (1 + round % 10);
        Scene scene;
        start_scene(&scene, generate_pool("small", count, round, &(Error){0}), teams);
        Team team_of[MOST_DICE];
        for (size_t die = 0; die < count; die++)
            team_of[die] = (Team)(die % teams);
        gaps_set_split(&scene.gaps, team_of);
        GapBounds bounds = gaps_bound(&scene.gaps, 0, 1, 0, INFINITY);
        REAL(gap);
        precise_gap(gap, &scene);
        assert_between(gap, (Interval){bounds.low, bounds.high}, "a gap");
        assert_true(bounds.high - bounds.low < 1e-9);
        finish_scene(&scene);
    }
}

/* With two equal dice and one term, the least gap in a near cell is that term at the cell's start.
 */
TEST(a_least_gap_allows_for_its_own_rounding) {
    Scene scene;
    start_scene(&scene, pool_of("0 3 4 9 | 0 3 4 9"), 2);
    Leads *leads = scene.gaps.leads;
    leads->strip_count = 1;
    leads->errors[1] = 0;
    for (size_t term = 1; term < STRIP_TERMS; term++)
        leads->weights->re[term] = 0;
    Separation separation;
    assert_true(separation_of(leads, &separation, &(Error){0}));
    COMPLEX(size);
    acb_set_d_d(size, leads->dice[0]->re[0], leads->dice[0]->im[0]);
    precise_multiply(size, (Complex){leads->weights->re[0], 0});
    for (size_t cell = 1; cell < SEPARATION_CELLS / 8; cell++) {
        REAL(term);
        REAL(factor);
        precise_add(term, separation.cell_width * (double)cell, (double)leads->harmonics[0]);
        arb_div_si(term, term, leads->half_period * leads->grid, BITS);
        arb_sin_pi(term, term, BITS);
        acb_abs(factor, size, BITS);
        arb_mul(term, term, factor, BITS);
        arb_mul(term, term, factor, BITS);
        double least = separation.least_gaps[cell];
        assert_between(term, (Interval){least, least + 1e-3}, "a least gap");
    }
    finish_scene(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_within_its_error),
        cmocka_unit_test(a_least_gap_allows_for_its_own_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, precise_finish);
}
