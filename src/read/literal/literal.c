#include "read/literal/literal.h"

#include "read/entry.h"
#include "read/faces.h"
#include "read/labels.h"
#include "read/skips.h"

/* Without a name beside it, "scores" may itself be one. */
const Node *faces_member(const Node *object) {
    static const char *const other_keys[] = {"values", "scores", "sides", "rolls"};
    const Node *faces = member(object, "faces"), *name = member(object, "name");
    for (size_t i = 0; !faces && name && name->kind == NODE_STRING && i < LENGTH(other_keys); i++)
        faces = member(object, other_keys[i]);
    return faces;
}

static Span value_text(const Node *node) {
    return node->kind == NODE_STRING ? trimmed(node->text) : node->text;
}

static bool is_number(const Node *node, Number *number) {
    return (node->kind == NODE_ATOM || node->kind == NODE_STRING) &&
           is_code_number(value_text(node), number);
}

static bool expect_number(Reader *reader, const Node *node, Number *number) {
    return is_number(node, number) ||
           REFUSE(reader, node->text.at, MSG_NOT_A_NUMBER, quote(node->text).text);
}

/* ---- One die -------------------------------------------------------------------------------- */

/* A flat list that is being walked. The parser has been over it, so only the limits can fail. */
typedef struct {
    Parser parser;
    Items items;
    Node item;
} Walk;

static Walk walk_of(Reader *reader, const Node *flat) {
    return (Walk){.parser = {.reader = reader}, .items = items_of(flat)};
}

static bool step(Walk *walk) {
    bool ended, stepped = next_item(&walk->parser, &walk->items, &walk->item, &ended);
    parser_free(&walk->parser); /* a list among faces is refused without a look inside */
    return stepped;
}

static bool add_weighted(Builder *builder, const Node *face, const Node *weight) {
    Reader *reader = builder->reader;
    Number value, heft;
    Weight share;
    Span text = value_text(weight);
    if (span_length(text) > 1 && text.end[-1] == '%')
        text.end--;
    Span unit = {text.end, value_text(weight).end};
    return expect_number(reader, face, &value) && check_number(reader, &value) &&
           ((weight->kind <= NODE_STRING && is_code_number(text, &heft)) ||
            expect_number(reader, weight, &heft)) &&
           read_weight(reader, &heft, &unit, &share) &&
           add_weighted_range(builder, face->text.at, value.millionths, 1, share);
}

static bool add_list(Builder *builder, const Node *faces) {
    Walk walk = walk_of(builder->reader, faces);
    Number number;
    for (size_t i = 0; i < faces->count; i++) {
        if (!step(&walk))
            return false;
        /* Past scores have gaps, but a die in code has none. */
        if (builder->reader->options->faces && is_absence(walk.item.text))
            continue;
        if (!expect_number(builder->reader, &walk.item, &number) || !add_number(builder, &number))
            return false;
    }
    return true;
}

static bool add_lists(Builder *builder, const Node *faces, const Node *weights) {
    if (faces->kind != NODE_FLAT || weights->kind != NODE_FLAT || faces->count != weights->count)
        return REFUSE(builder->reader, weights->text.at, MSG_WEIGHTS_DIFFER);
    Walk face = walk_of(builder->reader, faces), weight = walk_of(builder->reader, weights);
    for (size_t i = 0; i < faces->count; i++)
        if (!step(&face) || !step(&weight) || !add_weighted(builder, &face.item, &weight.item))
            return false;
    return true;
}

static bool add_weight_map(Builder *builder, const Node *map) {
    Walk walk = walk_of(builder->reader, map);
    for (size_t i = 0; i < map->count; i++)
        if (!step(&walk) ||
            !add_weighted(builder, &(Node){.kind = NODE_ATOM, .text = walk.item.key.text},
                          &walk.item))
            return false;
    return true;
}

static bool add_faces_node(Builder *builder, const Node *node) {
    if (node->kind != NODE_FLAT && node->kind != NODE_WEIGHTS)
        return REFUSE(builder->reader, node->text.at, MSG_NOT_A_DIE, quote(node->text).text);
    return (node->kind == NODE_FLAT ? add_list : add_weight_map)(builder, node);
}

static bool read_faces_node(Builder *builder, const Node *node, Label label) {
    if (node->kind == NODE_STRING)
        return read_entry(builder, (Entry){value_text(node), label, 1, true});
    return add_faces_node(builder, node) && finish_die(builder, node->text.at, label, 1);
}

/* Notes and what `show` adds can be passed over, but "count": 3 or "chances": […] cannot. */
static bool check_record_keys(Reader *reader, const Node *record) {
    static const char *const read[] = {"name", "faces", "weights", NULL};
    static const char *const derived[] = {"id",  "number", "mean",  "range",
                                          "min", "max",    "sides", NULL};
    const Node *faces = faces_member(record);
    Number number;
    for (const Node *field = record->first; field; field = field->next) {
        Span key = field->key.text;
        bool is_note = field->kind <= NODE_STRING && !is_number(field, &number);
        if (field != faces && !span_is_any(key, read) && !span_is_any(key, derived) && !is_note)
            return REFUSE(reader, key.at, MSG_UNKNOWN_KEY, quote(key).text);
        for (const char *const *name = read; *name; name++)
            if (span_is(key, *name) && member(record, *name) != field)
                return REFUSE(reader, key.at, MSG_DUPLICATE_KEY, *name);
    }
    return true;
}

/* {"name": "red", "faces": [1, 2], "weights": [9, 1]} */
static bool read_record(Builder *builder, const Node *record, Label label) {
    const Node *name = member(record, "name"), *faces = faces_member(record);
    const Node *weights = member(record, "weights");
    Number number;
    if (!check_record_keys(builder->reader, record))
        return false;
    if (name && (name->kind == NODE_STRING || is_number(name, &number)))
        label = (Label){name->text, ESCAPE_CODE};
    if (!weights || span_is(weights->text, "null"))
        return read_faces_node(builder, faces, label);
    return add_lists(builder, faces, weights) && finish_die(builder, faces->text.at, label, 1);
}

/* ("red", [1, 2]), as the entries of a map are written. `faces` gets the name as its key. */
static bool is_named_pair(Reader *reader, const Node *node, Node *faces) {
    if (node->kind != NODE_FLAT || node->count != 2)
        return false;
    Walk walk = walk_of(reader, node);
    if (!step(&walk) || walk.item.kind != NODE_STRING)
        return false;
    Label name = {walk.item.text, ESCAPE_CODE};
    if (!step(&walk) || walk.item.kind != NODE_FLAT)
        return false;
    *faces = walk.item;
    faces->key = name;
    return true;
}

static bool read_die(Builder *builder, const Node *node, Label label) {
    Node faces;
    if (is_skipped(builder->reader, label))
        return true;
    if (faces_member(node))
        return read_record(builder, node, label);
    if (!label.text.at && is_named_pair(builder->reader, node, &faces))
        return read_faces_node(builder, &faces, faces.key);
    bool only_names = node->kind == NODE_OBJECT && node->count == 1;
    if (only_names && !label.text.at)
        return read_die(builder, node->first, node->first->key);
    return read_faces_node(builder, node, label);
}

/* ---- The pool ------------------------------------------------------------------------------- */

/* ["d6", "2d4+1"] */
static bool is_list_of_entries(Reader *reader, const Node *node) {
    if (node->kind != NODE_FLAT || node->count == 0)
        return false;
    Walk walk = walk_of(reader, node);
    Number number;
    return step(&walk) && walk.item.kind == NODE_STRING && !is_number(&walk.item, &number);
}

static bool read_entries(Builder *builder, const Node *list) {
    Walk walk = walk_of(builder->reader, list);
    for (size_t i = 0; i < list->count; i++) {
        if (!step(&walk))
            return false;
        if (walk.item.kind != NODE_STRING)
            return REFUSE(builder->reader, walk.item.text.at, MSG_NOT_A_DIE,
                          quote(walk.item.text).text);
        if (!read_faces_node(builder, &walk.item, (Label){0}))
            return false;
    }
    return true;
}

static bool is_pool(Reader *reader, const Node *node) {
    if (node->kind == NODE_OBJECT)
        return !faces_member(node);
    return node->kind == NODE_NESTED || is_list_of_entries(reader, node);
}

/* The pool inside {"dice": …, "expected": …} or inside a spare pair of brackets, or NULL. */
static const Node *wrapped_pool(Reader *reader, const Node *node) {
    const Node *dice = member(node, "dice");
    if (dice && (is_pool(reader, dice) || (dice->kind == NODE_FLAT && dice->count == 0)))
        return dice;
    return node->count == 1 && node->first && is_pool(reader, node->first) ? node->first : NULL;
}

/* What stands beside "dice" is passed over, unless it would have changed them. */
static bool check_keys_beside(Reader *reader, const Node *object, const Node *dice) {
    static const char *const changing[] = {"weights", "probabilities", "counts", "copies", NULL};
    for (const Node *other = object->first; other; other = other->next) {
        Span key = other->key.text;
        if (other != dice && span_is(key, "dice"))
            return REFUSE(reader, key.at, MSG_DUPLICATE_KEY, "dice");
        if (other != dice && span_is_any(key, changing))
            return REFUSE(reader, key.at, MSG_UNKNOWN_KEY, quote(key).text);
    }
    return true;
}

static bool read_dice(Builder *builder, const Node *node) {
    if (node->kind == NODE_FLAT)
        return read_entries(builder, node);
    const Node *inner = wrapped_pool(builder->reader, node);
    if (inner)
        return check_keys_beside(builder->reader, node, inner) && read_dice(builder, inner);
    for (const Node *die = node->first; die; die = die->next)
        if (!read_die(builder, die, die->key))
            return false;
    return true;
}

/* Such as `n = 4`, `print(dice)` or a test's `expected = [1, 4]`. */
static bool may_stand_beside_pool(const Node *node) {
    static const char *const answers[] = {"expected", "result", "answer", "output", "기댓값", NULL};
    return (node->kind == NODE_ATOM && !starts_notation(node->text)) ||
           (node->kind == NODE_FLAT && span_is_any(node->key.text, answers));
}

/* One statement sets the pool, or else each sets a die. */
static bool read_statements(Builder *builder, void *input) {
    const Node *root = input, *pool = root->first;
    while (pool && !is_pool(builder->reader, pool))
        pool = pool->next;
    bool is_bare = root->count == 1 && root->first->kind == NODE_FLAT;
    if (!pool && is_bare && root->first->count == 0)
        return true;
    for (const Node *node = root->first; node; node = node->next) {
        if (pool && node != pool && !may_stand_beside_pool(node))
            return REFUSE(builder->reader, (node->text.at > pool->text.at ? node : pool)->text.at,
                          MSG_SEVERAL_POOLS);
        bool names_pool = is_bare && span_is(node->key.text, "dice");
        if (!pool && !read_die(builder, node, names_pool ? (Label){0} : node->key))
            return false;
    }
    return !pool || read_dice(builder, pool);
}

Pool *read_literal(Reader *reader, Span text, Likelihood *likelihood) {
    Parser parser = {.reader = reader};
    Node root;
    bool parsed = parse_statements(&parser, text, &root);
    Pool *pool = parsed ? build_pool(reader, read_statements, &root) : NULL;
    *likelihood = parser.likelihood;
    parser_free(&parser);
    return pool;
}

bool add_literal_faces(Builder *builder, Span text) {
    Parser parser = {.reader = builder->reader};
    Node root;
    bool added = parse_statements(&parser, text, &root);
    const Node *faces = added ? faces_member(root.first) : NULL;
    const Node *weights = faces ? member(root.first, "weights") : NULL;
    if (weights && !span_is(weights->text, "null"))
        added = add_lists(builder, faces, weights);
    else if (added)
        added = add_faces_node(builder, faces ? faces : root.first);
    parser_free(&parser);
    return added;
}
