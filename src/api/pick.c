#include "api/api.h"

#include "ask/pick.h"
#include "report/report.h"

dicepick_status dicepick_pick(const dicepick_pool *pool, const dicepick_options *options,
                              dicepick_answer **answer, dicepick_error **error) {
    static const Question pick = {.ask_with_fixes = ask_pick, .report = &pick_report};
    return api_ask(&pick, pool, options, answer, error);
}
