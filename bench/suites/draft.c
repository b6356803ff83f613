/* How far perfect drafts reach. */
#include "bench.h"

#include "ask/answer.h"

/* Larger pools are not tried after one that was not proved. */
static void measure(const char *family, const dicepick_options *options) {
    static const size_t counts[] = {16, 24, 32, 64};
    Numeral cells[LENGTH(counts)] = {0};
    bool proved = true;
    for (size_t i = 0; proved && i < LENGTH(counts); i++) {
        Pool *pool = bench_pool(family, counts[i], 1);
        dicepick_answer *answer = NULL;
        proved = dicepick_draft(pool, options, &answer, NULL) == DICEPICK_OK && answer->proved;
        cells[i] = proved ? numeral_seconds(answer->stats.seconds) : (Numeral){"not proved"};
        dicepick_answer_free(answer);
        pool_release(pool);
    }
    ROW(family, cells[0].text, cells[1].text, cells[2].text, cells[3].text);
}

void suite_draft(void) {
    static const char *const families[] = {"uniform",    "balanced",   "pips21",
                                           "mixed",      "polyhedral", "players",
                                           "two-valued", "jackpot",    "rare"};
    dicepick_options *options = BENCH_OPTIONS("order", "snake", "time-limit", "5");
    TABLE("Drafts",
          "Perfect play in a snake draft, and the worth of every first move, on one thread with a "
          "limit of 5 s.",
          "Family", "16 dice", "24 dice", "32 dice", "64 dice");
    for (size_t i = 0; i < LENGTH(families); i++)
        measure(families[i], options);
    dicepick_options_free(options);
}
