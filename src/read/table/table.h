/* Dice from a sheet: CSV, TSV, Markdown, or columns parted by spaces. */
#ifndef READ_TABLE_TABLE_H
#define READ_TABLE_TABLE_H

#include "read/reader.h"

Pool *read_table(Reader *reader, Span text);

/* A list of JSON objects, as a table whose columns are their keys. */
Pool *read_records(Reader *reader, Span text);

/* A literal was refused. If it is such a list, the error comes to say which key has the faces. */
void offer_record_keys(Reader *reader, Span text);

#endif
