#include "check/shrink.h"

/* Makes change number `which` of its kind, or returns false if there are not so many. A change
 * may leave the case illegal or no smaller: it is then passed over. */
typedef bool Change(Case *test, size_t which);

static size_t face_count(const Case *test) {
    return test->count * CUBE_SIDES;
}

static int32_t *face_at(Case *test, size_t index) {
    return &test->dice[index / CUBE_SIDES].faces[index % CUBE_SIDES];
}

static int32_t lowest_face(const CaseDie *die) {
    int32_t lowest = die->faces[0];
    for (size_t side = 1; side < CUBE_SIDES; side++)
        lowest = die->faces[side] < lowest ? die->faces[side] : lowest;
    return lowest;
}

static void drop_die(Case *test, size_t die) {
    test->count--;
    memmove(&test->dice[die], &test->dice[die + 1], (test->count - die) * sizeof *test->dice);
}

/* One of the best pick and one of the rest, which disturbs the game least. */
static bool drop_two_dice(Case *test, size_t which) {
    size_t count = test->count, first = which / count, second = which % count;
    if (count == 2 || first >= count)
        return false;
    bool is_tried = count <= 6 ? first < second : first + 1 == second; /* large cases run slowly */
    if (is_tried && die_set_has(test->best, first) != die_set_has(test->best, second)) {
        drop_die(test, second);
        drop_die(test, first);
    }
    return true;
}

/* Renumbers the faces 1, 2, 3, … in their order. */
static bool close_gaps(Case *test, size_t which) {
    int32_t rank[JUDGE_HIGHEST_FACE + 1] = {0};
    for (size_t i = 0; i < face_count(test); i++)
        rank[*face_at(test, i)] = 1;
    for (size_t face = 1; face <= JUDGE_HIGHEST_FACE; face++)
        rank[face] += rank[face - 1];
    for (size_t i = 0; i < face_count(test); i++)
        *face_at(test, i) = rank[*face_at(test, i)];
    return which == 0;
}

static bool halve_all(Case *test, size_t which) {
    for (size_t i = 0; i < face_count(test); i++)
        *face_at(test, i) = (*face_at(test, i) + 1) / 2;
    return which == 0;
}

/* By 64, 32, … or 1. No outcome changes. */
static bool lower_all(Case *test, size_t which) {
    int32_t step = which < 7 ? 64 >> which : 0;
    for (size_t i = 0; i < face_count(test); i++)
        *face_at(test, i) -= step;
    return step > 0;
}

static bool lower_one_die(Case *test, size_t which) {
    if (which >= test->count)
        return false;
    int32_t step = lowest_face(&test->dice[which]) - 1;
    for (size_t side = 0; side < CUBE_SIDES; side++)
        test->dice[which].faces[side] -= step;
    return true;
}

/* Lowers by one every face from some small value up, if that value is there. */
static bool merge_values(Case *test, size_t which) {
    int32_t value = (int32_t)which + 2;
    bool is_there = false;
    for (size_t i = 0; i < face_count(test); i++)
        is_there = is_there || *face_at(test, i) == value;
    for (size_t i = 0; is_there && i < face_count(test); i++)
        *face_at(test, i) -= *face_at(test, i) >= value;
    return value < 20;
}

/* Each face to 1, then each to its half, then each by one. */
static bool lower_one_face(Case *test, size_t which) {
    size_t round = which / face_count(test);
    int32_t *face = face_at(test, which % face_count(test));
    int32_t halved = *face > 3 ? *face / 2 : *face;
    *face = round == 0 ? 1 : round == 1 ? halved : *face - (*face > 2);
    return round < 3;
}

static bool order_faces(Case *test, size_t which) {
    case_sort_faces(test);
    return which == 0;
}

static int64_t face_total(const Case *test) {
    int64_t total = 0;
    for (size_t die = 0; die < test->count; die++)
        for (size_t side = 0; side < test->dice[die].sides; side++)
            total += test->dice[die].faces[side];
    return total;
}

bool case_is_smaller(const Case *a, const Case *b) {
    return a->count != b->count ? a->count < b->count : face_total(a) < face_total(b);
}

static bool is_unchanged(const Case *changed, const Case *original) {
    return changed->count == original->count &&
           memcmp(changed->dice, original->dice, changed->count * sizeof *changed->dice) == 0;
}

/* Alike for cases that differ only in the order of a die's faces. A rare clash only loses a try. */
static uint64_t fingerprint(Case test) {
    case_sort_faces(&test);
    uint64_t hash = 0;
    for (size_t i = 0; i < face_count(&test); i++)
        hash = (hash ^ (uint64_t)*face_at(&test, i)) * 0x100000001B3; /* FNV-1a */
    return hash;
}

static bool has_passed(const Shrinker *shrinker, const Case *test) {
    uint64_t sought = fingerprint(*test);
    for (size_t i = 0; i < shrinker->passed_count; i++)
        if (shrinker->passed[i] == sought)
            return true;
    return false;
}

/* The boldest first, since every try costs a run. Each lowers the count of dice or the sum of
 * faces, or sorts them, so the search ends. */
static Change *const changes[] = {order_faces, drop_two_dice, close_gaps,   lower_one_die,
                                  halve_all,   lower_all,     merge_values, lower_one_face};

/* Repeats a kind of change while it helps, and the round of all kinds while any did. */
static bool make_next_change(Shrinker *shrinker, Case *changed) {
    while (shrinker->kind < LENGTH(changes)) {
        *changed = shrinker->smallest;
        if (changes[shrinker->kind](changed, shrinker->which++))
            return true;
        shrinker->which = 0;
        shrinker->kind += !shrinker->kind_helped;
        shrinker->kind_helped = false;
        if (shrinker->kind == LENGTH(changes) && shrinker->round_helped) {
            shrinker->kind = 0;
            shrinker->round_helped = false;
        }
    }
    return false;
}

bool shrinker_next(Shrinker *shrinker, Case *smaller, bool *found, Error *error) {
    *found = false;
    while (!*found && make_next_change(shrinker, smaller)) {
        if (is_unchanged(smaller, &shrinker->smallest) || !case_has_legal_dice(smaller) ||
            has_passed(shrinker, smaller))
            continue;
        if (!case_solve(smaller, error))
            return false;
        *found = smaller->best_is_unique;
    }
    return true;
}

void shrinker_learn(Shrinker *shrinker, const Case *smaller, bool still_fails) {
    if (still_fails) {
        shrinker->smallest = *smaller;
        shrinker->kind_helped = shrinker->round_helped = true;
    } else if (shrinker->passed_count < LENGTH(shrinker->passed)) {
        shrinker->passed[shrinker->passed_count++] = fingerprint(*smaller);
    }
}
