#include "check/trial.h"

#include "check/interrupt.h"
#include "check/shrink.h"
#include "progress.h"
#include "terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Looking into a failure ends after so many runs, or sooner if they are slow. Processor time is
 * what counts, so that a busy machine finds as small a case; the clock is for code that sleeps. */
enum { MOST_RUNS = 120, FEWEST_RUNS = 10, PROCESSOR_SECONDS = 5, CLOCK_SECONDS = 45 };

typedef struct {
    size_t runs;
    double processor_deadline, clock_deadline;
} Inquiry;

typedef struct {
    Submission *submission;
    Findings *findings;
    Program program;
    Evidence evidence;
    Inquiry inquiry;

    double started;
    Progress progress;
    Message stage;
} Trial;

static void show_progress(void *context) {
    Trial *trial = context;
    double seconds = clock_seconds() - trial->started;
    if (!progress_is_due(&trial->progress, seconds))
        return;
    char number[24], total[24];
    snprintf(number, sizeof number, "%zu", trial->findings->passed + 1);
    snprintf(total, sizeof total, "%zu", trial->submission->suite.count);
    char *status = FILL(trial->progress.console, trial->stage, number, total);
    progress_draw(&trial->progress, seconds, status ? status : "");
    dicepick_free(status);
}

/* ---- The cases ---------------------------------------------------------------------------- */

static bool run_case(Trial *trial, size_t index) {
    Findings *findings = trial->findings;
    const Submission *submission = trial->submission;
    Attempt *attempt = &findings->failure;
    if (!attempt_run(&trial->program, &submission->suite.cases[index], submission->seconds,
                     attempt))
        return false;
    evidence_add(&trial->evidence, attempt);
    if (attempt->process.seconds > findings->slowest_seconds)
        findings->slowest_seconds = attempt->process.seconds;
    findings->verdict = attempt->verdict;
    if (attempt->verdict == VERDICT_ACCEPTED)
        findings->passed++;
    else
        findings->failed_case = index + 1;
    return true;
}

/* Once a case is slow, the rest of its size wait until the larger ones have run: a solution that
 * will time out on ten dice should not first spend a minute on eight. */
static bool run_cases(Trial *trial) {
    const Suite *suite = &trial->submission->suite;
    const Findings *findings = trial->findings;
    bool waits[SUITE_MOST_CASES] = {false}, is_slow[CASE_MOST_DICE + 1] = {false};
    for (size_t i = 0; i < suite->count && findings->verdict == VERDICT_ACCEPTED; i++) {
        size_t dice = suite->cases[i].count;
        waits[i] = is_slow[dice];
        if (waits[i])
            continue;
        if (!run_case(trial, i))
            return false;
        is_slow[dice] =
            dice >= 8 && findings->failure.process.seconds > trial->submission->seconds / 20;
    }
    for (size_t i = 0; i < suite->count && findings->verdict == VERDICT_ACCEPTED; i++)
        if (waits[i] && !run_case(trial, i))
            return false;
    return true;
}

/* ---- Looking into a failure --------------------------------------------------------------- */

static Inquiry start_inquiry(void) {
    return (Inquiry){0, processor_seconds() + PROCESSOR_SECONDS, clock_seconds() + CLOCK_SECONDS};
}

static bool is_over(const Inquiry *inquiry) {
    bool is_late = processor_seconds() > inquiry->processor_deadline ||
                   clock_seconds() > inquiry->clock_deadline;
    return inquiry->runs >= (is_late ? FEWEST_RUNS : MOST_RUNS);
}

/* Adds to the evidence, and keeps the case if it fails in the same way and is no larger. */
static ShrinkAnswer inquire(void *context, const Case *test) {
    Trial *trial = context;
    Findings *findings = trial->findings;
    double patience = 2 + 3 * findings->failure.process.seconds, limit = trial->submission->seconds;
    Attempt attempt;
    if (is_over(&trial->inquiry) ||
        !attempt_run(&trial->program, test, patience < limit ? patience : limit, &attempt))
        return STOP_SHRINKING;
    trial->inquiry.runs++;
    evidence_add(&trial->evidence, &attempt);
    if (attempt.verdict != findings->verdict || case_is_smaller(&findings->failure.test, test))
        return NO_LONGER_FAILS;
    findings->shrunk |= case_is_smaller(test, &findings->failure.test);
    findings->failure = attempt;
    return STILL_FAILS;
}

static void look_into_failure(Trial *trial) {
    Findings *findings = trial->findings;
    const Suite *probes = &trial->submission->probes;
    if (findings->verdict != VERDICT_TIME_LIMIT && case_is_legal(&findings->failure.test)) {
        trial->stage = MSG_CHECK_SHRINKING;
        trial->inquiry = start_inquiry();
        for (size_t i = 0; i < probes->count; i++)
            inquire(trial, &probes->cases[i]);
        trial->inquiry = start_inquiry();
        shrink(&findings->failure.test, inquire, trial);
    }
    findings->mistake =
        evidence_explain(&trial->evidence, &findings->failure, trial->program.language);
}

/* ---- The whole ---------------------------------------------------------------------------- */

/* Returns false, with errno set, if the system failed. */
static bool build_and_run(Trial *trial) {
    Submission *submission = trial->submission;
    Findings *findings = trial->findings;
    BuildResult built = program_build(&trial->program, submission->source,
                                      submission->source_length, &findings->failure.process);
    if (built != BUILD_DONE) {
        findings->verdict = VERDICT_COMPILE_ERROR;
        return built == BUILD_REJECTED;
    }
    trial->stage = MSG_CHECK_RUNNING;
    if (!run_cases(trial))
        return false;
    if (findings->verdict != VERDICT_ACCEPTED)
        look_into_failure(trial);
    return true;
}

static int fail_missing(const Console *console, const SourceLanguage *language,
                        const char *const *tools) {
    char names[64] = "";
    for (size_t used = 0; *tools; tools++)
        used +=
            (size_t)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", *tools);
    return FAIL(console, EXIT_SYSTEM, MSG_MISSING_TOOL, language->title, names);
}

int trial_run(const Console *console, Submission *submission, Findings *findings) {
    *findings = (Findings){.verdict = VERDICT_ACCEPTED, .mistake = MISTAKE_UNKNOWN};
    Trial trial = {.submission = submission,
                   .findings = findings,
                   .program = {.language = submission->language, .ticker = {show_progress, &trial}},
                   .started = clock_seconds(),
                   .progress = {.console = console, .is_wanted = is_terminal(STDERR_FILENO)},
                   .stage = MSG_CHECK_BUILDING};
    const char *const *missing = program_find_tools(&trial.program);
    if (missing)
        return fail_missing(console, submission->language, missing);

    interrupts_hold();
    bool has_workspace = workspace_create(&trial.program.workspace);
    bool judged = has_workspace && build_and_run(&trial);
    int cause = errno;
    if (has_workspace)
        workspace_remove(&trial.program.workspace);
    progress_finish(&trial.progress);
    interrupts_release();

    if (!has_workspace)
        return FAIL(console, EXIT_SYSTEM, MSG_NO_WORKSPACE, workspace_parent(), strerror(cause));
    return judged ? EXIT_ANSWERED
                  : FAIL(console, EXIT_SYSTEM, MSG_CANNOT_RUN, trial.program.compiler,
                         workspace_parent(), strerror(cause));
}
