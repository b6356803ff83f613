#define _DEFAULT_SOURCE /* wait4 */
#include "bench.h"

#include "ask/generate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void bench_require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "dicepick_bench: failed: %s\n", what);
    exit(EXIT_FAILURE);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double bench_seconds(Work *work, void *context) {
    const double shortest_round = 1e-3, all_rounds = 0.7;
    double best = INFINITY, started = now();
    for (size_t calls = 1; now() - started < all_rounds || isinf(best);) {
        double before = now();
        for (size_t i = 0; i < calls; i++)
            work(context);
        double round = now() - before;
        best = fmin(best, round / (double)calls);
        calls *= round < shortest_round ? 2 : 1;
    }
    return best;
}

Usage bench_alone(bool (*work)(void *context), void *context) {
    fflush(stdout);
#ifdef __GLIBC__
    malloc_trim(0); /* or what earlier work freed would count as the child's */
#endif
    double started = now();
    pid_t child = fork();
    bench_require(child >= 0, "fork");
    if (child == 0)
        _exit(work(context) && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    struct rusage used;
    bench_require(wait4(child, &status, 0, &used) == child, "wait");
    return (Usage){now() - started, (double)used.ru_maxrss * 1024, status == 0};
}

static bool run_program(void *context) {
    char **line = context;
    if (freopen("/dev/null", "w", stdout))
        execvp(line[0], line);
    perror(line[0]);
    return false;
}

Usage bench_program(const char *const *line) {
    return bench_alone(run_program, (void *)line);
}

Usage bench_command(const char *const *arguments) {
    const char *line[48] = {BENCH_COMMAND};
    for (size_t i = 0; arguments[i]; i++) {
        bench_require(i + 2 < LENGTH(line), "too many arguments");
        line[i + 1] = arguments[i];
    }
    return bench_program(line);
}

Pool *bench_pool(const char *family, size_t count, uint64_t seed) {
    Error error;
    Pool *pool = generate_pool(family, count, seed, &error);
    bench_require(pool != NULL, family);
    return pool;
}

static void set_all(dicepick_options *options, const char *const *pairs) {
    for (; *pairs; pairs += 2)
        bench_require(dicepick_options_set(options, pairs[0], pairs[1], NULL) == DICEPICK_OK,
                      pairs[0]);
}

dicepick_options *bench_options(const char *const *names_and_values) {
    dicepick_options *options = dicepick_options_new();
    bench_require(options != NULL, "options");
    set_all(options, (const char *const[]){"format", "json", "time-limit", "0", NULL});
    set_all(options, names_and_values);
    return options;
}

typedef struct {
    Pool **pools;
    size_t count;
    const dicepick_options *options;
} Picks;

static void pick_each(void *context) {
    const Picks *picks = context;
    for (size_t i = 0; i < picks->count; i++) {
        dicepick_answer *answer;
        dicepick_status status = dicepick_pick(picks->pools[i], picks->options, &answer, NULL);
        bench_require(status == DICEPICK_OK && dicepick_answer_proved(answer), "pick");
        dicepick_answer_free(answer);
    }
}

double bench_pick_seconds(const char *family, size_t count, size_t pools,
                          const dicepick_options *options) {
    Picks picks = {(Pool **)calloc(pools, sizeof(Pool *)), pools, options};
    bench_require(picks.pools != NULL, "memory");
    for (size_t i = 0; i < pools; i++)
        picks.pools[i] = bench_pool(family, count, i + 1);
    double seconds = bench_seconds(pick_each, &picks);
    for (size_t i = 0; i < pools; i++)
        pool_release(picks.pools[i]);
    free((void *)picks.pools);
    return seconds / (double)pools;
}
