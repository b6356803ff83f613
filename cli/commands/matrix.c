#include "question.h"

int run_matrix(const Call *call) {
    return answer_about_pool(call, dicepick_matrix);
}
