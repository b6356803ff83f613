#include "support/testing.h"

#include "ask/generate.h"
#include "ask/generate/judge.h"
#include "ask/generate/league.h"
#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

static Pool *pool_from(const char *family, size_t count, uint64_t seed) {
    Error error;
    Pool *pool = generate_pool(family, count, seed, &error);
    assert_non_null(pool);
    assert_int_equal(pool->count, count);
    return pool;
}

static int64_t pips(const Die *die) {
    int64_t sum = 0;
    for (size_t i = 0; i < die->face_count; i++)
        sum += die->faces[i].value * (int64_t)die->faces[i].weight;
    return sum;
}

TEST(families_keep_to_their_shapes) {
    static const struct {
        const char *name;
        uint64_t fewest_sides, most_sides;
        int64_t low, high, pips;
    } shapes[] = {
        {"uniform", 6, 6, 1, 100, 0},    {"small", 6, 6, 0, 9, 0},
        {"tiny", 6, 6, 1, 3, 0},         {"huge", 6, 6, -MAX_FACE_VALUE, MAX_FACE_VALUE, 0},
        {"balanced", 6, 6, 1, 100, 303}, {"pips21", 6, 6, 0, 10, 21},
        {"mixed", 4, 20, -5, 25, 0},     {"polyhedral", 4, 20, 1, 25, 0},
        {"efron", 6, 6, 0, 6, 0},        {"near", 6, 6, 9, 96, 0},
        {"success", 20, 20, 0, 1, 0},    {"two-valued", 6, 6, 1, 100, 0},
        {"jackpot", 6, 6, 1, 1000, 0},   {"rare", 100, 100, 0, 1000, 0},
        {"lattice", 6, 6, 10, 101, 0},   {"giant", 6, 6, 0, 5000, 0},
        {"players", 17, 17, 0, 400, 0},
    };
    assert_null(family_name(LENGTH(shapes)));
    for (size_t i = 0; i < LENGTH(shapes); i++) {
        assert_string_equal(family_name(i), shapes[i].name);
        Pool *pool = pool_from(shapes[i].name, MAX_DICE, i);
        int64_t low = INT64_MAX, high = INT64_MIN;
        for (const Die *die = pool->dice; die < pool->dice + pool->count; die++) {
            assert_in_range(die->sides, shapes[i].fewest_sides, shapes[i].most_sides);
            assert_true(shapes[i].pips == 0 || pips(die) == shapes[i].pips);
            low = MIN(low, die_min(die));
            high = MAX(high, die_max(die));
        }
        int64_t slack = (shapes[i].high - shapes[i].low) / 20;
        assert_true(low >= shapes[i].low && low <= shapes[i].low + slack);
        assert_true(high <= shapes[i].high && high >= shapes[i].high - slack);
        pool_release(pool);
    }
}

static int64_t points_of(const DrawnDie *scores) {
    int64_t points = 0;
    for (size_t round = 0; round < scores->sides; round++)
        points += scores->faces[round];
    return points;
}

TEST(a_league_is_shaped_like_a_real_season) {
    enum { PLAYERS = 1000, STAR_POINTS = 150 };
    static Player players[PLAYERS];
    static DrawnDie scores[PLAYERS];
    league_draw(&(Random){1}, players, scores, PLAYERS);
    size_t in_position[POSITION_COUNT] = {0}, in_club[LEAGUE_CLUBS] = {0}, short_seasons = 0;
    int64_t idle = 0, idle_prices = 0, stars = 0, star_prices = 0;
    for (size_t i = 0; i < PLAYERS; i++) {
        in_position[players[i].position]++;
        in_club[players[i].club]++;
        short_seasons += scores[i].sides < LEAGUE_ROUNDS;
        bool is_idle = points_of(&scores[i]) == 0, is_star = points_of(&scores[i]) >= STAR_POINTS;
        idle += is_idle;
        idle_prices += is_idle * players[i].price;
        stars += is_star;
        star_prices += is_star * players[i].price;
    }
    for (size_t position = 0; position < POSITION_COUNT; position++)
        assert_in_range(in_position[position], 80, 480);
    for (size_t club = 0; club < LEAGUE_CLUBS; club++)
        assert_in_range(in_club[club], 25, 75);
    assert_in_range(short_seasons, 200, 320);
    assert_in_range(idle, 230, 340);
    assert_in_range(stars, 10, 50);
    assert_true(star_prices / stars > idle_prices / idle + 15);
}

static Ranking best_two(const Pool *pool, DrawRule draws, Game *game) {
    *game =
        (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2, .draws = draws};
    return reference_ranking(game, 2);
}

static void assert_judge_could_ask(const Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        const Die *die = &pool->dice[i];
        assert_true(die->sides == 6 && die_min(die) >= 1 && die_max(die) <= 100);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_false(die_equals(die, &pool->dice[earlier]));
    }
    Game game;
    Ranking ranking = best_two(pool, DRAWS_LOSE, &game);
    assert_true(game_compare(&game, &ranking.results[0].outcomes, &ranking.results[1].outcomes) >
                0);
    ranking_clear(&ranking);
}

TEST(every_kind_meets_the_judges_constraints) {
    for (size_t kind = 0; judge_kind_name(kind); kind++) {
        for (size_t count = 2; count <= JUDGE_MOST_DICE; count += 2) {
            for (uint64_t seed = 0; seed < rounds(count <= 4 ? 20 : 1); seed++) {
                Pool *pool = pool_from(judge_kind_name(kind), count, seed);
                assert_judge_could_ask(pool);
                pool_release(pool);
            }
        }
    }
}

/* Bit i stands for die i. */
static unsigned best_pick(const Pool *pool, DrawRule draws) {
    Game game;
    Ranking ranking = best_two(pool, draws, &game);
    unsigned pick = 0;
    for (size_t die = 0; die < pool->count; die++)
        pick |= (unsigned)ranking.results[0].taken[die] << die;
    ranking_clear(&ranking);
    return pick;
}

static size_t times_misled(const char *kind, DrawRule mistaken) {
    size_t times = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Pool *pool = pool_from(kind, 4, seed);
        times += best_pick(pool, mistaken) != best_pick(pool, DRAWS_LOSE);
        pool_release(pool);
    }
    return times;
}

TEST(kinds_hit_what_they_aim_at) {
    assert_true(times_misled("judge-random", DRAWS_WIN) <= 2);
    assert_true(times_misled("judge-draws", DRAWS_WIN) >= 18);
    assert_true(times_misled("judge-lead", DRAWS_HALF) >= 18);
    Pool *first = pool_from("judge-first", 6, 1), *last = pool_from("judge-last", 6, 1);
    assert_int_equal(best_pick(first, DRAWS_LOSE), 0x07);
    assert_int_equal(best_pick(last, DRAWS_LOSE), 0x38);
    pool_release(first);
    pool_release(last);
}

/* FNV-1a over the first cases of a family. */
static uint64_t digest(uint64_t hash, const char *family, size_t count, uint64_t cases,
                       bool answers) {
    Options options = default_options;
    options.family = (char *)family;
    options.n = count;
    options.seed = 7;
    options.answers = answers;
    for (uint64_t index = 0; index < cases; index++) {
        Error error;
        char *line = generate_line(&options, index, &error);
        assert_non_null(line);
        for (const char *byte = line; *byte; byte++)
            hash = (hash ^ (unsigned char)*byte) * 0x100000001B3U;
        free(line);
    }
    return hash;
}

/* These bytes are promised: people keep seeds instead of cases. */
TEST(the_same_arguments_give_the_same_bytes) {
    Error error;
    char *line = generate_line(&(Options){.n = 2, .seed = 1}, 0, &error);
    assert_string_equal(line, "[[49,91,20,62,36,66],[46,34,21,51,71,38]]\n");
    free(line);
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; family_name(i); i++)
        hash = digest(hash, family_name(i), 6, 3, true);
    assert_int_equal(hash, 0x9B9EE10A0ACED441U);
    for (size_t count = 2; count <= JUDGE_MOST_DICE; count += 2)
        hash = digest(hash, "judge", count, 10, true);
    assert_int_equal(hash, 0x3EAEBFC2E475DDAEU);
    assert_int_equal(digest(hash, "league", 200, 2, false), 0x109B3C9CECA1D949U);
}

static Message refusal(const char *family, size_t count) {
    Error error;
    assert_null(generate_pool(family, count, 1, &error));
    return error.message;
}

TEST(impossible_requests_are_refused) {
    assert_int_equal(refusal("fair", 4), MSG_UNKNOWN_FAMILY);
    assert_int_equal(refusal("judge", 5), MSG_NOT_JUDGES_SIZE);
    assert_int_equal(refusal("judge-tiny", 12), MSG_NOT_JUDGES_SIZE);
    assert_int_equal(refusal("giant", 0), MSG_NO_DICE);
    assert_int_equal(refusal("uniform", MAX_DICE + 1), MSG_TOO_MANY_DICE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(families_keep_to_their_shapes),
        cmocka_unit_test(a_league_is_shaped_like_a_real_season),
        cmocka_unit_test(every_kind_meets_the_judges_constraints),
        cmocka_unit_test(kinds_hit_what_they_aim_at),
        cmocka_unit_test(the_same_arguments_give_the_same_bytes),
        cmocka_unit_test(impossible_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
