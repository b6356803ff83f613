/* A command, and one call of it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "arguments.h"

typedef struct {
    const Console *console;
    const Arguments *arguments;
    dicepick_options *options; /* with every flag that is the library's already set */
    const char *const *words;  /* those after the command's name */
    size_t word_count;
} Call;

typedef struct {
    const char *name, *operands;
    Message question, examples;
    int (*run)(const Call *call); /* returns the exit status */
} Command;

/* A flag's value as typed, "yes" for a switch, or NULL if it was not given. */
static inline const char *call_value(const Call *call, const char *flag) {
    return arguments_value(call->arguments, flag);
}

/* Ends with one that has no name. */
extern const Command commands[];

const Command *command_named(const char *name);

int run_pick(const Call *call);
int run_versus(const Call *call);
int run_odds(const Call *call);
int run_balance(const Call *call);
int run_draft(const Call *call);
int run_matrix(const Call *call);
int run_show(const Call *call);
int run_explain(const Call *call);
int run_gen(const Call *call);
int run_check(const Call *call);

#endif
