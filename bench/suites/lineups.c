/* The whole command on sheets of players. DICEPICK_BENCH_LEAGUE may name a real season's log, with
 * the columns of the made-up ones. */
#include "sheets.h"

#include "base/integer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SCORES "--name", "name", "--faces", "total_points", "--min-faces", "10", "--format", "json"
#define SALARIES "--cost", "value", "--role", "position"
#define LEAGUE_RULES                                                                               \
    SALARIES, "--budget", "830", "--roles", "GK=1,DEF=3..5,MID=2..5,FWD=1..3", "--group", "team",  \
        "--group-limit", "3"
#define CONTEST_RULES SALARIES, "--budget", "50000", "--roles", "QB=1,RB=2..3,WR=3..4,TE=1..2,DST=1"

static const Role league_roles[] = {{"GK", 1, 1}, {"DEF", 3, 5}, {"MID", 2, 5}, {"FWD", 1, 3}};
static const Rules league_rules = {
    .budget = 830, .roles = league_roles, .role_count = LENGTH(league_roles), .group_limit = 3};

/* The best of as many runs as take about half a second. */
static Usage best_run(Usage (*run)(const char *const *), const char *const *arguments) {
    Usage best = run(arguments);
    for (double spent = best.seconds; best.succeeded && spent < 0.5;) {
        Usage usage = run(arguments);
        spent += usage.seconds;
        best = usage.seconds < best.seconds ? usage : best;
    }
    return best;
}

#define PICK(...) best_run(bench_command, (const char *const[]){"pick", __VA_ARGS__, NULL})

static Pool *read_league(const char *path) {
    enum { MOST_BYTES = 1 << 24 };
    dicepick_options *options =
        BENCH_OPTIONS("name", "name", "faces", "total_points", "min-faces", "10", "cost", "value",
                      "role", "position", "group", "team");
    FILE *file = fopen(path, "r");
    char *text = malloc(MOST_BYTES);
    bench_require(file && text, path);
    Pool *pool;
    size_t length = fread(text, 1, MOST_BYTES, file);
    bench_require(dicepick_pool_read(text, length, options, &pool, NULL) == DICEPICK_OK, path);
    fclose(file);
    free(text);
    dicepick_options_free(options);
    return pool;
}

static int by_value(const void *a, const void *b) {
    return ORDER(*(const double *)a, *(const double *)b);
}

/* Eleven strong players' names, as a hand. */
static void name_rival(const Pool *pool, char *hand, size_t size) {
    for (size_t die = 0, count = 0, length = 0; die < pool->count && count < 11; die++)
        if (die_mean(&pool->dice[die]) > 3.5)
            length += (size_t)snprintf(hand + length, size - length, count++ ? "+%s" : "%s",
                                       pool->dice[die].name);
}

static void beside_cbc(const char *label, const char *sheet, const char *problem) {
    Pool *pool = read_league(sheet);
    char rival[512];
    name_rival(pool, rival, sizeof rival);
    write_highest_mean_problem(problem, pool, 11, &league_rules);
    Usage cbc = best_run(bench_program, (const char *const[]){"cbc", problem, "solve", NULL});
    bench_require(cbc.succeeded, "cbc, which `scripts/need bench` installs");
    const char *const opponents[] = {"25", "40", "55", "80", rival};
    double seconds[LENGTH(opponents)], bytes = 0, slowest_free = 0;
    for (size_t i = 0; i < LENGTH(opponents); i++) {
        const char *top = opponents[i] == rival ? "5" : "1";
        Usage ruled = PICK(sheet, SCORES, "--take", "11", "--against", opponents[i], "--top", top,
                           LEAGUE_RULES);
        Usage unruled = PICK(sheet, SCORES, "--take", "11", "--against", opponents[i]);
        bench_require(ruled.succeeded && unruled.succeeded, "a line-up was not proved");
        seconds[i] = ruled.seconds;
        bytes = fmax(bytes, ruled.peak_bytes);
        slowest_free = fmax(slowest_free, unruled.seconds);
    }
    qsort(seconds, LENGTH(seconds), sizeof *seconds, by_value);
    double median = seconds[LENGTH(seconds) / 2], worst = seconds[LENGTH(seconds) - 1];
    ROW(label, numeral_seconds(cbc.seconds).text, numeral_seconds(median).text,
        numeral_ratio(median / cbc.seconds).text, numeral_ratio(worst / cbc.seconds).text,
        numeral_bytes(bytes).text, numeral_seconds(slowest_free).text);
    pool_release(pool);
}

static void leagues(const char *sheet, const char *problem) {
    TABLE("Eleven of a league",
          "The whole command on a log of about 760 players, with a budget of 830, four roles and "
          "three from a club: "
          "against 25, 40, 55 and 80, and the five best against a rival. CBC finds only the "
          "highest mean.",
          "Season", "CBC", "Median", "Against CBC", "At worst", "Peak memory",
          "No rules, at worst");
    const char *real = getenv("DICEPICK_BENCH_LEAGUE");
    if (real)
        beside_cbc("real", real, problem);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        write_league(sheet, 780, seed);
        beside_cbc(numeral(seed).text, sheet, problem);
    }
}

static void daily_contests(const char *sheet) {
    TABLE("Nine of 384, scored in hundredths", "The whole command; the limit is 20 s.", "Seed",
          "No rules, against 190", "230", "Five roles and a cap, against 130", "170");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        write_daily_contest(sheet, seed);
#define NINE(...)                                                                                  \
    numeral_outcome(                                                                               \
        PICK(sheet, SCORES, "--take", "9", "--time-limit", "20", "--against", __VA_ARGS__))        \
        .text
        ROW(numeral(seed).text, NINE("190"), NINE("230"), NINE("130", CONTEST_RULES),
            NINE("170", CONTEST_RULES));
    }
}

void suite_lineups(void) {
    char folder[] = "/tmp/dicepick-bench-XXXXXX", sheet[64], problem[64];
    bench_require(mkdtemp(folder) != NULL, folder);
    snprintf(sheet, sizeof sheet, "%s/players.csv", folder);
    snprintf(problem, sizeof problem, "%s/highest-mean.lp", folder);
    leagues(sheet, problem);
    daily_contests(sheet);
    remove(sheet);
    remove(problem);
    remove(folder);
}
