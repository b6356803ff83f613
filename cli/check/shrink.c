#include "check/shrink.h"

#include <string.h>

/* Makes change number `which` of its kind, or returns false if there are not so many. A change
 * may leave the case illegal or no smaller: it is then passed over. */
typedef bool Change(Case *test, size_t which);

static size_t face_count(const Case *test) {
    return test->count * JUDGE_SIDES;
}

static int32_t *face_at(Case *test, size_t index) {
    return &test->dice[index / JUDGE_SIDES].faces[index % JUDGE_SIDES];
}

static int32_t lowest_face(const CaseDie *die) {
    int32_t lowest = die->faces[0];
    for (size_t side = 1; side < JUDGE_SIDES; side++)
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
    if (is_tried && pick_has(test->best, first) != pick_has(test->best, second)) {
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
    for (size_t side = 0; side < JUDGE_SIDES; side++)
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

static bool sort_faces(Case *test, size_t which) {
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

enum { MOST_REMEMBERED = 128 };

typedef struct {
    Case smallest;
    ShrinkTest *try_case;
    void *context;
    bool stopped;
    uint64_t passed[MOST_REMEMBERED]; /* many changes lead to the same case */
    size_t passed_count;
} Shrinker;

static bool has_passed(const Shrinker *shrinker, const Case *test) {
    uint64_t sought = fingerprint(*test);
    for (size_t i = 0; i < shrinker->passed_count; i++)
        if (shrinker->passed[i] == sought)
            return true;
    return false;
}

/* Tries every change of one kind, keeps those that still fail, and returns whether any did. */
static bool try_changes(Shrinker *shrinker, Change *change) {
    bool kept = false;
    for (size_t which = 0; !shrinker->stopped; which++) {
        Case changed = shrinker->smallest;
        if (!change(&changed, which))
            break;
        if (is_unchanged(&changed, &shrinker->smallest) || has_passed(shrinker, &changed) ||
            case_solve(&changed) != DICEPICK_OK || !case_is_legal(&changed))
            continue;
        ShrinkAnswer answer = shrinker->try_case(shrinker->context, &changed);
        shrinker->stopped = answer == STOP_SHRINKING;
        if (answer == STILL_FAILS) {
            shrinker->smallest = changed;
            kept = true;
        } else if (shrinker->passed_count < MOST_REMEMBERED) {
            shrinker->passed[shrinker->passed_count++] = fingerprint(changed);
        }
    }
    return kept;
}

void shrink(const Case *failing, ShrinkTest *try_case, void *context) {
    /* The boldest first, since every try costs a process. Each lowers the count of dice or the sum
     * of faces, or sorts them, so the search ends. */
    static Change *const changes[] = {sort_faces, drop_two_dice, close_gaps,   lower_one_die,
                                      halve_all,  lower_all,     merge_values, lower_one_face};
    Shrinker shrinker = {.smallest = *failing, .try_case = try_case, .context = context};
    for (bool smaller = true; smaller && !shrinker.stopped;) {
        smaller = false;
        for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
            while (try_changes(&shrinker, changes[i]))
                smaller = true;
    }
}
