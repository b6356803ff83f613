#include <dicepick.h>

#include <stdio.h>
#include <string.h>

static void print_best(const dicepick_answer *answer) {
    size_t dice[2];
    dicepick_answer_pick(answer, 0, dice, 2);
    printf("take %zu and %zu to win %.2f%%\n", dice[0], dice[1],
           100 * dicepick_answer_chance(answer, 0, DICEPICK_WINS));
}

int main(void) {
    const char *text = "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]";
    dicepick_pool *pool = NULL;
    dicepick_answer *answer = NULL;
    dicepick_error *error = NULL;

    dicepick_status status = dicepick_pool_read(text, strlen(text), NULL, &pool, &error);
    if (status == DICEPICK_OK)
        status = dicepick_pick(pool, NULL, &answer, &error);
    if (status == DICEPICK_OK)
        print_best(answer);
    else
        fprintf(stderr, "%s\n", dicepick_error_message(error));

    dicepick_error_free(error);
    dicepick_answer_free(answer);
    dicepick_pool_free(pool);
    return (int)status;
}
