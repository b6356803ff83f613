#include "help.h"

#include <stdio.h>
#include <string.h>

static void print_heading(const Console *console, Message heading) {
    output_text(console->color ? "\n\033[1m" : "\n");
    output_text(console_word(console, heading));
    output_text(console->color ? "\033[0m\n" : "\n");
}

/* `term` in a column of its own, beside each line of the message. */
static void print_entry(const Console *console, const char *term, int width, Message message) {
    for (const char *line = console_word(console, message); *line; term = "") {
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
    print_entry(console, "", 0, body);
}

static void print_flags(const Console *console, const Command *command) {
    enum { FLAG_WIDTH = 21 };
    static const struct {
        const char *first_flag;
        Message heading;
    } groups[] = {{"input", MSG_HELP_READING},
                  {"faces", MSG_HELP_COLUMNS},
                  {"threads", MSG_HELP_LIMITS},
                  {"bom", MSG_HELP_OUTPUT},
                  {NULL, MSG_HELP_OPTIONS}};
    Message heading = MSG_HELP_OPTIONS;
    bool is_headed = false;
    for (size_t i = 0, group = 0; flags[i].name; i++) {
        if (groups[group].first_flag && strcmp(flags[i].name, groups[group].first_flag) == 0) {
            heading = groups[group++].heading;
            is_headed = false;
        }
        if (!command_has_flag(command, flags[i].name))
            continue;
        if (!is_headed)
            print_heading(console, heading);
        is_headed = true;
        char term[48];
        snprintf(term, sizeof term, "--%s %s", flags[i].name, flags[i].value ? flags[i].value : "");
        print_entry(console, term, FLAG_WIDTH, flags[i].help);
    }
}

static void print_command_help(const Console *console, const Command *command) {
    SAY(console, command->question);
    print_heading(console, MSG_HELP_USAGE);
    SAY(console, MSG_USAGE_OF_COMMAND, command->name, *command->operands ? " " : "",
        command->operands);
    if (strstr(command->operands, "POOL"))
        print_section(console, MSG_HELP_POOL, MSG_ABOUT_POOL);
    if (command_has_flag(command, "dice"))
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
        print_entry(console, command->name, COMMAND_WIDTH, command->question);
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
