#include "check/attempt.h"

#include <stdlib.h>

/* The answer comes back in a file, where nothing that the solution prints can disturb it. */
static const char case_name[] = "dicepick-case", answer_name[] = "dicepick-answer";

json_t *attempt_list(const Attempt *attempt) {
    json_t *list = json_loads(attempt->returned, 0, NULL);
    bool is_list = json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        is_list = is_list && json_is_integer(json_array_get(list, i));
    if (is_list)
        return list;
    json_decref(list);
    return NULL;
}

bool attempt_pick(const Attempt *attempt, int shift, Pick *pick) {
    json_t *list = attempt_list(attempt);
    bool is_pick = pick_from_json(list, shift, attempt->test.count, pick) &&
                   pick_size(*pick) == attempt->test.count / 2;
    json_decref(list);
    return is_pick;
}

static bool is_right(const Attempt *attempt) {
    Pick pick;
    if (!attempt_pick(attempt, 0, &pick) || !case_is_won_by(&attempt->test, pick))
        return false;
    json_t *returned = attempt_list(attempt), *ascending = pick_to_json(pick);
    bool is_ascending = json_equal(returned, ascending);
    json_decref(returned);
    json_decref(ascending);
    return is_ascending;
}

static bool write_case(const Workspace *workspace, const Case *test) {
    char text[CASE_MOST_DICE * (CASE_MOST_SIDES + 1) * sizeof " -1000000000"];
    char *end = text + sizeof text, *next = text;
    next += snprintf(next, (size_t)(end - next), "%zu", test->count);
    for (const CaseDie *die = test->dice; die < test->dice + test->count; die++) {
        next += snprintf(next, (size_t)(end - next), "\n%zu", die->sides);
        for (size_t side = 0; side < die->sides; side++)
            next += snprintf(next, (size_t)(end - next), " %ld", (long)die->faces[side]);
    }
    return workspace_write(workspace, case_name, text, (size_t)(next - text));
}

static Verdict judge(const Attempt *attempt, bool answered) {
    if (attempt->process.end == PROCESS_TIMED_OUT)
        return VERDICT_TIME_LIMIT;
    if (!answered || !process_succeeded(&attempt->process))
        return VERDICT_RUNTIME_ERROR;
    return is_right(attempt) ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
}

bool attempt_run(const Program *program, const Case *test, double seconds, Attempt *attempt) {
    const Workspace *workspace = &program->workspace;
    *attempt = (Attempt){.test = *test};
    CommandLine line = program->run;
    ADD_WORDS(&line, case_name, answer_name);
    Launch launch = {line.words, workspace->path, seconds, program->mebibytes, program->ticker};
    workspace_delete(workspace, answer_name);
    if (!write_case(workspace, test) || !process_run(&launch, &attempt->process))
        return false;
    long length =
        workspace_read(workspace, answer_name, attempt->returned, sizeof attempt->returned - 1);
    attempt->verdict = judge(attempt, length >= 0);
    return true;
}
