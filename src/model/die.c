#include "model/die.h"

#include "base/integer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

double die_mean(const Die *die) {
    double pips = 0; /* one division at the end, so that equal means come out equal */
    for (size_t i = 0; i < die->face_count; i++)
        pips += (double)die->faces[i].value * (double)die->faces[i].weight;
    return pips / (double)die->sides;
}

double die_moment(const Die *die, int order) {
    double mean = die_mean(die), sum = 0;
    for (size_t i = 0; i < die->face_count; i++)
        sum += pow((double)die->faces[i].value - mean, order) * (double)die->faces[i].weight;
    return sum / (double)die->sides;
}

int64_t die_step(const Die *die) {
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

static void sort_by_insertion(Face *faces, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Face face = faces[i];
        size_t place = i;
        for (; place > 0 && faces[place - 1].value > face.value; place--)
            faces[place] = faces[place - 1];
        faces[place] = face;
    }
}

size_t faces_normalize(Face *faces, size_t count) {
    enum { EVERYDAY_SIDES = 20 }; /* for so few, qsort's calls cost more than the sorting */
    if (count <= EVERYDAY_SIDES)
        sort_by_insertion(faces, count);
    else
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
