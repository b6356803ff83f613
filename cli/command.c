#include "command.h"

#include <string.h>

const Command commands[] = {
    {"pick", "[POOL]", MSG_ASK_PICK, MSG_EXAMPLES_PICK,
     FLAGS("take", "against", "dice", "draws", "low", "with", "without", "budget", "roles",
           "group-limit", "top", "all", "distinct", "method", "counts", "batch", READING_FLAGS,
           RULE_COLUMN_FLAGS, LIMIT_FLAGS, TABLE_FLAGS),
     run_pick},
    {"versus", "HAND HAND", MSG_ASK_VERSUS, MSG_EXAMPLES_VERSUS,
     FLAGS("dice", "draws", "low", "counts", READING_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_versus},
    {"odds", "HAND...", MSG_ASK_ODDS, MSG_EXAMPLES_ODDS,
     FLAGS("dice", "counts", READING_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_odds},
    {"balance", "[POOL]", MSG_ASK_BALANCE, MSG_EXAMPLES_BALANCE,
     FLAGS("teams", "together", "apart", "take", "low", "score", "with", "without", "top",
           "tolerance", "counts", READING_FLAGS, "role", LIMIT_FLAGS, TABLE_FLAGS),
     run_balance},
    {"draft", "[POOL]", MSG_ASK_DRAFT, MSG_EXAMPLES_DRAFT,
     FLAGS("low", "order", READING_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_draft},
    {"matrix", "[POOL]", MSG_ASK_MATRIX, MSG_EXAMPLES_MATRIX,
     FLAGS("low", "copies", READING_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_matrix},
    {"show", "[POOL]", MSG_ASK_SHOW, MSG_EXAMPLES_SHOW,
     FLAGS(READING_FLAGS, RULE_COLUMN_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_show},
    {"explain", "[POOL]", MSG_ASK_EXPLAIN, MSG_EXAMPLES_EXPLAIN,
     FLAGS(READING_FLAGS, LIMIT_FLAGS, TABLE_FLAGS), run_explain},
    {"gen", "", MSG_ASK_GEN, MSG_EXAMPLES_GEN,
     FLAGS("n", "seed", "count", "family", "answers", LIMIT_FLAGS), run_gen},
    {"check", "[FILE]", MSG_ASK_CHECK, MSG_EXAMPLES_CHECK,
     FLAGS("language", "command", "cases", "case-time-limit", "encoding"), run_check},
    {0},
};

const Command *command_named(const char *name) {
    for (const Command *command = commands; command->name; command++)
        if (strcmp(command->name, name) == 0)
            return command;
    return NULL;
}

bool command_has_flag(const Command *command, const char *flag) {
    for (const char *const *name = command->flags; *name; name++)
        if (strcmp(*name, flag) == 0)
            return true;
    return false;
}
