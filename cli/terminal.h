/* What the surroundings say about how to talk: the terminal and the locale. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>

/* A terminal that understands escapes. */
bool is_terminal(int descriptor);

/* By --color, which may be NULL, and then by NO_COLOR and the terminal. */
bool wants_color(int descriptor, const char *when);

/* Of standard output; 0 if it is no terminal. */
unsigned terminal_width(void);

bool locale_is_korean(void);

#endif
