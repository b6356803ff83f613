/* Dice from JSON, or from a literal pasted out of a program. */
#ifndef READ_LITERAL_LITERAL_H
#define READ_LITERAL_LITERAL_H

#include "read/builder.h"
#include "read/literal/syntax.h"

/* `*likelihood` tells, after a failure, whether another form may be meant. */
Pool *read_literal(Reader *reader, Span text, Likelihood *likelihood);

/* The faces of {"name": …, "faces": …}, or NULL if it is no such record. */
const Node *faces_member(const Node *object);

/* Adds to the open die a list of faces, a map of weights, or such a record. */
bool add_literal_faces(Builder *builder, Span text);

#endif
