/* The whole command on a file of pools: reading, picking and writing JSON. */
#include "bench.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void write_pool(FILE *file, const Pool *pool) {
    for (size_t i = 0; i < pool->count; i++) {
        const Die *die = &pool->dice[i];
        const char *before = i == 0 ? "[[" : "],[";
        /* Highest first, so that the reader has them all to sort. */
        for (const Face *face = die->faces + die->face_count; face-- > die->faces;)
            for (uint64_t side = 0; side < face->weight; side++, before = ",")
                fprintf(file, "%s%" PRId64, before, face->value);
    }
    fputs("]]\n", file);
}

static void write_pools(const char *path, size_t lines) {
    FILE *file = fopen(path, "w");
    bench_require(file != NULL, path);
    for (size_t line = 0; line < lines; line++) {
        Pool *pool = bench_pool("uniform", 10, line + 1);
        write_pool(file, pool);
        pool_release(pool);
    }
    bench_require(fclose(file) == 0, path);
}

/* The best of three runs, with its time for one line. */
static Usage run(const char *path, size_t lines, const char *method, const char *threads) {
    Usage best = {.seconds = INFINITY};
    for (int round = 0; round < 3; round++) {
        Usage usage = bench_command((const char *const[]){"pick", "--batch", "--method", method,
                                                          "--threads", threads, path, NULL});
        bench_require(usage.succeeded, "pick --batch");
        best = usage.seconds < best.seconds ? usage : best;
    }
    best.seconds /= (double)lines;
    return best;
}

void suite_batch(void) {
    static const struct {
        const char *method, *threads;
        size_t lines;
    } runs[] = {{"histogram", "1", 1000},
                {"auto", "1", 20000},
                {"auto", "1", 200000},
                {"auto", "2", 200000}};
    char path[] = "/tmp/dicepick-bench-XXXXXX";
    int descriptor = mkstemp(path);
    bench_require(descriptor >= 0 && close(descriptor) == 0, "a temporary file");
    TABLE("Ten dice through `--batch`",
          "The whole command, reading and JSON included; faces from 1 to 100.", "Method", "Threads",
          "Lines", "A line", "Speed against `histogram`", "Peak memory");
    double baseline = 0;
    for (size_t i = 0; i < LENGTH(runs); i++) {
        write_pools(path, runs[i].lines);
        Usage usage = run(path, runs[i].lines, runs[i].method, runs[i].threads);
        baseline = i == 0 ? usage.seconds : baseline;
        ROW(runs[i].method, runs[i].threads, numeral_grouped(runs[i].lines).text,
            numeral_seconds(usage.seconds).text, numeral_ratio(baseline / usage.seconds).text,
            numeral_bytes(usage.peak_bytes).text);
    }
    remove(path);
}
