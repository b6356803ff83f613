#include "support/reading.h"

#include "base/numeral.h"

#include <math.h>
#include <stdlib.h>

#define FACES(...)                                                                                 \
    .faces = (const double[]){__VA_ARGS__},                                                        \
    .face_count = sizeof((const double[]){__VA_ARGS__}) / sizeof(double)
#define WEIGHTS(...) .weights = ((const uint64_t[]){__VA_ARGS__})

static void compare(const Options *options, const char *expected, const dicepick_die *dice,
                    size_t count) {
    Error error;
    compare_reading(read_pool_arrays(dice, count, options, &error), &error, expected, expected);
}

#define MAKES_WITH(options, expected, ...)                                                         \
    compare(options, expected, (const dicepick_die[]){__VA_ARGS__},                                \
            sizeof((const dicepick_die[]){__VA_ARGS__}) / sizeof(dicepick_die))
#define MAKES(...) MAKES_WITH(&default_options, __VA_ARGS__)

READING_TEST(dice_have_names_weights_gaps_or_notation) {
    MAKES("red: 0.3 2*2 | -1", {"red", FACES(2, 0.3, NAN, 2)}, {FACES(-1)});
    MAKES("0*9 1", {FACES(1, 0, 5, NAN), WEIGHTS(1, 9, 0, 4)});
    MAKES("axe: 2 3*2 4 | 7", {"axe", .notation = "2d2"}, {FACES(7)});
}

READING_TEST(a_fault_is_placed_by_die_and_face) {
    MAKES("!too-many-decimals 2:3", {FACES(1)}, {FACES(1, NAN, 0.1 + 0.2)});
    MAKES("!too-many-decimals 1:1", {FACES(1e-300)});
    MAKES("!face-out-of-range 1:2", {FACES(1e9, -INFINITY)});
    MAKES("!too-many-outcomes 1:2", {FACES(1, 2), WEIGHTS(1, UINT64_MAX)});
    MAKES("!no-faces 2:0", {FACES(1)}, {FACES(NAN)});
    MAKES("!duplicate-name 2:0", {"a", FACES(1)}, {"a", .notation = "d4"});
    MAKES("!bad-encoding 1:0", {"\xff", FACES(1)});
    MAKES("!syntax 2:5", {FACES(1)}, {.notation = "2d6+?"});
    compare(&default_options, "!no-dice", NULL, 0);
}

READING_TEST(the_options_for_reading_apply) {
    Options options = default_options;
    options.min_faces = 2;
    options.skip = "b";
    MAKES_WITH(&options, "c: 1 2", {"a", FACES(1, NAN)}, {"b", FACES(1, 2)}, {"c", FACES(1, 2)});
    options.cost = "Price";
    MAKES_WITH(&options, "!conflicting-options", {"b", FACES(1, 2)});
}

TEST(every_decimal_in_range_is_read_exactly_and_its_neighbour_is_refused) {
    Random random = {1};
    for (size_t i = 0; i < rounds(20000); i++) {
        int64_t millionths = (int64_t)(random_next(&random) % 1000000000000000 >> i % 50) | 1;
        double face = strtod(numeral_decimal(millionths, MAX_DECIMALS).text, NULL);
        dicepick_die die = {.faces = &face, .face_count = 1};
        Error error;
        Pool *pool = read_pool_arrays(&die, 1, &default_options, &error);
        assert_non_null(pool);
        assert_int_equal(die_min(pool->dice) * decimal_unit(MAX_DECIMALS - pool->decimals),
                         millionths);
        pool_release(pool);
        face = nextafter(face, 0);
        assert_null(read_pool_arrays(&die, 1, &default_options, &error));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_have_names_weights_gaps_or_notation),
        cmocka_unit_test(a_fault_is_placed_by_die_and_face),
        cmocka_unit_test(the_options_for_reading_apply),
        cmocka_unit_test(every_decimal_in_range_is_read_exactly_and_its_neighbour_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
