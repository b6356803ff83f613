#include "question.h"

int run_show(const Call *call) {
    return answer_about_pool(call, dicepick_show);
}
