/* The parts of one line:
 *
 *     line  = [count "x"] [label] (faces | notation) [comment]
 *     label = name ":" | name "=" | "#" number | number "." */
#ifndef READ_LINE_H
#define READ_LINE_H

#include "read/entry.h"

bool starts_comment(Span text);

/* Consumes up to the next line that says anything, and gives that without its comment. */
bool next_line(Span *text, Span *line);

Entry entry_of(Span line);

/* Whether a line has what a table's row has not: a label before its faces, or notation. */
bool is_marked_line(Span line);

/* Whether a line reads as prose, and so cannot be a die with a slip in it. */
bool is_prose(Span line);

/* Whether a line can be nothing but the header of a table. */
bool is_row_of_headings(Span line);

/* Whether a line only draws a rule, as ----- and |:--|--:| do. */
bool is_rule(Span line);

#endif
