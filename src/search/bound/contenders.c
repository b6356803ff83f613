#include "search/bound/contenders.h"

#include "base/threads.h"
#include "search/estimate.h"

#include <stdlib.h>
#include <string.h>

static void discard(Contender *contender) {
    free(contender->result.taken);
    outcomes_clear(&contender->result.outcomes);
}

static void keep_first(Contenders *contenders, size_t kept) {
    while (contenders->count > kept)
        discard(&contenders->list[--contenders->count]);
}

void contenders_free(Contenders *contenders) {
    keep_first(contenders, 0);
    free(contenders->list);
}

static int by_precedence(const void *left, const void *right) {
    const Contender *a = left, *b = right;
    int order = pick_precedence(b->result.taken, a->result.taken, a->game->count);
    return order != 0 ? order : ORDER(b->result.counted, a->result.counted);
}

static int by_worst_odds(const void *a, const void *b) {
    return ORDER(((const Contender *)a)->odds.high, ((const Contender *)b)->odds.high);
}

static int by_merit(const void *left, const void *right) {
    const Contender *a = left, *b = right;
    int order = game_compare(a->game, &b->result.outcomes, &a->result.outcomes);
    return order != 0 ? order : by_precedence(a, b);
}

static void drop_repeats_and_losers(Contenders *contenders) {
    Contender *list = contenders->list;
    size_t kept = 0;
    for (size_t i = 0; i < contenders->count; i++) {
        bool repeat = kept > 0 && pick_precedence(list[kept - 1].result.taken, list[i].result.taken,
                                                  list[i].game->count) == 0;
        if (repeat || list[i].odds.low > contenders->cutoff)
            discard(&list[i]);
        else
            list[kept++] = list[i];
    }
    contenders->count = kept;
}

void contenders_weed(Contenders *contenders) {
    if (contenders->count == 0)
        return;
    Contender *list = contenders->list;
    qsort(list, contenders->count, sizeof *list, by_precedence);
    drop_repeats_and_losers(contenders);
    qsort(list, contenders->count, sizeof *list, by_worst_odds);
    double picks = 0;
    for (size_t i = 0; i < contenders->count && picks < (double)contenders->wanted; i++) {
        picks += list[i].twins;
        if (picks >= (double)contenders->wanted)
            contenders->cutoff = fmin(contenders->cutoff, list[i].odds.high);
    }
    drop_repeats_and_losers(contenders);
    contenders->count_when_weeded = contenders->count;
}

typedef struct {
    Contender *contenders;
    Budget *budget;
    unsigned threads_each;
} Counting;

static bool count_one(void *context, unsigned worker, size_t item, Error *error) {
    (void)worker;
    const Counting *counting = context;
    Contender *contender = &counting->contenders[item];
    Result *result = &contender->result;
    if (result->counted)
        return true;
    result->counted = count_pick(contender->game, result->taken, counting->budget,
                                 counting->threads_each, &result->outcomes, error);
    if (result->counted)
        contender->odds = odds_of_outcomes(contender->game, &result->outcomes);
    return result->counted;
}

bool contenders_count(Contenders *contenders, Contender *some, size_t count, Budget *budget,
                      Error *error) {
    size_t uncounted = 0;
    Effort reduced_cost = {0, 0};
    for (size_t i = 0; i < count; i++) {
        Effort one = {0, 0};
        if (!some[i].result.counted &&
            !count_pick_effort(some[i].game, some[i].result.taken, &one, error))
            return false;
        uncounted += !some[i].result.counted;
        reduced_cost =
            (Effort){reduced_cost.seconds + one.seconds, fmax(reduced_cost.bytes, one.bytes)};
    }
    unsigned threads = reduced_cost.seconds > 3e-4 ? budget_threads(budget) : 1;
    bool side_by_side =
        uncounted >= 2 * (size_t)threads && reduced_cost.bytes * threads <= budget->limits.bytes;
    reduced_cost.seconds /= side_by_side ? threads : 1;
    if (!count_fits(reduced_cost, budget))
        return FAIL(error, MSG_STOPPED);
    contenders->search->stats.picks_counted += uncounted;
    Counting counting = {some, budget, side_by_side ? 1 : threads};
    return parallel_for(side_by_side ? threads : 1, count, count_one, &counting, error);
}

/* When many picks lie within each other's error, counts settle which to keep. The dearer a count,
 * the longer it pays to hope that a better pick will push them all out. */
static bool thin_crowd(Contenders *contenders, Error *error) {
    double patience = fmin(fmax(contenders->reduced_cost.seconds * 1e5, 16), 4096);
    if (contenders->count <= 2 * contenders->wanted + (size_t)patience)
        return true;
    if (!contenders_count(contenders, contenders->list, contenders->count,
                          contenders->search->budget, error))
        return false;
    qsort(contenders->list, contenders->count, sizeof(Contender), by_merit);
    keep_first(contenders, contenders->wanted);
    contenders_weed(contenders);
    return true;
}

/* Reads with ever more terms. Returns false as soon as the pick is out. */
static bool may_contend(const Contenders *contenders, const bool *taken, Reading *reading) {
    const Series *series = contenders->series;
    for (size_t terms = 16;; terms *= 4) {
        *reading = series_read(series, taken, MIN(terms, series->term_count));
        if (reading_odds(reading, contenders->search->game->draws).low > contenders->cutoff)
            return false;
        if (terms >= series->term_count)
            return true;
    }
}

static Contender *add(Contenders *contenders, const bool *taken, const Reading *reading,
                      Error *error) {
    const Game *game = contenders->search->game;
    Contender *list = reserve(contenders->list, &contenders->capacity, contenders->count + 1,
                              sizeof *list, error);
    if (!list)
        return NULL;
    contenders->list = list;
    bool *copy = allocate(game->count, sizeof *copy, error);
    if (!copy)
        return NULL;
    Contender *contender = &list[contenders->count++];
    *contender = (Contender){.result = {.taken = memcpy(copy, taken, game->count * sizeof *copy),
                                        .estimate = reading_estimate(reading)},
                             .odds = reading_odds(reading, game->draws),
                             .twins = classes_twin_count(contenders->classes, taken),
                             .game = game};
    outcomes_init(&contender->result.outcomes);
    return contender;
}

bool contenders_offer(Contenders *contenders, const bool *taken, Error *error) {
    Reading reading;
    if (certainty_holds(&contenders->certainties[CERTAIN_WIN], taken) ||
        certainty_holds(&contenders->certainties[CERTAIN_LOSS], taken) ||
        !may_contend(contenders, taken, &reading))
        return true;
    Contender *contender = add(contenders, taken, &reading, error);
    if (!contender)
        return false;
    /* A vague reading cannot move the cutoff, as a count would. */
    bool is_vague = !(contender->odds.high - contender->odds.low < 1e-3);
    if (is_vague && contenders->reduced_cost.seconds < 0.05 &&
        !contenders_count(contenders, contender, 1, contenders->search->budget, error))
        return false;
    if (contenders->count <= contenders->count_when_weeded + contenders->count_when_weeded / 8)
        return true;
    contenders_weed(contenders);
    return thin_crowd(contenders, error);
}
