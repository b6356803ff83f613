/* A function that can fail takes an Error last, and returns false or NULL once it has set it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/message.h"
#include "dicepick.h"

#include <stdarg.h>

enum { ERROR_MAX_VALUES = 5, ERROR_VALUE_SIZE = 400, ERROR_EXCERPT_SIZE = 240 };

/* Holds no pointers, so that failing needs no memory and an error outlives its input. */
typedef struct {
    Message message;
    char values[ERROR_MAX_VALUES][ERROR_VALUE_SIZE];
    bool is_cut[ERROR_MAX_VALUES];
    size_t line, column;              /* from 1; 0 if the error has no place */
    char excerpt[ERROR_EXCERPT_SIZE]; /* the input's line around the place, as it was written */
    size_t mark;                      /* the place, as an offset into the excerpt */
} Error;

/* Takes the message's values as strings that end with NULL. Long ones are cut short. */
void error_set(Error *error, Message message, ...);
void error_set_from(Error *error, Message message, va_list values);

/* As in `return FAIL(error, MSG_NO_FACES, numeral(die).text);`. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__, (const char *)NULL), false)

/* Gives an error that is already set its place: byte `offset` of `text`. */
void error_place(Error *error, const char *text, size_t length, size_t offset);

dicepick_status error_status(const Error *error);

#endif
