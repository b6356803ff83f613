/* Joining a solution to its language's harness, with the tools found on this machine. */
#ifndef CHECK_BUILD_H
#define CHECK_BUILD_H

#include "check/language.h"
#include "check/process.h"
#include "check/workspace.h"

enum { MOST_ARGUMENTS = 24 };

typedef struct {
    const char *words[MOST_ARGUMENTS + 1];
    size_t count;
} CommandLine;

/* Points into itself, so it is never copied. */
typedef struct {
    const SourceLanguage *language;
    Workspace workspace;
    char compiler[PATH_MAX], runner[PATH_MAX];
    CommandLine run; /* lacks the names of the case and of the answer */
    size_t mebibytes;
    Ticker ticker;
} Program;

typedef enum {
    BUILD_DONE,
    BUILD_REJECTED, /* the solution is at fault: see what the compiler printed */
    BUILD_FAILED    /* the system is: see errno */
} BuildResult;

/* Appends `words`, which end with NULL. */
void command_line_add(CommandLine *line, const char *const *words);
#define ADD_WORDS(line, ...) command_line_add(line, (const char *const[]){__VA_ARGS__, NULL})

/* Returns NULL, or else the names of a tool that is not on PATH by any of them. */
const char *const *program_find_tools(Program *program);

/* Builds in the program's workspace. Changes `source`, which is UTF-8 and ends with a NUL. */
BuildResult program_build(Program *program, char *source, size_t length, Process *compiler);

#endif
