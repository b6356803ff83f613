/* Dice from a sheet: CSV, TSV, Markdown, or columns parted by spaces. */
#ifndef READ_TABLE_TABLE_H
#define READ_TABLE_TABLE_H

#include "read/reader.h"

Pool *read_table(Reader *reader, Span text);

#endif
