#include "check/case_file.h"

#include "input.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a line came from, for its errors. */
typedef struct {
    const Call *call;
    const char *name;
    size_t line;
} Origin;

static int refuse(const Origin *origin, Message problem, const char *detail) {
    char line[24];
    snprintf(line, sizeof line, "%zu", origin->line);
    return FAIL(origin->call->console, EXIT_BAD_INPUT, problem, origin->name, line, detail);
}

/* Returns how many it stored: none unless all are whole numbers, and the library refuses none. */
static size_t store_numbers(const json_t *list, int64_t *numbers) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_integer(json_array_get(list, i)))
            return 0;
        numbers[i] = json_integer_value(json_array_get(list, i));
    }
    return json_array_size(list);
}

static dicepick_status add_case(const Call *call, const json_t *entry, size_t most_numbers,
                                dicepick_check *check, dicepick_error **error) {
    const json_t *dice = json_is_object(entry) ? json_object_get(entry, "dice") : entry;
    const json_t *expected = json_object_get(entry, "expected");
    size_t count = json_array_size(dice), *sides = calloc(count + 1, sizeof *sides);
    int64_t *faces = calloc(most_numbers, sizeof *faces), *next = faces;
    dicepick_status status = DICEPICK_SYSTEM;
    if (sides && faces) {
        for (size_t die = 0; die < count; next += sides[die++])
            sides[die] = store_numbers(json_array_get(dice, die), next);
        status = dicepick_check_add_case(check, faces, sides, count, expected ? next : NULL,
                                         store_numbers(expected, next), call->options, error);
    }
    free(sides);
    free(faces);
    return status;
}

static int add_line(const Origin *origin, const char *line, size_t length, dicepick_check *check) {
    json_error_t fault;
    json_t *entry = json_loadb(line, length, JSON_REJECT_DUPLICATES, &fault);
    if (!entry)
        return refuse(origin, MSG_CASE_NOT_JSON, fault.text);
    dicepick_error *error = NULL;
    int status = (int)add_case(origin->call, entry, length / 2 + 1, check, &error);
    json_decref(entry);
    if (status == EXIT_SYSTEM) {
        FAIL(origin->call->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    } else if (status != EXIT_ANSWERED) {
        bool is_full = strcmp(dicepick_error_code(error), "too-many-cases") == 0;
        refuse(origin, is_full ? MSG_TOO_MANY_CASES : MSG_BAD_CASE, dicepick_error_message(error));
    }
    dicepick_error_free(error);
    return status;
}

static int add_lines(Origin *origin, const char *text, size_t length, dicepick_check *check) {
    int status = EXIT_ANSWERED;
    for (const char *end = text + length; text < end && status == EXIT_ANSWERED;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        size_t line_length = (size_t)((line_end ? line_end : end) - text);
        origin->line++;
        if (strspn(text, " \t\r") < line_length)
            status = add_line(origin, text, line_length, check);
        text += line_length + 1;
    }
    return status;
}

int case_file_read(const Call *call, const char *path, dicepick_check *check) {
    char *text = NULL;
    size_t length;
    Origin origin = {call, input_name(path), 0};
    int status = input_read_text(call->console, path, NULL, &text, &length);
    if (status == EXIT_ANSWERED)
        status = add_lines(&origin, text, length, check);
    free(text);
    if (status == EXIT_ANSWERED && dicepick_check_cases(check) == 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_NO_CASES, origin.name);
    return status;
}
