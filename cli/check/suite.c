#include "check/suite.h"

#include "input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a line came from, for its errors. */
typedef struct {
    const Console *console;
    const char *name;
    size_t line;
    bool same_sides;
} Origin;

static int refuse(const Origin *origin, Message problem, const char *detail) {
    char line[24];
    snprintf(line, sizeof line, "%zu", origin->line);
    return FAIL(origin->console, EXIT_BAD_INPUT, problem, origin->name, line, detail);
}

static bool make_room(Suite *suite) {
    if (suite->count < suite->capacity)
        return true;
    size_t capacity = 2 * suite->capacity + 32;
    Case *cases = realloc(suite->cases, capacity * sizeof *cases);
    if (cases)
        *suite = (Suite){cases, suite->count, capacity};
    return cases != NULL;
}

static bool has_same_sides(const Case *test) {
    for (size_t die = 1; die < test->count; die++)
        if (test->dice[die].sides != test->dice[0].sides)
            return false;
    return true;
}

/* A wrong answer in the file would fail a right solution, so it is not taken on trust. */
static int check_expected(const Origin *origin, const Case *test, const json_t *expected) {
    Pick pick;
    if (!expected || (pick_from_json(expected, 0, test->count, &pick) &&
                      pick_size(pick) == test->count / 2 && case_is_won_by(test, pick)))
        return EXIT_ANSWERED;
    char best[PICK_TEXT_SIZE];
    pick_to_text(test->best, best);
    return refuse(origin, MSG_CASE_WRONG_EXPECTED, best);
}

static int add_case(const Origin *origin, const json_t *entry, Suite *suite) {
    if (suite->count == SUITE_MOST_CASES)
        return refuse(origin, MSG_TOO_MANY_CASES, NULL);
    if (!make_room(suite))
        return FAIL(origin->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    Case *test = memset(&suite->cases[suite->count++], 0, sizeof *test);
    if (!case_from_json(json_is_object(entry) ? json_object_get(entry, "dice") : entry, test))
        return refuse(origin, MSG_CASE_BAD_DICE, NULL);
    if (origin->same_sides && !has_same_sides(test))
        return refuse(origin, MSG_CASE_RAGGED, NULL);
    dicepick_status status = case_solve(test);
    if (status == DICEPICK_SYSTEM)
        return FAIL(origin->console, EXIT_SYSTEM, MSG_NO_MEMORY);
    if (status != DICEPICK_OK)
        return refuse(origin, MSG_CASE_TOO_HARD, NULL);
    return check_expected(origin, test, json_object_get(entry, "expected"));
}

static int add_line(const Origin *origin, const char *line, size_t length, Suite *suite) {
    json_error_t error;
    json_t *entry = json_loadb(line, length, JSON_REJECT_DUPLICATES, &error);
    int status =
        entry ? add_case(origin, entry, suite) : refuse(origin, MSG_CASE_NOT_JSON, error.text);
    json_decref(entry);
    return status;
}

static int add_lines(Origin *origin, const char *text, size_t length, Suite *suite) {
    int status = EXIT_ANSWERED;
    for (const char *end = text + length; text < end && status == EXIT_ANSWERED;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        size_t line_length = (size_t)((line_end ? line_end : end) - text);
        origin->line++;
        if (strspn(text, " \t\r") < line_length)
            status = add_line(origin, text, line_length, suite);
        text += line_length + 1;
    }
    return status;
}

int suite_read(const Console *console, const char *path, bool same_sides, Suite *suite) {
    char *text = NULL;
    size_t length;
    Origin origin = {console, input_name(path), 0, same_sides};
    int status = input_read_text(console, path, NULL, &text, &length);
    if (status == EXIT_ANSWERED)
        status = add_lines(&origin, text, length, suite);
    free(text);
    if (status == EXIT_ANSWERED && suite->count == 0)
        return FAIL(console, EXIT_BAD_INPUT, MSG_NO_CASES, origin.name);
    return status;
}

/* ---- Generated cases ---------------------------------------------------------------------- */

/* What `gen --family F --n N --seed S --count COUNT` writes. A list ends with a count of 0. */
typedef struct {
    const char *family, *n, *seed;
    size_t count;
} Batch;

static int add_batch(const Console *console, const Batch *batch, Suite *suite) {
    dicepick_options *options = dicepick_options_new();
    bool is_set = options &&
                  dicepick_options_set(options, "family", batch->family, NULL) == DICEPICK_OK &&
                  dicepick_options_set(options, "n", batch->n, NULL) == DICEPICK_OK &&
                  dicepick_options_set(options, "seed", batch->seed, NULL) == DICEPICK_OK;
    Origin origin = {console, batch->family, 0, false};
    int status = EXIT_ANSWERED;
    for (size_t index = 0; index < batch->count && status == EXIT_ANSWERED; index++) {
        char *line = NULL;
        if (is_set && dicepick_generate(options, index, &line, NULL) == DICEPICK_OK)
            status = add_lines(&origin, line, strlen(line), suite);
        else
            status = FAIL(console, EXIT_SYSTEM, MSG_NO_MEMORY);
        dicepick_free(line);
    }
    dicepick_options_free(options);
    return status;
}

static int add_batches(const Console *console, const Batch *batches, Suite *suite) {
    int status = EXIT_ANSWERED;
    for (; batches->count > 0 && status == EXIT_ANSWERED; batches++)
        status = add_batch(console, batches, suite);
    return status;
}

int suite_standard(const Console *console, Suite *suite) {
    static const char examples[] =
        "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]\n"
        "[[1,2,3,4,5,6],[2,2,4,4,6,6]]\n"
        "[[40,41,42,43,44,45],[43,43,42,42,41,41],[1,1,80,80,80,80],[70,70,1,1,70,70]]\n";
    /* Small cases find most mistakes and cost little. Ten dice take a right solution in Python a
     * second or two each. Tiny faces come first, to tell many dice from large sums. */
    static const Batch batches[] = {
        {"judge", "2", "1", 20},      {"judge", "4", "1", 30},      {"judge", "6", "1", 10},
        {"judge-tiny", "8", "1", 1},  {"judge-close", "8", "1", 1}, {"judge-high", "8", "1", 1},
        {"judge-first", "8", "1", 1}, {"judge-tiny", "10", "1", 1}, {"judge-close", "10", "1", 1},
        {"judge-high", "10", "1", 1}, {"judge-last", "10", "1", 1}, {0},
    };
    int status = add_lines(&(Origin){console, "", 0, false}, examples, strlen(examples), suite);
    return status == EXIT_ANSWERED ? add_batches(console, batches, suite) : status;
}

int suite_probes(const Console *console, Suite *suite) {
    static const Batch batches[] = {{"judge", "2", "3", 10}, {"judge", "4", "3", 10}, {0}};
    return add_batches(console, batches, suite);
}

void suite_free(Suite *suite) {
    free(suite->cases);
}
