#include "support/reference.h"

#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    int64_t sum;
    mpz_t ways;
} Term;

typedef struct {
    Term *terms; /* ascending */
    size_t count;
} Sums;

static void sums_free(Sums sums) {
    for (size_t i = 0; i < sums.count; i++)
        mpz_clear(sums.terms[i].ways);
    free(sums.terms);
}

/* Merges one shifted copy of `sums` for each face. */
static Sums roll_one_more(Sums sums, const Die *die, int64_t scale) {
    Sums rolled = {calloc(sums.count * die->face_count, sizeof(Term)), 0};
    size_t *used = calloc(die->face_count, sizeof *used);
    for (size_t step = 0; step < sums.count * die->face_count; step++) {
        size_t face = 0;
        int64_t least = INT64_MAX;
        for (size_t i = 0; i < die->face_count; i++) {
            if (used[i] < sums.count &&
                sums.terms[used[i]].sum + scale * die->faces[i].value < least) {
                least = sums.terms[used[i]].sum + scale * die->faces[i].value;
                face = i;
            }
        }
        if (rolled.count == 0 || rolled.terms[rolled.count - 1].sum != least) {
            rolled.terms[rolled.count].sum = least;
            mpz_init(rolled.terms[rolled.count++].ways);
        }
        mpz_addmul_ui(rolled.terms[rolled.count - 1].ways, sums.terms[used[face]++].ways,
                      die->faces[face].weight);
    }
    free(used);
    sums_free(sums);
    return rolled;
}

static Sums sums_of(Hand hand) {
    Sums sums = {calloc(1, sizeof(Term)), 1};
    mpz_init_set_ui(sums.terms[0].ways, 1);
    for (size_t i = 0; i < hand.count; i++)
        sums = roll_one_more(sums, &hand.dice[i], hand.scale);
    return sums;
}

void reference_outcomes(Hand own, Hand rival, Outcomes *outcomes) {
    Sums ours = sums_of(own), theirs = sums_of(rival);
    mpz_t below, above;
    mpz_inits(below, above, NULL);
    for (size_t j = 0; j < theirs.count; j++)
        mpz_add(above, above, theirs.terms[j].ways);
    outcomes_set(outcomes, 0, 0, 0);
    for (size_t i = 0, j = 0; i < ours.count; i++) {
        const Term *term = &ours.terms[i];
        for (; j < theirs.count && theirs.terms[j].sum < term->sum; j++) {
            mpz_add(below, below, theirs.terms[j].ways);
            mpz_sub(above, above, theirs.terms[j].ways);
        }
        mpz_addmul(outcomes->wins, term->ways, below);
        mpz_addmul(outcomes->losses, term->ways, above);
        if (j < theirs.count && theirs.terms[j].sum == term->sum) {
            mpz_addmul(outcomes->draws, term->ways, theirs.terms[j].ways);
            mpz_submul(outcomes->losses, term->ways, theirs.terms[j].ways);
        }
    }
    mpz_clears(below, above, NULL);
    sums_free(ours);
    sums_free(theirs);
}

void reference_pick(const Game *game, const bool *taken, Outcomes *outcomes) {
    Die *scratch = calloc(game->count, sizeof *scratch);
    Hand own, rival;
    game_hands(game, taken, scratch, &own, &rival);
    reference_outcomes(own, rival, outcomes);
    free(scratch);
}

static size_t count_taken(const Game *game, const bool *taken, const size_t *kind_of, size_t kind) {
    size_t count = 0;
    for (size_t die = 0; die < game->count; die++)
        count += taken[die] && (!kind_of || kind_of[die] == kind);
    return count;
}

bool reference_is_legal(const Game *game, const bool *taken) {
    const Rules *rules = &game->rules;
    bool legal = count_taken(game, taken, NULL, 0) == game->take;
    int64_t cost = 0;
    for (size_t die = 0; die < game->count; die++) {
        legal &= game_fix(game, die) != (taken[die] ? FIX_LEFT : FIX_TAKEN);
        cost += rules->costs && taken[die] ? rules->costs[die] : 0;
    }
    for (size_t role = 0; rules->role_of && role < rules->role_count; role++) {
        size_t held = count_taken(game, taken, rules->role_of, role);
        legal &= held >= rules->roles[role].least && held <= rules->roles[role].most;
    }
    for (size_t group = 0; rules->group_of && group < rules->group_count; group++)
        legal &= count_taken(game, taken, rules->group_of, group) <= rules->group_limit;
    return legal && (!rules->costs || cost <= rules->budget);
}

/* Whether it takes a free die and leaves an earlier one that differs from it in nothing. */
static bool skips_a_copy(const Game *game, const bool *taken) {
    const Rules *rules = &game->rules;
    for (size_t b = 0; b < game->count; b++)
        for (size_t a = 0; a < b; a++)
            if (taken[b] && !taken[a] && game_fix(game, a) == FIX_FREE &&
                game_fix(game, b) == FIX_FREE && die_equals(&game->dice[a], &game->dice[b]) &&
                (!rules->costs || rules->costs[a] == rules->costs[b]) &&
                (!rules->role_of || rules->role_of[a] == rules->role_of[b]) &&
                (!rules->group_of || rules->group_of[a] == rules->group_of[b]))
                return true;
    return false;
}

Ranking reference_ranking(const Game *game, size_t top) {
    enum { MOST_DICE = 30 };
    assert_true(game->count <= MOST_DICE);
    Ranking ranking = ranking_of(top);
    Outcomes outcomes;
    outcomes_init(&outcomes);
    for (uint32_t set = 0; set < 1U << game->count; set++) {
        bool taken[MOST_DICE];
        for (size_t die = 0; die < game->count; die++)
            taken[die] = set >> die & 1;
        if (reference_is_legal(game, taken) && !(game->distinct && skips_a_copy(game, taken))) {
            Error error;
            reference_pick(game, taken, &outcomes);
            assert_true(ranking_offer(&ranking, game, taken, &outcomes, &error));
        }
    }
    outcomes_clear(&outcomes);
    ranking_sort(&ranking, game);
    return ranking;
}

void assert_rankings_equal(const Game *game, const Ranking *actual, const Ranking *expected) {
    assert_int_equal(actual->count, expected->count);
    for (size_t i = 0; i < expected->count; i++) {
        assert_memory_equal(actual->results[i].taken, expected->results[i].taken, game->count);
        assert_true(actual->results[i].counted);
        assert_outcomes_equal(&actual->results[i].outcomes, &expected->results[i].outcomes);
    }
}
