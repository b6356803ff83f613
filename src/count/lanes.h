/* Tallying die by die in 64-bit vector lanes: the fastest way up to thousands of everyday dice. */
#ifndef COUNT_LANES_H
#define COUNT_LANES_H

#include "base/cpu.h"
#include "count/count.h"
#include "count/rolls.h"
#include "count/tally.h"

/* Infinite if a die is too heavy for the lanes, which one die alone never is. */
Effort lanes_effort(Rolls rolls);

bool lanes_tally(Rolls rolls, InstructionSet instructions, Budget *budget, Tally *tally,
                 Error *error);

#endif
