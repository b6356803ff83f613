#include "base/text.h"
#include "base/suggest.h"

#include <stdlib.h>

const char *dicepick_version(void) {
    return DICEPICK_VERSION;
}

void dicepick_free(void *text) {
    free(text);
}

char *dicepick_fill(const char *pattern, const char *const *values) {
    Error ignored;
    Text text = {0};
    text_fill(&text, pattern, values);
    return text_finish(&text, &ignored);
}

const char *dicepick_suggest(const char *word, const char *const *choices) {
    return suggest(word, choices);
}
