#include "check/trial.h"

#include <math.h>

/* ---- The suite ---------------------------------------------------------------------------- */

static bool load_cases(Trial *trial) {
    const CaseSet *set = trial->is_by_hand ? &judge_dozen : &judge_suite;
    return trial->suite.count > 0 || suite_add_set(&trial->suite, set, &trial->error);
}

/* The suite is gone through twice. Once a case is slow, the rest of its size wait for the second
 * round: a solution that will time out on ten dice should not first spend a minute on eight. */
static bool take_from_suite(Trial *trial) {
    const Suite *suite = &trial->suite;
    while (trial->turn < 2 * suite->count) {
        bool is_first_round = trial->turn < suite->count;
        size_t index = trial->turn++ % suite->count;
        if (is_first_round)
            trial->waits[index] = trial->is_slow[suite->cases[index].count];
        if (trial->waits[index] != is_first_round) {
            trial->attempt.test = suite->cases[index];
            return true;
        }
    }
    return false;
}

/* A run that meets a limit takes too long to repeat. */
static bool can_look_into(const Attempt *failure) {
    return failure->ending != DICEPICK_TIMED_OUT && failure->ending != DICEPICK_OVER_MEMORY &&
           case_is_legal(&failure->test);
}

static void record_suite_case(Trial *trial) {
    enum { MANY_DICE = 8, SLOW_SHARE_OF_LIMIT = 20 };
    const Attempt *attempt = &trial->attempt;
    size_t dice = attempt->test.count;
    trial->slowest_seconds = fmax(trial->slowest_seconds, attempt->seconds);
    trial->is_slow[dice] = !trial->is_by_hand && dice >= MANY_DICE &&
                           attempt->seconds > trial->seconds / SLOW_SHARE_OF_LIMIT;
    trial->passed += attempt->verdict == VERDICT_ACCEPTED;
    if (attempt->verdict == VERDICT_ACCEPTED || trial->verdict != VERDICT_ACCEPTED)
        return;
    trial->verdict = attempt->verdict;
    trial->failure = *attempt;
    trial->failed_case = (trial->turn - 1) % trial->suite.count + 1;
    if (!trial->is_by_hand)
        trial->stage = can_look_into(attempt) ? STAGE_PROBING : STAGE_OVER;
}

/* ---- Looking into a failure --------------------------------------------------------------- */

/* A stage ends after so many runs, or sooner if they are slow. What counts is processor time past
 * the start-up, so that a busy machine and the page find the same case; the clock is for code that
 * sleeps. */
static bool is_spent(const Effort *effort) {
    enum { MOST_RUNS = 120, FEWEST_RUNS = 10, PROCESSOR_SECONDS = 5, CLOCK_SECONDS = 45 };
    bool is_late = effort->processor_seconds > PROCESSOR_SECONDS || effort->seconds > CLOCK_SECONDS;
    return effort->runs >= (is_late ? FEWEST_RUNS : MOST_RUNS);
}

/* The probes are the dozen's small cases, which tell the known mistakes apart. */
static bool take_probe(Trial *trial) {
    const Suite *probes = &trial->probes;
    if (trial->probes_run == probes->count ||
        probes->cases[trial->probes_run].count == JUDGE_MOST_DICE)
        return false;
    trial->attempt.test = probes->cases[trial->probes_run++];
    return true;
}

/* The quickest run is taken to be all start-up, unless it took longer than a JVM does to start. */
static const double longest_start_seconds = 0.25;

/* Keeps the case if it fails in the same way and is no larger. */
static void record_inquiry(Trial *trial) {
    const Attempt *attempt = &trial->attempt;
    trial->effort.runs++;
    trial->effort.seconds += attempt->seconds;
    trial->effort.processor_seconds +=
        attempt->processor_seconds - fmin(trial->least_processor_seconds, longest_start_seconds);
    bool is_kept = attempt->verdict == trial->verdict && can_look_into(attempt) &&
                   !case_is_smaller(&trial->failure.test, &attempt->test);
    if (trial->stage == STAGE_SHRINKING)
        shrinker_learn(&trial->shrinker, &attempt->test, is_kept);
    if (is_kept) {
        trial->shrunk |= case_is_smaller(&attempt->test, &trial->failure.test);
        trial->failure = *attempt;
    }
}

/* ---- The whole ---------------------------------------------------------------------------- */

/* Stores a case of the present stage in the attempt, or else moves on to the next stage. */
static bool advance(Trial *trial, bool *found) {
    switch (trial->stage) {
    case STAGE_BUILDING:
        trial->stage = STAGE_RUNNING;
        return load_cases(trial);
    case STAGE_RUNNING:
        *found = take_from_suite(trial);
        trial->stage = *found ? STAGE_RUNNING : STAGE_OVER;
        return true;
    case STAGE_PROBING:
        if (trial->probes.count == 0 && !suite_add_set(&trial->probes, &judge_dozen, &trial->error))
            return false;
        *found = take_probe(trial);
        if (!*found) {
            trial->stage = STAGE_SHRINKING;
            trial->effort = (Effort){0};
            trial->shrinker.smallest = trial->failure.test;
        }
        return true;
    default:
        if (!is_spent(&trial->effort) &&
            !shrinker_next(&trial->shrinker, &trial->attempt.test, found, &trial->error))
            return false;
        trial->stage = *found ? STAGE_SHRINKING : STAGE_OVER;
        return true;
    }
}

bool trial_next(Trial *trial, double *seconds) {
    trial->attempt = (Attempt){0};
    bool found = false;
    while (!found && !trial->is_broken && trial->stage != STAGE_OVER)
        trial->is_broken = !advance(trial, &found);
    /* A smaller case that takes much longer than the failure did is not worth waiting for. */
    double patience = 2 + 3 * trial->failure.seconds;
    *seconds = trial->stage == STAGE_RUNNING ? trial->seconds : fmin(patience, trial->seconds);
    return found && !trial->is_broken;
}

void trial_answer(Trial *trial) {
    Attempt *attempt = &trial->attempt;
    if (trial->stage == STAGE_BUILDING) {
        trial->verdict = attempt->verdict = VERDICT_COMPILE_ERROR;
        trial->failure = *attempt;
        trial->stage = STAGE_OVER;
        trial->is_broken = trial->is_broken || !load_cases(trial); /* the verdict counts them */
    }
    if (trial->stage == STAGE_OVER || trial->is_broken)
        return;
    trial->is_broken = !attempt_judge(attempt, trial->language == &other_language, &trial->error);
    evidence_add(&trial->evidence, attempt);
    bool is_first = trial->stage == STAGE_RUNNING && trial->turn == 1;
    if (is_first || attempt->processor_seconds < trial->least_processor_seconds)
        trial->least_processor_seconds = attempt->processor_seconds;
    if (trial->stage == STAGE_RUNNING)
        record_suite_case(trial);
    else
        record_inquiry(trial);
}

const Mistake *trial_mistake(const Trial *trial) {
    if (trial->failed_case == 0)
        return NULL;
    return evidence_explain(&trial->evidence, &trial->failure, trial->language);
}

void trial_clear(Trial *trial) {
    notes_free(&trial->notes);
    suite_free(&trial->suite);
    suite_free(&trial->probes);
    text_free(&trial->line);
}
