/* What a person should know about an answer. A note is an error that stopped nothing: it has a
 * PROBLEM of the catalogue and its values, and is worded only when it is shown.
 *
 * An option that would settle an error or a note stands in its message in square brackets, as in
 * "say [--dice-in rows] or [--skip {2}]". The remedies are read from there, so the sentence and the
 * data cannot disagree. */
#ifndef BASE_NOTES_H
#define BASE_NOTES_H

#include "base/text.h"

enum { MAX_REMEDIES = 3, OPTION_NAME_SIZE = 24 };

typedef struct {
    char option[OPTION_NAME_SIZE];
    char value[ERROR_VALUE_SIZE]; /* "yes" for a switch */
} Remedy;

typedef struct dicepick_note {
    Error cause;
    Remedy remedies[MAX_REMEDIES]; /* any one of them will do */
    size_t remedy_count;
} Note;

Note note_of(const Error *cause);

/* The message, with each remedy as it would be typed in a shell. */
void text_add_cause(Text *text, const Error *cause, Language language);

/* Starts as {0}. */
typedef struct {
    Note *items;
    size_t count, capacity;
} Notes;

/* Takes the message's values as strings that end with NULL. A note that is there already is not
 * added again. Fails only for want of memory. */
bool notes_add(Notes *notes, Error *error, Message message, ...);

/* As in `return NOTE(&answer->notes, error, MSG_FEW_FACES, die->name);`. */
#define NOTE(notes, error, ...) notes_add(notes, error, __VA_ARGS__, (const char *)NULL)

bool notes_add_all(Notes *notes, const Notes *others, Error *error);
void notes_free(Notes *notes);

#endif
