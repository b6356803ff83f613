#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* An empty variable counts as unset. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool is_terminal(int descriptor) {
    const char *kind = variable("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool wants_color(int descriptor, const char *when) {
    if (when && strcmp(when, "auto") != 0)
        return strcmp(when, "always") == 0;
    return !variable("NO_COLOR") && is_terminal(descriptor);
}

unsigned terminal_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static bool names_language(const char *locale, const char *language) {
    size_t length = strcspn(locale, "_-.@:");
    return length == strlen(language) && strncmp(locale, language, length) == 0;
}

static bool is_untranslated(const char *locale) {
    return names_language(locale, "C") || names_language(locale, "POSIX");
}

/* The first of a list such as "fr:ko:en" that the catalogue has, or else the empty end. */
static const char *first_spoken(const char *list) {
    while (*list && !names_language(list, "ko") && !names_language(list, "en") &&
           !is_untranslated(list)) {
        list += strcspn(list, ":");
        list += *list == ':';
    }
    return list;
}

/* The variables are read as gettext reads them, but the locale need not be installed. */
bool locale_is_korean(void) {
    const char *locale = variable("LC_ALL");
    locale = locale ? locale : variable("LC_MESSAGES");
    locale = locale ? locale : variable("LANG");
    if (!locale || is_untranslated(locale))
        return false;
    const char *preferred = variable("LANGUAGE");
    return names_language(preferred ? first_spoken(preferred) : locale, "ko");
}
