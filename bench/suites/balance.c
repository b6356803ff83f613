/* Fair teams: how far the proof reaches, and how fair the search gets beyond it. */
#include "bench.h"

#include "ask/answer.h"
#include "search/balance/balance.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    double gap;
    bool proved;
} Finding;

typedef struct {
    const Pool *pool;
    int pipe[2]; /* brings the finding back from the process that is measured */
} Job;

static bool split(void *context) {
    const Job *job = context;
    dicepick_options *options = BENCH_OPTIONS("threads", "2");
    dicepick_answer *answer = NULL;
    bool answered = dicepick_balance(job->pool, options, &answer, NULL) == DICEPICK_OK;
    if (answered) {
        Finding finding = {result_gap(answer->ranking.results).value, answer->proved};
        answered = write(job->pipe[1], &finding, sizeof finding) == sizeof finding;
    }
    dicepick_answer_free(answer);
    dicepick_options_free(options);
    return answered;
}

static void measure(const char *family, size_t count) {
    Pool *pool = bench_pool(family, count, 1);
    Job job = {.pool = pool};
    bench_require(pipe(job.pipe) == 0, "no pipe could be made");
    Usage usage = bench_alone(split, &job);
    Finding finding = {0};
    bench_require(usage.succeeded && read(job.pipe[0], &finding, sizeof finding) == sizeof finding,
                  "balance gave no answer");
    Numeral gap;
    snprintf(gap.text, sizeof gap.text, "%.2g", finding.gap);
    ROW(family, numeral_grouped(count).text, numeral_seconds(usage.seconds).text,
        numeral_bytes(usage.peak_bytes).text, gap.text, finding.proved ? "yes" : "no");
    close(job.pipe[0]);
    close(job.pipe[1]);
    pool_release(pool);
}

void suite_balance(void) {
    static const char *const families[] = {"uniform", "balanced", "players", "polyhedral", "efron"};
    static const size_t counts[] = {36, 100, 1000};
    TABLE("Fair teams", "`balance` on two threads with exact counts, each run in its own process.",
          "Family", "Dice", "Time", "Memory", "Gap", "Proved");
    for (size_t size = 0; size < LENGTH(counts); size++)
        for (size_t i = 0; i < LENGTH(families); i++)
            measure(families[i], counts[size]);
}
