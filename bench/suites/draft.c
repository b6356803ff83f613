/* How far perfect drafts reach. */
#include "bench.h"

#include "ask/answer.h"

static Numeral seconds_to_prove(const char *family, size_t count, const dicepick_options *options) {
    Pool *pool = bench_pool(family, count, 1);
    dicepick_answer *answer = NULL;
    bool proved = dicepick_draft(pool, options, &answer, NULL) == DICEPICK_OK && answer->proved;
    Numeral cell = proved ? numeral_seconds(answer->stats.seconds) : (Numeral){"not proved"};
    dicepick_answer_free(answer);
    pool_release(pool);
    return cell;
}

void suite_draft(void) {
    static const char *const families[] = {"uniform",    "balanced",   "pips21",
                                           "mixed",      "polyhedral", "players",
                                           "two-valued", "jackpot",    "rare"};
    dicepick_options *options = BENCH_OPTIONS("order", "snake", "time-limit", "10");
    TABLE("Drafts",
          "Perfect play in a snake draft, and the worth of every first move, on one thread with a "
          "limit of 10 s.",
          "Family", "16 dice", "24 dice", "32 dice", "64 dice");
    for (size_t i = 0; i < LENGTH(families); i++)
        ROW(families[i], seconds_to_prove(families[i], 16, options).text,
            seconds_to_prove(families[i], 24, options).text,
            seconds_to_prove(families[i], 32, options).text,
            seconds_to_prove(families[i], 64, options).text);
    dicepick_options_free(options);
}
