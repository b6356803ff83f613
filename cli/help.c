#include "help.h"

#include <stdio.h>
#include <string.h>

static void print_heading(const Console *console, Message heading) {
    output_text(console->color ? "\n\033[1m" : "\n");
    output_text(console_word(console, heading));
    output_text(console->color ? "\033[0m\n" : "\n");
}

/* `term` in a column of its own, beside each line of `text`. */
static void print_entry(const char *term, int width, const char *text) {
    for (const char *line = text; *line; term = "") {
        char margin[64];
        size_t length = strcspn(line, "\n");
        snprintf(margin, sizeof margin, "  %-*s", width, term);
        output_text(margin);
        output_write(line, length);
        output_text("\n");
        line += length + (line[length] == '\n');
    }
}

static void print_section(const Console *console, Message heading, Message body) {
    print_heading(console, heading);
    print_entry("", 0, console_word(console, body));
}

static void print_label(const Console *console, Message label) {
    output_text("    ");
    output_text(console_word(console, label));
}

/* The man page and the completions are made from these lines, so each is whole, however long. */
static void print_uses(const Console *console, const Flag *flag) {
    print_label(console, MSG_HELP_TAKEN_BY);
    output_text(" ");
    output_text(flag->questions);
    output_text("\n");
    if (!flag->choices || !flag->value_name)
        return;
    print_label(console, MSG_HELP_VALUES);
    for (const char *const *choice = flag->choices; *choice; choice++) {
        output_text(" ");
        output_text(*choice);
    }
    output_text("\n");
}

/* With no command, all of them and their uses. */
static void print_flags(const Console *console, const Command *command) {
    enum { FLAG_WIDTH = 21 };
    static const Message headings[] = {[DICEPICK_SECTION_GAME] = MSG_HELP_OPTIONS,
                                       [DICEPICK_SECTION_READING] = MSG_HELP_READING,
                                       [DICEPICK_SECTION_COLUMNS] = MSG_HELP_COLUMNS,
                                       [DICEPICK_SECTION_LIMITS] = MSG_HELP_LIMITS,
                                       [DICEPICK_SECTION_OUTPUT] = MSG_HELP_OUTPUT};
    for (const Flag *flag = flags, *last = NULL; flag->name; flag++) {
        if (command && !dicepick_option_applies(flag, command->name))
            continue;
        if (!last || last->section != flag->section)
            print_heading(console, headings[flag->section]);
        last = flag;
        char term[48];
        snprintf(term, sizeof term, "--%s %s", flag->name,
                 flag->value_name ? flag->value_name : "");
        print_entry(term, FLAG_WIDTH, flag->help[console->korean]);
        if (!command)
            print_uses(console, flag);
    }
}

void print_every_option(const Console *console) {
    print_flags(console, NULL);
}

static void print_command_help(const Console *console, const Command *command) {
    SAY(console, command->question);
    print_heading(console, MSG_HELP_USAGE);
    SAY(console, MSG_USAGE_OF_COMMAND, command->name, *command->operands ? " " : "",
        command->operands);
    if (strstr(command->operands, "POOL"))
        print_section(console, MSG_HELP_POOL, MSG_ABOUT_POOL);
    if (dicepick_option_applies(flag_named("dice"), command->name))
        print_section(console, MSG_HELP_HAND, MSG_ABOUT_HAND);
    print_section(console, MSG_HELP_EXAMPLES, command->examples);
    print_flags(console, command);
}

static void print_program_help(const Console *console) {
    enum { COMMAND_WIDTH = 9 };
    SAY(console, MSG_ABOUT_PROGRAM, dicepick_version());
    print_section(console, MSG_HELP_USAGE, MSG_USAGE_OF_PROGRAM);
    print_heading(console, MSG_HELP_COMMANDS);
    for (const Command *command = commands; command->name; command++)
        print_entry(command->name, COMMAND_WIDTH, console_word(console, command->question));
    print_section(console, MSG_HELP_POOL, MSG_ABOUT_POOL);
    print_section(console, MSG_HELP_EXAMPLES, MSG_EXAMPLES_PROGRAM);
    print_section(console, MSG_HELP_EXIT_STATUS, MSG_ABOUT_EXIT_STATUS);
}

void print_help(const Console *console, const Command *command) {
    if (command)
        print_command_help(console, command);
    else
        print_program_help(console);
}
