#define _GNU_SOURCE /* sched_getaffinity */
#include "batch.h"

#include "clock.h"
#include "input.h"
#include "progress.h"
#include "question.h"
#include "relay.h"

#include <errno.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_WORKERS = 256, LONGEST_RUN = 512, MOST_HELD_BYTES = 1 << 18 };

typedef struct {
    const Call *call;
    dicepick_question *question;
    const char *source;

    pthread_mutex_t reading; /* guards the next three */
    LineReader reader;
    size_t tickets, lines_taken;

    Relay relay;
    atomic_bool has_failed, is_out_of_memory;
    atomic_uint statuses; /* a bit for each that a line had */
    atomic_size_t lines_done;

    pthread_mutex_t drawing;
    Progress progress;
    double started;
} Batch;

/* Lines that one thread answers together, so that it seldom takes a lock or writes. */
typedef struct {
    Buffer input, output;
    size_t ticket, first_line, count;
} Run;

static bool goes_on(void *context) {
    const Batch *batch = context;
    return !was_interrupted() && !batch->has_failed;
}

static void show_progress(Batch *batch) {
    if (!batch->progress.is_wanted || pthread_mutex_trylock(&batch->drawing) != 0)
        return;
    double seconds = clock_seconds() - batch->started;
    if (progress_is_due(&batch->progress, seconds)) {
        char count[24];
        snprintf(count, sizeof count, "%zu", (size_t)batch->lines_done);
        char *status = FILL(batch->call->console, MSG_LINES_ANSWERED, count);
        progress_draw(&batch->progress, seconds, status ? status : "");
        dicepick_free(status);
    }
    pthread_mutex_unlock(&batch->drawing);
}

static bool hear_progress(void *batch, double seconds, double done) {
    (void)seconds, (void)done; /* of one line */
    show_progress(batch);
    return goes_on(batch);
}

/* Returns the line of JSON, or NULL if memory runs out. */
static char *answer_line(const Batch *batch, const char *line, size_t length, size_t number,
                         int *exit_status) {
    const dicepick_options *options = batch->call->options;
    dicepick_pool *pool = NULL;
    dicepick_answer *answer = NULL;
    dicepick_error *error = NULL;
    char *json = NULL;
    dicepick_status status = dicepick_pool_read(line, length, options, &pool, &error);
    if (status == DICEPICK_OK)
        status = batch->question(pool, options, &answer, &error);
    if (status == DICEPICK_OK)
        status = dicepick_answer_render(answer, options, &json, &error);
    if (status == DICEPICK_OK) {
        *exit_status = dicepick_answer_proved(answer) ? EXIT_ANSWERED : EXIT_UNPROVED;
    } else {
        *exit_status = (int)status;
        json = dicepick_error_render(error, batch->source, number, options);
    }
    dicepick_error_free(error);
    dicepick_answer_free(answer);
    dicepick_pool_free(pool);
    return json;
}

static void note_status(Batch *batch, int status) {
    if (status != EXIT_ANSWERED)
        batch->statuses |= 1U << status;
}

/* False if it stopped before its last line. */
static bool answer_run(Batch *batch, Run *run) {
    const double longest_hold = 0.05;
    double written_at = clock_seconds();
    const char *line = run->input.bytes, *end = line + run->input.length;
    for (size_t i = 0; i < run->count; i++) {
        size_t length = (size_t)((const char *)memchr(line, '\n', (size_t)(end - line)) - line);
        int status;
        char *json = answer_line(batch, line, length, run->first_line + i, &status);
        bool is_kept = json && buffer_add(&run->output, json, strlen(json));
        dicepick_free(json);
        note_status(batch, status);
        if (!is_kept)
            batch->is_out_of_memory = true;
        if (!is_kept || !goes_on(batch))
            return is_kept && i + 1 == run->count;
        line += length + 1;
        if (i + 1 < run->count &&
            (run->output.length > MOST_HELD_BYTES || clock_seconds() > written_at + longest_hold)) {
            if (!relay_write_part(&batch->relay, run->ticket, &run->output))
                return false;
            written_at = clock_seconds();
        }
    }
    return true;
}

static bool take_run(Batch *batch, size_t most, Run *run) {
    pthread_mutex_lock(&batch->reading);
    run->count = goes_on(batch) ? lines_read(&batch->reader, most, &run->input, goes_on, batch) : 0;
    run->ticket = batch->tickets;
    run->first_line = batch->lines_taken + 1;
    batch->tickets += run->count > 0;
    batch->lines_taken += run->count;
    pthread_mutex_unlock(&batch->reading);
    return run->count > 0;
}

/* A run should take about two milliseconds: many quick lines, or one slow one. */
static size_t next_run_length(size_t count, double seconds) {
    const double goal = 2e-3;
    if (seconds > goal)
        return (size_t)((double)count * goal / seconds) + 1;
    return 2 * count < LONGEST_RUN ? 2 * count : LONGEST_RUN;
}

static void *work(void *shared) {
    Batch *batch = shared;
    Run run = {0};
    for (size_t most = 1; take_run(batch, most, &run);) {
        double started = clock_seconds();
        bool is_whole = answer_run(batch, &run);
        most = next_run_length(run.count, clock_seconds() - started);
        if (!relay_finish(&batch->relay, run.ticket, &run.output, is_whole))
            batch->has_failed = true;
        batch->lines_done += run.count;
        show_progress(batch);
    }
    free(run.input.bytes);
    free(run.output.bytes);
    return NULL;
}

static size_t worker_count(const Call *call) {
    const char *given = call_value(call, "threads");
    long count = given ? strtol(given, NULL, 10) : 0;
#ifdef __linux__
    cpu_set_t allowed;
    if (count == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    if (count == 0)
        count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_WORKERS ? MAX_WORKERS : (size_t)count;
}

/* A thread that cannot be started is no failure: the others take its share. */
static void work_together(Batch *batch, size_t workers) {
    pthread_t others[MAX_WORKERS];
    size_t started = 0;
    while (started + 1 < workers && pthread_create(&others[started], NULL, work, batch) == 0)
        started++;
    work(batch);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

static int worst_status(const Batch *batch) {
    const Console *console = batch->call->console;
    if (batch->is_out_of_memory || batch->reader.error == ENOMEM)
        return FAIL(console, EXIT_SYSTEM, MSG_NO_MEMORY);
    if (batch->reader.error)
        return FAIL(console, EXIT_SYSTEM, MSG_BATCH_UNREADABLE, batch->source,
                    strerror(batch->reader.error));
    static const int worst_first[] = {EXIT_SYSTEM, EXIT_BAD_INPUT, EXIT_UNPROVED};
    for (size_t i = 0; i < sizeof worst_first / sizeof *worst_first; i++)
        if (batch->statuses & 1U << worst_first[i])
            return worst_first[i];
    return EXIT_ANSWERED;
}

int answer_batch(const Call *call, dicepick_question *question) {
    const char *path = pool_path(call), *encoding = call_value(call, "encoding");
    if (!path)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_BATCH_NEEDS_FILE);
    if (encoding && strcasecmp(encoding, "UTF-8") != 0 && strcasecmp(encoding, "UTF8") != 0)
        return FAIL(call->console, EXIT_BAD_INPUT, MSG_BATCH_NEEDS_UTF8, encoding);
    Batch batch = {.call = call,
                   .question = question,
                   .source = input_name(path),
                   .reading = PTHREAD_MUTEX_INITIALIZER,
                   .relay = RELAY_START,
                   .drawing = PTHREAD_MUTEX_INITIALIZER,
                   .started = clock_seconds()};
    int opened = input_open(call->console, path, &batch.reader.descriptor);
    if (opened != EXIT_ANSWERED)
        return opened;
    progress_start(&batch.progress, call);
    batch.progress.is_wanted &= !isatty(STDOUT_FILENO); /* there the answers show the progress */
    dicepick_options_set_progress(call->options, hear_progress, &batch);
    dicepick_options_set(call->options, "threads", "1", NULL); /* lines share the cores instead */
    work_together(&batch, worker_count(call));
    progress_finish(&batch.progress);
    close(batch.reader.descriptor);
    return worst_status(&batch);
}
