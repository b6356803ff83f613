#include "api/api.h"

#include "ask/balance.h"
#include "read/read.h"
#include "report/balance.h"

/* `option` gets the one that could not be read. */
static bool read_wishes(const Pool *pool, const Options *options, Arena *arena, Wishes *wishes,
                        const char **option, Error *error) {
    *option = "--together";
    if (!read_lists(options->together, pool, arena, &wishes->together, error))
        return false;
    *option = "--apart";
    return read_lists(options->apart, pool, arena, &wishes->apart, error);
}

static bool ask(Answer *answer, const Fix *fixes, const Options *options, Error *error) {
    Arena arena = {0};
    Wishes wishes = {.fixes = fixes};
    const char *option;
    bool ok = read_wishes(answer->pool, options, &arena, &wishes, &option, error) &&
              ask_balance(answer, &wishes, options, error);
    arena_free(&arena);
    return ok;
}

dicepick_status dicepick_balance(const dicepick_pool *pool, const dicepick_options *options,
                                 dicepick_answer **answer, dicepick_error **error) {
    static const Question balance = {.ask_with_fixes = ask, .report = &balance_report};
    /* The lists are read once here only so that an error can name its option. */
    Arena arena = {0};
    Wishes wishes;
    Error failure;
    const char *option;
    bool are_read =
        !pool || read_wishes(pool, options_or_default(options), &arena, &wishes, &option, &failure);
    arena_free(&arena);
    *answer = NULL;
    return are_read ? api_ask(&balance, pool, options, answer, error)
                    : api_fail_in(option, &failure, options, error);
}

size_t dicepick_answer_team(const dicepick_answer *answer, size_t result, size_t team,
                            size_t *numbers, size_t capacity) {
    if (answer->report != &balance_report || result >= answer->ranking.count)
        return 0;
    size_t count = 0;
    for (size_t die = 0; die < answer->pool->count; die++) {
        if (balance_team_of(answer, result, die) != team)
            continue;
        if (count < capacity)
            numbers[count] = die + 1;
        count++;
    }
    return count;
}
