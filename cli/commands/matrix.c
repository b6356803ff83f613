#include "question.h"

#if __has_include("src/api/matrix.c")
int run_matrix(const Call *call) {
    return answer_about_pool(call, dicepick_matrix);
}
#endif
