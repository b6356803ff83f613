/* The forms are tried from the strictest to the most forgiving: a literal, a die a line, a table.
 * A table may have a title and takes any word for a name, so it would swallow a slip in one of
 * the others. A text that shows the marks of a stricter form therefore never gets that far. */
#include "read/forms.h"

#include "read/line.h"
#include "read/lines.h"
#include "read/literal/literal.h"
#include "read/plain.h"
#include "read/read.h"
#include "read/skips.h"
#include "read/table/choice.h"
#include "read/table/table.h"
#include "read/tabletop.h"

/* The code inside the ``` of a chat or a README. */
static Span unfenced(Span text) {
    Span rest = text, line;
    do
        line = take_line(&rest);
    while (is_empty(line) && rest.at < rest.end);
    if (!take_text(&line, "```") || span_contains(line, "`[{(,"))
        return text;
    Span inside = {rest.at, text.end};
    while (rest.at < rest.end)
        if (span_is(line = take_line(&rest), "```") && is_empty(trimmed(rest)))
            inside.end = line.at;
    return inside;
}

/* A list in quotes: cmd.exe passes on single ones, and a chat shows code in backticks. */
static Span unquoted(Span text) {
    Span rest = head_of(text);
    while (is_one_of(peek(rest), " \t\n"))
        next(&rest);
    int mark = next(&rest);
    if (!is_one_of(mark, "'\"`") || !is_one_of(peek(rest), "[{"))
        return text;
    rest.end = text.end;
    Span inside = take_until(&rest, (const char[]){(char)mark, '\0'});
    return take(&rest, mark) && is_empty(trimmed(rest)) ? inside : text;
}

/* The option, if any, that only a table could obey. */
static const char *table_option(const Options *options) {
    if (options->dice_in != DICE_IN_AUTO && options->dice_in != DICE_IN_ROWS)
        return "--dice-in";
    if (options->decimal == DECIMAL_COMMA)
        return "--decimal";
    return options->header == HEADER_YES ? "--header" : NULL;
}

static Pool *refuse_table_option(Reader *reader) {
    (void)REFUSE(reader, NULL, MSG_TABLE_OPTION, table_option(reader->options));
    return NULL;
}

/* Whether the last line is marked, or any that could not be a title such as "Season: 2024". The
 * start of a long log is enough to go by. */
static bool has_marked_lines(Span text, bool first_may_be_header) {
    enum { MOST_BYTES = 1 << 18 };
    if (span_length(text) > MOST_BYTES)
        text.end = text.at + MOST_BYTES;
    bool marked = false;
    for (Span line; next_line(&text, &line); first_may_be_header = false) {
        marked = !first_may_be_header && is_marked_line(line);
        if (marked && !is_prose(line))
            return true;
    }
    return marked;
}

/* Whether an error may only mean that the text is in another form. */
static bool is_about_form(const Error *error) {
    switch (error->message) {
    case MSG_NOT_A_NUMBER:
    case MSG_UNEXPECTED:
    case MSG_UNCLOSED:
    case MSG_ENDS_EARLY:
    case MSG_DASH_OR_MINUS:
    case MSG_MIXED_SEPARATORS:
    case MSG_NO_FACES:
    case MSG_SUMMARY:
        return true;
    default:
        return false;
    }
}

/* Whether a table could make sense of what the lines reader has just refused. With no other
 * delimiter at hand, it would split 1,500 in two. */
static bool may_be_table(const Error *error, Span text) {
    if (error->message == MSG_MIXED_SEPARATORS && !span_contains(text, "\t;|"))
        return false;
    return is_about_form(error) && !has_marked_lines(text, false);
}

/* Whether a header comes second, under a title that may start as dice do: `[2024] Scores`. */
static bool has_title_and_header(Span text) {
    Span title, line;
    if (!next_line(&text, &title))
        return false;
    while (next_line(&text, &line))
        if (!has_only(line, ",; \t"))
            return is_row_of_headings(line);
    return false;
}

/* After a literal has failed. If this fails too, the one that got further names the cause. */
static Pool *read_lines_instead(Reader *reader, Span text, bool titled) {
    Error literal_error = *reader->error;
    const char *literal_fault = reader->fault;
    bool reached_end = !literal_fault || literal_error.message == MSG_UNCLOSED;
    Pool *pool = read_lines(reader, text, titled);
    if (!pool && is_about_form(reader->error) && (reached_end || literal_fault >= reader->fault)) {
        *reader->error = literal_error;
        reader->fault = literal_fault;
    }
    return pool;
}

static Pool *read_for_table_option(Reader *reader, Span text, bool separate_words) {
    Likelihood likelihood;
    pool_release(read_literal(reader, text, &likelihood));
    bool is_table = (likelihood == LITERAL_UNLIKELY && !has_marked_lines(text, true)) ||
                    (likelihood != LITERAL_CERTAIN && has_title_and_header(text));
    return is_table && !separate_words ? read_table(reader, text) : refuse_table_option(reader);
}

/* The columns are a table's or the keys of records. The options' own errors say what is amiss with
 * either, so a glance at the start is enough. */
static Pool *read_for_column_option(Reader *reader, Span text, bool separate_words) {
    InputForm form = reader->options->input;
    Parser parser = {.reader = reader};
    parse_statements(&parser, head_of(text), &(Node){0});
    parser_free(&parser);
    if (form == INPUT_JSON || (form == INPUT_AUTO && parser.likelihood == LITERAL_CERTAIN))
        return read_records(reader, text);
    Span first = text, line;
    bool is_lines = form == INPUT_LINES || separate_words ||
                    (form == INPUT_AUTO && next_line(&first, &line) && is_marked_line(line) &&
                     has_marked_lines(head_of(first), false));
    if (!is_lines)
        return read_table(reader, text);
    (void)REFUSE(reader, NULL, MSG_COLUMN_OPTION, column_option(reader->options));
    return NULL;
}

/* The first `[[1` or `{{1`, or NULL. */
static const char *find_nested_list(Span text) {
    while (take_until(&text, "[{"), !is_empty(text)) {
        const char *start = text.at;
        size_t depth = 0;
        while (is_one_of(peek(text), "[{ \t\n"))
            depth += closer_of(next(&text)) != 0;
        if (depth > 1 && starts_number(text))
            return start;
    }
    return NULL;
}

/* No form could read a text that has a pool's literal inside it. What a line or a cell lacks is
 * then beside the point: the cause is the program or the prose around the literal. */
static void blame_surroundings(Reader *reader, Span text) {
    Message cause = reader->error->message;
    bool is_vague = is_about_form(reader->error) || cause == MSG_HEADING_OR_DICE ||
                    cause == MSG_ONLY_HEADER || cause == MSG_BAD_CELL ||
                    cause == MSG_BAD_CELL_ON_TOP;
    const char *list = is_vague ? find_nested_list(text) : NULL;
    if (list)
        (void)REFUSE(reader, list, MSG_TEXT_AROUND_LIST);
}

static Pool *read_literal_or_advise(Reader *reader, Span text, Likelihood *likelihood) {
    Pool *pool = read_literal(reader, text, likelihood);
    Message cause = pool ? MSG_NO_DICE : reader->error->message;
    if (*likelihood == LITERAL_CERTAIN &&
        (cause == MSG_NOT_A_DIE || cause == MSG_UNKNOWN_KEY || cause == MSG_NOT_A_NUMBER ||
         cause == MSG_DUPLICATE_NAME || cause == MSG_SEVERAL_POOLS))
        offer_record_keys(reader, text);
    return pool;
}

static Pool *read_guessed_form(Reader *reader, Span text, bool separate_words) {
    if (table_option(reader->options))
        return read_for_table_option(reader, text, separate_words);
    Likelihood likelihood;
    Pool *pool = read_literal_or_advise(reader, text, &likelihood);
    if (pool || likelihood == LITERAL_CERTAIN || is_past_limit(reader->error))
        return pool;
    bool likely = likelihood == LITERAL_LIKELY;
    pool = (likely ? read_lines_instead : read_lines)(reader, text, !separate_words);
    if (!pool && !separate_words && !is_past_limit(reader->error) &&
        (has_title_and_header(text) || (!likely && may_be_table(reader->error, text))))
        pool = read_table(reader, text);
    if (!pool)
        blame_surroundings(reader, text);
    return pool;
}

static Pool *read_text(Reader *reader, void *are_words) {
    if (!check_text(reader, reader->text))
        return NULL;
    const Options *options = reader->options;
    Span text = unquoted(unfenced(reader->text));
    bool separate_words = *(bool *)are_words;
    if (column_option(options))
        return read_for_column_option(reader, text, separate_words);
    switch (options->input) {
    case INPUT_AUTO:
        return read_guessed_form(reader, text, separate_words);
    case INPUT_JSON:
        return table_option(options) ? refuse_table_option(reader)
                                     : read_literal_or_advise(reader, text, &(Likelihood){0});
    case INPUT_LINES:
        return table_option(options) && options->header != HEADER_YES
                   ? refuse_table_option(reader)
                   : read_lines(reader, text, !separate_words);
    default:
        return read_table(reader, text);
    }
}

Pool *read_under_options(Reader *reader, Source *source, void *input) {
    Skips skips;
    Budget budget;
    start_reading_budget(&budget, reader->options->limits);
    reader->budget = &budget;
    Pool *pool = skips_start(reader, &skips) ? source(reader, input) : NULL;
    /* A guess that was cut short may have gone either way. */
    bool is_read =
        (!budget.spent || REFUSE(reader, NULL, MSG_STOPPED)) && pool && check_skips_met(reader) &&
        note_explosions(reader) &&
        (notes_add_all(&pool->notes, &reader->notes, reader->error) || blame(reader, NULL));
    names_free(&skips.met);
    notes_free(&reader->notes);
    reader->skips = NULL;
    reader->budget = NULL;
    if (is_read)
        return pool;
    pool_release(pool);
    return NULL;
}

Pool *read_any_form(Reader *reader, Span text, bool separate_words) {
    reader->text = text;
    return read_under_options(reader, read_text, &separate_words);
}

bool check_no_table_options(Reader *reader) {
    if (column_option(reader->options))
        return REFUSE(reader, NULL, MSG_COLUMN_OPTION, column_option(reader->options));
    return !table_option(reader->options) || refuse_table_option(reader);
}

Pool *read_pool(const char *text, size_t length, const Options *options, Error *error) {
    Span whole = length > 0 ? (Span){text, text + length} : span_of("");
    bool as_written = options->input <= INPUT_JSON && !options->skip && !table_option(options) &&
                      !column_option(options) && !options->min_faces;
    Pool *pool = as_written && length <= MAX_INPUT_BYTES ? read_plain(whole) : NULL;
    if (pool)
        return pool;
    Reader reader = {.options = options, .error = error};
    pool = read_any_form(&reader, whole, false);
    if (!pool)
        place_fault(&reader, whole);
    return pool;
}
