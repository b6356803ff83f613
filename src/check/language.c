#include "check/language.h"

#include "base/memory.h"

#include <string.h>

const SourceLanguage other_language = {.name = "other"};

static const SourceLanguage languages[] = {
#define FIELDS(...) __VA_ARGS__
#define LANGUAGE(id, verdict, command) {.name = (id), FIELDS verdict},
#include "harness/languages.def"
};

const SourceLanguage *source_language_named(const char *name) {
    for (size_t i = 0; i < LENGTH(languages); i++)
        if (strcmp(name, languages[i].name) == 0)
            return &languages[i];
    return NULL;
}
