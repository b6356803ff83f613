/* A command of a toolchain's, as the words to run. */
#ifndef CHECK_COMMAND_LINE_H
#define CHECK_COMMAND_LINE_H

#include "check/program.h"

enum { MOST_WORDS = 32 };

/* Starts as {0}. Points into itself, so it is never copied. */
typedef struct {
    const char *words[MOST_WORDS + 1];
    size_t count, used;
    char text[1024];
} CommandLine;

/* Appends the words of a pattern, as language.h describes it. */
void command_line_add(CommandLine *line, const Program *program, const char *pattern);

#endif
