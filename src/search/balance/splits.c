#include "search/balance/splits.h"

#include <stdlib.h>
#include <string.h>

int gap_order(const Result *a, const Result *b) {
    if (a->counted && b->counted)
        return outcomes_compare_fairness(&b->outcomes, &a->outcomes);
    return ORDER(result_gap(a).value, result_gap(b).value);
}

bool result_is_foregone(const Result *result) {
    const Outcomes *counts = &result->outcomes;
    return result->counted && mpz_sgn(counts->draws) == 0 &&
           mpz_sgn(counts->wins) * mpz_sgn(counts->losses) == 0;
}

static int best_first(const void *first, const void *second) {
    const Split *a = first, *b = second;
    int order =
        a->spread != b->spread ? ORDER(a->spread, b->spread) : gap_order(&a->result, &b->result);
    return order != 0 ? order : split_order(a->team_of, b->team_of, a->count, NO_TEAM);
}

static void split_free(Split *split) {
    free(split->team_of);
    outcomes_clear(&split->result.outcomes);
}

void splits_truncate(Splits *splits, size_t count) {
    while (splits->count > count)
        split_free(&splits->items[--splits->count]);
    splits->is_full = splits->count == splits->limit;
}

void splits_sort(Splits *splits) {
    if (splits->count == 0)
        return;
    qsort(splits->items, splits->count, sizeof(Split), best_first);
    size_t distinct = 1;
    for (Split *split = splits->items + 1; split < splits->items + splits->count; split++) {
        if (best_first(&splits->items[distinct - 1], split) == 0)
            split_free(split);
        else
            splits->items[distinct++] = *split;
    }
    splits->count = distinct;
    splits_truncate(splits, splits->limit);
}

bool splits_offer(Splits *splits, const Split *split, bool *is_kept, Error *error) {
    *is_kept = !splits->is_full || best_first(split, splits_cutoff(splits)) <= 0;
    if (!*is_kept)
        return true;
    Split *items =
        reserve(splits->items, &splits->capacity, splits->count + 1, sizeof *items, error);
    if (!items)
        return false;
    splits->items = items;
    Team *team_of = allocate(split->count, sizeof *team_of, error);
    if (!team_of)
        return false;
    Split *copy = &items[splits->count++];
    *copy = *split;
    copy->team_of = memcpy(team_of, split->team_of, split->count * sizeof *team_of);
    outcomes_init(&copy->result.outcomes);
    outcomes_copy(&copy->result.outcomes, &split->result.outcomes);
    /* Waiting for an eighth more keeps the cost of sorting small for each. */
    if (splits->count >= splits->limit + splits->limit / 8)
        splits_sort(splits);
    return true;
}

void splits_clear(Splits *splits) {
    splits_truncate(splits, 0);
    free(splits->items);
    *splits = (Splits){.limit = splits->limit};
}
