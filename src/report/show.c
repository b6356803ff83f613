#include "report/lineup.h"
#include "report/report.h"

#include <stdint.h>

static void put_die(Text *json, const Pool *pool, size_t index) {
    const Die *die = &pool->dice[index];
    json_begin_object(json, NULL);
    json_put_string(json, "name", die->name);
    json_begin_array(json, "faces");
    for (size_t i = 0; i < die->face_count; i++)
        json_put_decimal(json, NULL, die->faces[i].value, pool->decimals);
    json_end_array(json);
    json_begin_array(json, "weights");
    for (size_t i = 0; i < die->face_count; i++)
        json_put_whole(json, NULL, die->faces[i].weight);
    json_end_array(json);
    json_put_real(json, "mean", pool_die_mean(pool, index));
    json_begin_array(json, "range");
    json_put_decimal(json, NULL, die_min(die), pool->decimals);
    json_put_decimal(json, NULL, die_max(die), pool->decimals);
    json_end_array(json);
    const Traits *traits = &pool->traits;
    if (traits->costs)
        json_put_decimal(json, "cost", traits->costs[index], traits->cost_decimals);
    if (traits->roles.of)
        json_put_string(json, "role", traits->roles.names[traits->roles.of[index]]);
    if (traits->groups.of)
        json_put_string(json, "group", traits->groups.names[traits->groups.of[index]]);
    json_end_object(json);
}

static void write_json(Text *json, const Answer *answer) {
    json_begin_array(json, "dice");
    for (size_t die = 0; die < answer->pool->count; die++)
        put_die(json, answer->pool, die);
    json_end_array(json);
    json_put_labels(json, answer->pool);
}

static void add_trait_columns(Table *table, const Pool *pool) {
    table_cost_column(table, pool);
    if (pool->traits.roles.of)
        table_column(table, "role", MSG_HEADING_ROLE, ALIGN_LEFT);
    if (pool->traits.groups.of)
        table_column(table, "group", MSG_HEADING_GROUP, ALIGN_LEFT);
}

static void add_traits(Table *table, const Traits *traits, size_t die) {
    if (traits->costs)
        table_figure(table, numeral_decimal(traits->costs[die], traits->cost_decimals).text);
    table_kind(table, &traits->roles, die);
    table_kind(table, &traits->groups, die);
}

static void add_row(Table *table, const Pool *pool, size_t index, bool named) {
    const Die *die = &pool->dice[index];
    double mean = pool_die_mean(pool, index);
    bool is_csv = table_is_csv(table);
    table_figure(table, numeral(index + 1).text);
    const char *name = is_csv ? die->name : die_typed_name(pool, index);
    if (named)
        table_text(table, name ? name : "");
    if (!is_csv)
        add_traits(table, &pool->traits, index);
    table_figure(table, (is_csv ? numeral(die->sides) : numeral_grouped(die->sides)).text);
    table_figure(table, (is_csv ? figure_real(mean) : figure_mean(mean, pool->decimals)).text);
    table_figure(table, numeral_decimal(die_min(die), pool->decimals).text);
    table_figure(table, numeral_decimal(die_max(die), pool->decimals).text);
    Text faces = {0};
    text_add(&faces, is_csv ? "[" : ""); /* so that a spreadsheet sees no formula, time or date */
    text_add_faces(&faces, die, pool->decimals, SIZE_MAX);
    text_add(&faces, is_csv ? "]" : "");
    table_figure(table, text_string(&faces));
    page_discard(table->page, &faces);
    if (is_csv)
        add_traits(table, &pool->traits, index);
}

/* People get the long list of faces last; in CSV, new columns may only follow the released ones. */
static void write_table(Page *page, const Answer *answer) {
    Table table = table_on(page);
    bool named = table_is_csv(&table) || pool_has_names(answer->pool) || answer->pool->typed.dice;
    table_named_column(&table, table_is_csv(&table) ? "number" : "#", ALIGN_RIGHT);
    if (named)
        table_column(&table, "name", MSG_HEADING_NAME, ALIGN_LEFT);
    if (!table_is_csv(&table))
        add_trait_columns(&table, answer->pool);
    table_column(&table, "sides", MSG_HEADING_SIDES, ALIGN_RIGHT);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    table_column(&table, "min", MSG_HEADING_MIN, ALIGN_RIGHT);
    table_column(&table, "max", MSG_HEADING_MAX, ALIGN_RIGHT);
    table_column(&table, "faces", MSG_HEADING_FACES, ALIGN_LEFT);
    if (table_is_csv(&table))
        add_trait_columns(&table, answer->pool);
    for (size_t die = 0; die < answer->pool->count; die++)
        add_row(&table, answer->pool, die, named);
    table_finish(&table);
}

static void write_text(Page *page, const Answer *answer) {
    SAY_LINE(page, STYLE_PLAIN, MSG_POOL_AS_READ, numeral_grouped(answer->pool->count).text);
    write_table(page, answer);
}

const Report show_report = {"show", write_json, write_text, write_table};
