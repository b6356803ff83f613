#include "base/message.h"

#include <stddef.h>

static const struct {
    const char *code;
    const char *patterns[LANGUAGE_COUNT];
} catalogue[] = {
#define MESSAGE(id, english, korean) {NULL, {english, korean}},
#define PROBLEM(id, code, english, korean) {code, {english, korean}},
#include "catalogue/library.def"
};

const char *message_pattern(Message message, Language language) {
    return catalogue[message].patterns[language];
}

const char *message_code(Message message) {
    return catalogue[message].code;
}
