#include "api/api.h"

#include "dicepick_form.h"
#include "read/table/preview.h"
#include "report/json.h"

static const char *const use_names[] = {
    [TRAIT_HANDICAP] = "handicap", [TRAIT_COST] = "cost", [TRAIT_ROLE] = "role",
    [TRAIT_GROUP] = "group",       [USE_NAME] = "name",   [USE_FACES] = "faces",
    [USE_IGNORED] = "ignored"};

static const char *const layout_names[] = {[DICE_IN_AUTO] = "auto",
                                           [DICE_IN_ROWS] = "rows",
                                           [DICE_IN_COLUMNS] = "columns",
                                           [DICE_IN_RECORDS] = "records",
                                           [DICE_IN_WEIGHTS] = "weights"};

static void put_cell(Text *json, const char *key, const Grid *grid, size_t row, size_t column) {
    Name name;
    bool fits = name_of(cell_label(grid, grid_cell(grid, &grid->rows[row], column)), &name);
    json_put_string(json, key, fits ? name.text : "…");
}

static void put_columns(Text *json, const Preview *preview) {
    json_begin_array(json, "columns");
    for (size_t column = 0; column < preview->grid.width; column++) {
        json_begin_object(json, NULL);
        json_put_whole(json, "number", grid_column_number(&preview->grid, column));
        if (preview->has_header)
            put_cell(json, "heading", &preview->grid, 0, column);
        else
            json_put_null(json, "heading");
        json_put_string(json, "use", use_names[preview->uses[column]]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_preview(Text *json, const Preview *preview, size_t most_rows) {
    const Grid *grid = &preview->grid;
    size_t height = grid->height - preview->has_header;
    json_begin_object(json, NULL);
    put_columns(json, preview);
    json_begin_array(json, "rows");
    for (size_t row = 0; row < MIN(height, most_rows); row++) {
        json_begin_array(json, NULL);
        for (size_t column = 0; column < grid->width; column++)
            put_cell(json, NULL, grid, preview->has_header + row, column);
        json_end_array(json);
    }
    json_end_array(json);
    json_put_whole(json, "height", height);
    json_put_string(json, "dice_in", layout_names[preview->dice_in]);
    json_end_object(json);
}

char *dicepick_table_preview(const char *text, size_t length, size_t most_rows,
                             const dicepick_options *options) {
    Span whole = length > 0 ? (Span){text, text + length} : span_of("");
    Preview preview;
    Text json = {0};
    if (preview_table(whole, options_or_default(options), &preview))
        put_preview(&json, &preview, most_rows);
    else
        text_add(&json, "null");
    preview_free(&preview);
    Error ignored;
    return text_finish(&json, &ignored);
}
