/* What a verdict needs to know of the language that a solution is written in. */
#ifndef CHECK_LANGUAGE_H
#define CHECK_LANGUAGE_H

#include <stdbool.h>

typedef struct {
    const char *name, *signature;

    /* A line of test code: {1} is the dice, each between the two brackets; {2} is the best pick;
     * {3}, {4} and {5} count the dice, a die's faces and the dice taken. */
    const char *test, *die_brackets[2];

    bool needs_equal_sides; /* its dice come as a rectangle */
    bool sorts_as_text;     /* unless it is told how to compare */
} SourceLanguage;

/* Any language without a row. It has no signature and no test. */
extern const SourceLanguage other_language;

/* NULL if there is none of that name. */
const SourceLanguage *source_language_named(const char *name);

#endif
