/* Building a program and running every case that the check asks for, in a workspace of its own. */
#ifndef CHECK_SESSION_H
#define CHECK_SESSION_H

#include "check/program.h"
#include "console.h"

/* `source` is as for program_build, or NULL for a command. Returns EXIT_ANSWERED once there is a
 * verdict, or else reports why there is none. Ctrl-C does not return, but dies once all is tidied
 * away. */
int session_run(const Console *console, Program *program, char *source, size_t length);

#endif
