/* Works out which form a text is in, and reads it. */
#ifndef READ_FORMS_H
#define READ_FORMS_H

#include "read/reader.h"

/* The lines of `separate_words` were typed apart, so they make no table and have no title. */
Pool *read_any_form(Reader *reader, Span text, bool separate_words);

#endif
