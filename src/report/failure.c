#include "report/failure.h"

#include "base/numeral.h"
#include "base/unicode.h"
#include "report/json.h"
#include "report/notes.h"

static void put_place(Text *json, const char *key, size_t place) {
    if (place > 0)
        json_put_whole(json, key, place);
    else
        json_put_null(json, key);
}

static void write_json(Page *page, const Error *error, const char *source, size_t line) {
    Text *json = &page->text;
    Note note = note_of(error);
    json_begin_object(json, NULL);
    json_begin_object(json, "error");
    page_put_note(page, &note);
    put_place(json, "line", line);
    put_place(json, "column", error->column);
    if (source)
        json_put_string(json, "source", source);
    json_end_object(json);
    json_end_object(json);
    page_newline(page);
}

/* A tab is common in a table, and its width is the terminal's secret: show a space. */
static void add_excerpt(Text *text, const char *bytes, size_t length) {
    for (const char *tab; (tab = memchr(bytes, '\t', length)); bytes = tab + 1) {
        text_add_printable(text, bytes, (size_t)(tab - bytes));
        text_add_char(text, ' ');
        length -= (size_t)(tab - bytes) + 1;
    }
    text_add_printable(text, bytes, length);
}

static void write_gutter(Page *page, const char *label, size_t width) {
    page_style(page, STYLE_FAINT);
    text_repeat(&page->text, " ", width - strlen(label));
    text_add(&page->text, label);
    text_add(&page->text, " | ");
    page_style(page, STYLE_PLAIN);
}

static void write_excerpt(Page *page, const Error *error, const char *label) {
    size_t length = strlen(error->excerpt), mark = MIN(error->mark, length);
    size_t gutter = strlen(label) + 1;
    Text before = {0};
    add_excerpt(&before, error->excerpt, mark);
    write_gutter(page, label, gutter);
    add_excerpt(&page->text, error->excerpt, length);
    page_newline(page);
    write_gutter(page, "", gutter);
    text_repeat(&page->text, " ", display_width(before.bytes, before.length));
    page_style(page, STYLE_BAD);
    text_add_char(&page->text, '^');
    page_style(page, STYLE_PLAIN);
    page_newline(page);
    page_discard(page, &before);
}

static void write_source(Page *page, const char *source, size_t line, size_t column) {
    text_add(&page->text, "  --> ");
    text_add_printable(&page->text, source, strlen(source));
    if (line > 0) {
        text_add_char(&page->text, ':');
        text_add(&page->text, numeral(line).text);
    }
    if (line > 0 && column > 0) {
        text_add_char(&page->text, ':');
        text_add(&page->text, numeral(column).text);
    }
    page_newline(page);
}

static void write_text(Page *page, const Error *error, const char *source, size_t line) {
    page_style(page, STYLE_BAD);
    SAY(page, MSG_ERROR_LABEL);
    page_style(page, STYLE_PLAIN);
    text_add_char(&page->text, ' ');
    text_add_cause(&page->text, error, page->options->language);
    page_newline(page);
    if (source)
        write_source(page, source, line, error->column);
    if (error->excerpt[0])
        write_excerpt(page, error, source || line > 1 ? numeral(line).text : "");
}

void page_failure(Page *page, const Error *error, const char *source, size_t line) {
    if (page->options->format == FORMAT_JSON)
        write_json(page, error, source, line);
    else
        write_text(page, error, source, line);
}
