/* Running a program within limits. No shell is involved. */
#ifndef CHECK_PROCESS_H
#define CHECK_PROCESS_H

#include "check/capture.h"
#include "clock.h"

#include <limits.h>

/* A solution may use 1 GiB. A compiler or a virtual machine gets as much again for itself. */
enum { SOLUTION_MEBIBYTES = 1024, MACHINE_MEBIBYTES = 2048 };

/* Called many times a second while a program runs. */
typedef struct {
    void (*tick)(void *context);
    void *context;
} Ticker;

typedef struct {
    const char *const *arguments; /* the first is an absolute path, or relative to the folder */
    const char *folder;           /* where it runs and keeps its temporary files */
    double seconds;
    size_t mebibytes; /* of writable memory; 0 for a program that caps its own */
    Ticker ticker;
} Launch;

typedef struct {
    enum { PROCESS_EXITED, PROCESS_KILLED, PROCESS_TIMED_OUT } end;
    int code; /* the exit status, or the signal */
    double seconds, processor_seconds;
    Capture output, errors;
} Process;

/* Its standard input is empty, and whatever it started ends with it. Returns false, with errno
 * set, if it could not be started or the user interrupted it. */
bool process_run(const Launch *launch, Process *process);

static inline bool process_succeeded(const Process *process) {
    return process->end == PROCESS_EXITED && process->code == 0;
}

/* Looks for an executable on PATH, and stores its absolute path. */
bool find_program(const char *name, char path[PATH_MAX]);

/* The processor time of all the programs run so far. */
double processor_seconds(void);

#endif
