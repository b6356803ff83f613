#include "read/compound.h"

#include "base/numeral.h"
#include "count/distribution.h"

#include <math.h>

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

static uint64_t small_value(const mpz_t big) {
    uint64_t value = 0;
    mpz_export(&value, NULL, 1, sizeof value, 0, 0, big);
    return value;
}

static bool add_totals(Builder *builder, const char *place, const Pool *dice) {
    Distribution totals = {0};
    bool added = distribution_of(pool_as_hand(dice), builder->reader->budget, 1, &totals,
                                 builder->reader->error) ||
                 blame(builder->reader, place);
    int64_t unit = decimal_unit(MAX_DECIMALS - dice->decimals);
    for (size_t i = 0; added && i < totals.count; i++)
        added = add_face(builder, place, totals.sums[i] * unit, small_value(totals.ways[i]));
    distribution_clear(&totals);
    return added;
}

bool add_compound_faces(Builder *builder, Sum *sum, const Survey *survey) {
    if (survey->outcomes > 0x1p64) /* well clear of rounding; check_totals has the exact limit */
        return refuse_die(builder, sum, MSG_TOO_HEAVY);
    if (!builder->pool) {
        double step = (double)decimal_unit(MAX_DECIMALS - survey->decimals);
        double totals = fmin(survey->combinations, survey->spread / step + 1);
        add_unknown_faces(builder, (size_t)fmin(totals, MAX_FACES), survey->decimals);
        return true;
    }
    Pool *dice = build_pool(builder->reader, read_sum, sum);
    bool added =
        dice && check_totals(builder, sum, dice) && add_totals(builder, sum->text.at, dice);
    pool_release(dice);
    return added;
}
