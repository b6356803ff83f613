/* The command line, split into options and words. Nothing is judged here, so that a mistake can be
 * reported in the language and format that a later option asks for. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "flags.h"

typedef enum { SLIP_NONE, SLIP_UNKNOWN, SLIP_NO_VALUE, SLIP_EXTRA_VALUE, SLIP_REPEATED } Slip;

typedef struct {
    const char *values[MAX_FLAGS]; /* of each flag: NULL if it is absent, "yes" for a switch */
    const char **words;            /* for free() */
    size_t word_count;
    const char *const *program; /* all that follows --command, ending with NULL; else NULL */
    Slip slip;                  /* the first one */
    char slipped[128];          /* the option that it was made in, as typed */
} Arguments;

/* False if memory runs out. */
bool arguments_split(Arguments *arguments, int argc, char **argv);

const char *arguments_value(const Arguments *arguments, const char *flag);

#endif
