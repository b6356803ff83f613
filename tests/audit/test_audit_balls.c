/* Ball arithmetic, and the odds and chances that are made with it, against Arb. */
#include "model/result.h"
#include "search/odds.h"
#include "support/precise.h"
#include "support/testing.h"

static double fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Of everyday size, near 1, or near either end of the doubles. */
static double corner_number(Random *random) {
    static const int64_t exponents[][2] = {
        {-4, 4}, {-60, 10}, {-1080, -1000}, {-560, -500}, {500, 1023}};
    const int64_t *range = exponents[random_below(random, LENGTH(exponents))];
    double number = ldexp(1 + fraction(random), (int)random_between(random, range[0], range[1]));
    number = random_below(random, 8) ? number : 1 + fmin(number, 1) * 1e-9;
    return random_below(random, 2) ? number : -number;
}

/* Also stores one of its two ends. */
static Ball corner_ball(Random *random, arb_t end) {
    static const double shares[] = {0, 0, 1e-16, 1e-8, 0.3, 1, 1e9};
    double mid = corner_number(random);
    double radius = fabs(mid) * fraction(random) * shares[random_below(random, LENGTH(shares))];
    Ball ball = {mid, fmin(radius, 1e300)};
    REAL(step);
    arb_set_d(end, ball.mid);
    arb_set_d(step, random_below(random, 2) ? ball.radius : -ball.radius);
    arb_add(end, end, step, ARF_PREC_EXACT);
    return ball;
}

static void assert_holds(const arb_t truth, Ball ball, const char *what) {
    assert_in_ball(truth, ball, what);
    assert_between(truth, ball_range(ball), what);
}

TEST(arithmetic_holds_the_truth) {
    static const struct {
        const char *name;
        Ball (*ours)(Ball, Ball);
        void (*arbs)(arb_t, const arb_t, const arb_t, slong);
    } operations[] = {{"sum", ball_add, arb_add},
                      {"difference", ball_subtract, arb_sub},
                      {"product", ball_multiply, arb_mul},
                      {"quotient", ball_divide, arb_div}};
    Random random = {1};
    REAL(x);
    REAL(y);
    REAL(truth);
    for (size_t round = 0; round < rounds(40000); round++) {
        Ball a = corner_ball(&random, x), b = corner_ball(&random, y);
        size_t i = round % LENGTH(operations);
        operations[i].arbs(truth, x, y, WIDE_BITS);
        assert_holds(truth, operations[i].ours(a, b), operations[i].name);
        arb_set_d(y, b.mid);
        arb_mul(truth, x, y, WIDE_BITS);
        assert_holds(truth, ball_scale(a, b.mid), "multiple");
        assert_holds(x, ball_around(ball_range(a)), "ball of a range");
    }
}

TEST(functions_hold_the_truth) {
    static const struct {
        const char *name;
        Ball (*ours)(Ball);
        void (*arbs)(arb_t, const arb_t, slong);
    } functions[] = {{"sqrt", ball_sqrt, arb_sqrt},    {"exp", ball_exp, arb_exp},
                     {"expm1", ball_expm1, arb_expm1}, {"log", ball_log, arb_log},
                     {"log1p", ball_log1p, arb_log1p}, {"sin", ball_sin, arb_sin}};
    Random random = {2};
    size_t sharp = 0;
    REAL(x);
    REAL(truth);
    for (size_t round = 0; round < rounds(40000); round++) {
        Ball a = corner_ball(&random, x);
        size_t i = round % LENGTH(functions);
        Ball result = functions[i].ours(a);
        functions[i].arbs(truth, x, BITS);
        if (arb_rel_accuracy_bits(truth) > 100)
            assert_holds(truth, result, functions[i].name);
        sharp += result.radius < 1e-14 * fabs(result.mid);
    }
    assert_true(sharp > rounds(40000) / 10);
}

TEST(a_complex_logarithm_holds_the_truth) {
    Random random = {3};
    COMPLEX(z);
    COMPLEX(truth);
    for (size_t round = 0; round < rounds(10000); round++) {
        ComplexBall a = {corner_ball(&random, acb_realref(z)),
                         corner_ball(&random, acb_imagref(z))};
        if (fabs(a.im.mid) <= a.im.radius && a.re.mid <= a.re.radius)
            continue; /* it may have no angle, or one a whole turn away */
        ComplexBall log = complex_ball_log(a);
        acb_log(truth, z, BITS);
        assert_in_ball(acb_realref(truth), log.re, "logarithm of the size");
        assert_in_ball(acb_imagref(truth), log.im, "angle");
    }
}

TEST(a_long_sum_is_as_good_as_one_addition) {
    Random random = {4};
    BallSum sum = {0};
    REAL(truth);
    for (size_t i = 0; i < 20000; i++) {
        double item = fraction(&random) * (i % 100 ? 1 : 1e6);
        ball_sum_add(&sum, exactly(item));
        precise_add(truth, item, 1);
        assert_in_ball(truth, ball_sum(sum), "sum");
    }
    assert_true(ball_sum(sum).radius < 1.01 * ROUNDOFF * ball_sum(sum).mid);
}

TEST(what_is_not_a_number_says_nothing) {
    const Ball broken[] = {{NAN, 0},
                           {1, NAN},
                           ball_exp(exactly(1000)),
                           ball_exp(exactly(NAN)),
                           ball_log(exactly(0)),
                           ball_sqrt(exactly(NAN)),
                           ball_divide(exactly(1), (Ball){1, 1})};
    for (size_t i = 0; i < LENGTH(broken); i++) {
        Interval range = ball_range(ball_add(broken[i], exactly(1)));
        assert_true(range.low == -INFINITY && range.high == INFINITY);
    }
    assert_true(exp_above(NAN) == INFINITY && exp_below(NAN) == 0);
    assert_true(exp_above(-INFINITY) < 1e-300 && exp_below(INFINITY) > 1e300);
}

/* Counts of up to 12,000 bits, so that one chance may be far below the doubles. */
static void corner_count(Random *random, mpz_t count, arb_t precise) {
    big_set(count, 1 + (random_next(random) >> (1 + random_below(random, 63))));
    mpz_pow_ui(count, count, random_below(random, 2) ? 1 : 1 + random_below(random, 190));
    arf_set_mpz(arb_midref(precise), count);
    mag_zero(arb_radref(precise));
}

static void assert_reported(const arb_t truth, Chance chance, double error) {
    REAL(log);
    arb_log(log, truth, BITS);
    assert_in_ball(log, (Ball){chance.log, error}, "logarithm of a chance");
    if (chance.value > DBL_MIN)
        assert_in_ball(truth, (Ball){chance.value, chance_error(0) * chance.value}, "chance");
}

TEST(odds_and_chances_hold_the_counts) {
    Random random = {5};
    REAL(wins);
    REAL(draws);
    REAL(losses);
    REAL(against);
    REAL(total);
    for (size_t round = 0; round < rounds(3000); round++) {
        Result result = {.counted = true};
        outcomes_init(&result.outcomes);
        corner_count(&random, result.outcomes.wins, wins);
        corner_count(&random, result.outcomes.draws, draws);
        corner_count(&random, result.outcomes.losses, losses);
        Game game = {.draws = (DrawRule)(round % 4)};
        Interval odds = odds_of_outcomes(&game, &result.outcomes);
        result_forget_counts(&result);
        arb_add(total, wins, losses, BITS);
        arb_add(total, total, draws, BITS);
        arb_div(against, losses, total, BITS);
        Chance loss = result.estimate.chances.loss;
        assert_reported(against, loss, chance_error(loss.log));

        arb_mul_2exp_si(draws, draws, game.draws == DRAWS_HALF ? -1 : 0);
        arb_addmul_si(losses, draws, game.draws == DRAWS_LOSE || game.draws == DRAWS_HALF, BITS);
        arb_addmul_si(wins, draws, game.draws == DRAWS_WIN || game.draws == DRAWS_HALF, BITS);
        arb_div(against, losses, wins, BITS);
        arb_log(against, against, BITS);
        assert_between(against, odds, "odds");
        Interval shortfall = {shortfall_of_odds(odds.low).low, shortfall_of_odds(odds.high).high};
        assert_between(against, odds_of_shortfall(shortfall), "odds of their shortfall");
        outcomes_clear(&result.outcomes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_holds_the_truth),
        cmocka_unit_test(functions_hold_the_truth),
        cmocka_unit_test(a_complex_logarithm_holds_the_truth),
        cmocka_unit_test(a_long_sum_is_as_good_as_one_addition),
        cmocka_unit_test(what_is_not_a_number_says_nothing),
        cmocka_unit_test(odds_and_chances_hold_the_counts),
    };
    return cmocka_run_group_tests(tests, NULL, precise_finish);
}
