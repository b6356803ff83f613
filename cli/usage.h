/* Mistakes in the command line. Each function reports one and returns the exit status. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "command.h"

int refuse_command(const Console *console, const char *name);

/* Returns EXIT_ANSWERED if there is none. `command` is NULL if none was named. */
int check_flags(const Console *console, const Arguments *arguments, const Command *command);

#endif
