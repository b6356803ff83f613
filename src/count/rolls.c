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

static bool rewrite_hand(Hand hand, Rewrite how, Arena *arena, Die *dice, Error *error) {
    for (size_t i = 0; i < hand.count; i++) {
        if (repeats_previous(hand, i)) {
            dice[i] = dice[i - 1];
            continue;
        }
        Face *faces = ARENA_ARRAY(arena, Face, hand.dice[i].face_count, error);
        if (!faces)
            return false;
        dice[i] = rewritten(&hand.dice[i], how, faces);
    }
    return true;
}

static int narrowest_first(const void *first, const void *second) {
    const Die *a = first, *b = second;
    if (die_max(a) != die_max(b))
        return ORDER(die_max(a), die_max(b));
    if (a->face_count != b->face_count)
        return ORDER(b->face_count, a->face_count);
    return a->faces == b->faces ? 0 : memcmp(a->faces, b->faces, a->face_count * sizeof(Face));
}

bool rolls_of(Hand rising, Hand falling, int64_t step, int64_t last, Arena *arena, Rolls *rolls,
              Error *error) {
    size_t count = rising.count + falling.count;
    Die *dice = ARENA_ARRAY(arena, Die, count, error);
    Rewrite up = {false, rising.scale, step, last}, down = {true, falling.scale, step, last};
    if (!dice || !rewrite_hand(rising, up, arena, dice, error) ||
        !rewrite_hand(falling, down, arena, dice + rising.count, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (dice[i].sides > 1)
            dice[kept++] = dice[i];
    qsort(dice, kept, sizeof *dice, narrowest_first);
    *rolls = (Rolls){dice, kept, last};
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
