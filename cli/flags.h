/* The command line's options. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "console.h"

typedef struct {
    const char *name;
    const char *value; /* what the help calls its value; NULL for a switch */
    Message help;
    bool is_own; /* the command reads it, not the library */
} Flag;

enum { MAX_FLAGS = 64 };

/* Ends with one that has no name. */
extern const Flag flags[];

/* NULL if there is none of that name. */
const Flag *flag_named(const char *name);

/* Groups of flags that commands share. */
#define READING_FLAGS                                                                              \
    "input", "encoding", "header", "dice-in", "decimal", "skip", "explode", "faces", "name",       \
        "min-faces", "handicap"
#define RULE_COLUMN_FLAGS "cost", "role", "group"
#define LIMIT_FLAGS "threads", "time-limit", "memory-limit"
#define TABLE_FLAGS "bom", "width"
#define COMMON_FLAGS "format", "lang", "color", "help", "version"

#endif
