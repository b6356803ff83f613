/* The best pick of pools far too large to sweep. */
#include "bench.h"

#include "ask/answer.h"
#include "ask/generate.h"
#include "count/count.h"

#include <math.h>

typedef struct {
    Pool *pool;
    dicepick_options *options;
    bool *taken; /* if set, gets the pick */
    bool proved;
} Job;

static bool prove(void *context) {
    Job *job = context;
    dicepick_answer *answer = NULL;
    job->proved = dicepick_pick(job->pool, job->options, &answer, NULL) == DICEPICK_OK &&
                  dicepick_answer_proved(answer);
    for (size_t die = 0; job->proved && job->taken && die < job->pool->count; die++)
        job->taken[die] = answer->ranking.results->taken[die];
    dicepick_answer_free(answer);
    return job->proved;
}

static void prove_or_fail(void *job) {
    bench_require(prove(job), "a proof");
}

static void count_the_pick(void *context) {
    const Job *job = context;
    const Pool *pool = job->pool;
    Game game = {.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = 2e9});
    Outcomes outcomes;
    outcomes_init(&outcomes);
    Error error;
    bench_require(count_pick(&game, job->taken, &budget, 1, &outcomes, &error), "count");
    outcomes_clear(&outcomes);
}

static void finish(Job *job) {
    pool_release(job->pool);
    dicepick_options_free(job->options);
}

static bool beside_counting(void *family) {
    bool taken[1000];
    Job job = {bench_pool(family, LENGTH(taken), 1), BENCH_OPTIONS("threads", "2"), taken, false};
    Usage usage = bench_alone(prove, &job);
    double proof = bench_seconds(prove_or_fail, &job), count = bench_seconds(count_the_pick, &job);
    ROW(family, numeral_seconds(proof).text, numeral_seconds(count).text,
        numeral_ratio(proof / count).text, numeral_bytes(usage.peak_bytes).text);
    finish(&job);
    return true;
}

static void with_counts(void) {
    static char families[][16] = {"uniform", "balanced"};
    TABLE("The bound", "The best half of 1,000 dice, proved and counted exactly.", "Family",
          "Proved, two threads", "Counting that pick, one thread", "Ratio", "Peak memory");
    for (size_t i = 0; i < LENGTH(families); i++)
        bench_require(bench_alone(beside_counting, families[i]).succeeded, families[i]);
}

static void beside_histogram(void) {
    dicepick_options *plain = BENCH_OPTIONS("method", "histogram", "threads", "1");
    dicepick_options *tuned = BENCH_OPTIONS("threads", "1");
    double baseline = bench_pick_seconds("uniform", 12, 5, plain);
    double proof = bench_pick_seconds("uniform", 100, 5, tuned);
    TABLE("A hundred dice against twelve", "Uniform dice with exact counts, on one thread.",
          "`histogram` on 12", "`auto` on 100", "Speed-up");
    ROW(numeral_seconds(baseline).text, numeral_seconds(proof).text,
        numeral_ratio(baseline / proof).text);
    dicepick_options_free(plain);
    dicepick_options_free(tuned);
}

#define WITHOUT_COUNTS "counts", "never", "threads", "2", "time-limit", "10"

/* Runs a job once in a process of its own, and frees it. */
static Usage run_once(Job job) {
    Usage usage = bench_alone(prove, &job);
    finish(&job);
    return usage;
}

/* The slowest of a few pools, since some families have easy and hard ones. */
static Usage slowest(const char *family, size_t count) {
    Usage worst = {.succeeded = true};
    for (uint64_t seed = 1; seed <= 3 && worst.succeeded; seed++) {
        Usage usage = run_once(
            (Job){bench_pool(family, count, seed), BENCH_OPTIONS(WITHOUT_COUNTS), NULL, false});
        worst = (Usage){fmax(worst.seconds, usage.seconds),
                        fmax(worst.peak_bytes, usage.peak_bytes), usage.succeeded};
    }
    return worst;
}

static void by_size(void) {
    TABLE(
        "Pool size against time",
        "`pick --counts never --time-limit 10`: the slowest of three pools, half against the rest.",
        "Family", "30 dice", "100", "300", "1,000", "10,000", "Memory at 10,000");
    for (size_t i = 0; family_name(i); i++) {
        static const size_t counts[] = {30, 100, 300, 1000, 10000};
        Usage usages[LENGTH(counts)];
        for (size_t size = 0; size < LENGTH(counts); size++)
            usages[size] = slowest(family_name(i), counts[size]);
        ROW(family_name(i), numeral_outcome(usages[0]).text, numeral_outcome(usages[1]).text,
            numeral_outcome(usages[2]).text, numeral_outcome(usages[3]).text,
            numeral_outcome(usages[4]).text, numeral_bytes(usages[4].peak_bytes).text);
    }
}

void suite_bound(void) {
    with_counts();
    by_size();
    beside_histogram();
}
