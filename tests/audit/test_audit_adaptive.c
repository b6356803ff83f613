/* The tables of the adaptive relaxation, against the same recurrence in Arb, which stores every
 * cell that matters and so needs no spans. The opponent is a number, so the root has two leads. */
#include "ask/generate.h"
#include "search/adaptive/relaxation.h"
#include "support/engines.h"
#include "support/precise.h"
#include "support/testing.h"

/* V for each number of dice wanted, from cell -reach to cell reach. Past those all is decided. */
typedef struct {
    const Table *table;
    int64_t reach;
    arb_ptr values;
} Recurrence;

static arb_ptr value_at(const Recurrence *work, size_t wanted, int64_t cell) {
    int64_t reach = work->reach;
    return work->values + (int64_t)wanted * (2 * reach + 1) + reach + MIN(MAX(cell, -reach), reach);
}

static int64_t face_cell(const Table *table, size_t position, size_t face) {
    const Tree *tree = table->tree;
    const Part *part = &tree->margin->parts[tree_part(tree, position, true)];
    return grid_cell(table->grid, part->values[face], table->prices.of_die[tree->dice[position]]);
}

static void if_taken(arb_t value, const Recurrence *work, size_t position, size_t wanted,
                     int64_t cell) {
    const Tree *tree = work->table->tree;
    const Part *part = &tree->margin->parts[tree_part(tree, position, true)];
    arb_zero(value);
    for (size_t face = 0; face < part->face_count; face++)
        arb_addmul_ui(value,
                      value_at(work, wanted - 1, cell + face_cell(work->table, position, face)),
                      part->die->faces[face].weight, BITS);
    arb_div_ui(value, value, part->die->sides, BITS);
}

static void start_recurrence(Recurrence *work, const Table *table) {
    const Tree *tree = table->tree;
    *work = (Recurrence){table, 0, NULL};
    for (size_t position = 0; position < tree->count; position++) {
        Span faces = roll_span(table->rolls[position][true]);
        work->reach = MAX(work->reach, 1 + (int64_t)tree->wanted * MAX(-faces.low, faces.high));
    }
    work->values = _arb_vec_init((slong)(tree->wanted + 1) * (2 * work->reach + 1));
    for (int64_t cell = -work->reach; cell <= work->reach; cell++)
        arb_set_ui(value_at(work, 0, cell), (cell < 0) != table->outlook->is_underdog);
}

static void step_back(const Recurrence *work, size_t position) {
    const Tree *tree = work->table->tree;
    REAL(taken);
    for (size_t wanted = MIN(tree->wanted, tree->count - position); wanted > 0; wanted--) {
        for (int64_t cell = -work->reach; cell <= work->reach; cell++) {
            arb_ptr value = value_at(work, wanted, cell);
            if_taken(taken, work, position, wanted, cell);
            if (wanted == tree->count - position)
                arb_set(value, taken);
            else
                (work->table->outlook->is_underdog ? arb_max : arb_min)(value, value, taken, BITS);
        }
    }
}

/* The root's bound on the picks whose first die is at this position. */
static void root_bound(arb_t bound, const Recurrence *work, size_t position, double draw_worth) {
    const Table *table = work->table;
    Grid grid = table->grid;
    REAL(value);
    REAL(chance);
    arb_zero(bound);
    for (int coin = 0; coin < 2; coin++) {
        int64_t lead = table->tree->fixed.low + coin;
        int64_t entry = -grid_cell((Grid){grid.stride, grid.phases, 1}, -lead, table->prices.limit);
        if_taken(value, work, position, table->tree->wanted, (entry + 1) * grid.detail - 1);
        arb_set_d(chance, coin ? draw_worth : 1 - draw_worth);
        arb_addmul(bound, value, chance, BITS);
    }
}

/* Returns how many bounds were below the least chance that a float holds. */
static size_t check_table(const Relaxation *relaxation, const Table *table) {
    const Tree *tree = table->tree;
    Arena arena = {0};
    Samples samples = {.values = ARENA_ARRAY(&arena, float, table_widest(table), &(Error){0})};
    table_sample(table, &relaxation->root, 0, tree->wanted, 0, &samples);
    Recurrence work;
    start_recurrence(&work, table);
    size_t flushed = 0;
    REAL(truth);
    for (size_t position = tree->count; position-- > 0; step_back(&work, position)) {
        if (position + tree->wanted > tree->count)
            continue;
        root_bound(truth, &work, position, margin_draw_worth(tree->margin, 0));
        const float *row = table_rows(table, position, tree->wanted)->if_taken;
        double bound = (double)table_bound(table, row, &samples) / FLOAT_ONE;
        double error = relaxation->rounding * arf_get_d(arb_midref(truth), ARF_RND_NEAR);
        assert_in_ball(truth, (Ball){bound, error + flushed_chance_error()}, "a bound");
        flushed += bound == 0 && arb_is_positive(truth);
    }
    _arb_vec_clear(work.values, (slong)(tree->wanted + 1) * (2 * work.reach + 1));
    arena_free(&arena);
    return flushed;
}

/* Frees the pool. With no cutoff, no die is ruled out. */
static size_t check_game(Pool *pool, Game game, const char *target, AdaptivePlan plan) {
    Pool *rival = pool_of(target);
    Hand opponent = pool_as_hand(rival);
    game.dice = pool->dice;
    game.count = pool->count;
    game.opponent = &opponent;
    Run run;
    Relaxation relaxation;
    run_start(&run, &game, 1, 1);
    assert_true(relaxation_start(&relaxation, &run.driver.core, plan, &run.error) &&
                relaxation_focus(&relaxation, INFINITY, &run.error) &&
                relaxation_refine(&relaxation, &run.error));
    assert_true(relaxation.rounding < 1e-4);
    size_t flushed = 0;
    for (size_t i = 0; i < MIN(relaxation.table_count, 2); i++)
        flushed += check_table(&relaxation, &relaxation.tables[i]);
    relaxation_free(&relaxation);
    run_free(&run);
    pool_release(rival);
    pool_release(pool);
    return flushed;
}

static Pool *generated(const char *family, size_t count) {
    return generate_pool(family, count, 1, &(Error){0});
}

TEST(tables_of_many_dice_are_within_their_rounding) {
    const AdaptivePlan usual = adaptive_usual_plan(), coarse = {.starts_coarse = true};
    check_game(generated("small", 100), (Game){.take = 11, .draws = DRAWS_HALF}, "62", usual);
    check_game(generated("uniform", 100), (Game){.take = 6}, "500", coarse);
    check_game(generated("small", 1000), (Game){.take = 4, .draws = DRAWS_WIN}, "20", usual);
    check_game(generated("tiny", 10000), (Game){.take = 3}, "8", coarse);
}

TEST(tables_with_prices_are_within_their_rounding) {
    enum { DICE = 60 };
    for (int is_coarse = 0; is_coarse < 2; is_coarse++) {
        Pool *pool = generated("small", DICE);
        int64_t costs[DICE];
        for (size_t die = 0; die < DICE; die++)
            costs[die] = llround(10 * die_mean(&pool->dice[die])) + (int64_t)(die % 7);
        Game game = {.take = 4, .draws = DRAWS_HALF, .rules = {.costs = costs, .budget = 190}};
        check_game(pool, game, is_coarse ? "15" : "21", (AdaptivePlan){.starts_coarse = is_coarse});
    }
}

TEST(chances_too_small_for_a_float_are_allowed_for) {
    Pool *pool = pool_of("0:1000000000 2 | 0:999999999 3 | 0:999999998 2 | 1:999999997 3 |"
                         "0:999999996 3 | 0:999999995 2 | 0:999999994 3");
    assert_true(check_game(pool, (Game){.take = 5}, "12", adaptive_usual_plan()) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_of_many_dice_are_within_their_rounding),
        cmocka_unit_test(tables_with_prices_are_within_their_rounding),
        cmocka_unit_test(chances_too_small_for_a_float_are_allowed_for),
    };
    return cmocka_run_group_tests(tests, NULL, precise_finish);
}
