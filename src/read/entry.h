/* One entry of a pool, be it a line, a word, a string or a cell: a list of faces, or notation. */
#ifndef READ_ENTRY_H
#define READ_ENTRY_H

#include "read/builder.h"

typedef struct {
    Span text;
    Label label;
    uint64_t copies;
    bool one_die; /* `2d6` is then one die that shows the sum, not two dice */
} Entry;

bool read_entry(Builder *builder, Entry entry);

/* Whether `text` starts as notation does, and not as a list of bare numbers or as a word. */
bool starts_notation(Span text);

/* Whether there is a roll anywhere near its start. */
bool holds_roll(Span text);

#endif
