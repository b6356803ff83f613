#include "flags.h"

#include <string.h>

static const char *const languages[] = {
#define LANGUAGE(name, verdict, command) name,
#include "harness/languages.def"
    NULL,
};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define EVERY_COMMAND "pick versus odds balance draft matrix show explain gen check"

static const Flag own_flags[] = {
#include "catalogue/own_flags.def"
    {0},
};

_Static_assert(sizeof own_flags / sizeof *own_flags <= MAX_FLAGS - 80, "raise MAX_FLAGS");

Flag flags[MAX_FLAGS];

static const Flag *find(const Flag *flag, const char *name) {
    while (flag->name && strcmp(flag->name, name) != 0)
        flag++;
    return flag->name ? flag : NULL;
}

const Flag *flag_named(const char *name) {
    return find(flags, name);
}

bool flag_is_own(const Flag *flag) {
    return find(own_flags, flag->name) != NULL;
}

/* The command's --color stands in for the library's. */
void flags_gather(void) {
    size_t count = 0;
    for (dicepick_section section = 0; section <= DICEPICK_SECTION_OUTPUT; section++) {
        const Flag *flag;
        for (size_t i = 0; (flag = dicepick_option_at(i)); i++)
            if (flag->section == section && !flag_is_own(flag))
                flags[count++] = *flag;
        for (flag = own_flags; flag->name; flag++)
            if (flag->section == section)
                flags[count++] = *flag;
    }
}
