/* Errors and notes for a front that has no command line. */
#ifndef BASE_PLAIN_H
#define BASE_PLAIN_H

#include "base/text.h"

/* The message as catalogue/plain.def words it, or else up to the clause that first names a flag. */
void text_add_plain_cause(Text *text, const Error *cause, Language language);

#endif
