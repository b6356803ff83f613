#include "question.h"

int run_balance(const Call *call) {
    return answer_about_pool(call, dicepick_balance);
}
