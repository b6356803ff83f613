#include "api/api.h"

#include "report/report.h"

/* Copies of a die share their faces in a pool, but each is written out. */
static bool ask_show(Answer *answer, const Options *options, Error *error) {
    const double bytes_per_face = 40;
    double faces = 0;
    for (size_t die = 0; die < answer->pool->count; die++)
        faces += (double)answer->pool->dice[die].face_count;
    answer->proved = true;
    Budget budget;
    budget_start(&budget, &options->limits);
    return budget_check_memory(&budget, faces * bytes_per_face, error);
}

dicepick_status dicepick_show(const dicepick_pool *pool, const dicepick_options *options,
                              dicepick_answer **answer, dicepick_error **error) {
    static const Question show = {.ask = ask_show, .report = &show_report};
    return api_ask(&show, pool, options, answer, error);
}
