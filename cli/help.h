#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

/* For one command, or for the program if `command` is NULL. */
void print_help(const Console *console, const Command *command);

#endif
