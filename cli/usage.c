#include "usage.h"

#include <string.h>
#include <unistd.h>

int refuse_command(const Console *console, const char *name) {
    enum { MAX_COMMANDS = 16 };
    const char *names[MAX_COMMANDS + 2] = {"help"};
    for (size_t i = 0; i < MAX_COMMANDS && commands[i].name; i++)
        names[i + 1] = commands[i].name;
    const char *meant = dicepick_suggest(name, names);
    if (meant)
        return FAIL(console, EXIT_BAD_INPUT, MSG_COMMAND_MISTYPED, name, meant);
    bool is_pool = dicepick_looks_like_dice(name) || access(name, F_OK) == 0;
    return FAIL(console, EXIT_BAD_INPUT, is_pool ? MSG_COMMAND_FIRST : MSG_NO_SUCH_COMMAND, name);
}

static int refuse_unknown(const Console *console, const char *typed, const Command *command) {
    const char *choices[MAX_FLAGS] = {NULL}, **next = choices;
    for (const Flag *flag = flags; flag->name; flag++)
        if (command ? dicepick_option_applies(flag, command->name)
                    : flag->section == DICEPICK_SECTION_OUTPUT)
            *next++ = flag->name;
    const char *meant = dicepick_suggest(typed + strspn(typed, "-"), choices);
    if (meant)
        return FAIL(console, EXIT_BAD_INPUT, MSG_FLAG_MISTYPED, typed, meant);
    return FAIL(console, EXIT_BAD_INPUT, MSG_NO_SUCH_FLAG, typed, command ? " " : "",
                command ? command->name : "");
}

static int refuse_slip(const Console *console, const Arguments *arguments, const Command *command) {
    const char *typed = arguments->slipped;
    switch (arguments->slip) {
    case SLIP_UNKNOWN:
        return refuse_unknown(console, typed, command);
    case SLIP_NO_VALUE:
        return FAIL(console, EXIT_BAD_INPUT, MSG_NEEDS_VALUE, typed,
                    flag_named(typed + 2)->value_name);
    case SLIP_EXTRA_VALUE:
        return FAIL(console, EXIT_BAD_INPUT, MSG_TAKES_NO_VALUE, typed);
    case SLIP_REPEATED:
        return FAIL(console, EXIT_BAD_INPUT, MSG_LIST_REPEATED, typed);
    case SLIP_NONE:
        break;
    }
    return EXIT_ANSWERED;
}

static bool is_one_of(const char *value, const char *const *choices) {
    while (*choices && strcmp(*choices, value) != 0)
        choices++;
    return *choices != NULL;
}

static int check_values(const Console *console, const Arguments *arguments) {
    const char *color = arguments_value(arguments, "color");
    const char *format = arguments_value(arguments, "format");
    if (color && !is_one_of(color, flag_named("color")->choices))
        return FAIL(console, EXIT_BAD_INPUT, MSG_BAD_COLOR, color);
    if (arguments_value(arguments, "bom") && !(format && strcmp(format, "csv") == 0))
        return FAIL(console, EXIT_BAD_INPUT, MSG_NEEDS_FORMAT, "--bom", "csv");
    if (arguments_value(arguments, "batch") && !console->json)
        return FAIL(console, EXIT_BAD_INPUT, MSG_NEEDS_FORMAT, "--batch", "json");
    return EXIT_ANSWERED;
}

int check_flags(const Console *console, const Arguments *arguments, const Command *command) {
    if (arguments->slip != SLIP_NONE || !command)
        return refuse_slip(console, arguments, command);
    for (size_t i = 0; flags[i].name; i++)
        if (arguments->values[i] && !dicepick_option_applies(&flags[i], command->name))
            return FAIL(console, EXIT_BAD_INPUT, MSG_FLAG_NOT_HERE, flags[i].name, command->name);
    return check_values(console, arguments);
}
