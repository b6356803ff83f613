#include "command.h"

#include <string.h>

const Command commands[] = {
    {"pick", "[POOL]", MSG_ASK_PICK, MSG_EXAMPLES_PICK, run_pick},
    {"versus", "HAND HAND", MSG_ASK_VERSUS, MSG_EXAMPLES_VERSUS, run_versus},
    {"odds", "HAND...", MSG_ASK_ODDS, MSG_EXAMPLES_ODDS, run_odds},
    {"balance", "[POOL]", MSG_ASK_BALANCE, MSG_EXAMPLES_BALANCE, run_balance},
    {"draft", "[POOL]", MSG_ASK_DRAFT, MSG_EXAMPLES_DRAFT, run_draft},
    {"matrix", "[POOL]", MSG_ASK_MATRIX, MSG_EXAMPLES_MATRIX, run_matrix},
    {"show", "[POOL]", MSG_ASK_SHOW, MSG_EXAMPLES_SHOW, run_show},
    {"explain", "[POOL]", MSG_ASK_EXPLAIN, MSG_EXAMPLES_EXPLAIN, run_explain},
    {"gen", "", MSG_ASK_GEN, MSG_EXAMPLES_GEN, run_gen},
    {"check", "[FILE]", MSG_ASK_CHECK, MSG_EXAMPLES_CHECK, run_check},
    {0},
};

const Command *command_named(const char *name) {
    for (const Command *command = commands; command->name; command++)
        if (strcmp(command->name, name) == 0)
            return command;
    return NULL;
}
