/* Fair teams: how far the proof reaches, and how fair the search gets beyond it. */
#include "bench.h"

#include "base/random.h"
#include "report/teams.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    double gap, spread, snake_gap, snake_spread; /* the last two are NAN if there is a proof */
    bool proved;
    Usage usage;
} Finding;

typedef struct {
    const Pool *pool;
    size_t teams;
    const char *together;
    int pipe[2]; /* brings the finding back from the process that is measured */
} Job;

static Finding finding_of(const Answer *answer) {
    const Splits *snake = &((const BalanceDetail *)answer->detail)->division.snake;
    TeamSheet sheet;
    sheet_at(&sheet, answer, 0);
    Finding finding = {result_gap(sheet.result).value, sheet.spread, NAN, NAN,
                       .proved = answer->proved};
    if (snake->count > 0) {
        sheet_of(&sheet, answer, snake->items);
        finding.snake_gap = result_gap(sheet.result).value;
        finding.snake_spread = sheet.spread;
    }
    return finding;
}

static bool split(void *context) {
    const Job *job = context;
    dicepick_options *options =
        BENCH_OPTIONS("threads", "2", "teams", numeral(job->teams).text, "score",
                      job->pool->count % job->teams ? "mean" : "sum",
                      job->together ? "together" : NULL, job->together);
    dicepick_answer *answer = NULL;
    bool answered = dicepick_balance(job->pool, options, &answer, NULL) == DICEPICK_OK;
    if (answered) {
        Finding finding = finding_of(answer);
        answered = write(job->pipe[1], &finding, sizeof finding) == sizeof finding;
    }
    dicepick_answer_free(answer);
    dicepick_options_free(options);
    return answered;
}

/* Releases the pool. */
static Finding measure(Pool *pool, size_t teams, const char *together) {
    Job job = {pool, teams, .together = together};
    bench_require(pipe(job.pipe) == 0, "no pipe could be made");
    Usage usage = bench_alone(split, &job);
    Finding finding = {0};
    bench_require(usage.succeeded && read(job.pipe[0], &finding, sizeof finding) == sizeof finding,
                  "balance gave no answer");
    finding.usage = usage;
    close(job.pipe[0]);
    close(job.pipe[1]);
    pool_release(pool);
    return finding;
}

static Numeral figure(double number) {
    Numeral figure = {""};
    if (!isnan(number))
        snprintf(figure.text, sizeof figure.text, number < 100 ? "%.2g" : "%.0f", number);
    return figure;
}

static void measure_two_teams(void) {
    static const char *const families[] = {"uniform", "balanced", "players", "polyhedral", "efron"};
    static const size_t counts[] = {36, 100, 1000};
    TABLE("Fair teams", "`balance` on two threads with exact counts, each run in its own process.",
          "Family", "Dice", "Time", "Memory", "Gap", "Proved");
    for (size_t size = 0; size < LENGTH(counts); size++) {
        for (size_t i = 0; i < LENGTH(families); i++) {
            Finding found = measure(bench_pool(families[i], counts[size], 1), 2, NULL);
            ROW(families[i], numeral_grouped(counts[size]).text,
                numeral_seconds(found.usage.seconds).text,
                numeral_bytes(found.usage.peak_bytes).text, figure(found.gap).text,
                found.proved ? "yes" : "no");
        }
    }
}

static void measure_more_teams(void) {
    static const struct {
        const char *family;
        size_t count, teams;
    } rows[] = {{"players", 20, 3},    {"players", 20, 4},  {"players", 20, 5},
                {"uniform", 20, 4},    {"balanced", 20, 4}, {"players", 34, 2},
                {"players", 24, 3},    {"players", 24, 4},  {"players", 25, 5},
                {"players", 30, 10},   {"players", 28, 4},  {"players", 200, 40},
                {"players", 1000, 200}};
    TABLE(
        "Several teams",
        "`balance --teams`, by averages where sizes differ. The two teams keep a couple together. "
        "The targets are a proof for 20 players in 10 s and 1 GB, and a split of 200 in 2 s.",
        "Family", "Dice", "Teams", "Time", "Memory", "Gap", "Proved", "Gap in snake order");
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Finding found = measure(bench_pool(rows[i].family, rows[i].count, 1), rows[i].teams,
                                rows[i].teams == 2 ? "1,2" : NULL);
        ROW(rows[i].family, numeral_grouped(rows[i].count).text, numeral(rows[i].teams).text,
            numeral_seconds(found.usage.seconds).text, numeral_bytes(found.usage.peak_bytes).text,
            figure(found.gap).text, found.proved ? "yes" : "no", figure(found.snake_gap).text);
    }
}

static Pool *ratings(size_t count, int64_t range) {
    Error error;
    Random random = {1};
    Pool *pool = pool_new(0, &error);
    for (size_t die = 0; die < count; die++)
        bench_require(
            pool && pool_add(pool, &(Face){random_between(&random, 0, range), 1}, 1, NULL, &error),
            "no ratings could be made");
    return pool;
}

static void measure_ratings(void) {
    static const struct {
        size_t count, teams;
        int64_t range;
    } rows[] = {{100, 2, 1200},   {100, 2, 1000000}, {1000, 2, 1200}, {24, 4, 1200},
                {24, 4, 1000000}, {30, 5, 1000000},  {200, 40, 1200}, {200, 40, 1000000}};
    TABLE("Ratings",
          "One whole number a player, from 0 to the range. The target is a proof in 1 s for 100 in "
          "two teams, and for 24 in four.",
          "Ratings", "Range", "Teams", "Time", "Spread", "Proved", "Spread in snake order");
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Finding found = measure(ratings(rows[i].count, rows[i].range), rows[i].teams, NULL);
        ROW(numeral_grouped(rows[i].count).text, numeral_grouped((uint64_t)rows[i].range).text,
            numeral(rows[i].teams).text, numeral_seconds(found.usage.seconds).text,
            figure(found.spread).text, found.proved ? "yes" : "no",
            figure(found.snake_spread).text);
    }
}

void suite_balance(void) {
    measure_two_teams();
    measure_more_teams();
    measure_ratings();
}
