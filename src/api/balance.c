#include "api/api.h"

#include "ask/balance.h"
#include "report/balance.h"

dicepick_status dicepick_balance(const dicepick_pool *pool, const dicepick_options *options,
                                 dicepick_answer **answer, dicepick_error **error) {
    static const Question balance = {
        .ask_with_fixes = ask_balance, .can_play_low = true, .report = &balance_report};
    return api_ask(&balance, pool, options, answer, error);
}
