/* The rules for a pick, from the options and the traits of the pool. */
#ifndef ASK_RULES_H
#define ASK_RULES_H

#include "model/options.h"
#include "model/rules.h"

/* The rules point into the pool and the arena. Their roles are those of the pool, in the order in
 * which the option lists them. */
bool rules_of(const Pool *pool, const Options *options, Arena *arena, Rules *rules, Error *error);

/* The fewest and the most dice that the roles allow, or 0 and SIZE_MAX without roles. */
Role rules_all_roles(const Rules *rules);

#endif
