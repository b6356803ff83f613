/* The file to paste into the judge, against the library. */
#include "support/testing.h"

int *solution(int **dice, size_t dice_rows, size_t dice_cols);

/* The judge's file is self-contained, so its names may be the library's too. */
#define Hand ContestHand
#include "contest/solution.c" /* NOLINT(bugprone-suspicious-include) */
#undef Hand

enum { SIDES = 6 };

/* Returns false if the best pick is not unique, which the judge rules out. */
static bool check(int faces[][SIDES], size_t count) {
    int *dice[MOST_DICE];
    int64_t flat[MOST_DICE * SIDES];
    size_t sides[MOST_DICE], expected[MOST_DICE];
    for (size_t i = 0; i < count * SIDES; i++) {
        dice[i / SIDES] = faces[i / SIDES];
        sides[i / SIDES] = SIDES;
        flat[i] = faces[i / SIDES][i % SIDES];
    }
    dicepick_pool *pool;
    dicepick_answer *answer;
    dicepick_options *options = dicepick_options_new();
    assert_int_equal(dicepick_options_set(options, "top", "2", NULL), DICEPICK_OK);
    assert_int_equal(dicepick_pool_from_faces(flat, sides, count, &pool, NULL), DICEPICK_OK);
    assert_int_equal(dicepick_pick(pool, options, &answer, NULL), DICEPICK_OK);
    bool is_unique = dicepick_answer_chance(answer, 0, DICEPICK_WINS) >
                     dicepick_answer_chance(answer, 1, DICEPICK_WINS);
    int *actual = solution(dice, count, SIDES);
    size_t taken = dicepick_answer_pick(answer, 0, expected, MOST_DICE);
    for (size_t i = 0; is_unique && i < taken; i++)
        assert_int_equal(actual[i], expected[i]);
    free(actual);
    dicepick_answer_free(answer);
    dicepick_pool_free(pool);
    dicepick_options_free(options);
    return is_unique;
}

TEST(the_judges_examples_are_solved) {
    int first[][SIDES] = {
        {1, 2, 3, 4, 5, 6}, {3, 3, 3, 3, 4, 4}, {1, 3, 3, 4, 4, 4}, {1, 1, 4, 4, 5, 5}};
    int second[][SIDES] = {{1, 2, 3, 4, 5, 6}, {2, 2, 4, 4, 6, 6}};
    int third[][SIDES] = {{40, 41, 42, 43, 44, 45},
                          {43, 43, 42, 42, 41, 41},
                          {1, 1, 80, 80, 80, 80},
                          {70, 70, 1, 1, 70, 70}};
    assert_true(check(first, 4) && check(second, 2) && check(third, 4));
}

TEST(seeded_pools_get_the_librarys_pick) {
    static const int ranges[][2] = {{1, 100}, {1, 4}, {97, 100}};
    Random random = {1};
    size_t unique = 0;
    for (size_t round = 0; round < rounds(300); round++) {
        int faces[MOST_DICE][SIDES];
        size_t count = 2 + 2 * (round % 5);
        const int *range = ranges[round % LENGTH(ranges)];
        for (size_t i = 0; i < count * SIDES; i++)
            faces[i / SIDES][i % SIDES] = (int)random_between(&random, range[0], range[1]);
        unique += check(faces, count);
    }
    assert_true(unique > rounds(300) / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judges_examples_are_solved),
        cmocka_unit_test(seeded_pools_get_the_librarys_pick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
