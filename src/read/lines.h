/* A die a line, or a die a word of a command line. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "read/reader.h"

/* `titled` lets a line of words stand above labelled dice. */
Pool *read_lines(Reader *reader, Span text, bool titled);

#endif
