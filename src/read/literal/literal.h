/* Dice from JSON, or from a literal pasted out of a program. */
#ifndef READ_LITERAL_LITERAL_H
#define READ_LITERAL_LITERAL_H

#include "read/literal/syntax.h"

/* `*likelihood` tells, after a failure, whether another form may be meant. */
Pool *read_literal(Reader *reader, Span text, Likelihood *likelihood);

#endif
