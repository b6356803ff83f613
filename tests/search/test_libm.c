/* The error bounds assume that the maths library is accurate. This measures it against Arb.
 *
 * usage: test_libm [FILE]    FILE holds another library's results, as tests/web/libm.c prints. */
#include "support/libm_samples.h"
#include "support/testing.h"

#include <arb.h>
#include <arb_hypgeom.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PRECISION = 192 };

static void true_exp2(arb_t result, const arb_t x, slong precision) {
    arb_set_ui(result, 2);
    arb_pow(result, result, x, precision);
}

static void true_log2(arb_t result, const arb_t x, slong precision) {
    arb_log_base_ui(result, x, 2, precision);
}

/* x less the nearest multiple of y, or the even multiple if two are as near. */
static void true_remainder(arb_t result, const arb_t x, const arb_t y, slong precision) {
    fmpz_t multiple;
    fmpz_init(multiple);
    arb_div(result, x, y, precision);
    arf_get_fmpz(multiple, arb_midref(result), ARF_RND_NEAR);
    arb_set(result, x);
    arb_submul_fmpz(result, y, multiple, precision);
    fmpz_clear(multiple);
}

typedef struct {
    const char *name;
    double allowed; /* in roundoffs, u = 2^-53 */
    void (*of_one)(arb_t, const arb_t, slong);
    void (*of_two)(arb_t, const arb_t, const arb_t, slong);
} Truth;

/* IEEE 754 has sqrt correctly rounded and remainder exact. Near 1.24, glibc's erfc passes 4u. */
static const Truth truths[LIBM_COUNT] = {
    [LIBM_EXP] = {"exp", 4, .of_one = arb_exp},
    [LIBM_EXP2] = {"exp2", 4, .of_one = true_exp2},
    [LIBM_EXPM1] = {"expm1", 4, .of_one = arb_expm1},
    [LIBM_LOG] = {"log", 4, .of_one = arb_log},
    [LIBM_LOG2] = {"log2", 4, .of_one = true_log2},
    [LIBM_LOG1P] = {"log1p", 4, .of_one = arb_log1p},
    [LIBM_SIN] = {"sin", 4, .of_one = arb_sin},
    [LIBM_COS] = {"cos", 4, .of_one = arb_cos},
    [LIBM_PAIRED_SIN] = {"paired sin", 4, .of_one = arb_sin},
    [LIBM_PAIRED_COS] = {"paired cos", 4, .of_one = arb_cos},
    [LIBM_ERFC] = {"erfc", 16, .of_one = arb_hypgeom_erfc},
    [LIBM_SQRT] = {"sqrt", 1, .of_one = arb_sqrt},
    [LIBM_ATAN2] = {"atan2", 4, .of_two = arb_atan2},
    [LIBM_HYPOT] = {"hypot", 4, .of_two = arb_hypot},
    [LIBM_POW] = {"pow", 4, .of_two = arb_pow},
    [LIBM_REMAINDER] = {"remainder", 0, .of_two = true_remainder},
    [LIBM_TAN] = {"tan", 4, .of_one = arb_tan},
};

static void set_true_value(arb_t value, const Truth *truth, LibmSample sample) {
    arb_t first, second;
    arb_init(first);
    arb_init(second);
    arb_set_d(first, sample.first);
    arb_set_d(second, sample.second);
    if (truth->of_one)
        truth->of_one(value, first, PRECISION);
    else
        truth->of_two(value, first, second, PRECISION);
    arb_clear(first);
    arb_clear(second);
}

/* An upper bound on |result - true value| / (u max(|true value|, DBL_MIN)). */
static double roundoffs_of(const Truth *truth, LibmSample sample) {
    arb_t value, error, least_normal;
    arb_init(value);
    arb_init(error);
    arb_init(least_normal);
    set_true_value(value, truth, sample);
    arb_set_d(error, sample.result);
    arb_sub(error, error, value, PRECISION);
    arb_set_d(least_normal, DBL_MIN);
    arb_abs(value, value);
    arb_max(value, value, least_normal, PRECISION);
    arb_div(error, error, value, PRECISION);
    arb_get_abs_ubound_arf(arb_midref(value), error, PRECISION);
    double relative = arb_is_finite(error) ? arf_get_d(arb_midref(value), ARF_RND_UP) : INFINITY;
    arb_clear(value);
    arb_clear(error);
    arb_clear(least_normal);
    return ldexp(relative, DBL_MANT_DIG);
}

static FILE *printed_samples;

static LibmSample read_sample(void) {
    char line[128], *next = fgets(line, sizeof line, printed_samples);
    assert_non_null(next);
    LibmSample sample;
    sample.first = strtod(next, &next);
    sample.second = strtod(next, &next);
    sample.result = strtod(next, &next);
    assert_int_equal(*next, '\n');
    return sample;
}

static bool is_accurate(LibmFunction function) {
    const Truth *truth = &truths[function];
    Random random = {function};
    LibmSample worst = {0};
    double most = -1;
    for (size_t left = rounds(LIBM_SAMPLES); left > 0; left--) {
        LibmSample sample = printed_samples ? read_sample() : libm_sample(function, &random);
        double roundoffs = roundoffs_of(truth, sample);
        if (roundoffs > most) {
            most = roundoffs;
            worst = sample;
        }
    }
    print_message("%-10s %6.3fu of %2gu allowed, at %a, %a\n", truth->name, most, truth->allowed,
                  worst.first, worst.second);
    return most <= truth->allowed;
}

TEST(every_function_is_as_accurate_as_assumed) {
    size_t accurate = 0;
    for (LibmFunction function = 0; function < LIBM_COUNT; function++)
        accurate += is_accurate(function);
    assert_int_equal(accurate, LIBM_COUNT);
}

TEST(errors_are_measured_in_roundoffs) {
    const Truth *root = &truths[LIBM_SQRT];
    assert_true(roundoffs_of(root, (LibmSample){4, 0, 2}) == 0);
    assert_true(roundoffs_of(root, (LibmSample){4, 0, 2 - 3 * DBL_EPSILON}) == 3);
    assert_true(roundoffs_of(root, (LibmSample){0, 0, DBL_TRUE_MIN}) == 2);
    assert_true(roundoffs_of(root, (LibmSample){4, 0, NAN}) == INFINITY);
    assert_true(roundoffs_of(root, (LibmSample){4, 0, INFINITY}) == INFINITY);
}

int main(int count, char **arguments) {
    if (count > 1 && !(printed_samples = fopen(arguments[1], "r"))) {
        perror(arguments[1]);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_are_measured_in_roundoffs),
        cmocka_unit_test(every_function_is_as_accurate_as_assumed),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    flint_cleanup();
    return failures;
}
