/* Every die against every other. */
#include "bench.h"

typedef struct {
    Pool *pool;
    dicepick_options *options;
} Job;

static bool answer_as_json(void *context) {
    const Job *job = context;
    dicepick_answer *answer = NULL;
    char *json = NULL;
    bool done = dicepick_matrix(job->pool, job->options, &answer, NULL) == DICEPICK_OK &&
                dicepick_answer_render(answer, job->options, &json, NULL) == DICEPICK_OK;
    dicepick_free(json);
    dicepick_answer_free(answer);
    return done;
}

static void measure(const char *family, size_t count, const char *copies) {
    Job job = {bench_pool(family, count, 1), BENCH_OPTIONS("copies", copies)};
    Usage usage = bench_alone(answer_as_json, &job);
    bench_require(usage.succeeded, "matrix");
    ROW(family, numeral(count).text, copies, numeral_seconds(usage.seconds).text,
        numeral_bytes(usage.peak_bytes).text);
    dicepick_options_free(job.options);
    pool_release(job.pool);
}

void suite_matrix(void) {
    TABLE("Matrices", "Every cell counted exactly, the cycles found and the JSON written.",
          "Family", "Dice", "Copies", "Time", "Peak memory");
    measure("balanced", 50, "1");
    measure("balanced", 500, "1");
    measure("balanced", 500, "3");
    measure("balanced", 500, "10");
    measure("players", 500, "1");
}
