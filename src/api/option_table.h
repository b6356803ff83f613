/* The rows of catalogue/option_table.def. */
#ifndef API_OPTION_TABLE_H
#define API_OPTION_TABLE_H

#include "ask/answer.h"

typedef struct {
    dicepick_option about;
    size_t offset, size; /* of its field in Options */
} Option;

enum { MAX_OPTIONS = 80 };

/* Ends with one that has no name. */
extern const Option option_table[];

/* NULL if there is none. */
const Option *option_named(const char *name);

/* Gives the answer a note for each option of the game that is set, but is not for its question. */
bool note_ignored_options(Answer *answer, const Options *options, Error *error);

#endif
