#include "check/session.h"

#include "check/interrupt.h"
#include "clock.h"
#include "progress.h"
#include "terminal.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Program *program;
    bool is_built;
    double started;
    Progress progress;
} Session;

static void show_progress(void *context) {
    Session *session = context;
    const dicepick_check *check = session->program->check;
    double seconds = clock_seconds() - session->started;
    if (!progress_is_due(&session->progress, seconds))
        return;
    char number[24], total[24];
    snprintf(number, sizeof number, "%zu", dicepick_check_passed(check) + 1);
    snprintf(total, sizeof total, "%zu", dicepick_check_cases(check));
    Message stage = !session->is_built             ? MSG_CHECK_BUILDING
                    : dicepick_check_failed(check) ? MSG_CHECK_SHRINKING
                                                   : MSG_CHECK_RUNNING;
    char *status = FILL(session->progress.console, stage, number, total);
    progress_draw(&session->progress, seconds, status ? status : "");
    dicepick_free(status);
}

/* Returns false, with errno set, if the system failed. */
static bool build_and_run(Session *session, char *source, size_t length) {
    Program *program = session->program;
    if (source && !program_build(program, source, length))
        return false;
    session->is_built = true;
    double seconds;
    for (const char *dice; (dice = dicepick_check_next(program->check, &seconds));)
        if (!program_run(program, dice, seconds))
            return false;
    return true;
}

static int fail_missing(const Console *console, const Toolchain *toolchain,
                        const char *const *tools) {
    char names[64] = "";
    for (size_t used = 0; *tools; tools++)
        used +=
            (size_t)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", *tools);
    return FAIL(console, EXIT_SYSTEM, MSG_MISSING_TOOL, toolchain->title, names);
}

int session_run(const Console *console, Program *program, char *source, size_t length) {
    const char *const *missing = program->toolchain ? program_find_tools(program) : NULL;
    if (missing)
        return fail_missing(console, program->toolchain, missing);
    Session session = {.program = program,
                       .started = clock_seconds(),
                       .progress = {.console = console, .is_wanted = is_terminal(STDERR_FILENO)}};
    program->ticker = (Ticker){show_progress, &session};

    interrupts_hold();
    bool has_workspace = workspace_create(&program->workspace);
    bool judged = has_workspace && build_and_run(&session, source, length);
    int cause = errno;
    if (has_workspace)
        workspace_remove(&program->workspace);
    progress_finish(&session.progress);
    interrupts_release();
    program->ticker = (Ticker){0};

    if (!has_workspace)
        return FAIL(console, EXIT_SYSTEM, MSG_NO_WORKSPACE, workspace_parent(), strerror(cause));
    return judged ? EXIT_ANSWERED
                  : FAIL(console, EXIT_SYSTEM, MSG_CANNOT_RUN, program->compiler,
                         workspace_parent(), strerror(cause));
}
