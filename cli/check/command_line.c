#include "check/command_line.h"

#include <assert.h>
#include <string.h>

/* An array that is too short often goes unnoticed without these. A fixed load address keeps older
 * sanitizers working on kernels that randomise addresses more widely. */
static const char memory_checks[] =
    "-fsanitize=address,bounds -fno-sanitize-recover=bounds -no-pie";

void command_line_add(CommandLine *line, const Program *program, const char *pattern) {
    while (*pattern) {
        size_t length = strcspn(pattern, " ");
        assert(line->count < MOST_WORDS && line->used + length < sizeof line->text);
        const char *word = memcpy(line->text + line->used, pattern, length);
        line->used += length + 1;
        pattern += length + (pattern[length] == ' ');
        if (strcmp(word, "{checks}") == 0)
            command_line_add(line, program, program->has_memory_checks ? memory_checks : "");
        else
            line->words[line->count++] = strcmp(word, "{compiler}") == 0 ? program->compiler
                                         : strcmp(word, "{runner}") == 0 ? program->runner
                                                                         : word;
    }
}
