/* Hands and their odds, and the lists of --with and --without, with and without named dice. */
#include "oracle.h"

#include "report/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char named_dice[] =
    "red: 1,2,3\nDry Bones: 0.5, 1\nJean-Luc: d4\nd6: 1,1\n2 x twin: 3,4\n\"2\": 9\n빨강: -1,1";

static bool find_mean(const Addends *hand, const Options *options, double *mean) {
    Budget budget;
    budget_start(&budget, &options->limits);
    Distribution sums;
    Error error;
    double variance;
    bool found = addends_sum(hand, &budget, 1, &sums, &error);
    for (size_t i = 0; found && i < sums.count; i++)
        require(mpz_sgn(sums.ways[i]) > 0 && (i == 0 || sums.sums[i - 1] < sums.sums[i]),
                "sums ascend, and each can be rolled");
    if (found) {
        require(fabs(distribution_bits(&sums) - addends_bits(hand)) < 1e-6, "no outcome is lost");
        distribution_moments(&sums, decimal_unit(hand->dice->decimals), mean, &variance);
    }
    distribution_clear(&sums);
    return found;
}

/* A hand that fits dice must be the same hand at any size. */
static void check_both_readings(const char *text, const Options *options) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Addends any = {0};
    bool is_read = read_hands(&text, 1, options, &any, &error);
    check_outcome(is_read ? any.dice : NULL, &error, strlen(text));
    Addends dice = {.dice = read_hand(text, options->named_dice, options, &error)};
    check_outcome(dice.dice, &error, strlen(text));
    double means[2];
    if (is_read && dice.dice && find_mean(&any, options, &means[0]) &&
        find_mean(&dice, options, &means[1]))
        require(means[0] == means[1], "both readings have one mean");
    addends_clear(&any);
    addends_clear(&dice);
}

static void check_odds(const char *text, Options options, size_t size) {
    dicepick_answer *answer;
    options.format = (Format)(size % (FORMAT_MARKDOWN + 1));
    options.explode = EXPLODE_AS_FITS;
    if (dicepick_odds((const char *const[]){text, "d4"}, 2, &options, &answer, NULL) != DICEPICK_OK)
        return;
    Error error;
    char *report = report_answer(answer, &options, &error);
    require(report, "odds can be written down");
    free(report);
    answer_free(answer);
}

static void check_fixes(const char *text, const Pool *pool) {
    Error error = {.message = MSG_OUT_OF_MEMORY};
    Fix *fixes = allocate(pool->count, sizeof *fixes, &error);
    require(fixes, "there is memory");
    fixes[0] = FIX_LEFT;
    if (!read_fixes(text, pool, FIX_TAKEN, fixes, &error))
        check_outcome(NULL, &error, strlen(text));
    require(fixes[0] == FIX_LEFT, "a fixed die stays as it is");
    free(fixes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Pool *named;
    Error error;
    if (!named)
        named = read_pool(named_dice, sizeof named_dice - 1, &default_options, &error);
    require(named, "the named dice are read");
    char *text = as_string(bytes, size);
    Options options = fuzz_options();
    options.named_dice = size % 3 ? named : NULL;
    options.explode = (unsigned)(size % 5);
    check_both_readings(text, &options);
    check_odds(text, options, size);
    check_fixes(text, named);
    free(text);
    return 0;
}
