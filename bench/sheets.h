/* Made-up sheets of players, and the problem that an integer solver gets for them. */
#ifndef BENCH_SHEETS_H
#define BENCH_SHEETS_H

#include "bench.h"

#include "model/rules.h"

/* A season of the `league` family as a log: name, position, team, value and total_points. */
void write_league(const char *path, size_t count, uint64_t seed);

/* 384 players of a daily contest in gridiron football, with the same columns but for the team.
 * Scores are skewed and in hundredths, and a salary follows the mean closely. */
void write_daily_contest(const char *path, uint64_t seed);

/* The legal pick of the highest mean, in the LP format. Roles are matched by name. */
void write_highest_mean_problem(const char *path, const Pool *pool, size_t take,
                                const Rules *rules);

#endif
