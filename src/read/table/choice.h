/* The columns that the options name: --faces, --name, --skip and one for each trait. */
#ifndef READ_TABLE_CHOICE_H
#define READ_TABLE_CHOICE_H

#include "read/table/grid.h"

#define NO_COLUMN SIZE_MAX

/* The first of these options that is set, --skip aside, or NULL. */
const char *column_option(const Options *options);

/* The name of a trait's option, and the column that it names, or NULL. */
const char *trait_option(Trait trait);
const char *trait_heading(const Options *options, Trait trait);

/* Whether an option calls a column by its heading, and not by its number, as in #3. */
bool names_headings(const Options *options);

/* Whether `row` has every heading that the options call for. */
bool has_named_headings(Reader *reader, const Grid *grid, const Row *row);

/* Sets the traits' cells aside, and drops the columns that hold no faces. If --name or --faces
 * finds the dice's names, they become the first column and `has_names` is set. */
bool choose_columns(Reader *reader, Grid *grid, bool has_header, bool *has_names);

/* Its heading, or else its number. */
Name name_of_column(const Grid *grid, bool has_header, size_t column);

/* Adds to `list` the shortest value of --faces that names just the `wanted` columns. */
void list_columns(Text *list, const Grid *grid, bool has_header, const bool *wanted);

#endif
