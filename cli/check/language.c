#include "check/language.h"

#include "check/source.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const Toolchain toolchains[] = {
#define FIELDS(...) __VA_ARGS__
#define LANGUAGE(id, verdict, command) {.name = (id), FIELDS command},
#include "harness/languages.def"
    {0},
};

const Toolchain *toolchain_named(const char *name) {
    for (const Toolchain *toolchain = toolchains; toolchain->name; toolchain++) {
        if (strcasecmp(name, toolchain->name) == 0)
            return toolchain;
        for (const char *const *other = toolchain->extensions; *other; other++)
            if (strcasecmp(name, *other) == 0)
                return toolchain;
    }
    return NULL;
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? dot + 1 : "";
}

const Toolchain *toolchain_of_file(const char *path) {
    return toolchain_named(extension_of(path));
}

void list_languages(char *list, size_t capacity) {
    for (size_t i = 0, used = 0; toolchains[i].name && used < capacity; i++)
        used += (size_t)snprintf(list + used, capacity - used, "%s%s", i > 0 ? ", " : "",
                                 toolchains[i].name);
}

const char *unsupported_language_of_file(const char *path) {
    static const char *const titles[][2] = {
        {"swift", "Swift"},   {"rb", "Ruby"}, {"scala", "Scala"}, {"rs", "Rust"},
        {"ts", "TypeScript"}, {"php", "PHP"}, {"dart", "Dart"},   {"hs", "Haskell"},
        {"lua", "Lua"},       {"pl", "Perl"}, {"r", "R"},         {"jl", "Julia"}};
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++)
        if (strcasecmp(extension_of(path), titles[i][0]) == 0)
            return titles[i][1];
    return NULL;
}
