#include "report/table.h"

#include "base/unicode.h"
#include "report/figures.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>

/* A wider cell sticks out, so that one giant cannot pad every row of a long table. */
enum { WIDEST_COLUMN = 400 };

/* A long table is written in parts of about this size, and its columns may widen between them. */
enum { MOST_HELD_BYTES = 1 << 18 };

typedef struct Column {
    Alignment alignment;
    size_t width;
} Column;

static Format format_of(const Table *table) {
    return table->page->options->format;
}

/* What stands before, between and after the cells of a row. */
typedef struct {
    const char *start, *between, *end;
} Frame;

static const Frame frames[] = {
    [FORMAT_TEXT] = {"  ", "  ", "\n"},
    [FORMAT_CSV] = {"", ",", "\n"},
    [FORMAT_MARKDOWN] = {"| ", " | ", " |\n"},
};

static void write_cell(Table *table, const Column *column, Style style, const char *cell) {
    Page *page = table->page;
    size_t width = table_is_csv(table) ? 0 : display_width(cell, strlen(cell));
    size_t padding = column->width - MIN(width, column->width);
    bool is_styled = style != STYLE_PLAIN && *cell;
    text_repeat(&page->text, " ", column->alignment == ALIGN_RIGHT ? padding : 0);
    if (is_styled)
        page_style(page, style);
    text_add(&page->text, cell);
    if (is_styled)
        page_style(page, STYLE_PLAIN);
    text_repeat(&page->text, " ", column->alignment == ALIGN_LEFT ? padding : 0);
}

/* Returns the next row's first cell. A row of text with nothing in it is left out. */
static const char *write_row(Table *table, const char *cell) {
    Text *text = &table->page->text;
    const Frame *frame = &frames[format_of(table)];
    size_t start = text->length;
    for (size_t i = 0; i < table->column_count; i++) {
        text_add(text, i == 0 ? frame->start : frame->between);
        write_cell(table, &table->columns[i], (Style)cell[0], cell + 1);
        cell += strlen(cell + 1) + 2;
    }
    while (format_of(table) == FORMAT_TEXT && text->length > start &&
           text->bytes[text->length - 1] == ' ')
        text->length--;
    if (text->length > start)
        text_add(text, frame->end);
    return cell;
}

static void write_markdown_rule(Table *table) {
    Text *text = &table->page->text;
    for (size_t i = 0; i < table->column_count; i++) {
        text_add(text, "| ");
        text_repeat(text, "-", table->columns[i].width - 1);
        text_add(text, table->columns[i].alignment == ALIGN_RIGHT ? ": " : "- ");
    }
    text_add(text, "|\n");
}

static void write_rows(Table *table) {
    const char *cell = table->cells.bytes;
    size_t rows = table->cells.failed ? 0 : table->cell_count / table->column_count;
    for (size_t row = 0; row < rows; row++) {
        cell = write_row(table, cell);
        if (table->rows_written++ == 0 && format_of(table) == FORMAT_MARKDOWN)
            write_markdown_rule(table);
    }
    table->cells.length = table->cell_count = 0;
}

/* Returns where the cell's text starts. */
static size_t begin_cell(Table *table) {
    text_add_char(&table->cells, (char)table->style);
    return table->cells.length;
}

static void end_cell(Table *table, size_t start) {
    Text *cells = &table->cells;
    if (cells->failed)
        return;
    Column *column = &table->columns[table->cell_count++ % table->column_count];
    size_t width =
        table_is_csv(table) ? 0 : display_width(cells->bytes + start, cells->length - start);
    if (width <= WIDEST_COLUMN)
        column->width = MAX(column->width, width);
    text_add_char(cells, '\0');
    /* While the headings are given, the first row only seems to be whole. */
    bool ends_row =
        table->cell_count % table->column_count == 0 && table->cell_count > table->column_count;
    if (ends_row && cells->length > MOST_HELD_BYTES) {
        write_rows(table);
        page_flush(table->page);
    }
}

static void add_csv_field(Text *cells, const char *field, size_t length) {
    if (!strpbrk(field, ",;\"")) {
        text_add_bytes(cells, field, length);
        return;
    }
    size_t most = 2 * length + 2;
    char *room = text_room(cells, most);
    if (room)
        cells->length += csv_write(room, most, field, length);
}

static void add_markdown(Text *cells, const char *text) {
    for (; *text; text++) {
        if (strchr("\\|`*_~[]<>&$", *text))
            text_add_char(cells, '\\');
        text_add_char(cells, *text);
    }
}

/* Spreadsheets in East Asia take the full-width signs too. */
static bool starts_formula(const char *text) {
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " ");
    for (size_t i = 0; i < LENGTH(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return true;
    return false;
}

void table_text(Table *table, const char *text) {
    Text safe = {0};
    if (table_is_csv(table) && starts_formula(text))
        text_add_char(&safe, '\'');
    text_add_printable(&safe, text, strlen(text));
    size_t start = begin_cell(table);
    if (table_is_csv(table))
        add_csv_field(&table->cells, text_string(&safe), safe.failed ? 0 : safe.length);
    else if (format_of(table) == FORMAT_MARKDOWN)
        add_markdown(&table->cells, text_string(&safe));
    else
        text_add(&table->cells, text_string(&safe));
    end_cell(table, start);
    page_discard(table->page, &safe);
}

void table_figure(Table *table, const char *figure) {
    size_t start = begin_cell(table);
    if (table_is_csv(table))
        add_csv_field(&table->cells, figure, strlen(figure));
    else
        text_add(&table->cells, figure);
    end_cell(table, start);
}

void table_named_column(Table *table, const char *name, Alignment alignment) {
    enum { SHORTEST_MARKDOWN_RULE = 3 };
    Error error;
    Column *columns = reserve(table->columns, &table->column_capacity, table->column_count + 1,
                              sizeof *columns, &error);
    if (!columns) {
        table->cells.failed = true;
        return;
    }
    table->columns = columns;
    columns[table->column_count++] =
        (Column){alignment, format_of(table) == FORMAT_MARKDOWN ? SHORTEST_MARKDOWN_RULE : 0};
    table->style = STYLE_FAINT;
    table_text(table, name);
    table->style = STYLE_PLAIN;
}

void table_column(Table *table, const char *key, Message heading, Alignment alignment) {
    table_named_column(table, table_is_csv(table) ? key : page_word(table->page, heading),
                       alignment);
}

void table_count(Table *table, const Result *result, dicepick_outcome outcome) {
    size_t start = begin_cell(table);
    if (result->counted) {
        mpz_t count;
        mpz_init(count);
        outcomes_get(&result->outcomes, outcome, count);
        if (table_is_csv(table))
            text_add_big(&table->cells, count);
        else
            text_add(&table->cells, figure_count(count).text);
        mpz_clear(count);
    }
    end_cell(table, start);
}

void table_chance(Table *table, const Result *result, dicepick_outcome outcome) {
    if (!table_is_csv(table)) {
        table_figure(table, figure_outcome(result, outcome).text);
        return;
    }
    Chances chances = result_chances(result);
    table_figure(table, figure_real(chance_of_outcome(&chances, outcome).value).text);
}

void table_score(Table *table, const Result *result, DrawRule draws) {
    if (!table_is_csv(table)) {
        table_figure(table, figure_score(result, draws).text);
        return;
    }
    Chances chances = result_chances(result);
    table_figure(table, figure_real(chances_score(&chances, draws).value).text);
}

void table_share(Table *table, Chance share) {
    Numeral figure = table_is_csv(table) ? figure_real(share.value) : figure_share(share);
    table_figure(table, figure.text);
}

void table_bar(Table *table, double length, Style style) {
    static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t eighths = (size_t)lround(8 * length);
    table->style = style;
    size_t start = begin_cell(table);
    text_repeat(&table->cells, "█", eighths / 8);
    text_add(&table->cells, parts[eighths % 8]);
    end_cell(table, start);
    table->style = STYLE_PLAIN;
}

void table_finish(Table *table) {
    write_rows(table);
    page_discard(table->page, &table->cells);
    free(table->columns);
}
