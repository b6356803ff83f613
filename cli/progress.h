/* Long work: a line of progress on a terminal, and Ctrl-C as a request to stop. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "command.h"

typedef struct {
    const Console *console;
    bool is_wanted, is_drawn;
    double drawn_at;
} Progress;

/* Catches Ctrl-C and has the library report to `progress`, which must outlive the question. */
void progress_start(Progress *progress, const Call *call);

/* Whether enough of the work's `seconds` have passed to draw the line again. */
bool progress_is_due(const Progress *progress, double seconds);

/* Draws the time, and then `status`. */
void progress_draw(Progress *progress, double seconds, const char *status);

/* Wipes the line. */
void progress_finish(Progress *progress);

bool was_interrupted(void);

/* Dies as Ctrl-C would have made it, so that a shell's loop stops too. */
void die_if_interrupted(void);

#endif
