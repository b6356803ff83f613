/* A few dice out of many, against a number. */
#include "bench.h"

#include "base/sort.h"

#include <math.h>
#include <stdio.h>

enum { MOST_DICE = 300 };

typedef struct {
    Pool *pool;
    dicepick_options *options;
} Job;

static bool prove(void *context) {
    const Job *job = context;
    dicepick_answer *answer = NULL;
    return dicepick_pick(job->pool, job->options, &answer, NULL) == DICEPICK_OK &&
           dicepick_answer_proved(answer);
}

static Usage against_share(const char *family, size_t take, size_t count, double share) {
    Pool *pool = bench_pool(family, count, 1);
    Keyed means[MOST_DICE];
    for (size_t die = 0; die < count; die++)
        means[die] = (Keyed){-die_mean(&pool->dice[die]), die};
    sort_keyed(means, count);
    double best = 0;
    for (size_t i = 0; i < take; i++)
        best -= means[i].key;
    Numeral target = numeral((uint64_t)round(share * best));
    Job job = {
        pool, BENCH_OPTIONS("time-limit", "3", "take", numeral(take).text, "against", target.text)};
    Usage usage = bench_alone(prove, &job);
    pool_release(pool);
    dicepick_options_free(job.options);
    return usage;
}

void suite_targets(void) {
    static const char *const families[] = {"two-valued", "jackpot",  "rare",   "players",
                                           "uniform",    "balanced", "success"};
    static const double shares[] = {0.6, 1, 1.3};
    TABLE("A few of many against a target",
          "The target is a multiple of the highest mean. The limit is 3 s.", "Family",
          "20 of 100, 0.6×", "1×", "1.3×", "10 of 300, 0.6×", "1×", "1.3×");
    size_t proved = 0;
    for (size_t i = 0; i < LENGTH(families); i++) {
        Numeral cells[2 * LENGTH(shares)];
        for (size_t j = 0; j < LENGTH(cells); j++) {
            bool is_wide = j >= LENGTH(shares);
            Usage usage = against_share(families[i], is_wide ? 10 : 20, is_wide ? MOST_DICE : 100,
                                        shares[j % LENGTH(shares)]);
            cells[j] = numeral_outcome(usage);
            proved += usage.succeeded;
        }
        ROW(families[i], cells[0].text, cells[1].text, cells[2].text, cells[3].text, cells[4].text,
            cells[5].text);
    }
    printf("\n%zu of %zu were proved.\n", proved, 2 * LENGTH(shares) * LENGTH(families));
}
