/* The judge's game: the tuned path beside the methods that public solutions use. */
#include "bench.h"

static double seconds_by(const char *method, const char *family, size_t count, size_t pools) {
    dicepick_options *options = BENCH_OPTIONS("method", method, "threads", "1");
    double seconds = bench_pick_seconds(family, count, pools, options);
    dicepick_options_free(options);
    return seconds;
}

/* Enough different pools that the processor cannot learn their branches. */
enum { POOLS = 200, POOLS_FOR_SLOW_METHODS = 5 };

static void every_method(void) {
    static const struct {
        const char *name;
        size_t pools;
    } methods[] = {{"brute", 1},
                   {"bisect", POOLS_FOR_SLOW_METHODS},
                   {"paired", POOLS_FOR_SLOW_METHODS},
                   {"memo", POOLS_FOR_SLOW_METHODS}};
    TABLE("Ten dice, by method", "`dicepick_pick` in process on one thread; faces from 1 to 100.",
          "Method", "A pool", "Speed against `histogram`");
    double baseline = seconds_by("histogram", "uniform", 10, POOLS_FOR_SLOW_METHODS);
    for (size_t i = 0; i < LENGTH(methods); i++) {
        double seconds = seconds_by(methods[i].name, "uniform", 10, methods[i].pools);
        ROW(methods[i].name, numeral_seconds(seconds).text, numeral_ratio(baseline / seconds).text);
    }
    ROW("histogram", numeral_seconds(baseline).text, numeral_ratio(1).text);
    double tuned = seconds_by("auto", "uniform", 10, POOLS);
    ROW("auto", numeral_seconds(tuned).text, numeral_ratio(baseline / tuned).text);
}

static void compare(const char *family, size_t count, size_t pools, size_t baseline_pools) {
    double baseline = seconds_by("histogram", family, count, baseline_pools);
    double tuned = seconds_by("auto", family, count, pools);
    ROW(family, numeral(count).text, numeral_seconds(baseline).text, numeral_seconds(tuned).text,
        numeral_ratio(baseline / tuned).text);
}

static void every_family(void) {
    static const char *const families[] = {"uniform", "balanced", "near", "small", "tiny"};
    TABLE("Ten and twenty dice, by family", "`dicepick_pick` in process on one thread, a pool.",
          "Family", "Dice", "`histogram`", "`auto`", "Speed-up");
    for (size_t i = 0; i < LENGTH(families); i++)
        compare(families[i], 10, POOLS, POOLS_FOR_SLOW_METHODS);
    compare("uniform", 20, POOLS, 1);
    compare("balanced", 20, POOLS, 1);
}

static void every_size(void) {
    static const char *const families[] = {"uniform", "balanced", "near", "tiny", "efron"};
    static const size_t sizes[] = {12, 14, 16, 20, 24};
    TABLE("More dice", "`dicepick_pick` in process on one thread, a pool.", "Family", "12 dice",
          "14", "16", "20", "24", "14 against 12");
    for (size_t i = 0; i < LENGTH(families); i++) {
        double seconds[LENGTH(sizes)];
        Numeral cells[LENGTH(sizes)];
        for (size_t size = 0; size < LENGTH(sizes); size++) {
            seconds[size] = seconds_by("auto", families[i], sizes[size], POOLS);
            cells[size] = numeral_seconds(seconds[size]);
        }
        ROW(families[i], cells[0].text, cells[1].text, cells[2].text, cells[3].text, cells[4].text,
            numeral_ratio(seconds[1] / seconds[0]).text);
    }
}

void suite_judge(void) {
    every_method();
    every_family();
    every_size();
}
