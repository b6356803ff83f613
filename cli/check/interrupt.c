#include "check/interrupt.h"

#include <signal.h>
#include <stddef.h>

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
enum { SIGNAL_COUNT = sizeof signals / sizeof *signals };

static struct sigaction previous[SIGNAL_COUNT];
static volatile sig_atomic_t pending;

static void remember(int number) {
    pending = number;
}

void interrupts_hold(void) {
    struct sigaction action = {.sa_handler = remember};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], NULL, &previous[i]);
        if (previous[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[i], &action, NULL);
    }
}

bool interrupt_is_pending(void) {
    return pending != 0;
}

void interrupts_release(void) {
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &previous[i], NULL);
    if (pending) {
        signal(pending, SIG_DFL);
        raise(pending);
    }
}
