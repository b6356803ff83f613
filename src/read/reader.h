/* What every part of reading shares: the options, and how to refuse a place in the text. */
#ifndef READ_READER_H
#define READ_READER_H

#include "model/formula.h"
#include "model/options.h"
#include "read/scan.h"

enum { MAX_INPUT_BYTES = 64 * 1024 * 1024, MAX_NESTING = 32 };

/* Of the rolls that explode to one depth, the likeliest to be cut off there. */
typedef struct {
    Span text; /* {0} if there is none */
    Explosion explosion;
    bool has_others;
} LikeliestCut;

typedef struct {
    const Options *options;
    Error *error;
    const char *fault;   /* where the error lies, or NULL if it has no place */
    struct Skips *skips; /* what --skip leaves out, or NULL */
    Notes notes;         /* for the pool */
    int depth;           /* of builders: the terms of a sum are read by one of their own */
    LikeliestCut cuts[DEFAULT_EXPLOSIONS + 1]; /* by depth; an option's may be past the last */

    Span text;
    Budget *budget; /* NULL for a list in an option, which is short */
    unsigned steps;
    double bytes; /* in use, beside the text */
} Reader;

/* However short the time limit, dice that are soon read still get the question's best guess. */
void start_reading_budget(Budget *budget, Limits limits);

/* Called for each line, cell or item. Fails once time has run out or the caller has cancelled. */
static inline bool keep_reading(Reader *reader) {
    enum { STEPS_PER_POLL = 1024 }; /* a step takes nanoseconds, as does reading the clock */
    if (!reader->budget || (++reader->steps % STEPS_PER_POLL != 0 && !reader->budget->spent))
        return true;
    reader->fault = NULL;
    return budget_check_time(reader->budget, reader->error);
}

/* Counts `bytes` against the memory limit. If the text has only been read as far as `reached`,
 * the error says what all of it would need. */
bool claim_memory(Reader *reader, double bytes, const char *reached);

/* As in `return REFUSE(reader, span.at, MSG_NOT_A_NUMBER, quote(span).text);`. */
#define REFUSE(reader, place, ...) ((reader)->fault = (place), FAIL((reader)->error, __VA_ARGS__))

/* For an error that is already set. Returns false. */
bool blame(Reader *reader, const char *place);

/* Whether time or memory ran out, so that no other reading is worth trying. */
bool is_past_limit(const Error *error);

/* Refuses whatever `rest` starts with, or its having ended. */
bool refuse_unexpected(Reader *reader, Span rest);

/* Refuses text that is too long, is not UTF-8 or holds a NUL. */
bool check_text(Reader *reader, Span text);

/* Turns the fault into a line and a column. That takes a pass over the text, so it comes last. */
void place_fault(const Reader *reader, Span text);

/* The user's text for a message, cut short if it is long. */
typedef struct {
    char text[64];
} Quote;

Quote quote(Span span);

/* The word, number or mark that `span` starts with. */
Quote quote_token(Span span);

#endif
