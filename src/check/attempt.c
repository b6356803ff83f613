#include "check/attempt.h"

#include <stdlib.h>

static const char *past_spaces(const char *text) {
    return text + strspn(text, " \t");
}

/* Returns its end, or NULL. A number too long for 64 bits is not one. */
static const char *read_number(const char *text, int64_t *number) {
    enum { MOST_DIGITS = 18 };
    bool is_negative = *text == '-';
    size_t digits = strspn(text + is_negative, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return NULL;
    *number = strtoll(text, NULL, 10);
    return text + is_negative + digits;
}

static bool read_list(Attempt *attempt, bool is_typed) {
    const char *text = past_spaces(attempt->detail);
    const char *closer = *text == '[' ? "]" : *text == '(' ? ")" : *text == '{' ? "}" : "";
    if (!*text || (!is_typed && *text != '['))
        return false;
    text = past_spaces(text + strlen(closer));
    for (attempt->number_count = 0; *text != *closer;) {
        const char *end = read_number(text, &attempt->numbers[attempt->number_count++]);
        if (!end)
            return false;
        text = past_spaces(end);
        if (*text == ',')
            text = past_spaces(text + 1);
        else if (*text != *closer && (!is_typed || text == end))
            return false;
    }
    return *past_spaces(text + strlen(closer)) == '\0';
}

bool attempt_pick(const Attempt *attempt, int shift, DieSet *pick) {
    return attempt->returned_list &&
           case_pick_of(&attempt->test, attempt->numbers, attempt->number_count, shift, pick);
}

bool attempt_complained_of(const Attempt *attempt, const char *const *words) {
    Text errors = {0};
    text_add_capture(&errors, &attempt->errors);
    while (*words && !strstr(text_string(&errors), *words))
        words++;
    text_free(&errors);
    return *words != NULL;
}

/* One huge request fails before the memory in use can pass any limit. */
static bool was_refused_memory(const Attempt *attempt) {
    static const char *const complaints[] = {"MemoryError",
                                             "OutOfMemoryException",
                                             "out of memory",
                                             "cannot allocate memory",
                                             "std::bad_alloc",
                                             "allocation-size-too-big",
                                             "hard rss limit exhausted",
                                             "Array buffer allocation failed",
                                             "invalid size error",
                                             "Invalid array length\n    at Array.push",
                                             NULL};
    return attempt_complained_of(attempt, complaints);
}

static bool is_ascending(const Attempt *attempt) {
    for (size_t i = 1; i < attempt->number_count; i++)
        if (attempt->numbers[i - 1] > attempt->numbers[i])
            return false;
    return true;
}

bool attempt_judge(Attempt *attempt, bool is_typed, Error *error) {
    if (attempt->ending == DICEPICK_TIMED_OUT) {
        attempt->verdict = VERDICT_TIME_LIMIT;
        return true;
    }
    if (attempt->ending != DICEPICK_RETURNED) {
        attempt->verdict = VERDICT_RUNTIME_ERROR;
        if (was_refused_memory(attempt))
            attempt->ending = DICEPICK_OVER_MEMORY;
        return true;
    }
    attempt->returned_list = read_list(attempt, is_typed);
    DieSet pick;
    bool is_right = attempt_pick(attempt, 0, &pick) && is_ascending(attempt);
    if (is_right && !case_is_won_by(&attempt->test, pick, &is_right, error))
        return false;
    attempt->verdict = is_right ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
    return true;
}
