/* A solution as a program: joined to its language's harness with the tools found on this machine,
 * or else given as a command. Each run is reported to the check. A function that returns false has
 * set errno: the system is at fault, not the solution. */
#ifndef CHECK_PROGRAM_H
#define CHECK_PROGRAM_H

#include "check/language.h"
#include "check/process.h"
#include "check/workspace.h"

/* Has a toolchain or a command. */
typedef struct {
    dicepick_check *check;
    const Toolchain *toolchain;
    const char *const *command;
    Ticker ticker;

    Workspace workspace;
    char compiler[PATH_MAX], runner[PATH_MAX]; /* a command's own path is the first */
    bool has_memory_checks;
} Program;

/* Returns NULL, or else the names of a tool that is not on PATH by any of them. */
const char *const *program_find_tools(Program *program);

/* Builds in the program's workspace. Changes `source`, which is UTF-8 and ends with a NUL. */
bool program_build(Program *program, char *source, size_t length);

/* Runs one case in a fresh process. */
bool program_run(const Program *program, const char *dice, double seconds);

#endif
