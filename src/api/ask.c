#include "api/api.h"

#include "api/option_table.h"
#include "read/read.h"
#include "report/report.h"

#include <stdlib.h>

/* What the options add to a pool. */
typedef struct {
    Pool *opponent;
    Fix *fixes;
    const char *option; /* the one being read */
} Terms;

static bool takes(const Question *question, const char *option) {
    return dicepick_option_applies(&option_named(option)->about, question->report->command);
}

static bool read_opponent(Terms *terms, const Pool *pool, const Options *options, Error *error) {
    terms->option = "--against";
    terms->opponent = read_hand(options->against, options->named_dice ? options->named_dice : pool,
                                options, error);
    return terms->opponent != NULL;
}

static bool read_forced_dice(Terms *terms, const Pool *pool, const Options *options, Error *error) {
    if (!options->with && !options->without)
        return true;
    terms->option = "--with";
    terms->fixes = allocate(pool->count, sizeof *terms->fixes, error);
    if (!terms->fixes ||
        (options->with && !read_fixes(options->with, pool, FIX_TAKEN, terms->fixes, error)))
        return false;
    terms->option = "--without";
    return !options->without || read_fixes(options->without, pool, FIX_LEFT, terms->fixes, error);
}

static Answer *ask(const Question *question, const Pool *pool, const Terms *terms,
                   const Options *options, Error *error) {
    Answer *answer = answer_new(pool, terms->opponent, error);
    if (!answer)
        return NULL;
    answer->report = question->report;
    bool is_ready = note_ignored_options(answer, options, error) &&
                    (!(options->low && takes(question, "low")) || answer_play_low(answer, error));
    if (is_ready &&
        (question->ask ? question->ask(answer, options, error)
                       : question->ask_with_fixes(answer, terms->fixes, options, error)))
        return answer;
    answer_free(answer);
    return NULL;
}

dicepick_status api_ask(const Question *question, const Pool *pool, const Options *options,
                        dicepick_answer **answer, dicepick_error **exported) {
    options = options_or_default(options);
    Error error;
    Terms terms = {0};
    bool has_opponent = options->against && takes(question, "against");
    bool is_read = (pool || FAIL(&error, MSG_NO_DICE)) &&
                   (!has_opponent || read_opponent(&terms, pool, options, &error)) &&
                   (!question->ask_with_fixes || read_forced_dice(&terms, pool, options, &error));
    *answer = is_read ? ask(question, pool, &terms, options, &error) : NULL;
    pool_release(terms.opponent);
    free(terms.fixes);
    if (*answer)
        return DICEPICK_OK;
    return api_fail_in(is_read ? NULL : terms.option, &error, options, exported);
}
