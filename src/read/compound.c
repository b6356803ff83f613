#include "read/compound.h"

#include "base/numeral.h"
#include "count/distribution.h"
#include "read/tabletop.h"

#include <math.h>
#include <stdlib.h>

static bool refuse_die(const Builder *builder, const Sum *sum, Message cause) {
    return REFUSE(builder->reader, sum->text.at, cause, numeral(builder->survey.dice + 1).text,
                  numeral_grouped(MAX_FACES).text);
}

/* Whatever shows without adding the dice up. */
static bool check_totals(const Builder *builder, const Sum *sum, const Pool *dice) {
    int64_t least = 0, greatest = 0, largest = MAX_FACE_VALUE * decimal_unit(dice->decimals);
    uint64_t outcomes = 1;
    size_t fewest_totals = 1;
    for (const Die *die = dice->dice; die < dice->dice + dice->count; die++) {
        least += die_min(die);
        greatest += die_max(die);
        fewest_totals += die->face_count - 1;
        if (outcomes > INT64_MAX / die->sides)
            return refuse_die(builder, sum, MSG_TOO_HEAVY);
        outcomes *= die->sides;
    }
    if (fewest_totals > MAX_FACES)
        return refuse_die(builder, sum, MSG_TOO_MANY_FACES);
    return (least >= -largest && greatest <= largest) ||
           refuse_die(builder, sum, MSG_FACE_OUT_OF_RANGE);
}

/* The totals so far, in a hash table whose free slots have no weight. */
enum { SLOT_BITS = 18, SLOTS = 1 << SLOT_BITS };
_Static_assert(SLOTS > 2 * MAX_FACES, "the table stays half empty");

static Face *slot_for(Face *slots, int64_t total) {
    size_t i = (size_t)((uint64_t)total * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    while (slots[i].weight > 0 && slots[i].value != total)
        i = (i + 1) % SLOTS;
    return &slots[i];
}

/* Adds a die to the totals. A further die never makes them fewer, so this may stop at the limit. */
static bool add_to_totals(Builder *builder, const Sum *sum, const Die *die, Face *slots,
                          Face *totals, size_t *count) {
    size_t found = 0;
    for (const Face *total = totals; total < totals + *count; total++) {
        for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
            Face *slot = slot_for(slots, total->value + face->value);
            if (slot->weight == 0 && ++found > MAX_FACES)
                return refuse_die(builder, sum, MSG_TOO_MANY_FACES);
            *slot = (Face){total->value + face->value, slot->weight + total->weight * face->weight};
            if (!keep_reading(builder->reader))
                return false;
        }
    }
    *count = 0;
    for (Face *slot = slots; slot < slots + SLOTS; slot++) {
        if (slot->weight > 0)
            totals[(*count)++] = *slot;
        slot->weight = 0;
    }
    return true;
}

/* For dice that may have far more totals than a die has room for. */
static bool add_scattered_totals(Builder *builder, const Sum *sum, const Pool *dice) {
    Face *slots = allocate(SLOTS + MAX_FACES, sizeof *slots, builder->reader->error);
    if (!slots)
        return blame(builder->reader, NULL);
    Face *totals = slots + SLOTS;
    size_t count = 1;
    totals[0] = (Face){0, 1};
    int64_t shift = 0;
    bool added = true;
    for (const Die *die = dice->dice; added && die < dice->dice + dice->count; die++) {
        if (die->sides == 1)
            shift += die_min(die);
        else
            added = add_to_totals(builder, sum, die, slots, totals, &count);
    }
    int64_t unit = decimal_unit(MAX_DECIMALS - dice->decimals);
    for (size_t i = 0; added && i < count; i++)
        added = add_face(builder, sum->text.at, (totals[i].value + shift) * unit, totals[i].weight);
    free(slots);
    return added;
}

static bool add_totals(Builder *builder, const char *place, const Pool *dice) {
    Distribution totals = {0};
    bool added = distribution_of(pool_as_hand(dice), builder->reader->budget, 1, &totals,
                                 builder->reader->error) ||
                 blame(builder->reader, place);
    int64_t unit = decimal_unit(MAX_DECIMALS - dice->decimals);
    for (size_t i = 0; added && i < totals.count; i++)
        added = add_face(builder, place, totals.sums[i] * unit, big_get(totals.ways[i]));
    distribution_clear(&totals);
    return added;
}

/* How many totals there would be if none between the least and the greatest were missing. */
static int64_t lattice_size(const Pool *dice) {
    int64_t step = 0, range = 0;
    for (const Die *die = dice->dice; die < dice->dice + dice->count; die++) {
        step = gcd(step, die_step(die));
        range += die_max(die) - die_min(die);
    }
    return range / MAX(step, 1) + 1;
}

/* Even a survey works it out, as nothing less tells how deep its explosions may go. */
static bool add_tabletop_faces(Builder *builder, const Sum *sum) {
    Addends whole;
    bool added = read_addends(builder->reader, *sum, FIT_ONE_DIE, &whole);
    const Die *die = added ? whole.dice->dice : NULL;
    int64_t unit = added ? decimal_unit(MAX_DECIMALS - whole.dice->decimals) : 0;
    builder->survey.has_design = true;
    for (size_t i = 0; added && i < die->face_count; i++)
        added = add_face(builder, sum->text.at, die->faces[i].value * unit, die->faces[i].weight);
    addends_clear(&whole);
    return added;
}

bool add_compound_faces(Builder *builder, Sum *sum, const Survey *survey) {
    if (sum->is_tabletop)
        return add_tabletop_faces(builder, sum);
    if (survey->outcomes > 0x1p64) /* well clear of rounding; check_totals has the exact limit */
        return refuse_die(builder, sum, MSG_TOO_HEAVY);
    double step = (double)decimal_unit(MAX_DECIMALS - survey->decimals);
    double totals = fmin(survey->combinations, survey->spread / step + 1);
    if (!builder->pool) {
        add_unknown_faces(builder, (size_t)fmin(totals, MAX_FACES), survey->decimals);
        return true;
    }
    Pool *dice = build_pool(builder->reader, read_sum, sum);
    bool added = dice && check_totals(builder, sum, dice) &&
                 (totals > MAX_FACES && lattice_size(dice) > MAX_FACES
                      ? add_scattered_totals(builder, sum, dice)
                      : add_totals(builder, sum->text.at, dice));
    pool_release(dice);
    return added;
}
