/* Dice, picks and pools in a report. A `die` is an index from 0. */
#ifndef REPORT_DICE_H
#define REPORT_DICE_H

#include "report/table.h"

/* Of a larger pool, page_pool leaves out the middle. */
enum { LARGEST_WHOLE_POOL = 24 };

typedef struct {
    char text[128];
} Label;

/* Its name, or else the notation that it was typed in, or else NULL. */
const char *die_typed_name(const Pool *pool, size_t die);

/* The same, unless that is long notation. */
const char *die_caption(const Pool *pool, size_t die);

/* Printable, and short enough for a sentence or a heading: "red", "2d6", or else "#3". */
Label die_label(const Pool *pool, size_t die);

bool pool_has_names(const Pool *pool);
bool pool_has_captions(const Pool *pool);

/* As they could be typed, "1 1 4", "1..20" or "0:9 1:1", ending in "…" if wider than `width`. */
void text_add_faces(Text *text, const Die *die, int decimals, size_t width);

/* A hand as it was typed, but as read if it calls dice by number. A long one is cut short. */
void text_add_hand(Text *text, const Pool *hand);

/* As the dice that it adds up, "2d6 + red + 1", if that is all that it does. */
void text_add_hand_as_read(Text *text, const Pool *hand);

/* A die's mean, in the units that were typed. */
double pool_die_mean(const Pool *pool, size_t die);

/* The dice whose flag equals `side`: "#1, #4" or "red, blue". A very long list is cut short. */
void page_add_dice(Page *page, const Pool *pool, const bool *taken, bool side);

/* A line that says `message` with that list as its value. */
void page_dice_line(Page *page, Style style, Message message, const Pool *pool, const bool *taken,
                    bool side);

/* The same list as a cell; in CSV all the numbers, "1 4". */
void table_dice(Table *table, const Pool *pool, const bool *taken, bool side);

/* A cell with all their names in full, itself a line of CSV: red, "Kim, J". Empty if the pool has
 * none. */
void table_names(Table *table, const Pool *pool, const bool *taken, bool side);

/* Empty if it has none. */
void table_typed_name(Table *table, const Pool *pool, size_t die);

/* A cell with a die's role or group; no cell if the pool has no such kinds. */
void table_kind(Table *table, const Kinds *kinds, size_t die);

/* The pool as read, with the middle of a large one left out. `taken` marks dice, or is NULL. */
void page_pool(Page *page, const Pool *pool, const bool *taken);

/* An array of the numbers of the dice whose flag equals `side`. */
void json_put_dice(Text *json, const char *key, const bool *taken, size_t count, bool side);

/* "names", then the labels. */
void json_put_names(Text *json, const Pool *pool);

/* "labels", if any die was typed as notation. */
void json_put_labels(Text *json, const Pool *pool);

#endif
