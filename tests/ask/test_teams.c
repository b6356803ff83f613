/* Splits into teams, against trying every one of them. */
#include "support/testing.h"

#include "ask/balance.h"
#include "ask/generate.h"
#include "count/count.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DICE = 11, MOST_LISTS = 3, ROLES = 3 };

typedef struct {
    Pool *pool;
    Options options;
    Wishes wishes;
    Fix fixes[MOST_DICE];
    DiceList lists[2][MOST_LISTS];
    size_t listed[2][MOST_LISTS][MOST_DICE], role_of[MOST_DICE];
} Case;

/* Teams are sets of dice, as bits. */
typedef struct {
    unsigned teams[MOST_DICE];
    unsigned team_a;
    mpq_t gap, spread;
    uint8_t
        list[2 * MOST_DICE + 1]; /* the dice from 1, and a 0 after each team: for the tie rule */
} Plain;

typedef struct {
    const Case *question;
    Plain *splits;
    size_t count, capacity;
} Every;

static size_t size_of(unsigned team) {
    return (size_t)__builtin_popcount(team);
}

static unsigned set_of(const DiceList *list) {
    unsigned set = 0;
    for (size_t i = 0; i < list->count; i++)
        set |= 1U << list->dice[i];
    return set;
}

static bool keeps_rules(const Case *question, unsigned team, unsigned rival) {
    bool keeps = true;
    for (size_t i = 0; i < question->wishes.together.count; i++) {
        unsigned set = set_of(&question->wishes.together.items[i]);
        keeps &= (team & set) == 0 || (team & set) == set;
    }
    for (size_t i = 0; i < question->wishes.apart.count; i++)
        keeps &= size_of(team & set_of(&question->wishes.apart.items[i])) <= 1;
    int surplus[ROLES] = {0};
    for (size_t die = 0; question->pool->traits.roles.of && die < question->pool->count; die++)
        surplus[question->role_of[die]] += (int)(team >> die & 1) - (int)(rival >> die & 1);
    for (size_t role = 0; role < ROLES; role++)
        keeps &= surplus[role] <= 1;
    return keeps;
}

static bool may_be_team_a(const Case *question, unsigned team) {
    size_t count = question->pool->count;
    bool may = size_of(team) == (question->options.take ? question->options.take : count / 2);
    for (size_t die = 0; die < count; die++)
        may &= question->fixes[die] != (team >> die & 1 ? FIX_LEFT : FIX_TAKEN);
    return may;
}

static Hand hand_of(const Case *question, unsigned team, unsigned rival, Die *dice) {
    Hand hand = {dice, 0, question->options.score == SCORE_MEAN ? (int64_t)size_of(rival) : 1};
    for (size_t die = 0; die < question->pool->count; die++)
        if (team >> die & 1)
            dice[hand.count++] = question->pool->dice[die];
    return hand;
}

static void count_pair(const Case *question, unsigned team, unsigned rival, Outcomes *outcomes) {
    Die own[MOST_DICE], other[MOST_DICE];
    Budget budget;
    Error error;
    start_test_budget(&budget, 1);
    assert_true(count_outcomes(hand_of(question, team, rival, own),
                               hand_of(question, rival, team, other), &budget, 1, outcomes,
                               &error));
}

static void raise_to(mpq_t most, mpq_t number) {
    mpq_canonicalize(number);
    mpq_abs(number, number);
    if (mpq_cmp(number, most) > 0)
        mpq_set(most, number);
}

static void add_expected(mpq_t sum, const Case *question, unsigned team, long sign) {
    mpq_t part;
    mpq_init(part);
    for (size_t die = 0; die < question->pool->count; die++) {
        const Die *own = &question->pool->dice[die];
        for (size_t face = 0; team >> die & 1 && face < own->face_count; face++) {
            mpq_set_si(part, sign * own->faces[face].value,
                       own->sides * (question->options.score == SCORE_MEAN ? size_of(team) : 1));
            big_multiply(mpq_numref(part), own->faces[face].weight);
            mpq_canonicalize(part);
            mpq_add(sum, sum, part);
        }
    }
    mpq_clear(part);
}

static void measure(const Case *question, Plain *split) {
    Outcomes outcomes;
    mpq_t number;
    outcomes_init(&outcomes);
    mpq_inits(number, split->gap, split->spread, NULL);
    for (size_t a = 0; a < question->options.teams; a++) {
        for (size_t b = 0; b < a; b++) {
            count_pair(question, split->teams[a], split->teams[b], &outcomes);
            mpz_sub(mpq_numref(number), outcomes.wins, outcomes.losses);
            outcomes_get(&outcomes, DICEPICK_TOTAL, mpq_denref(number));
            raise_to(split->gap, number);
            mpq_set_ui(number, 0, 1);
            add_expected(number, question, split->teams[a], 1);
            add_expected(number, question, split->teams[b], -1);
            raise_to(split->spread, number);
        }
    }
    mpq_clear(number);
    outcomes_clear(&outcomes);
}

static void add_if_legal(Every *every, Plain split) {
    const Case *question = every->question;
    size_t teams = question->options.teams, length = 0;
    for (size_t a = 0; a < teams; a++)
        for (size_t b = 0; b < teams; b++)
            if (!keeps_rules(question, split.teams[a], split.teams[b]))
                return;
    split.team_a = split.teams[!may_be_team_a(question, split.teams[0])];
    if (teams == 2 && !may_be_team_a(question, split.team_a))
        return;
    bool goes_by_team_a = teams == 2 && !question->pool->traits.roles.of &&
                          question->wishes.together.count + question->wishes.apart.count == 0;
    for (size_t team = 0; team < teams; team++, length++)
        for (size_t die = 0; die < question->pool->count; die++)
            if ((goes_by_team_a ? split.team_a : split.teams[team]) >> die & 1 &&
                length < 2 * MOST_DICE)
                split.list[length++] = (uint8_t)(die + 1);
    Error error;
    every->splits =
        reserve(every->splits, &every->capacity, every->count + 1, sizeof split, &error);
    measure(question, &split);
    every->splits[every->count++] = split;
}

static void list_every(Every *every, Plain split, size_t team, unsigned left) {
    size_t teams = every->question->options.teams, size = every->question->pool->count / teams;
    if (team == teams && left == 0)
        add_if_legal(every, split);
    for (unsigned set = left; team < teams && set != 0; set = (set - 1) & left) {
        split.teams[team] = set;
        if (set & left & -left && (teams == 2 || size_of(set) == size || size_of(set) == size + 1))
            list_every(every, split, team + 1, left & ~set);
    }
}

static int by_gap(const void *first, const void *second) {
    const Plain *a = first, *b = second;
    return mpq_equal(a->gap, b->gap) ? memcmp(a->list, b->list, sizeof a->list)
                                     : mpq_cmp(a->gap, b->gap);
}

static int by_spread(const void *first, const void *second) {
    const Plain *a = first, *b = second;
    return mpq_equal(a->spread, b->spread) ? by_gap(a, b) : mpq_cmp(a->spread, b->spread);
}

static void assert_split_is(const Case *question, const Answer *answer, size_t rank,
                            const Plain *split) {
    const Division *division = &((const BalanceDetail *)answer->detail)->division;
    const Result *result = &answer->ranking.results[rank];
    unsigned taken = 0;
    for (size_t die = 0; die < question->pool->count; die++) {
        assert_true(split->teams[balance_team_of(answer, rank, die)] >> die & 1);
        taken |= (unsigned)result->taken[die] << die;
    }
    bool is_in_two = question->options.teams == 2;
    const Team *pair = is_in_two ? NULL : division->splits.items[rank].pair;
    assert_int_equal(taken, is_in_two ? split->team_a : split->teams[pair[0]]);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    count_pair(question, taken,
               is_in_two ? split->teams[0] ^ split->teams[1] ^ taken : split->teams[pair[1]],
               &outcomes);
    assert_outcomes_equal(&result->outcomes, &outcomes);
    assert_true(fabs(result_gap(result).value - mpq_get_d(split->gap)) <= 1e-15);
    outcomes_clear(&outcomes);
}

typedef enum { REFUSED, BY_GAP, BY_SPREAD, VERDICTS } Verdict;

static Verdict check_case(const Case *question) {
    Every every = {.question = question};
    list_every(&every, (Plain){0}, 0, (1U << question->pool->count) - 1);
    Verdict verdict = every.count == 0 ? REFUSED : BY_GAP;
    if (every.count > 0) {
        qsort(every.splits, every.count, sizeof(Plain), by_gap);
        verdict = mpq_cmp_ui(every.splits->gap, 1, 1) == 0 ? BY_SPREAD : BY_GAP;
        qsort(every.splits, every.count, sizeof(Plain), verdict == BY_GAP ? by_gap : by_spread);
    }
    Error error;
    Answer *answer = answer_new(question->pool, NULL, &error);
    assert_int_equal(ask_balance(answer, &question->wishes, &question->options, &error),
                     verdict != REFUSED);
    if (verdict == REFUSED) {
        assert_string_equal(message_code(error.message), "no-legal-split");
    } else {
        assert_true(answer->proved);
        assert_int_equal(answer->ranking.count, MIN(question->options.top, every.count));
    }
    for (size_t rank = 0; rank < every.count; rank++) {
        if (rank < answer->ranking.count)
            assert_split_is(question, answer, rank, &every.splits[rank]);
        mpq_clears(every.splits[rank].gap, every.splits[rank].spread, NULL);
    }
    answer_free(answer);
    free(every.splits);
    return verdict;
}

static DiceLists draw_lists(Random *random, Case *question, size_t which) {
    size_t count = question->pool->count;
    DiceLists lists = {question->lists[which],
                       random_below(random, 2) * random_below(random, MOST_LISTS + 1)};
    for (size_t i = 0; i < lists.count; i++) {
        size_t wanted = MIN(count, 2 + (random_below(random, 4) == 0));
        DiceList *list = &lists.items[i];
        *list = (DiceList){question->listed[which][i], 0};
        for (size_t die = 0; die < count; die++)
            if (random_below(random, count - die) < wanted - list->count)
                list->dice[list->count++] = die;
    }
    return lists;
}

static Verdict check_pool(Random *random, Pool *pool) {
    static const char *role_names[ROLES] = {"A", "B", "C"};
    size_t count = pool->count;
    Case question = {.pool = pool, .options = default_options};
    question.options.teams = 2 + random_below(random, count > 9 ? 1 : MIN(count - 1, 4));
    question.options.score = random_below(random, 2) ? SCORE_SUM : SCORE_MEAN;
    question.options.top = 1 + random_below(random, 3) * random_below(random, 12);
    question.options.limits.threads = 1;
    question.wishes = (Wishes){question.fixes, draw_lists(random, &question, 0),
                               draw_lists(random, &question, 1)};
    for (size_t die = 0; die < count; die++)
        question.role_of[die] = random_below(random, 1 + random_below(random, ROLES));
    if (random_below(random, 3) == 0)
        pool->traits.roles = (Kinds){question.role_of, role_names, ROLES};
    if (question.options.teams == 2 && random_below(random, 3) == 0)
        question.options.take = 1 + random_below(random, count - 1);
    for (Fix fix = FIX_TAKEN; question.options.teams == 2 && fix <= FIX_LEFT; fix++)
        if (random_below(random, 4) == 0)
            question.fixes[random_below(random, count)] = fix;
    Verdict verdict = check_case(&question);
    pool_release(pool);
    return verdict;
}

static size_t draw_count(Random *random) {
    size_t a = random_below(random, MOST_DICE - 1), b = random_below(random, MOST_DICE - 1);
    return 2 + MAX(a, b);
}

TEST(corner_pools_agree_with_trying_every_split) {
    Random random = {1};
    size_t verdicts[VERDICTS] = {0};
    for (size_t round = 0; round < rounds(300); round++)
        verdicts[check_pool(&random, corner_pool(&random, draw_count(&random)))]++;
    for (Verdict verdict = 0; verdict < VERDICTS; verdict++)
        assert_true(verdicts[verdict] >= rounds(6));
}

TEST(every_family_agrees_with_trying_every_split) {
    static const char *const families[] = {
        "uniform", "small",      "tiny",    "huge",  "balanced", "pips21",
        "mixed",   "polyhedral", "efron",   "near",  "success",  "two-valued",
        "jackpot", "rare",       "lattice", "giant", "players"};
    Random random = {2};
    size_t by_gaps = 0;
    for (size_t round = 0; round < rounds(200); round++) {
        Error error;
        Pool *pool =
            generate_pool(families[round % LENGTH(families)], draw_count(&random), round, &error);
        assert_non_null(pool);
        by_gaps += check_pool(&random, pool) == BY_GAP;
    }
    assert_true(by_gaps > rounds(200) / 2);
}

/* Ratings that are far apart beside the little luck that some of them have. */
static Pool *ratings(Random *random, size_t count, int64_t range, size_t most_sides) {
    Error error;
    Pool *pool = pool_new(0, &error);
    int64_t base = random_between(random, -50, 1000);
    for (size_t die = 0; die < count; die++) {
        int64_t rating = base + 100 * random_between(random, -range / 4, range);
        Face faces[] = {{rating, 1 + random_below(random, most_sides)}, {rating + 1, 0}};
        faces[1].weight = random_below(random, most_sides);
        assert_true(pool_add(pool, faces, LENGTH(faces), NULL, &error));
    }
    return pool;
}

/* Narrow ranges are full of ties and dead heats. */
TEST(ratings_agree_with_trying_every_split) {
    static const int64_t ranges[] = {0, 1, 3, 8, 40, 2000, 5000000};
    Random random = {3};
    size_t verdicts[VERDICTS] = {0};
    for (size_t round = 0; round < rounds(600); round++) {
        size_t count = draw_count(&random);
        verdicts[check_pool(&random, ratings(&random, count, ranges[round % LENGTH(ranges)],
                                             round % 5 < 2 ? 3 : 1))]++;
    }
    assert_true(verdicts[BY_GAP] > rounds(30) && verdicts[BY_SPREAD] > rounds(200));
}

static bool cancel(void *context, double seconds, double done) {
    (void)context, (void)seconds, (void)done;
    return false;
}

TEST(the_library_gives_each_team_and_can_be_cancelled) {
    Pool *pool = generate_pool("players", 60, 1, &(Error){0});
    dicepick_options *options = dicepick_options_new();
    dicepick_answer *answer;
    assert_int_equal(dicepick_options_set(options, "teams", "6", NULL), DICEPICK_OK);
    assert_int_equal(dicepick_options_set(options, "together", "1,60", NULL), DICEPICK_OK);
    assert_int_equal(dicepick_options_set(options, "tolerance", "0", NULL), DICEPICK_OK);
    assert_int_equal(dicepick_options_set(options, "time-limit", "0", NULL), DICEPICK_OK);
    dicepick_options_set_progress(options, cancel, NULL);
    assert_int_equal(dicepick_balance(pool, options, &answer, NULL), DICEPICK_OK);
    assert_int_equal(((const BalanceDetail *)answer->detail)->division.ending, ENDING_TIME);
    size_t numbers[10];
    for (size_t team = 7; team-- > 0;)
        assert_int_equal(dicepick_answer_team(answer, 0, team, numbers, 10), team < 6 ? 10 : 0);
    assert_true(numbers[0] == 1 && numbers[9] == 60);
    dicepick_answer_free(answer);
    dicepick_options_free(options);
    pool_release(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_gives_each_team_and_can_be_cancelled),
        cmocka_unit_test(corner_pools_agree_with_trying_every_split),
        cmocka_unit_test(every_family_agrees_with_trying_every_split),
        cmocka_unit_test(ratings_agree_with_trying_every_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
