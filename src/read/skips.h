/* The dice, rows and columns that --skip leaves out. */
#ifndef READ_SKIPS_H
#define READ_SKIPS_H

#include "read/names.h"

typedef struct Skips {
    Names met; /* 1 for each name that the input has shown, else 0 */
} Skips;

/* Reads the option. The caller frees `skips->met`, also after a failure. */
bool skips_start(Reader *reader, Skips *skips);

bool is_skipped(Reader *reader, Label label);

/* Refuses a name that was never met: what it meant to leave out would have been read. */
bool check_skips_met(Reader *reader);

/* The --skip that would leave out all of `labels`, as well as what is left out already. */
void list_skips(const Reader *reader, Text *list, const Label *labels, size_t count);

/* Refuses the first of `labels`. The message gets its name, then that --skip. */
bool refuse_unskipped(Reader *reader, Message cause, const Label *labels, size_t count);

#endif
