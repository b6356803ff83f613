/* A table that comes out as aligned text, CSV or Markdown, as its page's format says.
 * Give the columns, then the cells row by row, then finish it. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include "model/result.h"
#include "report/page.h"

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    Page *page;
    struct Column *columns;
    size_t column_count, column_capacity, cell_count, rows_written;
    Text cells;  /* not yet written: each is a style, then its text as the format needs it, then a
                    NUL */
    Style style; /* of the cells to come, in text; for the caller to set */
} Table;

static inline Table table_on(Page *page) {
    return (Table){.page = page};
}

/* CSV is for programs: its headers are never translated, and its numbers never shortened. */
static inline bool table_is_csv(const Table *table) {
    return table->page->options->format == FORMAT_CSV;
}

/* `key` heads the column in CSV, and `heading` elsewhere. */
void table_column(Table *table, const char *key, Message heading, Alignment alignment);

/* A column headed by any text, such as a die's name. */
void table_named_column(Table *table, const char *name, Alignment alignment);

/* Any text: it stays text in a terminal, a spreadsheet and Markdown. */
void table_text(Table *table, const char *text);

/* Text that the library made, such as a number, which a spreadsheet may read as it likes. */
void table_figure(Table *table, const char *figure);

/* In full in CSV, else readable. A count that was left out is an empty cell. */
void table_count(Table *table, const Result *result, dicepick_outcome outcome);
void table_chance(Table *table, const Result *result, dicepick_outcome outcome);
void table_score(Table *table, const Result *result, DrawRule draws);
void table_share(Table *table, Chance share);

/* A bar that is `length` columns long, to an eighth of a column. */
void table_bar(Table *table, double length, Style style);

/* Writes the table on its page, and frees it. Text has no header if every heading is empty. */
void table_finish(Table *table);

#endif
