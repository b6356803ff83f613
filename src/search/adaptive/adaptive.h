/* Branch and bound on the adaptive relaxation, for games to win. It needs no smooth sum and knows
 * the rules, so it suits a few dice out of many. See docs/algorithms.md. */
#ifndef SEARCH_ADAPTIVE_H
#define SEARCH_ADAPTIVE_H

#include "base/cpu.h"
#include "search/engine.h"

typedef struct {
    InstructionSet instructions;
    bool starts_coarse; /* as no search would, for the tests */
} AdaptivePlan;

AdaptivePlan adaptive_usual_plan(void);

Engine *adaptive_engine(Core *core, AdaptivePlan plan, Error *error);

#endif
