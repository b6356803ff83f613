#include "question.h"

#if __has_include("src/api/draft.c")
int run_draft(const Call *call) {
    return answer_about_pool(call, dicepick_draft);
}
#endif
