/* Names of dice: one spelling for each, and a table to find them by. */
#ifndef READ_NAMES_H
#define READ_NAMES_H

#include "read/reader.h"

enum { MAX_NAME_LENGTH = 200 }; /* in characters */

/* How the form that a name stands in protects its own marks. */
typedef enum { ESCAPE_NONE, ESCAPE_CODE, ESCAPE_CSV, ESCAPE_MARKDOWN } Escapes;

/* A name as it was written. {0} is no name. */
typedef struct {
    Span text;
    Escapes escapes;
} Label;

typedef struct {
    char text[4 * MAX_NAME_LENGTH + 1];
} Name;

/* Unescaped, in NFC, with plain single spaces and none at its ends. False if it is too long. */
bool name_of(Label label, Name *name);

/* The same, refusing a long name. */
bool read_name(Reader *reader, Label label, Name *name);

/* Consumes a name in quotes, or else a bare one up to any of `stops`. */
Label take_label(Span *span, const char *stops);

/* Write and read an option's list of names, which commas part. A fault in one has no place. */
void list_name(Text *list, const char *name);
bool take_listed_name(Reader *reader, Span *list, Name *name);

/* A hash table from names to numbers. Starts as {0}. */
typedef struct {
    struct NameSlot *slots;
    size_t count, capacity;
    Arena arena;
} Names;

/* The number kept for `name`, or NULL. */
size_t *names_find(const Names *names, const char *name);

/* Adds a name that is not there yet. */
bool names_add(Names *names, const char *name, size_t number, Error *error);

/* Makes a note if `name`, which is new, differs from an earlier one only by case, width, spaces or
 * full stops. `seen` is for this function alone. */
bool note_respelling(Reader *reader, Names *seen, const char *name);

void names_free(Names *names);

#endif
