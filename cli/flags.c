#include "flags.h"

#include <string.h>

#define LIBRARY false
#define OWN true

const Flag flags[] = {
    {"teams", "K", MSG_FLAG_TEAMS, LIBRARY},
    {"together", "A,B;C,D", MSG_FLAG_TOGETHER, LIBRARY},
    {"apart", "A,B;C,D", MSG_FLAG_APART, LIBRARY},
    {"take", "K", MSG_FLAG_TAKE, LIBRARY},
    {"against", "HAND", MSG_FLAG_AGAINST, LIBRARY},
    {"dice", "FILE", MSG_FLAG_DICE, OWN},
    {"draws", "RULE", MSG_FLAG_DRAWS, LIBRARY},
    {"low", NULL, MSG_FLAG_LOW, LIBRARY},
    {"with", "LIST", MSG_FLAG_WITH, LIBRARY},
    {"without", "LIST", MSG_FLAG_WITHOUT, LIBRARY},
    {"budget", "B", MSG_FLAG_BUDGET, LIBRARY},
    {"roles", "ROLE=N,...", MSG_FLAG_ROLES, LIBRARY},
    {"group-limit", "N", MSG_FLAG_GROUP_LIMIT, LIBRARY},
    {"score", "sum|mean", MSG_FLAG_SCORE, LIBRARY},
    {"order", "ORDER", MSG_FLAG_ORDER, LIBRARY},
    {"copies", "K", MSG_FLAG_COPIES, LIBRARY},
    {"top", "K", MSG_FLAG_TOP, LIBRARY},
    {"all", NULL, MSG_FLAG_ALL, LIBRARY},
    {"distinct", NULL, MSG_FLAG_DISTINCT, LIBRARY},
    {"method", "M", MSG_FLAG_METHOD, LIBRARY},
    {"tolerance", "GAP", MSG_FLAG_TOLERANCE, LIBRARY},
    {"counts", "WHEN", MSG_FLAG_COUNTS, LIBRARY},
    {"batch", NULL, MSG_FLAG_BATCH, OWN},

    {"n", "N", MSG_FLAG_N, LIBRARY},
    {"seed", "S", MSG_FLAG_SEED, LIBRARY},
    {"count", "K", MSG_FLAG_COUNT, OWN},
    {"family", "NAME", MSG_FLAG_FAMILY, LIBRARY},
    {"answers", NULL, MSG_FLAG_ANSWERS, LIBRARY},
    {"language", "NAME", MSG_FLAG_LANGUAGE, OWN},
    {"command", "PROGRAM", MSG_FLAG_COMMAND, OWN},
    {"cases", "FILE", MSG_FLAG_CASES, OWN},
    {"case-time-limit", "S", MSG_FLAG_CASE_TIME_LIMIT, OWN},

    {"input", "FORM", MSG_FLAG_INPUT, LIBRARY},
    {"encoding", "NAME", MSG_FLAG_ENCODING, OWN},
    {"header", "yes|no", MSG_FLAG_HEADER, LIBRARY},
    {"dice-in", "LAYOUT", MSG_FLAG_DICE_IN, LIBRARY},
    {"decimal", "MARK", MSG_FLAG_DECIMAL, LIBRARY},
    {"skip", "NAME,...", MSG_FLAG_SKIP, LIBRARY},
    {"explode", "N", MSG_FLAG_EXPLODE, LIBRARY},

    {"faces", "COLUMN,...", MSG_FLAG_FACES, LIBRARY},
    {"name", "COLUMN", MSG_FLAG_NAME, LIBRARY},
    {"min-faces", "N", MSG_FLAG_MIN_FACES, LIBRARY},
    {"handicap", "COLUMN", MSG_FLAG_HANDICAP, LIBRARY},
    {"cost", "COLUMN", MSG_FLAG_COST, LIBRARY},
    {"role", "COLUMN", MSG_FLAG_ROLE, LIBRARY},
    {"group", "COLUMN", MSG_FLAG_GROUP, LIBRARY},

    {"threads", "T", MSG_FLAG_THREADS, LIBRARY},
    {"time-limit", "S", MSG_FLAG_TIME_LIMIT, LIBRARY},
    {"memory-limit", "SIZE", MSG_FLAG_MEMORY_LIMIT, LIBRARY},

    {"bom", NULL, MSG_FLAG_BOM, LIBRARY},
    {"width", "COLUMNS", MSG_FLAG_WIDTH, LIBRARY},
    {"format", "FORMAT", MSG_FLAG_FORMAT, LIBRARY},
    {"lang", "en|ko", MSG_FLAG_LANG, LIBRARY},
    {"color", "WHEN", MSG_FLAG_COLOR, OWN},
    {"help", NULL, MSG_FLAG_HELP, OWN},
    {"version", NULL, MSG_FLAG_VERSION, OWN},
    {0},
};

_Static_assert(sizeof flags / sizeof *flags <= MAX_FLAGS, "raise MAX_FLAGS");

const Flag *flag_named(const char *name) {
    for (const Flag *flag = flags; flag->name; flag++)
        if (strcmp(flag->name, name) == 0)
            return flag;
    return NULL;
}
