#include "model/die.h"

#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

enum { EVERYDAY_SIDES = 20, HIGHEST_KEPT_MOMENT = 3 };

typedef struct DieSummary {
    const Face *faces;
    size_t face_count;
    double mean, moments[HIGHEST_KEPT_MOMENT + 1];
    int64_t step;
} DieSummary;

static bool is_summarized(const Die *die) {
    return die->summary && die->summary->faces == die->faces &&
           die->summary->face_count == die->face_count;
}

bool die_summarize(Die *die, Arena *arena, Error *error) {
    if (die->face_count <= EVERYDAY_SIDES || is_summarized(die))
        return true;
    DieSummary *summary = ARENA_ARRAY(arena, DieSummary, 1, error);
    if (!summary)
        return false;
    *summary = (DieSummary){die->faces, die->face_count, die_mean(die), .step = die_step(die)};
    for (int order = 2; order <= HIGHEST_KEPT_MOMENT; order++)
        summary->moments[order] = die_moment(die, order);
    die->summary = summary;
    return true;
}

double die_mean(const Die *die) {
    if (is_summarized(die))
        return die->summary->mean;
    double pips = 0; /* one division at the end, so that equal means come out equal */
    for (size_t i = 0; i < die->face_count; i++)
        pips += (double)die->faces[i].value * (double)die->faces[i].weight;
    return pips / (double)die->sides;
}

/* Faces below 2^50 on fewer than 2^63 sides: the sum fits. */
Int128 die_pips(const Die *die) {
    Int128 sum = 0;
    for (size_t i = 0; i < die->face_count; i++)
        sum += (Int128)die->faces[i].value * die->faces[i].weight;
    return sum;
}

double die_moment(const Die *die, int order) {
    if (order <= HIGHEST_KEPT_MOMENT && is_summarized(die))
        return die->summary->moments[order];
    double mean = die_mean(die), sum = 0;
    for (size_t i = 0; i < die->face_count; i++) {
        double power = 1;
        for (int factor = 0; factor < order; factor++)
            power *= (double)die->faces[i].value - mean;
        sum += power * (double)die->faces[i].weight;
    }
    return sum / (double)die->sides;
}

int64_t die_step(const Die *die) {
    if (is_summarized(die))
        return die->summary->step;
    int64_t step = 0;
    for (size_t i = 1; i < die->face_count && step != 1; i++)
        step = gcd(die->faces[i].value - die_min(die), step);
    return step;
}

bool die_equals(const Die *a, const Die *b) {
    return a->face_count == b->face_count &&
           (a->faces == b->faces || memcmp(a->faces, b->faces, a->face_count * sizeof(Face)) == 0);
}

static int by_value(const void *a, const void *b) {
    return ORDER(((const Face *)a)->value, ((const Face *)b)->value);
}

/* For so few faces, comparing every pair costs less than guessing a sort's branches wrong. */
static void sort_by_rank(Face *faces, size_t count) {
    Face given[EVERYDAY_SIDES];
    size_t ranks[EVERYDAY_SIDES];
    for (size_t i = 0; i < count; i++) {
        given[i] = faces[i];
        size_t rank = i;
        for (size_t earlier = 0; earlier < i; earlier++) {
            bool passes = given[i].value < given[earlier].value;
            ranks[earlier] += passes;
            rank -= passes;
        }
        ranks[i] = rank;
    }
    for (size_t i = 0; i < count; i++)
        faces[ranks[i]] = given[i];
}

static bool are_sorted(const Face *faces, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (faces[i - 1].value > faces[i].value)
            return false;
    return true;
}

size_t faces_normalize(Face *faces, size_t count) {
    if (count <= EVERYDAY_SIDES)
        sort_by_rank(faces, count);
    else if (!are_sorted(faces, count))
        qsort(faces, count, sizeof *faces, by_value);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && faces[kept - 1].value == faces[i].value)
            faces[kept - 1].weight += faces[i].weight;
        else if (faces[i].weight > 0)
            faces[kept++] = faces[i];
    }
    return kept;
}
