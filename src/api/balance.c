#include "api/api.h"

#include "ask/balance.h"
#include "report/balance.h"

dicepick_status dicepick_balance(const dicepick_pool *pool, const dicepick_options *options,
                                 dicepick_answer **answer, dicepick_error **error) {
    static const Question balance = {
        .ask_with_fixes = ask_balance, .can_play_low = true, .report = &balance_report};
    return api_ask(&balance, pool, options, answer, error);
}

size_t dicepick_answer_team(const dicepick_answer *answer, size_t result, size_t team,
                            size_t *numbers, size_t capacity) {
    if (answer->report != &balance_report || result >= answer->ranking.count)
        return 0;
    const bool *taken = answer->ranking.results[result].taken;
    size_t count = 0;
    for (size_t die = 0; die < answer->pool->count; die++) {
        if ((size_t)(taken[die] != taken[0]) != team)
            continue;
        if (count < capacity)
            numbers[count] = die + 1;
        count++;
    }
    return count;
}
