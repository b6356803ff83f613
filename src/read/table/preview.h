/* A table as a form shows it: its cells, and what reading makes of each column. */
#ifndef READ_TABLE_PREVIEW_H
#define READ_TABLE_PREVIEW_H

#include "read/table/layout.h"

/* The first uses are the traits. */
typedef enum { USE_IGNORED = TRAIT_COUNT, USE_NAME, USE_FACES } ColumnUse;

typedef struct {
    Grid grid; /* from the header on, with every column that is not empty */
    bool has_header;
    DiceLayout dice_in; /* DICE_IN_AUTO if reading stopped before that was settled */
    ColumnUse *uses;
} Preview;

/* False if the text is no table. The caller frees the preview either way. */
bool preview_table(Span text, const Options *options, Preview *preview);
void preview_free(Preview *preview);

#endif
