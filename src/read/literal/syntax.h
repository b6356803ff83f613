/* The shape of JSON, and of array literals pasted from C, C++, Java, Python, JavaScript and their
 * kin. What the values mean is for literal.c to say. */
#ifndef READ_LITERAL_SYNTAX_H
#define READ_LITERAL_SYNTAX_H

#include "read/names.h"

typedef enum {
    NODE_ATOM, /* a number or a bare word */
    NODE_STRING,
    NODE_FLAT,   /* a list that starts with an atom or a string, or is empty */
    NODE_NESTED, /* a list that starts with a list or an object */
    NODE_OBJECT,
    NODE_WEIGHTS, /* an object from numbers to numbers: {0: 9, 1: 1} */
} NodeKind;

/* A flat list or a map of weights keeps no nodes, as it may be very long: walk it with next_item.
 */
typedef struct Node {
    NodeKind kind;
    Span text; /* without its quotes, with its brackets */
    Label key; /* in an object, or the variable that a statement sets */
    size_t count;
    struct Node *first, *next;
} Node;

/* How sure it is that a text is a literal, however faulty. */
typedef enum {
    LITERAL_UNLIKELY,
    LITERAL_LIKELY, /* it might be a die a line, but is no table */
    LITERAL_CERTAIN,
} Likelihood;

typedef struct {
    Reader *reader;
    Arena arena; /* holds the nodes */
    size_t nodes;
    const char *unclosed, *unopened; /* where a die first seemed to lack a bracket */
    int depth;
    Likelihood likelihood;
} Parser;

/* Makes each statement's value a child of `root`. */
bool parse_statements(Parser *parser, Span text, Node *root);

void parser_free(Parser *parser);

/* The value of `key` in an object, or NULL. */
const Node *member(const Node *object, const char *key);

typedef struct {
    Span rest;
    const char *opener;
    int closer;
    size_t count;
    bool commas, spaces; /* what has parted its numbers so far */
    bool padded;         /* the first has leading zeros, so others may */
    bool keyed;
} Items;

Items items_of(const Node *flat);

/* Sets `*ended` in place of `item` after the last. */
bool next_item(Parser *parser, Items *items, Node *item, bool *ended);

#endif
