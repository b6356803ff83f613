#include "check/program.h"

#include "check/command_line.h"
#include "check/harnesses.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BUILD_SECONDS = 120 };

/* Files and a folder of the workspace. The harness reports in a file, where nothing that the
 * solution prints can disturb it. */
#define CASE_FILE "dicepick-case"
#define REPORT_FILE "dicepick-report"
#define RUN_FOLDER "run"

static bool find_any(const char *const *names, char path[PATH_MAX]) {
    for (; *names; names++)
        if (find_program(*names, path))
            return true;
    return false;
}

const char *const *program_find_tools(Program *program) {
    const Toolchain *toolchain = program->toolchain;
    if (!find_any(toolchain->compilers, program->compiler))
        return toolchain->compilers;
    const char *const *runners = toolchain->runners[0] ? toolchain->runners : toolchain->compilers;
    return find_any(runners, program->runner) ? NULL : runners;
}

/* ---- Running ------------------------------------------------------------------------------ */

static Launch launch_of(const Program *program, const char *const *arguments, double seconds) {
    return (Launch){.path = arguments[0],
                    .arguments = arguments,
                    .workspace = program->workspace.path,
                    .seconds = seconds,
                    .listener = program->check,
                    .ticker = program->ticker};
}

/* In an empty folder, so that no run sees what an earlier one left. */
static bool run_harness(const Program *program, const char *arguments, double seconds,
                        Process *process) {
    CommandLine line = {0};
    command_line_add(&line, program, program->toolchain->run);
    command_line_add(&line, program, arguments);
    char folder[PATH_MAX];
    Launch launch = launch_of(program, line.words, seconds);
    launch.folder = folder;
    launch.is_solution = true;
    launch.maps_freely = program->has_memory_checks;
    return workspace_empty_folder(&program->workspace, RUN_FOLDER, folder) &&
           process_run(&launch, process);
}

/* In the user's folder, where its arguments were typed. */
static bool run_command(const Program *program, double seconds, Process *process) {
    char input[PATH_MAX];
    Launch launch = launch_of(program, program->command, seconds);
    launch.path = program->compiler;
    launch.input = input;
    launch.is_solution = launch.maps_freely = true;
    return workspace_path(&program->workspace, CASE_FILE, input) && process_run(&launch, process);
}

static char *past_word(char *line, const char *word) {
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

/* Passes on its notes, and returns what the solution returned, or NULL if it did not. */
static const char *read_report(const Program *program, char *report, size_t capacity) {
    long length = workspace_read(&program->workspace, REPORT_FILE, report, capacity - 1);
    report[length < 0 ? 0 : length] = '\0';
    for (char *line = report, *end, *rest; *line; line = end + 1) {
        if ((rest = past_word(line, "returned ")))
            return rest;
        if (!(end = strchr(line, '\n')))
            break;
        *end = '\0';
        bool is_trial = (rest = past_word(line, "trial ")) != NULL;
        if (!is_trial && !(rest = past_word(line, "failed ")))
            continue;
        size_t number = strtoul(rest, &rest, 10);
        dicepick_check_note(program->check,
                            is_trial ? DICEPICK_TRIAL_SKIPPED : DICEPICK_STATEMENT_FAILED, number,
                            rest + (*rest == ' '));
    }
    return NULL;
}

static void report_failure(const Program *program, const Process *process) {
    char status[16];
    snprintf(status, sizeof status, "%d", process->code);
    const char *detail = process->ending == DICEPICK_EXITED   ? status
                         : process->ending == DICEPICK_KILLED ? strsignal(process->code)
                                                              : NULL;
    dicepick_check_answer(program->check, process->ending, detail, process->seconds,
                          process->processor_seconds);
}

/* `first` is written before `rest`, which has `length` bytes. */
static bool write_joined(const Workspace *workspace, const char *name, const char *first,
                         const char *rest, size_t length) {
    size_t start = strlen(first);
    char *bytes = malloc(start + length + 1);
    if (bytes)
        memcpy(stpcpy(bytes, first), rest, length);
    bool written = bytes && workspace_write(workspace, name, bytes, start + length);
    free(bytes);
    return written;
}

bool program_run(const Program *program, const char *dice, double seconds) {
    workspace_delete(&program->workspace, REPORT_FILE);
    Process process;
    if (!write_joined(&program->workspace, CASE_FILE, dice, "\n", 1) ||
        !(program->command
              ? run_command(program, seconds, &process)
              : run_harness(program, "../" CASE_FILE " ../" REPORT_FILE, seconds, &process)))
        return false;
    char report[1 << 16];
    const char *returned = program->command ? NULL : read_report(program, report, sizeof report);
    if (process_succeeded(&process) && (returned || program->command))
        dicepick_check_answer(program->check, DICEPICK_RETURNED, returned, process.seconds,
                              process.processor_seconds);
    else
        report_failure(program, &process);
    return true;
}

/* ---- Building ----------------------------------------------------------------------------- */

typedef enum { HEARD, UNHEARD } Hearing;

static bool run_tool(const Program *program, const char *pattern, Hearing hearing,
                     Process *process) {
    CommandLine line = {0};
    command_line_add(&line, program, pattern);
    Launch launch = launch_of(program, line.words, BUILD_SECONDS);
    launch.folder = program->workspace.path;
    launch.maps_freely = line.words[0] != program->compiler;
    launch.listener = hearing == HEARD ? program->check : NULL;
    return process_run(&launch, process);
}

static void probe_memory_checks(Program *program) {
    Process process;
    program->has_memory_checks = true;
    program->has_memory_checks =
        run_tool(program, "{compiler} {checks} probe.c -o probe", UNHEARD, &process) &&
        process_succeeded(&process) && run_tool(program, "./probe", UNHEARD, &process) &&
        process_succeeded(&process);
}

/* The first figures with a point in them, as in "go version go1.19.8 linux/amd64". */
static int find_version(const char **text) {
    for (; **text; ++*text) {
        const char *point = *text + strspn(*text, "0123456789");
        if (point > *text && *point == '.' && isdigit((unsigned char)point[1]))
            return (int)strspn(*text, "0123456789.");
    }
    return 0;
}

static bool name_tool(const Program *program, const char *standard) {
    const char *flag = program->toolchain->version;
    char pattern[64], tool[200];
    snprintf(pattern, sizeof pattern, "{compiler} %s", flag ? flag : "--version");
    Process process;
    if (!run_tool(program, pattern, UNHEARD, &process))
        return false;
    const char *version = process.said;
    int length = find_version(&version);
    snprintf(tool, sizeof tool, "%s%s%.*s%s%s", strrchr(program->compiler, '/') + 1,
             length > 0 ? " " : "", length, version, standard ? ", " : "",
             standard ? standard : "");
    dicepick_check_set_tool(program->check, tool);
    return true;
}

/* Many compilers are scripts, and a shell ends so when what it should start is not there. */
static bool is_broken_script(const Process *process) {
    return process->ending == DICEPICK_EXITED && process->code == 127;
}

/* What is reported of a file that fails both builds is the first. */
static bool compile(Program *program, const char **standard, Process *process) {
    const Toolchain *toolchain = program->toolchain;
    if (strstr(toolchain->build, "{checks}"))
        probe_memory_checks(program);
    if (!run_tool(program, toolchain->build, HEARD, process))
        return false;
    if (is_broken_script(process)) {
        errno = ENOENT;
        return false;
    }
    if (process->ending != DICEPICK_EXITED || process->code == 0 || !toolchain->second_build)
        return true;
    Process second;
    if (!run_tool(program, toolchain->second_build, UNHEARD, &second))
        return false;
    if (!process_succeeded(&second))
        return true;
    *process = second;
    if (toolchain->second_standard) {
        *standard = toolchain->second_standard;
        dicepick_check_note(program->check, DICEPICK_NEWER_STANDARD, 0, *standard);
    }
    return true;
}

/* The `python3` on PATH is often a version manager's script, slower to start than Python is. */
static bool ask_harness(Program *program, Process *process) {
    if (!run_harness(program, "--check", BUILD_SECONDS, process))
        return false;
    char *path = process->said;
    path[strcspn(path, "\n")] = '\0';
    char found[PATH_MAX];
    if (process_succeeded(process) && path[0] == '/' && find_program(path, found))
        memcpy(program->runner, found, sizeof found);
    return true;
}

static bool write_files(const Program *program, char *source, size_t length) {
    const Toolchain *toolchain = program->toolchain;
    for (const HarnessFile *file = harness_files; file->name; file++)
        if (!workspace_write(&program->workspace, file->name, (const char *)file->bytes,
                             file->length))
            return false;
    length = dicepick_check_tidy(program->check, source, length);
    if (toolchain->loosen)
        toolchain->loosen(source);
    return write_joined(&program->workspace, toolchain->source_name,
                        toolchain->first_words ? toolchain->first_words : "", source, length);
}

bool program_build(Program *program, char *source, size_t length) {
    const Toolchain *toolchain = program->toolchain;
    const char *standard = toolchain->standard;
    Process process = {.ending = DICEPICK_EXITED};
    if (!write_files(program, source, length) ||
        (toolchain->build && !compile(program, &standard, &process)) ||
        (toolchain->checks_itself && process_succeeded(&process) &&
         !ask_harness(program, &process)))
        return false;
    if (!process_succeeded(&process))
        report_failure(program, &process);
    return name_tool(program, standard);
}
