#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Also dice with a minus sign, such as -d20+4 and -1d20+4, though not -draws. */
static bool is_word(const char *argument) {
    if (argument[0] != '-')
        return true;
    const unsigned char *rest = (const unsigned char *)argument + 1;
    if (tolower(rest[0]) == 'd')
        return !isalpha(rest[1]) || tolower(rest[1]) == 'f';
    return rest[0] != '-' && !isalpha(rest[0]);
}

static void note_slip(Arguments *arguments, Slip slip, const char *argument) {
    if (arguments->slip != SLIP_NONE)
        return;
    arguments->slip = slip;
    snprintf(arguments->slipped, sizeof arguments->slipped, "%.*s", (int)strcspn(argument, "="),
             argument);
}

/* getopt_long takes any unique start of a name, which a new option could later make ambiguous. */
static bool spells_out(const char *argument, const Flag *flag) {
    return strcspn(argument + 2, "=") == strlen(flag->name);
}

static bool holds_list(const Flag *flag) {
    return flag->kind == DICEPICK_KIND_LABELS || flag->kind == DICEPICK_KIND_DICE ||
           flag->kind == DICEPICK_KIND_DICE_LISTS || flag->kind == DICEPICK_KIND_ROLES;
}

/* All that follows such a flag is the program's own, options included. */
static bool holds_program(const Flag *flag) {
    return strcmp(flag->name, "command") == 0;
}

static void store(Arguments *arguments, const Flag *flag, const char *argument, const char *value) {
    const char **stored = &arguments->values[flag - flags];
    if (*stored && holds_list(flag)) /* the last of any other option wins */
        note_slip(arguments, SLIP_REPEATED, argument);
    *stored = value;
}

enum { FIRST_FLAG = 256 }; /* getopt_long's code for flags[0] */

static void take_long_option(Arguments *arguments, int argc, char **argv,
                             const struct option *known) {
    const char *argument = argv[optind];
    int code = getopt_long(argc, argv, "+:", known, NULL);
    int found = code >= FIRST_FLAG ? code : optopt;
    const Flag *flag = found >= FIRST_FLAG ? &flags[found - FIRST_FLAG] : NULL;
    bool took_option = optarg && optarg == argv[optind - 1] && strncmp(optarg, "--", 2) == 0;
    optind -= took_option;
    if (!flag || !spells_out(argument, flag))
        note_slip(arguments, SLIP_UNKNOWN, argument);
    else if (code == ':' || took_option)
        note_slip(arguments, SLIP_NO_VALUE, argument);
    else if (code == '?')
        note_slip(arguments, SLIP_EXTRA_VALUE, argument);
    else
        store(arguments, flag, argument, optarg ? optarg : "yes");
    if (flag && holds_program(flag) && arguments->values[flag - flags]) {
        argv[optind - 1] = optarg; /* for --command=PROGRAM */
        arguments->program = (const char *const *)argv + optind - 1;
        optind = argc;
    }
}

static void take_short_option(Arguments *arguments, const char *argument) {
    if (strcmp(argument, "-h") == 0)
        store(arguments, flag_named("help"), argument, "yes");
    else if (strcmp(argument, "-V") == 0)
        store(arguments, flag_named("version"), argument, "yes");
    else
        note_slip(arguments, SLIP_UNKNOWN, argument);
}

bool arguments_split(Arguments *arguments, int argc, char **argv) {
    flags_gather();
    *arguments = (Arguments){.words = calloc((size_t)argc + 1, sizeof(char *))};
    if (!arguments->words)
        return false;
    struct option known[MAX_FLAGS] = {{0}};
    for (int i = 0; flags[i].name; i++)
        known[i] =
            (struct option){flags[i].name, flags[i].value_name ? required_argument : no_argument,
                            NULL, FIRST_FLAG + i};
    for (bool only_words = false; optind < argc;) {
        if (only_words || is_word(argv[optind])) {
            arguments->words[arguments->word_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            only_words = true;
            optind++;
        } else if (argv[optind][1] == '-') {
            take_long_option(arguments, argc, argv, known);
        } else {
            take_short_option(arguments, argv[optind++]);
        }
    }
    return true;
}

const char *arguments_value(const Arguments *arguments, const char *flag) {
    return arguments->values[flag_named(flag) - flags];
}
