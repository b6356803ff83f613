#include "support/drafting.h"
#include "support/testing.h"

#include "search/draft/exchange.h"
#include "search/draft/referee.h"

#include <math.h>
#include <stdlib.h>

static Position random_ending(Random *random, const Draft *draft) {
    Position ending = {{0, 0}};
    for (size_t turn = 0; turn < draft->turns;) {
        size_t die = random_below(random, draft->count);
        if (!(position_taken(ending) & only_die(die)))
            ending = position_after(ending, draft->mover[turn++], die);
    }
    return ending;
}

static double plain_lead(const Draft *draft, Position ending) {
    Outcomes outcomes;
    outcomes_init(&outcomes);
    reference_ending(draft, ending, &outcomes);
    Chances chances = outcomes_chances(&outcomes);
    outcomes_clear(&outcomes);
    return chances.win.value - chances.loss.value;
}

TEST(the_forecast_keeps_within_its_error) {
    Random random = {2};
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    size_t usable = 0;
    for (size_t round = 0; round < rounds(60); round++) {
        Pool *pool = corner_pool(
            &random, (size_t)random_between(&random, 2, round % 8 ? 20 : MAX_DRAFT_DICE));
        char letters[MAX_DRAFT_DICE + 1];
        Draft draft;
        Forecast forecast;
        assert_true(
            draft_set_up(&draft, pool, random_order(&random, pool->count, letters), &error));
        assert_true(forecast_build(&forecast, &draft, &budget, &error));
        Referee referee;
        assert_true(referee_start(&referee, &draft, &budget, &error));
        referee_trust(&referee, &forecast);
        for (int i = 0; forecast.usable && i < 4; i++, usable++) {
            Position ending = random_ending(&random, &draft);
            double lead = plain_lead(&draft, ending);
            assert_true(fabs(forecast_lead(&forecast, ending) - lead) <= forecast.error);
            assert_true(fabs(referee_worth(&referee, ending).lead - lead) <= referee.doubt / 2);
        }
        referee_clear(&referee);
        forecast_clear(&forecast);
        pool_release(pool);
    }
    assert_true(usable > 0);
}

TEST(the_forecast_of_rounded_faces_keeps_within_its_error) {
    Random random = {3};
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    for (size_t round = 0; round < rounds(2); round++) {
        Pool *pool = pool_of_family("huge", 10, round);
        Draft draft;
        Forecast forecast;
        assert_true(draft_set_up(&draft, pool, NULL, &error));
        assert_true(forecast_build(&forecast, &draft, &budget, &error) && forecast.usable);
        for (int i = 0; i < 10; i++) {
            Position ending = random_ending(&random, &draft);
            double miss = forecast_lead(&forecast, ending) - plain_lead(&draft, ending);
            assert_true(fabs(miss) <= forecast.error);
        }
        forecast_clear(&forecast);
        pool_release(pool);
    }
}

TEST(the_error_owns_up_to_wins_that_rounding_hides) {
    enum { SIDES = 200, SPACING = 1000000 };
    Error error;
    Pool *pool = pool_new(0, &error);
    for (int64_t edge = 0; edge <= 1; edge++) {
        Face faces[SIDES];
        for (int64_t i = 0; i < SIDES; i++)
            faces[i] = (Face){i * SPACING + edge, 1};
        assert_true(pool_add(pool, faces, SIDES, NULL, &error));
    }
    Budget budget;
    start_test_budget(&budget, 1);
    Draft draft;
    Forecast forecast;
    assert_true(draft_set_up(&draft, pool, NULL, &error));
    assert_true(forecast_build(&forecast, &draft, &budget, &error));
    assert_true(forecast.error >= 1.0 / SIDES); /* the second die's lead, all of it rounded away */
    forecast_clear(&forecast);
    pool_release(pool);
}

/* Returns how many exchanges it checked. */
static size_t assert_exchanges_gain(const Draft *draft, const DiceSet *superiors) {
    size_t checked = 0;
    DiceSet all = only_die(draft->count) - 1;
    double *leads = calloc(all, sizeof *leads);
    for (DiceSet own = 0; own < all; own++)
        if ((size_t)__builtin_popcountll(own) == draft->hand_size[SIDE_A])
            leads[own] = plain_lead(draft, (Position){{own, all ^ own}});
    for (DiceSet own = 0; own < all; own++) {
        if ((size_t)__builtin_popcountll(own) != draft->hand_size[SIDE_A])
            continue;
        for (size_t worse = 0; worse < draft->count; worse++)
            for (size_t better = 0; own & only_die(worse) && better < draft->count; better++)
                if (superiors[worse] & ~own & only_die(better)) {
                    assert_true(leads[own ^ only_die(worse) ^ only_die(better)] > leads[own]);
                    checked++;
                }
    }
    free(leads);
    return checked;
}

TEST(a_superior_by_the_forecast_gains_at_every_ending) {
    static const char *const families[] = {"pips21", "near", "small", "success", "efron"};
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    size_t checked = 0;
    for (size_t round = 0; round < rounds(15); round++) {
        Pool *pool = pool_of_family(families[round % LENGTH(families)], 9 + round % 2, round);
        Draft draft;
        Forecast forecast;
        DiceSet superiors[MAX_DRAFT_DICE] = {0};
        assert_true(draft_set_up(&draft, pool, NULL, &error));
        assert_true(forecast_build(&forecast, &draft, &budget, &error) && forecast.usable);
        exchange_find_superiors(&forecast, superiors);
        checked += assert_exchanges_gain(&draft, superiors);
        forecast_clear(&forecast);
        pool_release(pool);
    }
    assert_true(checked > 0);
}

/* With a real weight and two dice, the two endings have the very same term. */
TEST(rounded_angles_make_no_superior) {
    Error error;
    Budget budget;
    start_test_budget(&budget, 1);
    Pool *pool = pool_of("1 2 6 | 3 4 9");
    Draft draft;
    Forecast forecast;
    assert_true(draft_set_up(&draft, pool, NULL, &error));
    assert_true(forecast_build(&forecast, &draft, &budget, &error) && forecast.usable);
    Spectrum *spectrum = &forecast.spectrum;
    forecast.error = 0;
    spectrum->terms = 1;
    spectrum->draw_weight = 0.5;
    spectrum->slopes[0] = 0;
    block_put(spectrum->bases, 0, (Complex){1, 0});
    for (size_t die = 0; die < 2; die++)
        for (int taken = 0; taken < 2; taken++)
            block_put(spectrum_factor(spectrum, 0, die, taken), 0,
                      (Complex){0.5, (taken ? 0.25 : -0.25) * (double)(1 + die)});
    DiceSet superiors[MAX_DRAFT_DICE] = {0};
    exchange_find_superiors(&forecast, superiors);
    assert_true(superiors[0] == 0 && superiors[1] == 0);
    forecast_clear(&forecast);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_keeps_within_its_error),
        cmocka_unit_test(the_forecast_of_rounded_faces_keeps_within_its_error),
        cmocka_unit_test(the_error_owns_up_to_wins_that_rounding_hides),
        cmocka_unit_test(a_superior_by_the_forecast_gains_at_every_ending),
        cmocka_unit_test(rounded_angles_make_no_superior),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
