#include "question.h"

#if __has_include("src/api/explain.c")
int run_explain(const Call *call) {
    return answer_about_pool(call, dicepick_explain);
}
#endif
