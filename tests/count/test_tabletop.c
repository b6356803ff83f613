/* Random tabletop notation, against listing every roll. */
#include "base/numeral.h"
#include "count/combine.h"
#include "count/keep.h"
#include "read/read.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROLLS = 20000, MOST_DICE = 5 };

typedef struct {
    int64_t halves; /* the value, doubled, so that faces may have a decimal */
    bool is_cut_off;
} Roll;

/* Equally likely. None if there would be too many to list. */
typedef struct {
    Roll *rolls;
    size_t count;
} Listing;

typedef struct {
    Random random;
    Text text;
    Arena arena;
    unsigned depth;
    bool is_heavy; /* each side is written a billion times, so that counts outgrow a die */
} Maker;

static Listing listing_of(Maker *maker, double count) {
    Error error;
    size_t size = count <= MOST_ROLLS ? (size_t)count : 0;
    return (Listing){ARENA_ARRAY(&maker->arena, Roll, size + 1, &error), size};
}

static size_t choose(Maker *maker, size_t choices) {
    return (size_t)random_below(&maker->random, choices);
}

static void write_halves(Maker *maker, int64_t halves) {
    text_add(&maker->text, numeral_decimal(5 * halves, 1).text);
}

static Listing make_die(Maker *maker) {
    static const int64_t spacings[] = {2, 2, 2, 1, 6, 2000};
    Listing die = listing_of(maker, (double)(1 + choose(maker, 5)));
    int64_t spacing = spacings[choose(maker, LENGTH(spacings))];
    bool is_standard = !maker->is_heavy && choose(maker, 2);
    text_add(&maker->text, is_standard ? "d" : "d[");
    for (size_t i = 0; i < die.count; i++) {
        int64_t face = spacing * random_between(&maker->random, -2, 4);
        die.rolls[i].halves = is_standard ? 2 * ((int64_t)i + 1) : face + 2 * !choose(maker, 6);
        if (is_standard)
            continue;
        text_add(&maker->text, i > 0 ? ", " : "");
        write_halves(maker, die.rolls[i].halves);
        text_add(&maker->text, maker->is_heavy ? ":1000000000" : "");
    }
    text_add(&maker->text, is_standard ? numeral(die.count).text : "]");
    return die;
}

typedef struct {
    bool below, level, above;
    int64_t halves;
} Test;

static Test make_test(Maker *maker, Listing die) {
    static const char *const signs[] = {"<", "=", "<=", ">", "=", ">="};
    size_t sign = choose(maker, LENGTH(signs));
    Test test = {strchr(signs[sign], '<'), strchr(signs[sign], '='), strchr(signs[sign], '>'),
                 die.rolls[choose(maker, MAX(die.count, 1))].halves};
    text_add(&maker->text, signs[sign]);
    write_halves(maker, test.halves);
    return test;
}

static bool passes(Test test, Roll roll) {
    return roll.halves < test.halves   ? test.below
           : roll.halves > test.halves ? test.above
                                       : test.level;
}

static Listing make_reroll(Maker *maker, Listing die) {
    bool is_once = choose(maker, 2);
    text_add(&maker->text, is_once ? "ro" : "rr");
    Test test = make_test(maker, die);
    Listing made = listing_of(maker, (double)(die.count * die.count));
    made.count = 0;
    for (size_t first = 0; first < die.count; first++)
        for (size_t second = 0; second < (is_once ? die.count : 1); second++)
            if (is_once || !passes(test, die.rolls[first]))
                made.rolls[made.count++] =
                    die.rolls[passes(test, die.rolls[first]) ? second : first];
    return made;
}

static Listing make_explosion(Maker *maker, Listing die) {
    text_add(&maker->text, "!!");
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < die.count; i++)
        highest = MAX(highest, die.rolls[i].halves);
    Listing made = listing_of(maker, pow((double)die.count, maker->depth + 1));
    for (size_t i = 0; i < made.count; i++) {
        Roll *roll = &made.rolls[i];
        roll->is_cut_off = true;
        for (size_t throw = 0, rest = i; roll->is_cut_off && throw <= maker->depth; throw ++) {
            roll->halves += die.rolls[rest % die.count].halves;
            roll->is_cut_off = die.rolls[rest % die.count].halves == highest;
            rest /= die.count;
        }
    }
    return made;
}

static int ascending(const void *a, const void *b) {
    return ORDER(((const Roll *)a)->halves, ((const Roll *)b)->halves);
}

/* Of each roll of the dice in ascending order, adds up those from `first` up to `end`. */
static Listing roll_together(Maker *maker, const Listing *dice, size_t count, size_t first,
                             size_t end) {
    double outcomes = 1;
    for (size_t die = 0; die < count; die++)
        outcomes *= (double)dice[die].count;
    Listing made = listing_of(maker, outcomes);
    for (size_t i = 0; i < made.count; i++) {
        Roll shown[MOST_DICE];
        for (size_t die = 0, rest = i; die < count; rest /= dice[die++].count) {
            shown[die] = dice[die].rolls[rest % dice[die].count];
            made.rolls[i].is_cut_off |= shown[die].is_cut_off;
        }
        qsort(shown, count, sizeof *shown, ascending);
        for (size_t die = first; die < end; die++)
            made.rolls[i].halves += shown[die].halves;
    }
    return made;
}

static Listing roll_copies(Maker *maker, Listing die, size_t count, size_t first, size_t end) {
    return roll_together(maker, (Listing[MOST_DICE]){die, die, die, die, die}, count, first, end);
}

static Listing make_roll(Maker *maker) {
    size_t count = 1 + choose(maker, MOST_DICE), kept = 1 + choose(maker, count);
    text_add(&maker->text, numeral(count).text);
    Listing die = make_die(maker);
    die = choose(maker, 4) ? die : make_reroll(maker, die);
    die = choose(maker, 3) ? die : make_explosion(maker, die);
    size_t scoring = choose(maker, 6);
    if (scoring < 4) {
        text_add(&maker->text, (const char *[]){"kh", "kl", "dl", "dh"}[scoring]);
        text_add(&maker->text, numeral(scoring < 2 ? kept : count - kept).text);
        return scoring % 2 ? roll_copies(maker, die, count, 0, kept)
                           : roll_copies(maker, die, count, count - kept, count);
    }
    if (scoring == 4) {
        Test test = make_test(maker, die);
        for (size_t i = 0; i < die.count; i++)
            die.rolls[i].halves = passes(test, die.rolls[i]) ? 2 : 0;
    }
    return roll_copies(maker, die, count, 0, count);
}

static Listing make_sum(Maker *maker, int nesting);

static Listing make_operand(Maker *maker, int nesting) {
    size_t kind = choose(maker, nesting > 0 ? 8 : 5), count = kind == 7 ? 1 : 2 + !choose(maker, 4);
    if (kind < 4)
        return make_roll(maker);
    Listing parts[MOST_DICE] = {listing_of(maker, 1)};
    if (kind == 4) {
        parts->rolls->halves = (int64_t)choose(maker, 12);
        write_halves(maker, parts->rolls->halves);
        return parts[0];
    }
    text_add(&maker->text, kind == 5 ? "min(" : kind == 6 ? "max(" : "(");
    for (size_t i = 0; i < count; i++) {
        text_add(&maker->text, i > 0 ? ", " : "");
        parts[i] = make_sum(maker, nesting - 1);
    }
    text_add(&maker->text, ")");
    size_t place = kind == 5 ? 0 : count - 1;
    return roll_together(maker, parts, count, place, place + 1);
}

static Listing make_sum(Maker *maker, int nesting) {
    Listing terms[MOST_DICE];
    size_t count = 1 + !choose(maker, 3);
    for (size_t i = 0; i < count; i++) {
        bool is_negated = !choose(maker, 4);
        size_t copies = choose(maker, 6) ? 1 : choose(maker, 4);
        text_add(&maker->text, is_negated ? "-" : i > 0 ? "+" : "");
        text_add(&maker->text, copies != 1 ? numeral(copies).text : "");
        text_add(&maker->text, copies != 1 ? "*" : "");
        Listing one = make_operand(maker, nesting);
        terms[i] = one.count > 0 ? roll_copies(maker, one, copies, 0, copies) : one;
        for (size_t j = 0; is_negated && j < terms[i].count; j++)
            terms[i].rolls[j].halves *= -1;
    }
    return roll_together(maker, terms, count, 0, count);
}

static bool has_same_chances(const Distribution *sums, int decimals, Listing listing) {
    qsort(listing.rolls, listing.count, sizeof(Roll), ascending);
    mpz_t total, listed, counted;
    mpz_inits(total, listed, counted, NULL);
    distribution_total(sums, total);
    size_t end = 0;
    bool is_same = true;
    for (size_t i = 0, first = 0; is_same && i < sums->count; i++, first = end) {
        while (end < listing.count &&
               listing.rolls[end].halves * decimal_unit(decimals) == 2 * sums->sums[i])
            end++;
        mpz_mul_ui(listed, total, end - first);
        mpz_mul_ui(counted, sums->ways[i], listing.count);
        is_same = end > first && mpz_cmp(listed, counted) == 0;
    }
    mpz_clears(total, listed, counted, NULL);
    return is_same && end == listing.count;
}

static void compare(const Addends *hand, Listing listing, const char *text) {
    Budget budget;
    start_test_budget(&budget, 1);
    Distribution sums;
    Error error;
    assert_true(addends_sum(hand, &budget, 1, &sums, &error));
    if (!has_same_chances(&sums, hand->dice->decimals, listing))
        fail_msg("%s differs from its listing", text);
    assert_int_equal(addends_min(hand), distribution_min(&sums));
    assert_int_equal(addends_max(hand), distribution_max(&sums));
    distribution_clear(&sums);
}

static void compare_cut_off(Explosion explosion, Listing listing) {
    double cut_off = 0;
    for (size_t i = 0; i < listing.count; i++)
        cut_off += listing.rolls[i].is_cut_off;
    double stated = explosion.happens ? explosion.cut_off.value : 0;
    assert_true(fabs(stated - cut_off / (double)listing.count) < 1e-12);
}

/* As an opponent, and as one die of a pool. */
static void compare_as_dice(const char *text, const Options *options, Listing listing) {
    Error error;
    Text line = {0};
    text_fill(&line, "name: d1-1+({1})", (const char *const[]){text, NULL});
    Pool *pools[] = {read_hand(text, NULL, options, &error),
                     read_pool(line.bytes, line.length, options, &error)};
    for (size_t i = 0; i < LENGTH(pools); i++) {
        if (!pools[i])
            fail_msg("%s is refused: %s", text, message_code(error.message));
        compare(&(Addends){.dice = pools[i]}, listing, text);
        pool_release(pools[i]);
    }
    text_free(&line);
}

TEST(notation_agrees_with_listing_every_roll) {
    size_t past_a_die = 0, exploding = 0;
    for (uint64_t seed = 0, listed = 0; listed < rounds(2500); seed++) {
        Maker maker = {.random = {seed}, .depth = (unsigned)(seed % 3), .is_heavy = seed % 2};
        Listing listing = make_sum(&maker, 2);
        const char *text = text_string(&maker.text);
        Options options = default_options;
        options.explode = maker.depth;
        options.limits.seconds = 0;
        Addends hand = {0};
        Error error;
        if (listing.count > 0) {
            if (!read_hands(&text, 1, &options, &hand, &error))
                fail_msg("%s is refused: %s", text, message_code(error.message));
            compare(&hand, listing, text);
            compare_cut_off(hand.explosion, listing);
            if (!maker.is_heavy)
                compare_as_dice(text, &options, listing);
            listed++;
            past_a_die += hand.rest.count > 0;
            exploding += hand.explosion.happens;
        }
        addends_clear(&hand);
        text_free(&maker.text);
        arena_free(&maker.arena);
    }
    assert_true(past_a_die > rounds(200) && exploding > rounds(200));
}

static Distribution kept_by(KeepWay way, const Die *die, size_t rolled, size_t kept) {
    Budget budget;
    start_test_budget(&budget, 1);
    Distribution sums;
    Error error;
    assert_true(distribution_of_die(die, &sums, &error));
    assert_true(keep_highest(&sums, rolled, kept, way, &budget, &error));
    return sums;
}

static void assert_same_ways(Distribution a, Distribution b) {
    assert_int_equal(a.count, b.count);
    for (size_t i = 0; i < a.count; i++) {
        assert_int_equal(a.sums[i], b.sums[i]);
        assert_int_equal(mpz_cmp(a.ways[i], b.ways[i]), 0);
    }
    distribution_clear(&a);
    distribution_clear(&b);
}

static const char *const awkward_dice[] = {"1 2 3 4 5 6",
                                           "7",
                                           "0 1",
                                           "-3 0:5 1:5 2:5 9",
                                           "0:4611686018427387904 1 2:4611686018427387000",
                                           "2 4:2 6:3 10:3 12"};

/* With counts of many limbs, where no listing can follow. */
TEST(both_ways_to_keep_agree) {
    Random random = {1};
    for (size_t round = 0; round < rounds(60); round++) {
        Pool *pool = pool_of(awkward_dice[round % LENGTH(awkward_dice)]);
        size_t rolled = 2 + random_below(&random, 40);
        size_t corners[] = {1, rolled - 1, 1 + random_below(&random, rolled - 1)};
        size_t kept = corners[random_below(&random, LENGTH(corners))];
        assert_same_ways(kept_by(KEEP_DENSE, pool->dice, rolled, kept),
                         kept_by(KEEP_SPARSE, pool->dice, rolled, kept));
        pool_release(pool);
    }
}

/* A fair die looks the same upside down, so the best 70 and the worst 30 of 100 d20 are on average
 * all 100, and the worst 30 are 21 less each of the best 30. */
TEST(the_kept_and_the_dropped_make_up_the_whole) {
    Pool *pool = pool_of("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20");
    double means[2], variance;
    for (size_t i = 0; i < 2; i++) {
        Distribution sums = kept_by(KEEP_CHEAPEST, pool->dice, 100, i ? 30 : 70);
        assert_true(fabs(distribution_bits(&sums) - 100 * log2(20)) < 1e-9);
        distribution_moments(&sums, 1, &means[i], &variance);
        distribution_clear(&sums);
    }
    assert_true(fabs(means[0] + (21 * 30 - means[1]) - 1050) < 1e-10);
    pool_release(pool);
}

TEST(long_sums_of_copies_agree_with_the_tallies) {
    Budget budget;
    start_test_budget(&budget, 1);
    Error error;
    for (size_t i = 0; i < LENGTH(awkward_dice); i++) {
        Pool *pool = pool_of(awkward_dice[i]);
        while (pool->count < 75)
            assert_true(pool_repeat_last(pool, NULL, &error));
        Distribution doubled, tallied;
        assert_true(distribution_of_die(pool->dice, &doubled, &error));
        assert_true(combine_copies(&doubled, pool->count, &budget, &error));
        assert_true(distribution_of(pool_as_hand(pool), &budget, 1, &tallied, &error));
        assert_same_ways(doubled, tallied);
        pool_release(pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notation_agrees_with_listing_every_roll),
        cmocka_unit_test(both_ways_to_keep_agree),
        cmocka_unit_test(the_kept_and_the_dropped_make_up_the_whole),
        cmocka_unit_test(long_sums_of_copies_agree_with_the_tallies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
