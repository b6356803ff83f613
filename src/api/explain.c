#include "report/explain.h"
#include "api/api.h"

dicepick_status dicepick_explain(const dicepick_pool *pool, const dicepick_options *options,
                                 dicepick_answer **answer, dicepick_error **error) {
    static const Question question = {.ask = ask_explain, .report = &explain_report};
    return api_ask(&question, pool, options, answer, error);
}
