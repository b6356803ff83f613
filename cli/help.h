#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

/* For one command, or for the program if `command` is NULL. */
void print_help(const Console *console, const Command *command);

/* Each with the commands that take it, and its usual values. */
void print_every_option(const Console *console);

#endif
