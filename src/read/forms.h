/* Works out which form a text is in, and reads it. */
#ifndef READ_FORMS_H
#define READ_FORMS_H

#include "read/reader.h"

/* The lines of `separate_words` were typed apart, so they make no table and have no title. */
Pool *read_any_form(Reader *reader, Span text, bool separate_words);

/* Reads from `source` within the limits and with --skip, and gives the pool its notes. */
typedef Pool *Source(Reader *reader, void *input);
Pool *read_under_options(Reader *reader, Source *source, void *input);

/* Refuses an option that only a table could obey. */
bool check_no_table_options(Reader *reader);

#endif
