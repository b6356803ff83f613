#include "read/literal/syntax.h"

#include "base/numeral.h"
#include "read/literal/code.h"
#include "read/number.h"

static bool parse_value(Parser *parser, Span *text, Node *node);

static void raise_likelihood(Parser *parser, Likelihood likelihood) {
    if (parser->likelihood < likelihood)
        parser->likelihood = likelihood;
}

static bool is_scalar(const Node *node) {
    return node->kind == NODE_ATOM || node->kind == NODE_STRING;
}

static bool refuse_unclosed(Parser *parser, const char *opener, int closer) {
    char opening[] = {closer == ']' ? '[' : closer == '}' ? '{' : '(', '\0'};
    char closing[] = {(char)closer, '\0'};
    return REFUSE(parser->reader, opener, MSG_UNCLOSED, opening, closing);
}

static bool parse_scalar(Parser *parser, Span *text, Node *node) {
    if (is_one_of(peek(*text), "\"'")) {
        char mark[] = {(char)peek(*text), '\0'};
        node->kind = NODE_STRING;
        return take_quoted(text, &node->text) ||
               REFUSE(parser->reader, text->at, MSG_UNCLOSED, mark, mark);
    }
    node->kind = NODE_ATOM;
    node->text.at = text->at;
    for (Span rest = *text;; *text = rest) {
        int character = next(&rest);
        if (!is_alphanumeric(character) && !is_one_of(character, "+-.'%$"))
            break;
    }
    node->text.end = text->at;
    return span_length(node->text) > 0 || refuse_unexpected(parser->reader, *text);
}

/* Lists may simply follow one another, and numbers too, as NumPy prints them. But among numbers
 * with commas, a missing comma is a slip. */
static bool check_gap(Parser *parser, Items *items, const Node *item, bool comma, bool spaced) {
    if (items->count == 0)
        items->padded = starts_padded(item->text);
    if (items->count == 0 || !(is_scalar(item) || items->keyed))
        return true;
    if (starts_zero_group(item->text) && item->text.at[-1] == ',' && !items->padded)
        return REFUSE(parser->reader, item->text.at - 1, MSG_MIXED_SEPARATORS);
    items->commas |= comma;
    items->spaces |= !comma;
    if ((items->commas && items->spaces) || (!comma && !spaced))
        return REFUSE(parser->reader, item->key.text.at ? item->key.text.at : item->text.at,
                      MSG_MISSING_COMMA);
    return true;
}

static bool parse_member(Parser *parser, Items *items, Node *item) {
    Span *text = &items->rest;
    if (!parse_value(parser, text, item))
        return false;
    if (items->closer != '}' || (items->count > 0 && !items->keyed))
        return true;
    Span rest = *text;
    skip_trivia(&rest);
    if (!is_scalar(item) || !(take(&rest, ':') || take(&rest, '=')))
        return !items->keyed || refuse_unexpected(parser->reader, rest);
    items->keyed = true;
    if (item->kind == NODE_STRING || is_letter(peek(item->text)))
        raise_likelihood(parser, LITERAL_CERTAIN);
    Label key = {item->text, ESCAPE_CODE};
    skip_trivia(&rest);
    *text = rest;
    if (is_empty(rest))
        return refuse_unclosed(parser, items->opener, items->closer);
    if (!parse_value(parser, text, item))
        return false;
    item->key = key;
    return true;
}

bool next_item(Parser *parser, Items *items, Node *item, bool *ended) {
    bool spaced = skip_trivia(&items->rest);
    bool comma = items->count > 0 && take(&items->rest, ',');
    skip_trivia(&items->rest);
    *ended = take(&items->rest, items->closer);
    if (*ended)
        return true;
    if (is_empty(items->rest))
        return refuse_unclosed(parser, items->opener, items->closer);
    if (!keep_reading(parser->reader) || !parse_member(parser, items, item) ||
        !check_gap(parser, items, item, comma, spaced))
        return false;
    if (item->kind == NODE_STRING && items->count > 0 && items->closer == ']' &&
        parser->depth > 1 && peek(items->rest) == ':')
        return refuse_unclosed(parser, items->opener,
                               items->closer); /* it is the next die's name */
    items->count++;
    return true;
}

Items items_of(const Node *flat) {
    Items items = {.rest = flat->text, .opener = flat->text.at};
    items.closer = closer_of(next(&items.rest));
    return items;
}

/* Links a copy of `item` at `*tail`, and moves the tail on. */
static bool keep(Parser *parser, Node ***tail, const Node *item) {
    parser->nodes++;
    if (!claim_memory(parser->reader, sizeof *item, item->text.end))
        return false;
    Node *kept = ARENA_ARRAY(&parser->arena, Node, 1, parser->reader->error);
    if (!kept)
        return blame(parser->reader, NULL);
    *kept = *item;
    **tail = kept;
    *tail = &kept->next;
    return true;
}

/* Records may be many to a die. The slack is for dice that are left out, and what stands beside. */
static bool check_room(Parser *parser, size_t count, const Node *item) {
    enum { MOST_ITEMS = 25 * MAX_DICE };
    return count <= MOST_ITEMS || item->kind == NODE_OBJECT ||
           REFUSE(parser->reader, item->text.at, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
}

static NodeKind kind_of_list(const Items *items, const Node *first) {
    if (!items->keyed)
        return is_scalar(first) ? NODE_FLAT : NODE_NESTED;
    bool gives_weight = first->kind == NODE_ATOM && is_code_number(first->key.text, &(Number){0});
    return gives_weight ? NODE_WEIGHTS : NODE_OBJECT;
}

/* A list among faces, or a face among lists. The brackets fail to pair up only much later. */
static void note_missing_bracket(Parser *parser, const Node *list, const Node *item) {
    if (list->kind == NODE_FLAT && !is_scalar(item) && !parser->unclosed) {
        Span faces = list->text;
        next(&faces);
        skip_trivia(&faces);
        parser->unclosed = starts_number(faces) ? list->text.at : NULL;
    }
    if (list->kind == NODE_NESTED && item->kind == NODE_ATOM && !parser->unopened)
        parser->unopened = item->text.at;
}

static bool blame_missing_bracket(Parser *parser, Span text) {
    Reader *reader = parser->reader;
    Message cause = reader->error->message;
    if (cause == MSG_UNCLOSED && parser->unclosed && reader->fault <= parser->unclosed)
        return refuse_unclosed(parser, parser->unclosed,
                               closer_of(peek((Span){parser->unclosed, text.end})));
    if (cause == MSG_UNEXPECTED && parser->unopened &&
        is_one_of(peek((Span){reader->fault, text.end}), "]})"))
        return REFUSE(reader, parser->unopened, MSG_UNOPENED);
    return false;
}

static bool parse_list(Parser *parser, Span *text, Node *node) {
    *node = (Node){.kind = NODE_FLAT, .text = *text};
    Items items = items_of(node);
    for (Node item, **tail = &node->first;;) {
        bool ended;
        if (!next_item(parser, &items, &item, &ended))
            return false;
        if (ended)
            break;
        if (items.count == 1)
            node->kind = kind_of_list(&items, &item);
        note_missing_bracket(parser, node, &item);
        if (node->kind == NODE_FLAT || node->kind == NODE_WEIGHTS)
            continue;
        if (!check_room(parser, items.count, &item) || !keep(parser, &tail, &item))
            return false;
    }
    node->count = items.count;
    node->text.end = text->at = items.rest.at;
    return true;
}

static bool parse_wrapper(Parser *parser, Span *text, Node *node) {
    const char *opener = text->at;
    next(text);
    skip_trivia(text);
    if (!parse_value(parser, text, node))
        return false;
    skip_trivia(text);
    Span after = *text;
    skip_element_type(text);
    if (is_empty(*text))
        return refuse_unclosed(parser, opener, ')');
    return take(text, ')') || refuse_unexpected(parser->reader, after);
}

/* A title such as "[Draft] Scores" also starts with a bracket, and ((2d6)+1) with two. */
static void judge_opening(Parser *parser, Span text) {
    int opener = next(&text);
    skip_trivia(&text);
    bool has_word = is_letter(peek(text));
    if (!has_word)
        raise_likelihood(parser, LITERAL_LIKELY);
    if ((opener != '(' || has_word) && take_constructor(&text) != OPENS_NOTHING)
        raise_likelihood(parser, LITERAL_CERTAIN);
}

static bool parse_value(Parser *parser, Span *text, Node *node) {
    *node = (Node){0};
    Opening opening = is_digit(peek(*text)) ? OPENS_NOTHING : take_constructor(text);
    if (opening == OPENS_NOTHING)
        return parse_scalar(parser, text, node);
    if (parser->likelihood != LITERAL_CERTAIN)
        judge_opening(parser, *text);
    if (parser->depth == MAX_NESTING)
        return REFUSE(parser->reader, text->at, MSG_TOO_DEEP, numeral(MAX_NESTING).text);
    parser->depth++;
    bool parsed = (opening == OPENS_LIST ? parse_list : parse_wrapper)(parser, text, node);
    parser->depth--;
    /* Array(6) is six empty places, and not the face 6. */
    if (parsed && opening == OPENS_WRAPPER && node->kind == NODE_ATOM && starts_number(node->text))
        return REFUSE(parser->reader, node->text.at, MSG_NOT_A_DIE, quote(node->text).text);
    return parsed;
}

static bool parse_statement(Parser *parser, Span *text, Node *value) {
    Label name = {0};
    bool declared = take_declaration(text, &name);
    if (declared)
        skip_trivia(text);
    Span start = *text;
    if (!parse_value(parser, text, value))
        return false;
    if (value->kind == NODE_NESTED && declared)
        raise_likelihood(parser, LITERAL_CERTAIN);
    bool is_call = value->kind == NODE_ATOM && value->text.at != start.at; /* print(dice) */
    if (is_scalar(value) && !declared && !is_call)
        return refuse_unexpected(parser->reader, start);
    value->key = name;
    skip_blanks(text);
    if (take(text, ',') || take_text(text, "as const") || !is_alphanumeric(peek(*text)))
        return true;
    return refuse_unexpected(parser->reader, *text);
}

bool parse_statements(Parser *parser, Span text, Node *root) {
    *root = (Node){.kind = NODE_NESTED, .text = text};
    Node value, **tail = &root->first;
    for (; skip_to_statement(&text), !is_empty(text); root->count++)
        if (!keep_reading(parser->reader) || !parse_statement(parser, &text, &value) ||
            !check_room(parser, root->count, &value) || !keep(parser, &tail, &value))
            return blame_missing_bracket(parser, text);
    return true;
}

void parser_free(Parser *parser) {
    parser->reader->bytes -= (double)parser->nodes * sizeof(Node);
    parser->nodes = 0;
    arena_free(&parser->arena);
}

const Node *member(const Node *object, const char *key) {
    const Node *found = object->kind == NODE_OBJECT ? object->first : NULL;
    while (found && !span_is(found->key.text, key))
        found = found->next;
    return found;
}
