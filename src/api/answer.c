#include "api/api.h"

#include "report/report.h"

#include <math.h>

static const Result *result_at(const Answer *answer, size_t index) {
    return index < answer->ranking.count ? &answer->ranking.results[index] : NULL;
}

bool dicepick_answer_proved(const dicepick_answer *answer) {
    return answer->proved;
}

size_t dicepick_answer_size(const dicepick_answer *answer) {
    return answer->ranking.count;
}

size_t dicepick_answer_pick(const dicepick_answer *answer, size_t result, size_t *numbers,
                            size_t capacity) {
    const Result *found = result_at(answer, result);
    size_t count = 0;
    for (size_t die = 0; found && found->taken && die < answer->pool->count; die++) {
        if (found->taken[die] && count < capacity)
            numbers[count] = die + 1;
        count += found->taken[die];
    }
    return count;
}

char *dicepick_answer_count(const dicepick_answer *answer, size_t result,
                            dicepick_outcome outcome) {
    const Result *found = result_at(answer, result);
    if (!found || !found->counted)
        return NULL;
    mpz_t count;
    mpz_init(count);
    outcomes_get(&found->outcomes, outcome, count);
    Text digits = {0};
    text_add_big(&digits, count);
    mpz_clear(count);
    Error ignored;
    return text_finish(&digits, &ignored);
}

double dicepick_answer_chance(const dicepick_answer *answer, size_t result,
                              dicepick_outcome outcome) {
    const Result *found = result_at(answer, result);
    if (!found)
        return NAN;
    Chances chances = result_chances(found);
    return chance_of_outcome(&chances, outcome).value;
}

dicepick_status dicepick_answer_render(const dicepick_answer *answer,
                                       const dicepick_options *options, char **text,
                                       dicepick_error **error) {
    Error failure;
    *text = report_answer(answer, options_or_default(options), &failure);
    return *text ? DICEPICK_OK : api_fail(&failure, options, error);
}

dicepick_status dicepick_answer_write(const dicepick_answer *answer,
                                      const dicepick_options *options, dicepick_writer *write,
                                      void *context, dicepick_error **error) {
    Error failure;
    Page page = {.options = options_or_default(options), .write = write, .write_context = context};
    bool written = page_answer(&page, answer, &failure);
    text_free(&page.text);
    return written ? DICEPICK_OK : api_fail(&failure, options, error);
}

void dicepick_answer_free(dicepick_answer *answer) {
    answer_free(answer);
}
