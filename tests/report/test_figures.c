#include "support/testing.h"

#include "report/figures.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static size_t significant_digits(const char *number) {
    number += strspn(number, "0.");
    return strcspn(number, "e") - (strchr(number, '.') != NULL);
}

static void assert_shortest(double value) {
    Numeral written = figure_real(value);
    assert_true(strtod(written.text, NULL) == value);
    char shorter[512];
    snprintf(shorter, sizeof shorter, "%.*g", (int)significant_digits(written.text) - 1, value);
    assert_true(significant_digits(written.text) == 1 || strtod(shorter, NULL) != value);
}

TEST(a_real_reads_back_the_same_and_is_no_longer_than_it_must_be) {
    Random random = {1};
    for (size_t round = 0; round < rounds(100000); round++) {
        double fraction = ldexp((double)(random_next(&random) >> 11 | UINT64_C(1) << 52), -53);
        assert_shortest(ldexp(fraction, -(int)random_below(&random, 14)));
        assert_shortest((double)random_between(&random, 1, 9999) / 1e4);
    }
    for (int power = -13; power <= 0; power++) {
        assert_shortest(ldexp(1, power));
        assert_shortest(nextafter(ldexp(1, power), 0));
        assert_shortest(nextafter(ldexp(1, power), 1));
    }
    assert_string_equal(figure_real(0).text, "0");
    assert_string_equal(figure_real(-2.5e-30).text, "-2.5e-30");
}

static void assert_rounds_as_printf(double share) {
    char printed[32];
    snprintf(printed, sizeof printed, "%.2f%%", 100 * share);
    assert_string_equal(figure_percent(share, 2).text, printed);
}

TEST(a_percentage_is_rounded_as_printf_would) {
    Random random = {1};
    for (int halves = 0; halves <= 20000; halves++) {
        assert_rounds_as_printf(halves / 2e4);
        assert_rounds_as_printf(nextafter(halves / 2e4, 0));
        assert_rounds_as_printf((double)random_below(&random, 1000000007) / 1000000006);
    }
}

static void assert_chance(double chance, double opposite, const char *expected) {
    assert_string_equal(
        figure_chance(chance_from_log(log(chance)), chance_from_log(log(opposite))).text, expected);
}

TEST(only_the_impossible_is_0_percent_and_only_the_certain_100) {
    assert_chance(0, 1, "0%");
    assert_chance(1, 0, "100%");
    assert_chance(616.0 / 1296, 680.0 / 1296, "47.53%");
    assert_chance(1.2e-5, 1 - 1.2e-5, "0.0012%");
    assert_chance(1 - 1.2e-5, 1.2e-5, "99.9988%");
    assert_chance(2.1e-29, 1, "2.1×10^-29");
    assert_chance(9.99e-29, 1, "1.0×10^-28");
    assert_chance(1, 2.1e-29, "1 - 2.1×10^-29");
    assert_string_equal(figure_share(chance_from_log(log(3) - 5000 * M_LN10)).text, "3.0×10^-5000");
}

TEST(a_bound_is_never_rounded_down) {
    Random random = {2};
    for (size_t round = 0; round < rounds(10000); round++) {
        Chance bound = chance_from_log(-(double)random_between(&random, 100, 2000000) / 1e5);
        Numeral shown = figure_bound(bound);
        char *rest;
        double value = strtod(shown.text, &rest);
        value *= *rest == '%' ? 0.01 : pow(10, strtod(strchr(rest, '^') + 1, NULL));
        assert_true(value >= bound.value * (1 - 1e-12) && value < bound.value * 1.11);
    }
}

static Result estimated(double loss, double error, double relative_error) {
    Chances chances = {chance_from_log(log1p(-loss)), chance_from_log(-INFINITY),
                       chance_from_log(log(loss))};
    return (Result){.estimate = {chances, error, relative_error}};
}

TEST(an_estimate_claims_no_more_than_its_error_allows) {
    Result sharp = estimated(0.25, 1e-9, 1e-8), vague = estimated(1e-30, 1e-9, INFINITY);
    Result relative = estimated(1e-30, 1e-9, 1e-3);
    assert_string_equal(figure_outcome(&sharp, DICEPICK_WINS).text, "≈ 75.00%");
    assert_string_equal(figure_outcome(&vague, DICEPICK_LOSSES).text, "≤ 1.1×10^-9");
    assert_string_equal(figure_outcome(&vague, DICEPICK_WINS).text, "≥ 1 - 1.1×10^-9");
    assert_string_equal(figure_outcome(&relative, DICEPICK_LOSSES).text, "≈ 1.0×10^-30");
    assert_string_equal(figure_outcome(&relative, DICEPICK_DRAWS).text, "≤ 1.1×10^-9");
}

TEST(close_scores_get_the_digits_that_tell_them_apart) {
    Result a = {.counted = true}, b = {.counted = true};
    outcomes_init(&a.outcomes);
    outcomes_init(&b.outcomes);
    outcomes_set(&a.outcomes, 5000001, 0, 4999999);
    outcomes_set(&b.outcomes, 5000003, 0, 4999997);
    assert_string_equal(figure_score_beside(&a, &b, DRAWS_LOSE).text, "50.00001%");
    assert_string_equal(figure_score_beside(&a, &a, DRAWS_LOSE).text, "50.00%");
    outcomes_clear(&a.outcomes);
    outcomes_clear(&b.outcomes);
}

TEST(large_counts_are_shortened) {
    mpz_t count;
    mpz_init(count);
    assert_string_equal(figure_count(count).text, "0");
    mpz_ui_pow_ui(count, 6, 20);
    assert_string_equal(figure_count(count).text, "3,656,158,440,062,976");
    mpz_ui_pow_ui(count, 6, 1000);
    assert_string_equal(figure_count(count).text, "1.417×10^778");
    mpz_ui_pow_ui(count, 10, 30);
    assert_string_equal(figure_count(count).text, "1.000×10^30");
    mpz_clear(count);
}

TEST(times_and_means_are_short) {
    assert_string_equal(figure_seconds(12.34e-6).text, "12.3 µs");
    assert_string_equal(figure_seconds(0.0034).text, "3.4 ms");
    assert_string_equal(figure_seconds(150).text, "150 s");
    assert_string_equal(figure_mean(-1e-17, 0).text, "0.00");
    assert_string_equal(figure_rounded(10, 3).text, "10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_reads_back_the_same_and_is_no_longer_than_it_must_be),
        cmocka_unit_test(a_percentage_is_rounded_as_printf_would),
        cmocka_unit_test(only_the_impossible_is_0_percent_and_only_the_certain_100),
        cmocka_unit_test(a_bound_is_never_rounded_down),
        cmocka_unit_test(an_estimate_claims_no_more_than_its_error_allows),
        cmocka_unit_test(close_scores_get_the_digits_that_tell_them_apart),
        cmocka_unit_test(large_counts_are_shortened),
        cmocka_unit_test(times_and_means_are_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
