#include "question.h"

#include <string.h>

/* Such as the `+1` of an unquoted `2d6 +1`, which would pass for a hand of its own. */
static bool is_split_off(const char *word) {
    return word[0] == '+' || strcmp(word, "-") == 0;
}

int run_odds(const Call *call) {
    if (call->word_count == 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_HANDS);
    for (size_t i = 1; i < call->word_count; i++)
        if (is_split_off(call->words[i]))
            return FAIL(call->console, EXIT_BAD_INPUT, MSG_PART_OF_A_HAND, call->words[i]);
    return answer_about_hands(call, dicepick_odds);
}
