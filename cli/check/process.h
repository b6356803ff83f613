/* Running a program within limits. No shell is involved. */
#ifndef CHECK_PROCESS_H
#define CHECK_PROCESS_H

#include <dicepick_check.h>
#include <limits.h>

/* Called many times a second while a program runs. */
typedef struct {
    void (*tick)(void *context);
    void *context;
} Ticker;

typedef struct {
    const char *path; /* absolute, or relative to the folder */
    const char *const *arguments;
    const char *folder;    /* where it runs; NULL for here */
    const char *workspace; /* where it keeps its temporary files */
    const char *input;     /* the file that is its standard input; NULL for an empty one */
    double seconds;
    bool is_solution;         /* and so is held to the limit on memory */
    bool maps_freely;         /* it may reserve far more memory than it uses, as sanitizers do */
    dicepick_check *listener; /* gets what it prints, unless NULL */
    Ticker ticker;
} Launch;

typedef struct {
    dicepick_ending ending; /* never DICEPICK_RETURNED */
    int code;               /* the exit status, or the signal */
    double seconds, processor_seconds;
    char said[PATH_MAX]; /* the start of what it printed, on either stream */
} Process;

/* Whatever it started ends with it. Returns false, with errno set, if it could not be started or
 * the user interrupted it. */
bool process_run(const Launch *launch, Process *process);

static inline bool process_succeeded(const Process *process) {
    return process->ending == DICEPICK_EXITED && process->code == 0;
}

/* Looks for an executable on PATH and stores its absolute path, unless the name is a path. */
bool find_program(const char *name, char path[PATH_MAX]);

#endif
