/* Which columns hold faces, in a table whose rows are dice. Headings that form a series do. With no
 * series, the columns on a common scale do. A column that adds up others never does. */
#ifndef READ_TABLE_VERDICTS_H
#define READ_TABLE_VERDICTS_H

#include "read/table/layout.h"

typedef enum {
    VERDICT_FACES,
    VERDICT_BLANK, /* it has no value at all, or is the labels */
    VERDICT_WORDS,
    VERDICT_SUMMARY, /* by its heading */
    VERDICT_SUBTOTAL,
    VERDICT_OTHER_SERIES,
    VERDICT_UNLIKE,  /* on another scale, or a count of the rows */
    VERDICT_OUTSIDE, /* like the series in all but its heading */
} Verdict;

typedef struct {
    Verdict *of;     /* for each column; for free() */
    bool has_series; /* of numbered headings */
} Verdicts;

bool judge_columns(Reader *reader, const Grid *grid, const Layout *layout, Verdicts *verdicts);

/* The value of --faces that reads the likeliest columns. */
typedef struct {
    char faces[ERROR_VALUE_SIZE + 1]; /* empty if no column has numbers */
    bool is_all_left; /* they are what --skip would leave of a sheet with a row for each die */
} Advice;

Advice advise_faces(Reader *reader, const Grid *grid, const Layout *layout);

#endif
