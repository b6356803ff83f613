/* libdicepick: what a program needs that has a form in place of a command line.
 *
 * The conventions of dicepick.h hold. */
#ifndef DICEPICK_FORM_H
#define DICEPICK_FORM_H

#include "dicepick.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An error's code, message and remedies as a note, which lasts as long as the error. */
DICEPICK_API const dicepick_note *dicepick_error_note(const dicepick_error *error);

/* As dicepick_note_message, but naming no flag and no command. The remedies are left for the caller
 * to offer in its own way. */
DICEPICK_API char *dicepick_note_plain_message(const dicepick_note *note,
                                               const dicepick_options *options);

/* The top of a table and what the options make of its columns, also if its dice cannot be read. It
 * is JSON for the caller to free, or NULL if memory runs out. Text that is no table gives `null`.
 *
 *   columns   each with its `number` as in "#3", its `heading` or null, and its `use`: "name",
 *             "faces", "handicap", "cost", "role", "group" or "ignored"
 *   rows      the first `most_rows` below the header, each a string for every column
 *   height    how many rows there are below the header
 *   dice_in   "rows", "columns", "records" or "weights"; "auto" if that is not settled */
DICEPICK_API char *dicepick_table_preview(const char *text, size_t length, size_t most_rows,
                                          const dicepick_options *options);

typedef enum {
    DICEPICK_WORSE,
    DICEPICK_AS_GOOD,
    DICEPICK_BETTER,
    DICEPICK_TOO_CLOSE /* to tell without exact counts */
} dicepick_verdict;

/* How the best result of `answer` compares with that of `other`, as pick or balance would rank
 * them. Both are answers to that question on one pool, of two teams for balance; to score a given
 * pick, ask with the option "with". `by` gets the distance between the scores or gaps, or 0 if a
 * double cannot tell it. */
DICEPICK_API dicepick_verdict dicepick_answer_compare(const dicepick_answer *answer,
                                                      const dicepick_answer *other, double *by);

#ifdef __cplusplus
}
#endif

#endif
