#include "check/case.h"

#include "base/numeral.h"
#include "count/count.h"
#include "search/search.h"

#include <stdlib.h>

bool case_pick_of(const Case *test, const int64_t *numbers, size_t count, int shift, DieSet *pick) {
    *pick = 0;
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] < 1 - shift || numbers[i] > (int64_t)test->count - shift)
            return false;
        *pick |= (DieSet)1 << (numbers[i] + shift - 1);
    }
    return count == test->count / 2 && die_set_size(*pick) == count;
}

/* ---- Solving ------------------------------------------------------------------------------ */

static Pool *pool_of_case(const Case *test, Error *error) {
    Pool *pool = pool_new(0, error);
    for (const CaseDie *die = test->dice; pool && die < test->dice + test->count; die++) {
        Face faces[CASE_MOST_SIDES];
        for (size_t side = 0; side < die->sides; side++)
            faces[side] = (Face){die->faces[side], 1};
        if (!pool_add(pool, faces, die->sides, NULL, error)) {
            pool_release(pool);
            return NULL;
        }
    }
    return pool;
}

static Game game_of(const Pool *pool) {
    return (Game){.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
}

bool case_solve(Case *test, Error *error) {
    Pool *pool = pool_of_case(test, error);
    if (!pool)
        return false;
    Game game = game_of(pool);
    Budget budget;
    budget_start(&budget, &default_options.limits);
    Ranking ranking = ranking_of(2);
    Search search = {
        .game = &game, .budget = &budget, .counts = COUNTS_ALWAYS, .ranking = &ranking};
    bool solved =
        search_run(&search, METHOD_AUTO, error) && (search.proved || FAIL(error, MSG_STOPPED));
    if (solved) {
        const Result *first = &ranking.results[0], *second = &ranking.results[1];
        test->best = 0;
        for (size_t die = 0; die < test->count; die++)
            test->best |= (DieSet)first->taken[die] << die;
        test->best_is_unique = mpz_cmp(first->outcomes.wins, second->outcomes.wins) != 0;
    }
    ranking_clear(&ranking);
    pool_release(pool);
    return solved;
}

bool case_count(const Case *test, DieSet pick, Outcomes *outcomes, Error *error) {
    Pool *pool = pool_of_case(test, error);
    if (!pool)
        return false;
    bool taken[CASE_MOST_DICE];
    for (size_t die = 0; die < test->count; die++)
        taken[die] = die_set_has(pick, die);
    Game game = game_of(pool);
    Budget budget;
    budget_start(&budget, &default_options.limits);
    bool counted = count_pick(&game, taken, &budget, 1, outcomes, error);
    pool_release(pool);
    return counted;
}

bool case_is_won_by(const Case *test, DieSet pick, bool *is_won, Error *error) {
    *is_won = pick == test->best;
    if (*is_won || test->best_is_unique)
        return true;
    Outcomes best, own;
    outcomes_init(&best);
    outcomes_init(&own);
    bool counted =
        case_count(test, test->best, &best, error) && case_count(test, pick, &own, error);
    *is_won = counted && mpz_cmp(best.wins, own.wins) == 0;
    outcomes_clear(&best);
    outcomes_clear(&own);
    return counted;
}

/* ---- The judge's constraints -------------------------------------------------------------- */

static int ascending(const void *a, const void *b) {
    return ORDER(*(const int32_t *)a, *(const int32_t *)b);
}

void case_sort_faces(Case *test) {
    for (size_t die = 0; die < test->count; die++)
        qsort(test->dice[die].faces, test->dice[die].sides, sizeof(int32_t), ascending);
}

bool case_has_legal_dice(const Case *test) {
    Case sorted = *test;
    case_sort_faces(&sorted);
    for (size_t i = 0; i < test->count; i++) {
        const CaseDie *die = &sorted.dice[i];
        if (die->sides != CUBE_SIDES || die->faces[0] < 1 ||
            die->faces[CUBE_SIDES - 1] > JUDGE_HIGHEST_FACE)
            return false;
        for (size_t earlier = 0; earlier < i; earlier++)
            if (memcmp(die->faces, sorted.dice[earlier].faces, CUBE_SIDES * sizeof(int32_t)) == 0)
                return false;
    }
    return test->count <= JUDGE_MOST_DICE;
}

int64_t case_highest_sum(const Case *test) {
    Case sorted = *test;
    case_sort_faces(&sorted);
    int32_t tops[CASE_MOST_DICE];
    for (size_t die = 0; die < test->count; die++)
        tops[die] = sorted.dice[die].faces[sorted.dice[die].sides - 1];
    qsort(tops, test->count, sizeof *tops, ascending);
    int64_t sum = 0;
    for (size_t die = test->count / 2; die < test->count; die++)
        sum += tops[die];
    return sum;
}

/* ---- As text ------------------------------------------------------------------------------ */

void text_add_die_set(Text *text, DieSet set, const char *comma) {
    for (size_t die = 0; die < CASE_MOST_DICE; die++) {
        if (die_set_has(set, die)) {
            text_add(text, numeral(die + 1).text);
            text_add(text, set >> die > 1 ? comma : "");
        }
    }
}

void text_add_case_die(Text *text, const CaseDie *die, const char *comma) {
    for (size_t side = 0; side < die->sides; side++) {
        text_add(text, side > 0 ? comma : "");
        text_add(text, numeral_decimal(die->faces[side], 0).text);
    }
}

void text_add_case(Text *text, const Case *test) {
    for (size_t die = 0; die < test->count; die++) {
        text_add(text, die == 0 ? "[[" : "],[");
        text_add_case_die(text, &test->dice[die], ",");
    }
    text_add(text, "]]");
}
