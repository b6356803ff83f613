/* Counting one pick exactly, beside its nominal effort. */
#include "bench.h"

#include "count/count.h"

typedef struct {
    const Pool *pool;
    unsigned threads;
} Count;

static Hand half_of(const Pool *pool, size_t which) {
    return (Hand){pool->dice + which * (pool->count / 2), pool->count / 2, 1};
}

static bool count_halves(void *context) {
    const Count *count = context;
    Budget budget;
    budget_start(&budget, &(Limits){.bytes = 2e9});
    Outcomes outcomes;
    outcomes_init(&outcomes);
    Error error;
    bool done = count_outcomes(half_of(count->pool, 0), half_of(count->pool, 1), &budget,
                               count->threads, &outcomes, &error);
    outcomes_clear(&outcomes);
    return done;
}

static void count_or_fail(void *context) {
    bench_require(count_halves(context), "count");
}

typedef struct {
    const char *name;
    const Pool *pool;
} Subject;

static bool print_row(void *context) {
    const Subject *subject = context;
    const Pool *pool = subject->pool;
    Count alone = {pool, 1}, together = {pool, 2};
    Effort effort = count_effort(half_of(pool, 0), half_of(pool, 1));
    Usage usage = bench_alone(count_halves, &together);
    ROW(subject->name, numeral_grouped(pool->count).text,
        numeral_seconds(bench_seconds(count_or_fail, &alone)).text,
        numeral_seconds(bench_seconds(count_or_fail, &together)).text,
        numeral_bytes(usage.peak_bytes).text, numeral_seconds(effort.seconds).text,
        numeral_bytes(effort.bytes).text);
    return true;
}

/* In a process of its own, since threads keep freed memory. Releases the pool. */
static void measure(const char *name, Pool *pool) {
    bench_require(bench_alone(print_row, &(Subject){name, pool}).succeeded, name);
    pool_release(pool);
}

static Pool *copies_of(size_t sides, size_t copies) {
    Error error;
    Pool *pool = pool_new(0, &error);
    bench_require(pool != NULL, "pool");
    Face *faces = ARENA_ARRAY(&pool->arena, Face, sides, &error);
    bench_require(faces != NULL, "faces");
    for (size_t i = 0; i < sides; i++)
        faces[i] = (Face){(int64_t)i + 1, 1};
    bench_require(pool_add(pool, faces, sides, NULL, &error), "die");
    while (pool->count < copies)
        bench_require(pool_repeat_last(pool, NULL, &error), "copy");
    return pool;
}

void suite_counting(void) {
    static const struct {
        const char *family;
        size_t count;
    } pools[] = {{"uniform", 20},  {"uniform", 100}, {"uniform", 1000}, {"uniform", 2000},
                 {"small", 1000},  {"mixed", 1000},  {"players", 200},  {"jackpot", 200},
                 {"efron", 10000}, {"huge", 10},     {"huge", 16}};
    TABLE("Counting one pick",
          "Exact wins, draws and losses of the first half of a pool against the second.", "Family",
          "Dice", "One thread", "Two threads", "Peak memory", "Nominal time", "Predicted memory");
    for (size_t i = 0; i < LENGTH(pools); i++)
        measure(pools[i].family, bench_pool(pools[i].family, pools[i].count, 1));
    measure("d6", copies_of(6, 2000));
    measure("d100", copies_of(100, 1000));
    measure("d10000", copies_of(10000, 40));
}
