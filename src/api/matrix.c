#include "api/api.h"

#include "ask/matrix.h"
#include "report/matrix.h"

dicepick_status dicepick_matrix(const dicepick_pool *pool, const dicepick_options *options,
                                dicepick_answer **answer, dicepick_error **error) {
    static const Question question = {.ask = ask_matrix, .report = &matrix_report};
    return api_ask(&question, pool, options, answer, error);
}
