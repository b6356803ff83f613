/* The command line's options: the library's table, and those that the command reads itself. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "console.h"

typedef dicepick_option Flag;

enum { MAX_FLAGS = 96 }; /* the library has fewer than 80 */

/* By section, ending with one that has no name. flags_gather fills it, before all else. */
extern Flag flags[MAX_FLAGS];
void flags_gather(void);

/* NULL if there is none of that name. */
const Flag *flag_named(const char *name);

/* Whether the command reads it, not the library. */
bool flag_is_own(const Flag *flag);

#endif
