#include "read/table/choice.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/number.h"
#include "read/skips.h"
#include "read/table/owners.h"

#include <stdlib.h>

const char *trait_option(Trait trait) {
    return (const char *const[]){"--handicap", "--cost", "--role", "--group"}[trait];
}

const char *trait_heading(const Options *options, Trait trait) {
    return (const char *const[]){options->handicap, options->cost, options->role,
                                 options->group}[trait];
}

const char *column_option(const Options *options) {
    if (options->faces || options->name)
        return options->faces ? "--faces" : "--name";
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (trait_heading(options, trait))
            return trait_option(trait);
    return NULL;
}

/* ---- Patterns ------------------------------------------------------------------------------- */

/* Only the last * met ever needs to take more. */
static bool matches(const char *pattern, const char *text, bool any_case) {
    const char *after_star = NULL, *taken = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = text;
        } else if (*pattern == *text || (any_case && lower(*pattern) == lower(*text))) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++taken;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static bool is_column_number(const char *pattern, uint64_t *number) {
    return pattern[0] == '#' && is_count(span_of(pattern + 1), number);
}

/* Flags the columns that `pattern` names, and returns how many. Case counts only if that leaves
 * some. `header` may be NULL. */
static size_t find_columns(const Grid *grid, const Row *header, const char *pattern, bool *found) {
    size_t count = 0;
    Name heading;
    for (int any_case = 0; any_case <= 1 && count == 0; any_case++) {
        for (size_t column = 0; column < grid->width; column++) {
            found[column] = header &&
                            name_of(cell_label(grid, grid_cell(grid, header, column)), &heading) &&
                            matches(pattern, heading.text, any_case);
            count += found[column];
        }
    }
    uint64_t number;
    if (count > 0 || !is_column_number(pattern, &number))
        return count;
    for (size_t column = 0; column < grid->width; column++)
        count += found[column] = grid_column_number(grid, column) == number;
    return count;
}

/* An option that takes one column may have a comma in it. */
static bool read_pattern(Reader *reader, const char *value, Name *pattern) {
    Span text = span_of(value);
    return read_name(reader, take_label(&text, ""), pattern) || blame(reader, NULL);
}

/* Whether `holds` is true of every pattern in the options. */
static bool all_patterns(const Options *options, bool holds(const char *, void *), void *context) {
    Reader reader = {.options = options, .error = &(Error){0}};
    Name pattern;
    for (Span list = span_of(options->faces ? options->faces : ""); !is_empty(list);)
        if (!take_listed_name(&reader, &list, &pattern) || !holds(pattern.text, context))
            return false;
    for (Trait trait = 0; trait <= TRAIT_COUNT; trait++) {
        const char *value = trait < TRAIT_COUNT ? trait_heading(options, trait) : options->name;
        if (value && (!read_pattern(&reader, value, &pattern) || !holds(pattern.text, context)))
            return false;
    }
    return true;
}

static bool needs_no_header(const char *pattern, void *unused) {
    (void)unused;
    return is_column_number(pattern, &(uint64_t){0});
}

bool names_headings(const Options *options) {
    return column_option(options) && !all_patterns(options, needs_no_header, NULL);
}

typedef struct {
    Reader *reader;
    Grid *grid;
    const Row *header; /* or NULL */
    bool *found;       /* these have a flag for each column */
    bool *is_face, *is_taken;
} Choice;

static bool finds_a_column(const char *pattern, void *context) {
    const Choice *choice = context;
    return find_columns(choice->grid, choice->header, pattern, choice->found) > 0;
}

bool has_named_headings(Reader *reader, const Grid *grid, const Row *row) {
    Choice choice = {.grid = (Grid *)grid,
                     .header = row,
                     .found = allocate(grid->width, sizeof(bool), reader->error)};
    bool has_all = choice.found && all_patterns(reader->options, finds_a_column, &choice);
    free(choice.found);
    return has_all;
}

/* ---- Choosing ------------------------------------------------------------------------------- */

Name name_of_column(const Grid *grid, bool has_header, size_t column) {
    Name name;
    if (has_header && name_of(grid_heading(grid, column), &name) && name.text[0])
        return name;
    Numeral number = numeral(grid_column_number(grid, column));
    name.text[0] = '#';
    memcpy(name.text + 1, number.text, strlen(number.text) + 1);
    return name;
}

/* The message lists the columns that were `found`, or all if none was. */
static bool refuse_pattern(const Choice *choice, const char *option, const char *pattern,
                           size_t count) {
    const Grid *grid = choice->grid;
    Text list = {0};
    for (size_t column = 0; column < grid->width && list.length < ERROR_VALUE_SIZE; column++) {
        if (count > 0 && !choice->found[column])
            continue;
        text_add(&list, list.length > 0 ? ", " : "");
        text_add(&list, name_of_column(grid, choice->header && count == 0, column).text);
    }
    (void)REFUSE(choice->reader, row_place(grid, grid->rows),
                 count > 0 ? MSG_SEVERAL_COLUMNS : MSG_NO_SUCH_COLUMN, option, pattern,
                 text_string(&list));
    text_free(&list);
    return false;
}

static bool take_column(Choice *choice, const char *option, const char *value, size_t *column) {
    Name pattern;
    *column = NO_COLUMN;
    if (!value)
        return true;
    if (!read_pattern(choice->reader, value, &pattern))
        return false;
    size_t count = find_columns(choice->grid, choice->header, pattern.text, choice->found);
    if (count != 1)
        return refuse_pattern(choice, option, pattern.text, count);
    for (*column = 0; !choice->found[*column];)
        ++*column;
    choice->is_taken[*column] = true;
    return true;
}

/* A * passes over the columns that have another use, so it waits until those are known. */
static bool take_faces(Choice *choice, bool with_stars) {
    const Grid *grid = choice->grid;
    Name pattern;
    for (Span list = span_of(choice->reader->options->faces); !is_empty(list);) {
        if (!take_listed_name(choice->reader, &list, &pattern))
            return false;
        if (!pattern.text[0] || with_stars != (strchr(pattern.text, '*') != NULL))
            continue;
        if (find_columns(grid, choice->header, pattern.text, choice->found) == 0)
            return refuse_pattern(choice, "--faces", pattern.text, 0);
        for (size_t column = 0; column < grid->width; column++) {
            choice->is_face[column] |=
                choice->found[column] && !(with_stars && choice->is_taken[column]);
            choice->is_taken[column] |= choice->found[column];
        }
    }
    return true;
}

static bool set_traits_aside(Choice *choice) {
    Reader *reader = choice->reader;
    Grid *grid = choice->grid;
    size_t columns[TRAIT_COUNT];
    bool has_any = false;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!take_column(choice, trait_option(trait), trait_heading(reader->options, trait),
                         &columns[trait]))
            return false;
        has_any |= columns[trait] != NO_COLUMN;
    }
    if (!has_any)
        return true;
    if (!claim_memory(reader, (double)grid->height * sizeof(Cell[TRAIT_COUNT]), NULL))
        return false;
    grid->aside = allocate(grid->height, sizeof(Cell[TRAIT_COUNT]), reader->error);
    for (size_t i = 0; grid->aside && i < grid->height; i++) {
        Row *row = &grid->rows[i];
        row->aside = (uint32_t)(i * TRAIT_COUNT);
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
            grid->aside[row->aside + trait] = grid_cell(grid, row, columns[trait]);
    }
    return grid->aside || blame(reader, NULL);
}

/* Keeps the faces, behind the names if there are any. */
static bool keep_chosen(Choice *choice, size_t names) {
    Grid *grid = choice->grid;
    bool *dropped = choice->found;
    size_t before_names = 0;
    for (size_t column = 0; column < grid->width; column++) {
        dropped[column] = !choice->is_face[column] && column != names;
        before_names += !dropped[column] && column < names;
    }
    uint32_t top = grid->rows[0].first;
    if (!grid_drop_columns(grid, dropped, choice->reader->error))
        return blame(choice->reader, NULL);
    if (choice->header && grid->height > 0 && grid->rows[0].first != top)
        grid->height = 0; /* the whole header went, and what is under no heading is no die */
    if (names == NO_COLUMN || before_names == 0 || grid->height == 0)
        return true;
    for (const Row *row = grid->rows; row < grid->rows + grid->height; row++)
        if (row->width <= before_names)
            return REFUSE(choice->reader, row_place(grid, row), MSG_EMPTY_NAME);
    grid_move_column_first(grid, before_names);
    return true;
}

static bool choose(Choice *choice, bool *has_names) {
    Reader *reader = choice->reader;
    const Options *options = reader->options;
    const Grid *grid = choice->grid;
    size_t names;
    if (!take_column(choice, "--name", options->name, &names) || !set_traits_aside(choice) ||
        (options->faces && !take_faces(choice, false)))
        return false;
    for (size_t column = 0; choice->header && column < choice->header->width; column++)
        choice->is_taken[column] |= is_skipped(reader, grid_heading(grid, column));
    if (options->faces && !options->name &&
        !find_owners(reader, grid, choice->header, choice->is_taken, &names))
        return false;
    *has_names = names != NO_COLUMN;
    if (*has_names)
        choice->is_taken[names] = true;
    for (size_t column = 0; !options->faces && column < grid->width; column++)
        choice->is_face[column] = !choice->is_taken[column];
    return (!options->faces || take_faces(choice, true)) && keep_chosen(choice, names);
}

bool choose_columns(Reader *reader, Grid *grid, bool has_header, bool *has_names) {
    size_t width = grid->width;
    bool *flags = allocate(width, 3 * sizeof *flags, reader->error);
    if (!flags)
        return blame(reader, NULL);
    Choice choice = {reader, grid,          has_header ? grid->rows : NULL,
                     flags,  flags + width, flags + 2 * width};
    bool chosen = choose(&choice, has_names);
    free(flags);
    return chosen;
}

/* ---- The other way: from columns to the option ---------------------------------------------- */

/* `Game 1` becomes `Game *`, and 1차 becomes *차. */
static Name with_stars_for_numbers(const char *heading) {
    Name pattern;
    char *end = pattern.text;
    for (const char *byte = heading; *byte; byte++)
        if (!is_digit(*byte) || !is_digit(byte[1]))
            *end++ = is_digit(*byte) ? '*' : *byte;
    *end = '\0';
    return pattern;
}

/* Whether `pattern` names `column` and no column that is not wanted. */
static bool names_only(const Grid *grid, const char *pattern, size_t column, const bool *wanted,
                       bool *found) {
    find_columns(grid, grid->rows, pattern, found);
    for (size_t other = 0; other < grid->width; other++)
        if (found[other] && !wanted[other])
            return false;
    return found[column];
}

void list_columns(Text *list, const Grid *grid, bool has_header, const bool *wanted) {
    size_t width = grid->width;
    bool *found = allocate(width, 2 * sizeof *found, &(Error){0}), *listed = found + width;
    list->failed |= !found;
    for (size_t column = 0; found && column < width && list->length < ERROR_VALUE_SIZE; column++) {
        if (!wanted[column] || listed[column])
            continue;
        Name exact = name_of_column(grid, has_header, column);
        Name pattern = with_stars_for_numbers(exact.text);
        if (!has_header || !pattern.text[strspn(pattern.text, "*")] ||
            !names_only(grid, pattern.text, column, wanted, found))
            pattern = exact;
        if (!has_header || !names_only(grid, pattern.text, column, wanted, found))
            pattern = name_of_column(grid, false, column);
        else
            for (size_t other = column; other < width; other++)
                listed[other] |= found[other];
        list_name(list, pattern.text);
    }
    free(found);
}
