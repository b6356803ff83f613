#include "progress.h"

#include "terminal.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static atomic_bool interrupted;

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

/* A second Ctrl-C kills at once. One that the shell has us ignore stays ignored. */
static void catch_interrupt(void) {
    struct sigaction before,
        action = {.sa_handler = note_interrupt, .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigemptyset(&action.sa_mask);
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
}

/* Once there is no search to wind up, Ctrl-C kills at once: printing can take seconds too. */
static void release_interrupt(void) {
    struct sigaction now;
    if (sigaction(SIGINT, NULL, &now) == 0 && now.sa_handler == note_interrupt)
        signal(SIGINT, SIG_DFL);
}

bool was_interrupted(void) {
    return interrupted;
}

void die_if_interrupted(void) {
    if (interrupted)
        raise(SIGINT);
}

bool progress_is_due(const Progress *progress, double seconds) {
    const double first_wait = 0.4, interval = 0.09;
    return progress->is_wanted &&
           seconds >= (progress->is_drawn ? progress->drawn_at + interval : first_wait);
}

void progress_draw(Progress *progress, double seconds, const char *status) {
    char time[32];
    snprintf(time, sizeof time, "%.1f", seconds);
    char *line = FILL(progress->console, MSG_PROGRESS, time, status);
    /* Wrapping is off meanwhile: in a narrow window, \r would return to the wrong row. */
    fprintf(stderr, "\r\033[?7l%s\033[K\033[?7h", line ? line : "");
    dicepick_free(line);
    progress->is_drawn = true;
    progress->drawn_at = seconds;
}

static void draw_bar(Progress *progress, double seconds, double done) {
    enum { BAR_WIDTH = 20 };
    char bar[BAR_WIDTH + 1] = "", status[BAR_WIDTH + 32] = "";
    if (done >= 0 && done <= 1) {
        memset(bar, '#', (size_t)(done * BAR_WIDTH));
        snprintf(status, sizeof status, " [%-*s] %d%%", BAR_WIDTH, bar, (int)(done * 100));
    }
    progress_draw(progress, seconds, status);
}

static bool hear_progress(void *progress, double seconds, double done) {
    if (progress_is_due(progress, seconds))
        draw_bar(progress, seconds, done);
    return !interrupted;
}

void progress_start(Progress *progress, const Call *call) {
    *progress = (Progress){.console = call->console, .is_wanted = is_terminal(STDERR_FILENO)};
    dicepick_options_set_progress(call->options, hear_progress, progress);
    catch_interrupt();
}

void progress_finish(Progress *progress) {
    release_interrupt();
    if (progress->is_drawn)
        fputs("\r\033[K", stderr);
    progress->is_drawn = false;
}
