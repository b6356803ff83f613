#include "count/rolls.h"

#include "base/integer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int64_t hand_min(Hand hand) {
    int64_t sum = 0;
    for (size_t i = 0; i < hand.count; i++)
        sum += die_min(&hand.dice[i]);
    return sum * hand.scale;
}

int64_t hand_max(Hand hand) {
    int64_t sum = 0;
    for (size_t i = 0; i < hand.count; i++)
        sum += die_max(&hand.dice[i]);
    return sum * hand.scale;
}

static bool repeats_previous(Hand hand, size_t die) {
    return die > 0 && hand.dice[die].faces == hand.dice[die - 1].faces &&
           hand.dice[die].face_count == hand.dice[die - 1].face_count;
}

int64_t hand_step(Hand hand) {
    int64_t step = 0;
    for (size_t i = 0; i < hand.count && step != 1; i++)
        if (!repeats_previous(hand, i))
            step = gcd(die_step(&hand.dice[i]), step);
    return step * hand.scale;
}

typedef struct {
    bool falls;
    int64_t scale, step, last;
} Rewrite;

static Die rewritten(const Die *die, Rewrite how, Face *faces) {
    Die roll = {.faces = faces};
    for (size_t i = 0; i < die->face_count; i++) {
        Face face = die->faces[how.falls ? die->face_count - 1 - i : i];
        face.value = how.falls ? die_max(die) - face.value : face.value - die_min(die);
        if (how.scale != how.step)
            face.value = face.value * how.scale / how.step;
        if (face.value > how.last)
            break;
        faces[roll.face_count++] = face;
        roll.sides += face.weight;
    }
    return roll;
}

/* Copies are rewritten and sorted as one, since each may have many faces. */
typedef struct {
    Die die;
    size_t copies;
} Run;

/* Appends the hand's runs, but for dice that are left with one side. */
static bool rewrite_hand(Hand hand, Rewrite how, Arena *arena, Run *runs, size_t *count,
                         Error *error) {
    for (size_t first = 0, end = 1; first < hand.count; first = end++) {
        while (end < hand.count && repeats_previous(hand, end))
            end++;
        Face *faces = ARENA_ARRAY(arena, Face, hand.dice[first].face_count, error);
        if (!faces)
            return false;
        runs[*count] = (Run){rewritten(&hand.dice[first], how, faces), end - first};
        *count += runs[*count].die.sides > 1;
    }
    return true;
}

static int narrowest_first(const void *first, const void *second) {
    const Die *a = &((const Run *)first)->die, *b = &((const Run *)second)->die;
    if (die_max(a) != die_max(b))
        return ORDER(die_max(a), die_max(b));
    if (a->face_count != b->face_count)
        return ORDER(b->face_count, a->face_count);
    return memcmp(a->faces, b->faces, a->face_count * sizeof(Face));
}

bool rolls_of(Hand rising, Hand falling, int64_t step, int64_t last, Arena *arena, Rolls *rolls,
              Error *error) {
    size_t run_count = 0, count = 0;
    Die *dice = ARENA_ARRAY(arena, Die, rising.count + falling.count, error);
    Run *runs = ARENA_ARRAY(arena, Run, rising.count + falling.count, error);
    Rewrite up = {false, rising.scale, step, last}, down = {true, falling.scale, step, last};
    if (!dice || !runs || !rewrite_hand(rising, up, arena, runs, &run_count, error) ||
        !rewrite_hand(falling, down, arena, runs, &run_count, error))
        return false;
    qsort(runs, run_count, sizeof *runs, narrowest_first);
    for (Run *run = runs; run < runs + run_count; run++) {
        if (run > runs && die_equals(&run->die, &run[-1].die))
            run->die = run[-1].die; /* shared faces compare at once */
        for (size_t copy = 0; copy < run->copies; copy++)
            dice[count++] = run->die;
    }
    *rolls = (Rolls){dice, count, last};
    return true;
}

int64_t rolls_reach(Rolls rolls) {
    return MIN(rolls.last, hand_max((Hand){rolls.dice, rolls.count, 1}));
}

double rolls_bits(Rolls rolls) {
    double bits = 0, outcomes = 1;
    for (size_t i = 0; i < rolls.count; i++) {
        outcomes *= (double)rolls.dice[i].sides;
        if (outcomes > 0x1p900) {
            bits += log2(outcomes);
            outcomes = 1;
        }
    }
    return bits + log2(outcomes);
}
