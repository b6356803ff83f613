#include "question.h"

#if __has_include("src/api/balance.c")
int run_balance(const Call *call) {
    return answer_about_pool(call, dicepick_balance);
}
#endif
