#include "ask/generate/judge.h"

#include "base/numeral.h"
#include "search/search.h"

#include <string.h>

/* A kind keeps the best of so many pools. Some aims cannot be met: with two dice, say, no rule for
 * draws changes the answer. */
enum { ATTEMPTS = 24 };

typedef struct {
    DrawnDie dice[JUDGE_MOST_DICE];
    size_t count;
    bool best[JUDGE_MOST_DICE];
    uint64_t margin; /* how many more wins the best pick has than the second */
} Candidate;

/* ---- Solving ------------------------------------------------------------------------------ */

typedef struct {
    bool best[JUDGE_MOST_DICE];
    bool unique;
    uint64_t margin;
} Leader;

static bool find_leader(const Candidate *candidate, DrawRule draws, Leader *leader, Error *error) {
    Pool *pool = pool_of_drawn(candidate->dice, candidate->count, error);
    if (!pool)
        return false;
    Game game = {.dice = pool->dice, .count = pool->count, .take = pool->count / 2, .draws = draws};
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = default_options.limits.bytes, .threads = 1});
    Ranking ranking = ranking_of(2);
    Search search = {
        .game = &game, .budget = &budget, .counts = COUNTS_ALWAYS, .ranking = &ranking};
    bool found = search_run(&search, METHOD_AUTO, error);
    if (found) {
        const Outcomes *first = &ranking.results[0].outcomes;
        const Outcomes *second = &ranking.results[1].outcomes;
        memcpy(leader->best, ranking.results[0].taken, pool->count * sizeof(bool));
        leader->unique = game_compare(&game, first, second) != 0;
        leader->margin = (uint64_t)mpz_get_ui(first->wins) - mpz_get_ui(second->wins);
    }
    ranking_clear(&ranking);
    pool_release(pool);
    return found;
}

/* ---- Dice --------------------------------------------------------------------------------- */

static void any_faces(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 1, JUDGE_HIGHEST_FACE, die);
}

static void tiny_faces(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 1, 3, die);
}

static void nearly_equal_small_means(Random *random, DrawnDie *die) {
    draw_with_sum(random, random_between(random, 23, 24), 1, 7, die);
}

/* No pick has a lead to speak of, so that draws can tip the scale. */
static void equal_small_means(Random *random, DrawnDie *die) {
    draw_with_sum(random, 30, 1, 9, die);
}

static void nearly_equal_means(Random *random, DrawnDie *die) {
    draw_with_sum(random, random_between(random, 295, 305), 1, JUDGE_HIGHEST_FACE, die);
}

static void repeated_faces(Random *random, DrawnDie *die) {
    int64_t low = random_between(random, 1, 4);
    draw_two_values(random, CUBE_SIDES, low, random_between(random, 5, 8), die);
}

/* The best hand rolls its highest sum so often that losing count of that sum changes the answer. */
static void high_faces(Random *random, DrawnDie *die) {
    draw_between(random, CUBE_SIDES, 93, JUDGE_HIGHEST_FACE - 1, die);
    size_t hundreds = random_below(random, 3) > 0 ? CUBE_SIDES - 1 : 1;
    for (size_t i = 0; i < hundreds; i++)
        die->faces[i] = JUDGE_HIGHEST_FACE;
}

/* ---- Aims --------------------------------------------------------------------------------- */

/* Says how far a candidate is from what its kind wants; 0 is a hit. */
typedef bool Aim(const Candidate *candidate, uint64_t *miss, Error *error);

static bool nearly_tied(const Candidate *candidate, uint64_t *miss, Error *error) {
    (void)error;
    *miss = candidate->margin - 1;
    return true;
}

static bool misleads(const Candidate *candidate, DrawRule draws, uint64_t *miss, Error *error) {
    Leader leader;
    if (!find_leader(candidate, draws, &leader, error))
        return false;
    *miss = !leader.unique || pick_precedence(leader.best, candidate->best, candidate->count) == 0;
    return true;
}

static bool draws_mislead(const Candidate *candidate, uint64_t *miss, Error *error) {
    return misleads(candidate, DRAWS_WIN, miss, error);
}

/* Wins minus losses ranks picks just as half a point for a draw does. */
static bool lead_misleads(const Candidate *candidate, uint64_t *miss, Error *error) {
    return misleads(candidate, DRAWS_HALF, miss, error);
}

static bool means_mislead(const Candidate *candidate, uint64_t *miss, Error *error) {
    (void)error;
    int64_t lowest_taken = INT64_MAX, highest_left = 0;
    for (size_t i = 0; i < candidate->count; i++) {
        int64_t sum = 0;
        for (size_t side = 0; side < CUBE_SIDES; side++)
            sum += candidate->dice[i].faces[side];
        if (candidate->best[i])
            lowest_taken = MIN(lowest_taken, sum);
        else
            highest_left = MAX(highest_left, sum);
    }
    *miss = lowest_taken >= highest_left;
    return true;
}

/* ---- Kinds -------------------------------------------------------------------------------- */

/* Where the best dice stand: a loop that starts late or stops early never tries one end. */
typedef enum { BEST_ANYWHERE, BEST_FIRST, BEST_LAST } Place;

typedef struct {
    const char *name;
    DieMaker *make;
    Aim *aim; /* or NULL if any legal pool will do */
    Place place;
} Kind;

static const Kind kinds[] = {
    {"judge-random", any_faces, NULL, BEST_ANYWHERE},
    {"judge-tiny", tiny_faces, NULL, BEST_ANYWHERE},
    {"judge-close", nearly_equal_small_means, nearly_tied, BEST_ANYWHERE},
    {"judge-repeats", repeated_faces, nearly_tied, BEST_ANYWHERE},
    {"judge-draws", equal_small_means, draws_mislead, BEST_ANYWHERE},
    {"judge-lead", equal_small_means, lead_misleads, BEST_ANYWHERE},
    {"judge-means", nearly_equal_means, means_mislead, BEST_ANYWHERE},
    {"judge-high", high_faces, NULL, BEST_ANYWHERE},
    {"judge-first", any_faces, NULL, BEST_FIRST},
    {"judge-last", any_faces, NULL, BEST_LAST},
};

const char *judge_kind_name(size_t kind) {
    return kind < LENGTH(kinds) ? kinds[kind].name : NULL;
}

size_t judge_kind(const char *family, uint64_t index) {
    if (strcmp(family, EVERY_JUDGE_KIND) == 0)
        return (size_t)(index % LENGTH(kinds));
    size_t kind = 0;
    while (kind < LENGTH(kinds) && strcmp(family, kinds[kind].name) != 0)
        kind++;
    return kind;
}

static bool repeats_earlier(const DrawnDie *dice, size_t last) {
    for (size_t i = 0; i < last; i++)
        if (memcmp(dice[i].faces, dice[last].faces, CUBE_SIDES * sizeof *dice->faces) == 0)
            return true;
    return false;
}

static bool draw_legal(const Kind *kind, Random *random, Candidate *candidate, Error *error) {
    Leader leader = {0};
    while (!leader.unique) {
        for (size_t i = 0; i < candidate->count; i += !repeats_earlier(candidate->dice, i)) {
            kind->make(random, &candidate->dice[i]);
            sort_faces(&candidate->dice[i]);
        }
        if (!find_leader(candidate, DRAWS_LOSE, &leader, error))
            return false;
    }
    memcpy(candidate->best, leader.best, sizeof leader.best);
    candidate->margin = leader.margin;
    return true;
}

static bool draw_aimed(const Kind *kind, Random *random, Candidate *chosen, Error *error) {
    uint64_t least_miss = UINT64_MAX;
    Candidate candidate = {.count = chosen->count};
    for (int attempt = 0; attempt < ATTEMPTS && least_miss > 0; attempt++) {
        uint64_t miss = 0;
        if (!draw_legal(kind, random, &candidate, error) ||
            (kind->aim && !kind->aim(&candidate, &miss, error)))
            return false;
        if (miss < least_miss) {
            least_miss = miss;
            *chosen = candidate;
        }
    }
    return true;
}

static void lay_out(const Candidate *candidate, Place place, DrawnDie *dice) {
    size_t front = 0, back = candidate->count / 2;
    for (size_t i = 0; i < candidate->count; i++) {
        bool in_front = place == BEST_ANYWHERE || candidate->best[i] == (place == BEST_FIRST);
        dice[in_front ? front++ : back++] = candidate->dice[i];
    }
}

static void shuffle_faces(Random *random, DrawnDie *die) {
    for (size_t left = die->sides; left > 1; left--) {
        size_t other = (size_t)random_below(random, left);
        int64_t face = die->faces[other];
        die->faces[other] = die->faces[left - 1];
        die->faces[left - 1] = face;
    }
}

bool judge_draw(size_t kind, Random *random, DrawnDie *dice, size_t count, Error *error) {
    if (count % 2 == 1 || count > JUDGE_MOST_DICE)
        return FAIL(error, MSG_NOT_JUDGES_SIZE, numeral(count).text);
    Candidate chosen = {.count = count};
    if (!draw_aimed(&kinds[kind], random, &chosen, error))
        return false;
    lay_out(&chosen, kinds[kind].place, dice);
    bool sorted = random_below(random, 3) == 0;
    for (size_t i = 0; i < count && !sorted; i++)
        shuffle_faces(random, &dice[i]);
    return true;
}
