#include "exhaustion.h"
#include "help.h"
#include "progress.h"
#include "terminal.h"
#include "usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Console console_for(const Arguments *arguments) {
    const char *language = arguments_value(arguments, "lang");
    const char *format = arguments_value(arguments, "format");
    const char *color = arguments_value(arguments, "color");
    return (Console){
        .korean = language ? strcmp(language, "ko") == 0 : locale_is_korean(),
        .json = format ? strcmp(format, "json") == 0 : arguments_value(arguments, "batch") != NULL,
        .color = wants_color(STDOUT_FILENO, color),
        .error_color = wants_color(STDERR_FILENO, color),
    };
}

/* What the surroundings imply; a width that is out of range leaves the default. */
static void set_defaults(dicepick_options *options, const Console *console) {
    char width[16];
    snprintf(width, sizeof width, "%u", terminal_width());
    dicepick_options_set(options, "width", width, NULL);
    dicepick_options_set(options, "lang", console->korean ? "ko" : "en", NULL);
    dicepick_options_set(options, "format", console->json ? "json" : "text", NULL);
    dicepick_options_set(options, "color", console->color ? "yes" : "no", NULL);
}

static int set_flags(const Call *call) {
    for (size_t i = 0; flags[i].name; i++) {
        const char *value = call->arguments->values[i];
        if (!value || flag_is_own(&flags[i]))
            continue;
        dicepick_error *error = NULL;
        dicepick_status status = dicepick_options_set(call->options, flags[i].name, value, &error);
        if (status != DICEPICK_OK)
            return console_fail_with(call->console, status, error, NULL);
    }
    return EXIT_ANSWERED;
}

static int run_command(const Console *console, const Arguments *arguments, const Command *command) {
    Call call = {console, arguments, dicepick_options_new(), arguments->words + 1,
                 arguments->word_count - 1};
    if (!call.options)
        return FAIL(console, EXIT_SYSTEM, MSG_NO_MEMORY);
    set_defaults(call.options, console);
    int status = set_flags(&call);
    if (status == EXIT_ANSWERED)
        status = command->run(&call);
    dicepick_options_free(call.options);
    return status;
}

static int run(const Console *console, const Arguments *arguments) {
    bool names_help = arguments->words[0] && strcmp(arguments->words[0], "help") == 0;
    const char *name = arguments->words[names_help];
    const Command *command = name ? command_named(name) : NULL;
    if (names_help && name && strcmp(name, "options") == 0) {
        print_every_option(console);
        return EXIT_ANSWERED;
    }
    if (name && !command && strcmp(name, "help") != 0)
        return refuse_command(console, name);
    if (names_help || arguments_value(arguments, "help")) {
        print_help(console, command);
        return EXIT_ANSWERED;
    }
    if (arguments_value(arguments, "version")) {
        SAY(console, MSG_VERSION, dicepick_version());
        return EXIT_ANSWERED;
    }
    int status = check_flags(console, arguments, command);
    if (status != EXIT_ANSWERED)
        return status;
    return command ? run_command(console, arguments, command)
                   : FAIL(console, EXIT_BAD_INPUT, MSG_NO_COMMAND);
}

int main(int argc, char **argv) {
    Arguments arguments;
    bool is_split = arguments_split(&arguments, argc, argv);
    Console console = console_for(&arguments);
    exit_when_gmp_is_exhausted(&console);
    int status = is_split ? run(&console, &arguments) : FAIL(&console, EXIT_SYSTEM, MSG_NO_MEMORY);
    status = output_finish(&console, status);
    free(arguments.words);
    die_if_interrupted();
    return status;
}
