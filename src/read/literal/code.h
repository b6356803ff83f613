/* The parts of a program that stand around its data: comments, declarations and constructors. */
#ifndef READ_LITERAL_CODE_H
#define READ_LITERAL_CODE_H

#include "read/names.h"

/* Consumes white space and comments; returns whether there were any. */
bool skip_trivia(Span *text);

/* The same between statements, where imports go too, but `#1` is a die's label. */
void skip_to_statement(Span *text);

/* Consumes `int[][] dice =`, `red:` or `return`, and gives the name in it. */
bool take_declaration(Span *text, Label *name);

typedef enum {
    OPENS_NOTHING,
    OPENS_LIST,    /* [   new int[]{   List.of( */
    OPENS_WRAPPER, /* np.array(, whose one argument is the value */
    OPENS_CAST,    /* np.int64(, whose one argument may be a number */
} Opening;

/* Consumes all that comes before the opening bracket, unless it opens nothing. Only constructors
 * that are known to keep their arguments count: range(1, 7) is not the faces 1 and 7. */
Opening take_constructor(Span *text);

/* Consumes `, dtype=np.int64`, which does not change a wrapped value. */
void skip_element_type(Span *text);

#endif
