#include "sheets.h"

#include "ask/generate/league.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    bench_require(file != NULL, path);
    return file;
}

void write_league(const char *path, size_t count, uint64_t seed) {
    Player *players = calloc(count, sizeof *players);
    DrawnDie *scores = calloc(count, sizeof *scores);
    bench_require(players && scores, "memory");
    league_draw(&(Random){seed}, players, scores, count);
    FILE *file = create(path);
    fputs("round,name,position,team,value,total_points\n", file);
    for (size_t round = 0; round < LEAGUE_ROUNDS; round++)
        for (size_t i = 0; i < count; i++)
            if (round < scores[i].sides)
                fprintf(file, "%zu,p%zu,%s,c%zu,%" PRId64 ",%" PRId64 "\n", round + 1, i + 1,
                        position_name(players[i].position), players[i].club, players[i].price,
                        scores[i].faces[round]);
    bench_require(fclose(file) == 0, path);
    free(players);
    free(scores);
}

static double uniform(Random *random) {
    return ((double)random_below(random, 1 << 30) + 0.5) / (1 << 30);
}

/* With a mean of 1, and a deviation of 1 / sqrt(shape). */
static double draw_gamma(Random *random, int shape) {
    double sum = 0;
    for (int i = 0; i < shape; i++)
        sum -= log(uniform(random));
    return sum / shape;
}

void write_daily_contest(const char *path, uint64_t seed) {
    enum { GAMES = 17 };
    static const struct {
        const char *name;
        int count, shape;
        double least_mean, most_mean, skew, base_salary, salary_a_point;
    } roles[] = {{"QB", 32, 3, 12, 25, 1, 4000, 160},
                 {"RB", 100, 2, 2, 23, 2.2, 2700, 240},
                 {"WR", 150, 2, 2, 21, 2.3, 2600, 240},
                 {"TE", 70, 2, 2, 15, 2.7, 2700, 230},
                 {"DST", 32, 2, 4, 9, 1, 2900, 200}};
    Random random = {seed};
    FILE *file = create(path);
    fputs("name,position,value,total_points\n", file);
    for (size_t role = 0, player = 1; role < LENGTH(roles); role++) {
        for (int i = 0; i < roles[role].count; i++, player++) {
            double mean =
                roles[role].least_mean + (roles[role].most_mean - roles[role].least_mean) *
                                             pow(uniform(&random), roles[role].skew);
            double salary = roles[role].base_salary + roles[role].salary_a_point * mean +
                            800 * (uniform(&random) - 0.5);
            for (int game = 0; game < GAMES; game++)
                fprintf(file, "p%zu,%s,%.0f00,%.2f\n", player, roles[role].name, salary / 100,
                        mean * draw_gamma(&random, roles[role].shape));
        }
    }
    bench_require(fclose(file) == 0, path);
}

/* Of the dice whose kind has this name, or of all if `kinds` is NULL. */
static void write_count(FILE *file, const Pool *pool, const Kinds *kinds, const char *name,
                        const char *relation, size_t count) {
    for (size_t die = 0; die < pool->count; die++)
        if (!kinds || strcmp(kinds->names[kinds->of[die]], name) == 0)
            fprintf(file, " + x%zu\n", die);
    fprintf(file, " %s %zu\n", relation, count);
}

void write_highest_mean_problem(const char *path, const Pool *pool, size_t take,
                                const Rules *rules) {
    const Traits *traits = &pool->traits;
    FILE *file = create(path);
    fputs("Maximize\n", file);
    for (size_t die = 0; die < pool->count; die++)
        fprintf(file, " %+.9f x%zu\n", die_mean(&pool->dice[die]), die);
    fputs("Subject To\n", file);
    for (size_t die = 0; die < pool->count; die++)
        fprintf(file, " %+" PRId64 " x%zu\n", traits->costs[die], die);
    fprintf(file, " <= %" PRId64 "\n", rules->budget);
    write_count(file, pool, NULL, NULL, "=", take);
    for (const Role *role = rules->roles; role < rules->roles + rules->role_count; role++) {
        write_count(file, pool, &traits->roles, role->name, ">=", role->least);
        write_count(file, pool, &traits->roles, role->name, "<=", role->most);
    }
    for (size_t group = 0; group < traits->groups.count; group++)
        write_count(file, pool, &traits->groups, traits->groups.names[group],
                    "<=", rules->group_limit);
    fputs("Binary\n", file);
    for (size_t die = 0; die < pool->count; die++)
        fprintf(file, " x%zu\n", die);
    fputs("End\n", file);
    bench_require(fclose(file) == 0, path);
}
