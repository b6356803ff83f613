/* Running one engine at a time on the search's core. */
#ifndef TESTS_ENGINES_H
#define TESTS_ENGINES_H

#include "search/driver.h"

/* Returns NULL if the engine does not apply to the game. */
typedef Engine *EngineMaker(Core *core);

EngineMaker by_enumeration, by_sweep, by_bound, by_bound_without_leaves, by_exact_relaxation;

/* As it is usually run; and with the portable kernel, from the coarsest grid. */
EngineMaker by_adaptive, by_coarse_adaptive;

/* A search that has been set up, and must stay where it is. */
typedef struct {
    Budget budget;
    Ranking ranking;
    Search search;
    Driver driver;
    Error error;
} Run;

void run_start(Run *run, const Game *game, size_t top, unsigned threads);
void run_free(Run *run);

/* Proves and ranks, pausing the engine at every chance. Returns false if it does not apply. */
bool run_engine(Run *run, EngineMaker *make);

/* The same for a whole run, whose ranking must be the expected one. */
bool assert_engine_finds(EngineMaker *make, const Game *game, const Ranking *expected);

/* The proved ranking of a method, to be cleared. */
Ranking proved_by(MethodId method, const Game *game, size_t top, CountsRule counts);

/* Wide dice have long series and tables. A few games of them are enough. */
bool is_narrow(const Game *game);

#endif
