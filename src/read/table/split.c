#include "read/table/split.h"

#include "read/line.h"

#include <csv.h>

/* ---- Which delimiter ------------------------------------------------------------------------ */

/* Each may stand inside the cells of a table that an earlier one parts: `red<TAB>1,2,3`. */
static const char delimiters[] = "|\t;,";

typedef enum { NOWHERE, AT_AN_END, BETWEEN_CELLS } Presence;

static Presence presence_of(int delimiter, Span line) {
    Presence presence = NOWHERE;
    bool in_quotes = false, due = false;
    int previous = 0; /* the last character that was neither a blank nor the delimiter */
    for (int character; (character = next(&line)) != END_OF_TEXT;) {
        in_quotes ^= character == '"';
        bool only_pads = delimiter == '\t' && is_one_of(previous, ",;");
        if (character == delimiter && !in_quotes && !only_pads) {
            presence = AT_AN_END;
            due = previous != 0 || delimiter == '|';
        } else if (!is_blank(character)) {
            if (due)
                return BETWEEN_CELLS;
            previous = character;
        }
    }
    return presence;
}

/* The heads of the first lines that say anything. */
typedef struct {
    Span lines[100];
    size_t count;
} Sample;

static Sample sample_of(Span text) {
    Sample sample = {.count = 0};
    while (sample.count < LENGTH(sample.lines) && !is_empty(text)) {
        if (take(&text, '\n'))
            continue;
        Span line = head_of(take_until(&text, "\n"));
        if (!starts_comment(line))
            sample.lines[sample.count++] = line;
    }
    return sample;
}

/* A title may have a comma or two, but more make a row, however many of its cells are words. */
static bool is_parted_by_any(const char *others, Span line) {
    enum { MOST_IN_A_TITLE = 2 };
    size_t marks = 0;
    for (Span rest = line; take_until(&rest, others), next(&rest) != END_OF_TEXT;)
        marks++;
    return marks > MOST_IN_A_TITLE || (marks > 0 && !is_prose(line));
}

static bool parts_most_lines(const char *delimiter, const Sample *sample) {
    size_t parted = 0, against = 0;
    for (const Span *sampled = sample->lines; sampled < sample->lines + sample->count; sampled++) {
        Span line = *sampled;
        Presence presence = presence_of(*delimiter, line);
        parted += presence == BETWEEN_CELLS;
        against += presence == NOWHERE && is_parted_by_any(delimiter + 1, line);
    }
    return parted > 0 && parted >= against;
}

static int choose_delimiter(const Options *options, Span text) {
    if (options->input == INPUT_TSV || options->input == INPUT_MARKDOWN)
        return options->input == INPUT_TSV ? '\t' : '|';
    bool is_csv = options->input == INPUT_CSV;
    Sample sample = sample_of(text);
    for (const char *delimiter = is_csv ? ";," : delimiters; *delimiter != ','; delimiter++)
        if (parts_most_lines(delimiter, &sample))
            return *delimiter;
    if (options->decimal == DECIMAL_COMMA && !span_contains(text, "\""))
        return is_csv ? ';' : ' ';
    return is_csv || parts_most_lines(",", &sample) ? ',' : ' ';
}

/* Excel's way to name it: a first line of `sep=;`. */
static bool take_stated_delimiter(Span *text, int *delimiter) {
    Span rest = *text;
    if (!take_text(&rest, "sep=") || !is_one_of(peek(rest), delimiters) ||
        peek_second(rest) != '\n')
        return false;
    *delimiter = next(&rest);
    next(&rest);
    *text = rest;
    return true;
}

/* ---- CSV and TSV ---------------------------------------------------------------------------- */

/* libcsv knows where a field ends but cannot say where that is, so a quoted one is fed up to one
 * delimiter or line ending at a time. The cell is then the text that was fed, with its place. */
typedef struct {
    struct csv_parser parser;
    bool field_ended;
    bool is_stated; /* by --input or by sep=, so the text is CSV and nothing else */
} Csv;

static void end_field(void *bytes, size_t length, void *csv) {
    (void)bytes;
    (void)length;
    ((Csv *)csv)->field_ended = true;
}

static bool feed(Reader *reader, Csv *csv, Span piece) {
    size_t fed = csv_parse(&csv->parser, piece.at, span_length(piece), end_field, NULL, csv);
    if (fed == span_length(piece))
        return true;
    if (csv_error(&csv->parser) == CSV_EPARSE)
        return REFUSE(reader, piece.at + fed, MSG_STRAY_QUOTE);
    return REFUSE(reader, NULL, MSG_OUT_OF_MEMORY);
}

/* Leaves the text at the first byte of the cell itself, past a byte order mark too. */
static void skip_padding(Span *text, int delimiter) {
    for (Span rest = *text; rest.at < rest.end; *text = rest) {
        int character = fold(next_code_point(&rest));
        if (character == delimiter || !(is_blank(character) || character == INVISIBLE))
            return;
    }
}

static bool take_quoted_cell(Reader *reader, Grid *grid, Csv *csv, Span *text, int *ending) {
    const char stops[] = {(char)grid->delimiter, '\n', '\0'};
    Span cell = *text;
    csv->field_ended = false;
    do {
        Span piece = take_until(text, stops);
        cell.end = piece.end;
        *ending = next(text);
        if (!keep_reading(reader) || !feed(reader, csv, piece) ||
            !feed(reader, csv, (Span){stops, stops + 1}))
            return false;
    } while (!csv->field_ended && *ending != END_OF_TEXT);
    if (!csv->field_ended)
        return REFUSE(reader, cell.at, MSG_UNCLOSED, "\"", "\"");
    cell = trimmed(cell);
    return grid_add_cell(reader, grid, (Span){cell.at + 1, cell.end - 1}, true);
}

/* A quote inside it is only a mark, as in: 5" die */
static bool take_bare_cell(Reader *reader, Grid *grid, Span *text, int *ending) {
    const char stops[] = {(char)grid->delimiter, '\n', '\0'};
    Span cell = take_until(text, stops), inside;
    *ending = next(text);
    if (peek(cell) == '"') { /* a word processor's curly one */
        Span rest = trimmed(cell);
        if (take_quoted(&rest, &inside) && is_empty(rest))
            cell = inside;
    }
    return grid_add_cell(reader, grid, cell, false);
}

/* Nearly every cell is a few digits or a word, and nothing about it needs a second look. */
static bool take_everyday_cell(Span *text, int delimiter, Span *cell, CellKind *kind) {
    const char *start = text->at, *at = start, *end = text->end;
    bool are_digits = true;
    for (; at < end && (signed char)*at > ' ' && *at != delimiter; at++)
        are_digits &= is_digit(*at);
    if (at == start || at == end || *start == '"' ||
        (*at != delimiter && *at != '\n' && *at != '\r'))
        return false;
    bool may_be_die = lower(*start) == 'd' || start[1] == '/'; /* or N/A */
    cell->at = start;
    cell->end = text->at = at;
    *kind = are_digits ? CELL_PLAIN : is_letter(*start) && !may_be_die ? CELL_TEXT : kind_of(*cell);
    return true;
}

/* Consumes a cell, and gives the character that ended it. */
static bool take_csv_cell(Reader *reader, Grid *grid, Csv *csv, Span *text, int *ending) {
    Span cell;
    CellKind kind;
    if (take_everyday_cell(text, grid->delimiter, &cell, &kind)) {
        *ending = next(text);
        return grid_add_cell_of_kind(reader, grid, cell, kind, false);
    }
    skip_padding(text, grid->delimiter);
    return text->at < text->end && *text->at == '"'
               ? take_quoted_cell(reader, grid, csv, text, ending)
               : take_bare_cell(reader, grid, text, ending);
}

static bool take_csv_row(Reader *reader, Grid *grid, Csv *csv, Span *text) {
    for (int ending = grid->delimiter; ending == grid->delimiter;)
        if (!take_csv_cell(reader, grid, csv, text, &ending))
            return false;
    return true;
}

/* ---- Markdown, and columns parted by spaces ------------------------------------------------- */

/* `**red**` is red. */
static Span without_emphasis(Span cell) {
    cell = trimmed(cell);
    while (span_length(cell) > 2 && is_one_of(*cell.at, "*_`") && cell.end[-1] == *cell.at)
        cell = (Span){cell.at + 1, cell.end - 1};
    return cell;
}

static bool split_markdown_row(Reader *reader, Grid *grid, Span line) {
    take(&line, '|');
    while (!is_empty(line)) {
        Span cell = line;
        while (take_until(&line, "|\\"), take(&line, '\\'))
            next(&line);
        cell.end = line.at;
        next(&line);
        if (!grid_add_cell(reader, grid, without_emphasis(cell), false))
            return false;
    }
    return true;
}

static bool split_spaced_row(Reader *reader, Grid *grid, Span line) {
    for (; !is_empty(line); skip_blanks(&line)) {
        Span cell;
        if (peek(line) != '"' || !take_quoted(&line, &cell))
            cell = take_until(&line, " \t");
        if (!grid_add_cell(reader, grid, cell, false))
            return false;
    }
    return true;
}

/* ---- Rows ----------------------------------------------------------------------------------- */

/* Markdown needs only one dash in each cell of the rule under its header. */
static bool is_markdown_rule(Span line) {
    return has_only(line, "|-: \t") && span_contains(line, "|") && span_contains(line, "-");
}

/* Whether any cell after the first is a number. */
static bool has_later_number(Span line, int delimiter) {
    const char stops[] = {(char)delimiter, '\0'};
    for (take_until(&line, stops); take(&line, delimiter);)
        if (is_number_cell((Cell){.kind = kind_of(trimmed(take_until(&line, stops))) & 0xF}))
            return true;
    return false;
}

/* CSV has no comments, but text that was typed may. One that could be a row gets a note. */
static bool note_comment(Reader *reader, const Grid *grid, Span line) {
    if (reader->notes.count > 0 || !has_later_number(line, grid->delimiter))
        return true;
    return NOTE(&reader->notes, reader->error, MSG_COMMENT_OR_ROW, quote(line).text,
                grid->delimiter == '\t' ? "tsv" : "csv") ||
           blame(reader, NULL);
}

static bool take_row(Reader *reader, Grid *grid, Csv *csv, Span *text) {
    if (take(text, '\n'))
        return true;
    bool is_csv = csv->is_stated || !is_one_of(grid->delimiter, "| ");
    if (is_csv && is_alphanumeric(peek(*text)))
        return take_csv_row(reader, grid, csv, text);
    Span rest = *text, line = take_line(&rest);
    bool underlines = !is_csv && grid->delimiter == '|' && is_markdown_rule(line);
    if (underlines && grid->height > 0)
        grid->rows[grid->height - 1].above_rule = true;
    bool is_comment =
        starts_comment(line) && !(csv->is_stated && presence_of(grid->delimiter, line) != NOWHERE);
    if (underlines || is_comment || is_rule(line)) {
        *text = rest;
        return !is_comment || !is_csv || note_comment(reader, grid, line);
    }
    if (is_csv)
        return take_csv_row(reader, grid, csv, text);
    *text = rest;
    return (grid->delimiter == '|' ? split_markdown_row : split_spaced_row)(reader, grid, line);
}

bool split_table(Reader *reader, Span text, Grid *grid) {
    enum { FIELD_BLOCK = 1 << 16 }; /* libcsv's buffer grows by steps, not by doubling */
    *grid = (Grid){.text = text};
    InputForm form = reader->options->input;
    Csv csv = {.is_stated = take_stated_delimiter(&text, &grid->delimiter)};
    if (!csv.is_stated)
        grid->delimiter = choose_delimiter(reader->options, text);
    csv.is_stated |= form == INPUT_CSV || form == INPUT_TSV;
    csv_init(&csv.parser, CSV_STRICT);
    csv_set_delim(&csv.parser, (unsigned char)grid->delimiter);
    csv_set_blk_size(&csv.parser, FIELD_BLOCK);
    bool split = true;
    while (split && !is_empty(text))
        split = keep_reading(reader) && take_row(reader, grid, &csv, &text) &&
                grid_end_row(reader, grid);
    csv_free(&csv.parser);
    return split;
}
