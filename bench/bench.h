/* What a suite measures and prints with. Any failure ends the benchmark with a message. */
#ifndef BENCH_H
#define BENCH_H

#include "base/numeral.h"
#include "dicepick.h"
#include "model/pool.h"

#define SUITE(name) void suite_##name(void);
#include "suites.def"
#undef SUITE

/* ---- Measuring ---------------------------------------------------------------------------- */

typedef void Work(void *context);

/* Wall seconds for one call: the best of several rounds, which take about a second in all. Work
 * that takes longer than that is done once. */
double bench_seconds(Work *work, void *context);

typedef struct {
    double seconds;
    double peak_bytes; /* resident, of the whole process or of the largest one that it started */
    bool succeeded;
} Usage;

/* One call in a process of its own, so that its memory can be told. It cannot change `context`. */
Usage bench_alone(bool (*work)(void *context), void *context);

/* One run of a program, or of the built command, with arguments that end with NULL. Its output is
 * dropped. */
Usage bench_program(const char *const *line);
Usage bench_command(const char *const *arguments);

/* A seeded pool of one of the generator's families, to be released. */
Pool *bench_pool(const char *family, size_t count, uint64_t seed);

/* As in BENCH_OPTIONS("threads", "1"), to be freed. The format is JSON and time has no limit. */
dicepick_options *bench_options(const char *const *names_and_values);
#define BENCH_OPTIONS(...) bench_options((const char *const[]){__VA_ARGS__, NULL})

/* Seconds a pool for the public dicepick_pick to prove its answer, over `pools` seeded pools. */
double bench_pick_seconds(const char *family, size_t count, size_t pools,
                          const dicepick_options *options);

void bench_require(bool holds, const char *what);

/* ---- Markdown tables ---------------------------------------------------------------------- */

/* A heading, a sentence on what is measured, and the names of the columns. */
#define TABLE(title, method, ...)                                                                  \
    markdown_start(title, method, (const char *const[]){__VA_ARGS__, NULL})
#define ROW(...) markdown_row((const char *const[]){__VA_ARGS__, NULL})

void markdown_start(const char *title, const char *method, const char *const *columns);
void markdown_row(const char *const *cells);

/* For cells, as are numeral_grouped and numeral_bytes. */
Numeral numeral_seconds(double seconds); /* 2.61 ms */
Numeral numeral_ratio(double ratio);     /* 1/40, 1.9×, 1,250× */
Numeral numeral_outcome(Usage usage);    /* its seconds, or "not proved" */

#endif
