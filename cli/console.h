/* What the command says, and how: the catalogue, errors, and checked output. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <dicepick.h>

/* Exit statuses; those from 2 up are the library's too. */
enum {
    EXIT_ANSWERED = 0,
    EXIT_REJECTED = 1,
    EXIT_BAD_INPUT = DICEPICK_BAD_INPUT,
    EXIT_UNPROVED = DICEPICK_STOPPED,
    EXIT_SYSTEM = DICEPICK_SYSTEM,
};

typedef enum {
#define MESSAGE(id, english, korean) MSG_##id,
#define PROBLEM(id, code, english, korean) MSG_##id,
#include "catalogue/command.def"
#undef MESSAGE
#undef PROBLEM
} Message;

typedef struct {
    bool korean, json;
    bool color, error_color; /* on standard output, and on standard error */
} Console;

/* A message as the catalogue has it, in the console's language. */
const char *console_word(const Console *console, Message message);

/* A message filled with its values, for dicepick_free; NULL if memory runs out. */
char *console_fill(const Console *console, Message message, const char *const *values);

/* Writes a message and a newline to standard output. */
bool console_say(const Console *console, Message message, const char *const *values);

/* Reports a PROBLEM, as JSON on standard output or else on standard error. Returns `status`. */
int console_fail(const Console *console, int status, Message problem, const char *const *values);

/* The same for one that lies in a line of a file, counted from 1. */
int console_fail_at(const Console *console, int status, size_t line, Message problem,
                    const char *const *values);

/* The same for an error of the library, which it frees. `source` names the input, or is NULL. */
int console_fail_with(const Console *console, dicepick_status status, dicepick_error *error,
                      const char *source);

/* As in `return FAIL(console, EXIT_BAD_INPUT, MSG_NEEDS_VALUE, name);`. */
#define WITH_VALUES(message, ...) message, ((const char *const[]){__VA_ARGS__})
#define FILL(console, ...) console_fill(console, WITH_VALUES(__VA_ARGS__, NULL))
#define SAY(console, ...) console_say(console, WITH_VALUES(__VA_ARGS__, NULL))
#define FAIL(console, status, ...) console_fail(console, status, WITH_VALUES(__VA_ARGS__, NULL))

/* Standard output, for one thread at a time. After a failure these return false and do nothing:
 * stop, and output_finish will report it. A closed pipe ends the program quietly. */
bool output_write(const char *bytes, size_t length);
bool output_text(const char *text);
bool output_flush(void);

/* Returns `status`, or EXIT_SYSTEM if some of the output was lost. */
int output_finish(const Console *console, int status);

#endif
