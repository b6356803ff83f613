#include "support/reference.h"
#include "support/testing.h"

#include "ask/generate.h"
#include "ask/matrix.h"

#include <string.h>

enum { MOST_DICE = 9, MOST_COPIES = 4 };

static const char grime[] = "3 3 3 3 3 6 | 2 2 2 5 5 5 | 1 4 4 4 4 4";

/* Releases the pool. */
static Answer *ask(Pool *pool, size_t copies, Limits limits, Error *error) {
    Options options = default_options;
    options.copies = copies;
    options.limits = limits;
    Answer *answer = answer_new(pool, NULL, error);
    pool_release(pool);
    if (ask_matrix(answer, &options, error))
        return answer;
    answer_free(answer);
    return NULL;
}

static void assert_cell(const Answer *answer, size_t row, size_t column) {
    const MatrixDetail *detail = answer->detail;
    Die own[MOST_COPIES], rival[MOST_COPIES];
    for (size_t i = 0; i < detail->copies; i++) {
        own[i] = answer->pool->dice[row];
        rival[i] = answer->pool->dice[column];
    }
    Outcomes expected;
    outcomes_init(&expected);
    reference_outcomes((Hand){own, detail->copies, 1}, (Hand){rival, detail->copies, 1}, &expected);
    size_t cell = row * answer->pool->count + column;
    assert_outcomes_equal(&answer->ranking.results[cell].outcomes, &expected);
    assert_int_equal(detail->beats[cell], mpz_cmp(expected.wins, expected.losses) > 0);
    outcomes_clear(&expected);
}

TEST(every_cell_agrees_with_the_plain_count) {
    Random random = {1};
    for (size_t round = 0; round < rounds(40); round++) {
        size_t dice = (size_t)random_between(&random, 1, 20);
        Limits limits = default_options.limits;
        limits.threads = 1 + (unsigned)(round % 3);
        Error error;
        Answer *answer = ask(corner_pool(&random, dice), 1 + round % MOST_COPIES, limits, &error);
        assert_true(answer && answer->proved);
        assert_int_equal(answer->ranking.count, dice * dice);
        for (size_t cell = 0; cell < dice * dice; cell++)
            assert_cell(answer, cell / dice, cell % dice);
        answer_free(answer);
    }
}

/* ---- Cycles, by trying every path --------------------------------------------------------- */

typedef struct {
    size_t dice;
    bool beats[MOST_DICE * MOST_DICE];
} Graph;

static unsigned reached_from(const Graph *graph, size_t die, unsigned reached) {
    for (size_t next = 0; next < graph->dice; next++)
        if (graph->beats[die * graph->dice + next] && !(reached >> next & 1))
            reached = reached_from(graph, next, reached | 1U << next);
    return reached;
}

/* Extends the first `filled` dice of a path to the first cycle of `length` among `members`. */
static bool close_path(const Graph *graph, unsigned members, size_t *path, size_t filled,
                       size_t length) {
    if (filled > 0 && filled == length)
        return graph->beats[path[length - 1] * graph->dice + path[0]];
    for (size_t die = 0; die < graph->dice; die++) {
        path[filled] = die;
        if (members >> die & 1 &&
            (filled == 0 || graph->beats[path[filled - 1] * graph->dice + die]) &&
            close_path(graph, members & ~(1U << die), path, filled + 1, length))
            return true;
    }
    return false;
}

static void assert_group(const Graph *graph, unsigned members, const Group *group) {
    size_t size = 0, path[MOST_DICE], length = 3;
    assert_int_equal(group->size, __builtin_popcount(members));
    for (size_t die = 0; die < graph->dice; die++)
        if (members >> die & 1)
            assert_int_equal(group->members[size++], die);
    while (!close_path(graph, members, path, 0, length))
        length++;
    assert_int_equal(group->length, length);
    assert_memory_equal(group->cycle, path, length * sizeof *path);
}

static Graph random_graph(Random *random) {
    Graph graph = {.dice = (size_t)random_between(random, 1, MOST_DICE)};
    uint64_t sparseness = (uint64_t)random_between(random, 2, 6);
    for (size_t a = 0; a < graph.dice; a++) {
        for (size_t b = 0; b < a; b++) {
            uint64_t edge = random_below(random, sparseness);
            graph.beats[a * graph.dice + b] = edge == 0;
            graph.beats[b * graph.dice + a] = edge == 1;
        }
    }
    return graph;
}

TEST(groups_and_cycles_agree_with_trying_every_path) {
    Random random = {2};
    for (size_t round = 0; round < rounds(5000); round++) {
        Graph graph = random_graph(&random);
        Cycles cycles;
        Error error;
        assert_true(cycles_find(&cycles, graph.beats, graph.dice, &error));
        size_t groups = 0;
        for (size_t die = 0; die < graph.dice; die++) {
            unsigned members = reached_from(&graph, die, 0);
            for (size_t other = 0; other < graph.dice; other++)
                if (!(reached_from(&graph, other, 0) >> die & 1))
                    members &= ~(1U << other);
            if (members == 0 || (size_t)__builtin_ctz(members) != die)
                continue;
            assert_true(groups < cycles.count);
            assert_group(&graph, members, &cycles.groups[groups++]);
        }
        assert_int_equal(cycles.count, groups);
        cycles_clear(&cycles);
    }
}

TEST(grimes_cycle_turns_round_with_two_copies) {
    const size_t expected[2][3] = {{0, 1, 2}, {0, 2, 1}};
    for (size_t copies = 1; copies <= 2; copies++) {
        Error error;
        Answer *answer = ask(pool_of(grime), copies, default_options.limits, &error);
        const Cycles *cycles = &((const MatrixDetail *)answer->detail)->cycles;
        assert_int_equal(cycles->count, 1);
        assert_memory_equal(cycles->groups->cycle, expected[copies - 1], sizeof expected[0]);
        answer_free(answer);
    }
}

TEST(limits_are_kept) {
    Error error;
    Limits limits = default_options.limits;
    assert_null(ask(generate_pool("small", MAX_MATRIX_DICE + 1, 1, &error), 1, limits, &error));
    assert_int_equal(error.message, MSG_MATRIX_TOO_LARGE);
    assert_null(ask(generate_pool("huge", 4, 1, &error), 1000, limits, &error));
    assert_int_equal(error.message, MSG_MEMORY_LIMIT);
    limits.seconds = 1e-9;
    assert_null(ask(pool_of(grime), 1, limits, &error));
    assert_int_equal(error.message, MSG_STOPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_agrees_with_the_plain_count),
        cmocka_unit_test(groups_and_cycles_agree_with_trying_every_path),
        cmocka_unit_test(grimes_cycle_turns_round_with_two_copies),
        cmocka_unit_test(limits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
