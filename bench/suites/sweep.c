/* Every pick of a pool that is far too large for the methods that public solutions use. */
#include "bench.h"

#include "base/integer.h"

typedef struct {
    const Pool *pool;
    const char *threads;
} Job;

static bool prove(void *context) {
    const Job *job = context;
    dicepick_options *options = BENCH_OPTIONS("method", "sweep", "threads", job->threads);
    dicepick_answer *answer = NULL;
    bool proved = dicepick_pick(job->pool, options, &answer, NULL) == DICEPICK_OK &&
                  dicepick_answer_proved(answer);
    dicepick_answer_free(answer);
    dicepick_options_free(options);
    return proved;
}

static void measure(const char *family, size_t count) {
    Pool *pool = bench_pool(family, count, 1);
    Usage one = bench_alone(prove, &(Job){pool, "1"}), two = bench_alone(prove, &(Job){pool, "2"});
    bench_require(one.succeeded && two.succeeded, "a sweep was not proved");
    ROW(family, numeral(count).text, numeral_grouped((uint64_t)binomial(count, count / 2)).text,
        numeral_seconds(one.seconds).text, numeral_seconds(two.seconds).text,
        numeral_bytes(two.peak_bytes).text);
    pool_release(pool);
}

void suite_sweep(void) {
    static const char *const families[] = {"uniform", "balanced", "jackpot", "lattice"};
    TABLE("The sweep", "`pick --method sweep`, half against the rest, each run in its own process.",
          "Family", "Dice", "Picks", "One thread", "Two threads", "Memory");
    for (size_t i = 0; i < LENGTH(families); i++)
        measure(families[i], 32);
    measure("uniform", 36);
}
