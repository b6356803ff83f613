/* What the exported functions share. */
#ifndef API_API_H
#define API_API_H

#include "ask/answer.h"

static inline const Options *options_or_default(const Options *options) {
    return options ? options : &default_options;
}

/* Hands an error to the caller, if `exported` is not NULL, and returns its status. `options` may
 * be NULL. */
dicepick_status api_fail(const Error *error, const Options *options, dicepick_error **exported);

/* The same for an error whose place is in the value of `option`, a literal such as "--with". */
dicepick_status api_fail_in(const char *option, const Error *error, const Options *options,
                            dicepick_error **exported);

/* A question about a pool. It has one of the two ways to be asked. */
typedef struct {
    bool (*ask)(Answer *answer, const Options *options, Error *error);
    /* Gets the fixes that --with and --without give, or NULL if neither is set. */
    bool (*ask_with_fixes)(Answer *answer, const Fix *fixes, const Options *options, Error *error);
    const struct Report *report;
} Question;

/* The whole body of a dicepick_question. */
dicepick_status api_ask(const Question *question, const Pool *pool, const Options *options,
                        dicepick_answer **answer, dicepick_error **exported);

#endif
