#include "check/case.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t pick_size(Pick pick) {
    size_t size = 0;
    for (; pick; pick &= pick - 1)
        size++;
    return size;
}

bool pick_from_json(const json_t *list, int shift, size_t count, Pick *pick) {
    *pick = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        json_int_t number = json_integer_value(item);
        if (!json_is_integer(item) || number < 1 - shift || number > (json_int_t)count - shift)
            return false;
        *pick |= (Pick)1 << (number + shift - 1);
    }
    return json_is_array(list) && pick_size(*pick) == json_array_size(list);
}

json_t *pick_to_json(Pick pick) {
    json_t *list = json_array();
    for (size_t die = 0; die < CASE_MOST_DICE; die++)
        if (pick_has(pick, die))
            json_array_append_new(list, json_integer((json_int_t)die + 1));
    return list;
}

void pick_to_text(Pick pick, char text[PICK_TEXT_SIZE]) {
    *text = '\0';
    for (size_t die = 0, used = 0; die < CASE_MOST_DICE; die++)
        if (pick_has(pick, die))
            used += (size_t)snprintf(text + used, PICK_TEXT_SIZE - used, "%s%zu", used ? ", " : "",
                                     die + 1);
}

static bool die_from_json(const json_t *faces, CaseDie *die) {
    die->sides = json_array_size(faces);
    if (die->sides == 0 || die->sides > CASE_MOST_SIDES)
        return false;
    for (size_t side = 0; side < die->sides; side++) {
        const json_t *face = json_array_get(faces, side);
        json_int_t value = json_integer_value(face);
        if (!json_is_integer(face) || value < -CASE_HIGHEST_FACE || value > CASE_HIGHEST_FACE)
            return false;
        die->faces[side] = (int32_t)value;
    }
    return true;
}

bool case_from_json(const json_t *dice, Case *test) {
    test->count = json_array_size(dice);
    bool fits = test->count > 0 && test->count % 2 == 0 && test->count <= CASE_MOST_DICE;
    for (size_t die = 0; fits && die < test->count; die++)
        fits = die_from_json(json_array_get(dice, die), &test->dice[die]);
    return fits;
}

json_t *case_to_json(const Case *test) {
    json_t *dice = json_array();
    for (size_t die = 0; die < test->count; die++) {
        json_t *faces = json_array();
        for (size_t side = 0; side < test->dice[die].sides; side++)
            json_array_append_new(faces, json_integer(test->dice[die].faces[side]));
        json_array_append_new(dice, faces);
    }
    return dice;
}

/* ---- Asking the library ------------------------------------------------------------------- */

static dicepick_status make_pool(const Case *test, dicepick_pool **pool) {
    int64_t faces[CASE_MOST_DICE * CASE_MOST_SIDES];
    size_t sides[CASE_MOST_DICE], used = 0;
    for (size_t die = 0; die < test->count; die++) {
        sides[die] = test->dice[die].sides;
        for (size_t side = 0; side < sides[die]; side++)
            faces[used++] = test->dice[die].faces[side];
    }
    return dicepick_pool_from_faces(faces, sides, test->count, pool, NULL);
}

/* Picks with one option set. A search that is stopped counts as a failure. */
static dicepick_status ask(const Case *test, const char *option, const char *value,
                           dicepick_answer **answer) {
    const char *const settings[][2] = {{"format", "json"}, {"counts", "always"}, {option, value}};
    dicepick_pool *pool = NULL;
    dicepick_options *options = dicepick_options_new();
    dicepick_status status = options ? make_pool(test, &pool) : DICEPICK_SYSTEM;
    for (size_t i = 0; status == DICEPICK_OK && i < sizeof settings / sizeof *settings; i++)
        status = dicepick_options_set(options, settings[i][0], settings[i][1], NULL);
    *answer = NULL;
    if (status == DICEPICK_OK)
        status = dicepick_pick(pool, options, answer, NULL);
    if (status == DICEPICK_OK && !dicepick_answer_proved(*answer)) {
        dicepick_answer_free(*answer);
        *answer = NULL;
        status = DICEPICK_STOPPED;
    }
    dicepick_options_free(options);
    dicepick_pool_free(pool);
    return status;
}

static bool read_counts(const dicepick_answer *answer, size_t result, Counts *counts) {
    for (dicepick_outcome outcome = DICEPICK_WINS; outcome <= DICEPICK_TOTAL; outcome++) {
        char *count = dicepick_answer_count(answer, result, outcome);
        if (!count)
            return false;
        snprintf(counts->of[outcome], sizeof counts->of[outcome], "%s", count);
        dicepick_free(count);
    }
    return true;
}

static bool wins_equally(const Counts *a, const Counts *b) {
    return strcmp(a->of[DICEPICK_WINS], b->of[DICEPICK_WINS]) == 0;
}

dicepick_status case_solve(Case *test) {
    dicepick_answer *answer;
    dicepick_status status = ask(test, "top", "2", &answer);
    if (status != DICEPICK_OK)
        return status;
    size_t numbers[CASE_MOST_DICE];
    test->best = 0;
    for (size_t i = dicepick_answer_pick(answer, 0, numbers, CASE_MOST_DICE); i-- > 0;)
        test->best |= (Pick)1 << (numbers[i] - 1);
    Counts first, second;
    bool counted = read_counts(answer, 0, &first) && read_counts(answer, 1, &second);
    test->best_is_unique = counted && !wins_equally(&first, &second);
    dicepick_answer_free(answer);
    return counted ? DICEPICK_OK : DICEPICK_SYSTEM;
}

bool case_count(const Case *test, Pick pick, Counts *counts) {
    char list[PICK_TEXT_SIZE];
    pick_to_text(pick, list);
    dicepick_answer *answer;
    bool counted =
        ask(test, "with", list, &answer) == DICEPICK_OK && read_counts(answer, 0, counts);
    dicepick_answer_free(answer);
    return counted;
}

bool case_is_won_by(const Case *test, Pick pick) {
    Counts best, own;
    return pick == test->best || (!test->best_is_unique && case_count(test, test->best, &best) &&
                                  case_count(test, pick, &own) && wins_equally(&best, &own));
}

/* ---- The judge's constraints -------------------------------------------------------------- */

static int ascending(const void *a, const void *b) {
    int32_t first = *(const int32_t *)a, second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

void case_sort_faces(Case *test) {
    for (size_t die = 0; die < test->count; die++)
        qsort(test->dice[die].faces, test->dice[die].sides, sizeof(int32_t), ascending);
}

bool case_is_legal(const Case *test) {
    Case sorted = *test;
    case_sort_faces(&sorted);
    for (size_t i = 0; i < test->count; i++) {
        const CaseDie *die = &sorted.dice[i];
        if (die->sides != JUDGE_SIDES || die->faces[0] < 1 ||
            die->faces[JUDGE_SIDES - 1] > JUDGE_HIGHEST_FACE)
            return false;
        for (size_t earlier = 0; earlier < i; earlier++)
            if (memcmp(die->faces, sorted.dice[earlier].faces, JUDGE_SIDES * sizeof(int32_t)) == 0)
                return false;
    }
    return test->count <= JUDGE_MOST_DICE && test->best_is_unique;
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
