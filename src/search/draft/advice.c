#include "search/draft/advice.h"

#include "search/draft/exchange.h"
#include "search/heuristics/guess.h"

#include <stdlib.h>

/* Pairs of dice with more pairs of faces than this are not compared: the search is only slower. */
enum { MOST_FACE_PAIRS = 16384 };

void advice_order_by_promise(Advice *advice, const Draft *draft) {
    double variance = 0, promise[MAX_DRAFT_DICE];
    for (size_t die = 0; die < draft->count; die++)
        variance += die_moment(&draft->dice[die], 2);
    variance *= (double)draft->turns / (double)draft->count;
    for (size_t die = 0; die < draft->count; die++) {
        promise[die] = guess_median_share(&draft->dice[die], 1, variance);
        size_t place = die;
        for (; place > 0 && promise[advice->by_promise[place - 1]] < promise[die]; place--)
            advice->by_promise[place] = advice->by_promise[place - 1];
        advice->by_promise[place] = die;
    }
}

/* Whether `high` is at least `low` at every quantile. Both have the same total weight. */
static bool is_never_lower(const Face *high, const Face *low, size_t high_count, size_t low_count) {
    uint64_t high_so_far = 0, low_so_far = 0;
    for (size_t i = 0, j = 0; i < high_count; i++) {
        high_so_far += high[i].weight;
        for (; j < low_count && low[j].value <= high[i].value; j++)
            low_so_far += low[j].weight;
        if (high_so_far > low_so_far)
            return false;
    }
    return true;
}

/* Lays out what holding `own` rather than `rival` adds to a side's margin, with own.sides times
 * rival.sides as the total weight. If dice are left over, `rival` may go unrolled. */
static size_t margin_faces(const Die *own, const Die *rival, bool rival_is_rolled, Face *faces) {
    size_t count = 0;
    for (const Face *a = own->faces; a < own->faces + own->face_count; a++)
        for (const Face *b = rival->faces; b < rival->faces + rival->face_count; b++)
            faces[count++] =
                (Face){a->value - (rival_is_rolled ? b->value : 0), a->weight * b->weight};
    return faces_normalize(faces, count);
}

/* Of two dice that are as good as each other, `first` becomes the superior. Lemma 8.1. */
static void compare_pair(Advice *advice, const Draft *draft, size_t first, size_t second,
                         Face *scratch) {
    const Die *a = &draft->dice[first], *b = &draft->dice[second];
    if (die_equals(a, b)) {
        advice->superiors[second] |= only_die(first);
        return;
    }
    if (a->face_count > MOST_FACE_PAIRS / b->face_count || a->sides > UINT64_MAX / b->sides)
        return;
    bool all_rolled = draft->turns == draft->count;
    Face *with_a = scratch, *with_b = scratch + MOST_FACE_PAIRS;
    size_t a_count = margin_faces(a, b, all_rolled, with_a);
    size_t b_count = margin_faces(b, a, all_rolled, with_b);
    if (is_never_lower(with_a, with_b, a_count, b_count))
        advice->superiors[second] |= only_die(first);
    else if (is_never_lower(with_b, with_a, b_count, a_count))
        advice->superiors[first] |= only_die(second);
}

bool advice_find_superiors(Advice *advice, const Forecast *forecast, Budget *budget, Error *error) {
    const Draft *draft = forecast->draft;
    Face *scratch = allocate(2 * MOST_FACE_PAIRS, sizeof *scratch, error);
    if (!scratch)
        return false;
    for (size_t second = 0; second < draft->count && !budget_spent(budget); second++)
        for (size_t first = 0; first < second; first++)
            compare_pair(advice, draft, first, second, scratch);
    free(scratch);
    if (forecast->usable && draft->turns == draft->count)
        exchange_find_superiors(forecast, advice->superiors);
    return budget_check_time(budget, error);
}
