#include "read/lines.h"

#include "read/labels.h"
#include "read/line.h"
#include "read/notation.h"
#include "read/skips.h"

/* `Otter (9.0)`. */
static bool take_rating(Entry *entry) {
    Span rest = entry->text, name = trimmed(take_until(&rest, "("));
    bool is_name =
        is_letter(peek(name)) && !starts_notation(name) && !is_letter(peek(entry->label.text));
    Number number;
    if (!is_name || !take(&rest, '('))
        return false;
    skip_blanks(&rest);
    if (!take_number(&rest, &number) || !span_is(trimmed(rest), ")"))
        return false;
    *entry = (Entry){number.text, {.text = name}, entry->copies, true};
    return true;
}

static bool is_rating(Span line) {
    Entry entry = entry_of(line);
    return take_rating(&entry);
}

static bool read_line(Builder *builder, Span line, Entry entry) {
    Reader *reader = builder->reader;
    Label label = entry.label;
    if (is_skipped(reader, label))
        return true;
    if (entry.copies == 0)
        return REFUSE(reader, line.at, MSG_ZERO_DICE, quote(line).text);
    if (entry.text.at == line.at && peek(line) == '-' && is_blank(peek_second(line)))
        return REFUSE(reader, line.at, MSG_DASH_OR_MINUS);
    if (label.escapes == ESCAPE_NONE && !starts_notation(entry.text) && !builder->pool &&
        meaning_of(label) == MEANS_SUMMARY)
        return refuse_unskipped(reader, MSG_SUMMARY, &label, 1);
    if (is_own_number(label.text, builder->survey.dice + 1))
        entry.label = (Label){0};
    return read_entry(builder, entry);
}

/* Whether `line` may be the rest of a named die that `above` broke off after a comma. */
static bool may_continue(Span above, Span line) {
    return above.at && above.end[-1] == ',' && entry_of(above).one_die && starts_number(line) &&
           !is_marked_line(line);
}

static bool read_each_line(Builder *builder, void *input) {
    for (Span text = *(const Span *)input, above = {0}, line; next_line(&text, &line);
         above = line) {
        if (may_continue(above, line))
            return REFUSE(builder->reader, above.end - 1, MSG_BROKEN_LINE);
        if (!keep_reading(builder->reader) || !read_line(builder, line, entry_of(line)))
            return false;
    }
    return true;
}

static bool read_each_rating(Builder *builder, void *input) {
    for (Span text = *(const Span *)input, line; next_line(&text, &line);) {
        Entry entry = entry_of(line);
        if (!take_rating(&entry))
            return REFUSE(builder->reader, line.at, MSG_NOT_A_RATING, quote(line).text);
        if (!keep_reading(builder->reader) || !read_line(builder, line, entry))
            return false;
    }
    return true;
}

/* Consumes a title above them, if there are ratings on the next two lines or on the only one. One
 * alone above other lines is a title itself, as `Scores (2024)` is. */
static bool starts_ratings(Span *text) {
    Span rest = *text, start = rest, line;
    if (!next_line(&rest, &line))
        return false;
    if (!is_rating(line)) {
        start = rest;
        if (span_contains(line, DIGITS "(:=") || !is_prose(line) || !next_line(&rest, &line) ||
            !is_rating(line))
            return false;
    }
    if (next_line(&rest, &line) && !is_rating(line))
        return false;
    *text = start;
    return true;
}

/* Such as the heading of the judge's table, once a web page has turned its tabs into spaces. */
static void skip_title(Span *text) {
    Span rest = *text, title, below;
    if (!next_line(&rest, &title) || span_contains(title, DIGITS))
        return;
    bool is_heading =
        meaning_of((Label){.text = title}) == MEANS_NAME ||
        (span_contains(title, " \t") && !span_contains(title, ":=") && is_prose(title));
    Span after = rest;
    if (is_heading && next_line(&after, &below) && entry_of(below).one_die)
        *text = rest;
}

static size_t count_fields(Span line) {
    size_t count = 0;
    for (; !is_empty(line); next(&line))
        count += !is_empty(take_until(&line, " \t,"));
    return count;
}

/* How many bare lists of `fields` numbers each the text is, or 0 if it is anything else. */
static size_t count_even_rows(Reader *reader, Span text, size_t fields) {
    size_t rows = 0;
    for (Span line; next_line(&text, &line); rows++)
        if (!keep_reading(reader) || count_fields(line) != fields || is_marked_line(line))
            return 0;
    return rows;
}

/* Whether a first line that reads as dice may as well be about the rows under it: their sizes, as
 * in `4 6`, or their columns' names, as in `d4,d6,d8`. */
static bool may_be_heading(Reader *reader, Span first, Span body) {
    uint64_t rows, fields;
    Span sizes = first;
    if (take_count(&sizes, &rows) && skip_blanks(&sizes) && is_count(sizes, &fields))
        return fields > 2 && rows > 1 && count_even_rows(reader, body, (size_t)fields) == rows;
    bool names_columns =
        starts_roll(first) && is_marked_line(first) && !span_contains(first, "[{(+-:=");
    return names_columns && count_fields(first) > 1 &&
           count_even_rows(reader, body, count_fields(first));
}

static bool has_constant_die(Reader *reader, Span text) {
    for (Span line; next_line(&text, &line) && keep_reading(reader);) {
        Span faces = entry_of(line).text;
        Number number;
        if (take_number(&faces, &number) && is_empty(faces))
            return true;
    }
    return false;
}

/* Whether `first` counts the dice of `body`. If those are faulty, it makes no difference. */
static bool is_count_of(Reader *reader, Span first, Span body) {
    uint64_t count;
    Survey survey;
    Entry entry = entry_of(first);
    if (span_is(entry.label.text, "n"))
        first = entry.text;
    return is_count(first, &count) && count > 0 && !has_constant_die(reader, body) &&
           survey_form(reader, read_each_line, &body, &survey) && survey.dice == count;
}

Pool *read_lines(Reader *reader, Span text, bool titled) {
    const Options *options = reader->options;
    Span body = text, first;
    if (next_line(&body, &first))
        text.at = first.at; /* so that the comments above it are passed over only once */
    if (starts_ratings(&text))
        return build_pool(reader, read_each_rating, &text);
    if (titled && options->header == HEADER_AUTO)
        skip_title(&text);
    body = text;
    if (options->header == HEADER_NO || !next_line(&body, &first))
        return build_pool(reader, read_each_line, &text);
    if (options->header == HEADER_YES || is_count_of(reader, first, body))
        return build_pool(reader, read_each_line, &body);
    if (titled && may_be_heading(reader, first, body)) {
        (void)REFUSE(reader, first.at, MSG_HEADING_OR_DICE, quote(first).text);
        return NULL;
    }
    return build_pool(reader, read_each_line, &text);
}
