#include "read/table/records.h"

#include "base/numeral.h"
#include "read/literal/literal.h"
#include "read/table/choice.h"

/* Records with more keys than this between them have too little in common to be a table. */
enum { MOST_KEYS = 1000 };

typedef struct {
    Reader *reader;
    Grid *grid;
    Names columns;
    size_t width;
    const Node *fields[MOST_KEYS + 1]; /* of one record, by column */
} Splitter;

static bool holds_records(const Node *node) {
    if (node->kind != NODE_NESTED && node->kind != NODE_OBJECT)
        return false;
    for (const Node *item = node->first; item; item = item->next)
        if (item->kind != NODE_OBJECT)
            return false;
    return node->first;
}

/* The records may be inside a wrapper, as in {"season": 2024, "players": […]}. */
static const Node *find_records(const Node *node) {
    const Node *inner = NULL;
    size_t lists = 0;
    if (node->count == 1 && node->first && holds_records(node->first))
        return find_records(node->first);
    const Node *wrapper = node->count == 1 && node->first ? node->first : node;
    for (const Node *item = wrapper->first; item; item = item->next) {
        if (item->kind == NODE_NESTED && holds_records(item)) {
            inner = item;
            lists++;
        }
    }
    return lists == 1 ? inner : holds_records(node) ? node : NULL;
}

static bool add_heading(Splitter *splitter, Label key) {
    Reader *reader = splitter->reader;
    Name name;
    if (!keep_reading(reader) || !read_name(reader, key, &name))
        return false;
    if (names_find(&splitter->columns, name.text))
        return true;
    if (splitter->width > MOST_KEYS)
        return REFUSE(reader, key.text.at, MSG_TOO_MANY_KEYS, numeral_grouped(MOST_KEYS).text);
    return (names_add(&splitter->columns, name.text, splitter->width++, reader->error) ||
            blame(reader, NULL)) &&
           grid_add_cell_of_kind(reader, splitter->grid, key.text, CELL_TEXT, true);
}

static bool add_field(const Splitter *splitter, const Node *record, const Node *field) {
    Reader *reader = splitter->reader;
    Grid *grid = splitter->grid;
    if (!field || (field->kind == NODE_ATOM && span_is(field->text, "null")))
        return grid_add_cell_of_kind(reader, grid, record->text, CELL_EMPTY, false);
    /* The weights belong to the faces, so the cell takes in both. */
    if (field == faces_member(record) && member(record, "weights"))
        return grid_add_cell_of_kind(reader, grid, record->text, CELL_LITERAL, false);
    if (field->kind > NODE_STRING)
        return grid_add_cell_of_kind(reader, grid, field->text, CELL_LITERAL, false);
    return grid_add_cell(reader, grid, field->text, true);
}

/* The first column has each record's own key, if it has one, as in {"Otter": {…}}. */
static bool add_record(Splitter *splitter, const Node *record, bool is_keyed) {
    Reader *reader = splitter->reader;
    Name name;
    for (size_t column = 0; column < splitter->width; column++)
        splitter->fields[column] = NULL;
    for (const Node *field = record->first; field; field = field->next) {
        name_of(field->key, &name);
        const Node **slot = &splitter->fields[*names_find(&splitter->columns, name.text)];
        if (*slot)
            return REFUSE(reader, field->key.text.at, MSG_DUPLICATE_KEY, name.text);
        *slot = field;
    }
    if (is_keyed &&
        !grid_add_cell_of_kind(reader, splitter->grid, record->key.text, CELL_TEXT, true))
        return false;
    for (size_t column = 0; column < splitter->width; column++)
        if (!add_field(splitter, record, splitter->fields[column]))
            return false;
    return grid_end_row(reader, splitter->grid);
}

static bool add_records(Splitter *splitter, const Node *records) {
    Reader *reader = splitter->reader;
    bool is_keyed = records->kind == NODE_OBJECT;
    if (is_keyed &&
        !grid_add_cell_of_kind(reader, splitter->grid, records->text, CELL_EMPTY, false))
        return false;
    for (const Node *record = records->first; record; record = record->next)
        for (const Node *field = record->first; field; field = field->next)
            if (!add_heading(splitter, field->key))
                return false;
    if (!grid_end_row(reader, splitter->grid))
        return false;
    for (const Node *record = records->first; record; record = record->next)
        if (!add_record(splitter, record, is_keyed))
            return false;
    return true;
}

bool split_records(Reader *reader, Span text, Grid *grid, Name *faces) {
    *grid = (Grid){.text = text, .delimiter = JSON_RECORDS};
    faces->text[0] = '\0';
    Parser parser = {.reader = reader};
    Splitter splitter = {.reader = reader, .grid = grid};
    Node root;
    bool split = parse_statements(&parser, text, &root);
    const Node *records = split ? find_records(&root) : NULL;
    if (split && !records)
        split = REFUSE(reader, NULL, MSG_COLUMN_OPTION, column_option(reader->options));
    split = split && add_records(&splitter, records);
    if (split && faces_member(records->first))
        name_of(faces_member(records->first)->key, faces);
    names_free(&splitter.columns);
    parser_free(&parser);
    return split;
}
