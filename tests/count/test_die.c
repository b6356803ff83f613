#include "support/testing.h"

#include "model/die.h"

#include <math.h>

static void assert_same_figures(const Die *die) {
    Die plain = {.faces = die->faces, .face_count = die->face_count, .sides = die->sides};
    assert_true(die_mean(die) == die_mean(&plain));
    assert_int_equal(die_step(die), die_step(&plain));
    for (int order = 2; order <= 4; order++)
        assert_true(die_moment(die, order) == die_moment(&plain, order));
}

TEST(a_summary_holds_only_for_the_faces_that_it_was_made_of) {
    enum { FACES = 100 };
    Face faces[FACES], others[FACES];
    for (int64_t i = 0; i < FACES; i++) {
        faces[i] = (Face){3 * i, 1};
        others[i] = (Face){5 * i * i, 1};
    }
    Die die = {.faces = faces, .face_count = FACES, .sides = FACES};
    Arena arena = {0};
    Error error;
    assert_true(die_summarize(&die, &arena, &error) && die.summary);
    assert_true(die_mean(&die) == 148.5 && die_step(&die) == 3);
    assert_true(fabs(die_moment(&die, 2) - 9 * (FACES * FACES - 1) / 12.0) < 1e-9);
    assert_same_figures(&die);

    Die changed = die, shortened = die;
    changed.faces = others;
    assert_same_figures(&changed);
    assert_true(die_summarize(&changed, &arena, &error) && changed.summary != die.summary);
    assert_same_figures(&changed);
    shortened.sides = shortened.face_count = FACES / 2;
    assert_same_figures(&shortened);
    arena_free(&arena);
}

TEST(faces_are_sorted_and_merged) {
    enum { VALUES = 12, MOST_FACES = 30 };
    Random random = {1};
    for (size_t round = 0; round < rounds(1000); round++) {
        Face faces[MOST_FACES];
        uint64_t weights[VALUES] = {0};
        size_t count = round % (MOST_FACES + 1), next = 0;
        for (size_t i = 0; i < count; i++) {
            faces[i] = (Face){random_between(&random, 0, VALUES - 1), random_below(&random, 3)};
            weights[faces[i].value] += faces[i].weight;
        }
        size_t kept = faces_normalize(faces, count);
        for (int64_t value = 0; value < VALUES; value++) {
            if (weights[value] == 0)
                continue;
            assert_true(next < kept && faces[next].value == value);
            assert_int_equal(faces[next++].weight, weights[value]);
        }
        assert_int_equal(kept, next);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_holds_only_for_the_faces_that_it_was_made_of),
        cmocka_unit_test(faces_are_sorted_and_merged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
