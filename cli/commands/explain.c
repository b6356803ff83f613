#include "question.h"

int run_explain(const Call *call) {
    return answer_about_pool(call, dicepick_explain);
}
