/* libdicepick: judging a solution to Programmers problem 258709.
 *
 * The library chooses the cases, judges the answers, looks for a smaller failing case and names the
 * mistake. It runs nothing: that is for the caller.
 *
 *     dicepick_check_new("python", 10, &check, NULL);
 *     while ((dice = dicepick_check_next(check, &seconds)))
 *         dicepick_check_answer(check, DICEPICK_RETURNED, run(dice, seconds), taken, taken);
 *     dicepick_check_render(check, NULL, &verdict, NULL);
 *
 * The conventions of dicepick.h hold. A check changes, so it is for one thread at a time. If memory
 * runs out on the way, it has no next case, and rendering it fails. */
#ifndef DICEPICK_CHECK_H
#define DICEPICK_CHECK_H

#include "dicepick.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The defaults of the command and the page: a case's time, and a solution's memory. */
enum { DICEPICK_CHECK_SECONDS = 10, DICEPICK_CHECK_MEBIBYTES = 1024 };

typedef struct dicepick_check dicepick_check;

/* How many cases dicepick_generate has of a fixed set, judge-dozen or judge-suite; else 0. */
DICEPICK_API size_t dicepick_case_set_size(const char *family);

/* ---- Setting up --------------------------------------------------------------------------- */

/* `language` is a value of the command's --language. NULL is any other: its answers are text that
 * was printed or typed, so "1 4" will do for "[1, 4]". `seconds` is the limit for each case. */
DICEPICK_API dicepick_status dicepick_check_new(const char *language, double seconds,
                                                dicepick_check **check, dicepick_error **error);

/* Adds a case, laid out as for dicepick_pool_from_faces, to be run in place of the usual ones.
 * `expected` is NULL, or a pick of `expected_count` die numbers that is refused unless it is best.
 */
DICEPICK_API dicepick_status dicepick_check_add_case(dicepick_check *check, const int64_t *faces,
                                                     const size_t *sides, size_t count,
                                                     const int64_t *expected, size_t expected_count,
                                                     const dicepick_options *options,
                                                     dicepick_error **error);

/* For code that is run elsewhere: asks for each case of the family judge-dozen in turn, whether or
 * not one fails, and for no other. */
DICEPICK_API void dicepick_check_use_dozen(dicepick_check *check);

/* Tidies the solution's text in place, and returns its new length: every line ends with LF, and
 * no-break spaces and their kin become spaces, with a note. `source[length]` must exist. */
DICEPICK_API size_t dicepick_check_tidy(dicepick_check *check, char *source, size_t length);

/* What runs the solution, for the verdict to name, such as "python3 3.11.7". */
DICEPICK_API void dicepick_check_set_tool(dicepick_check *check, const char *tool);

/* ---- Running ------------------------------------------------------------------------------ */

/* The dice to run next, as JSON on one line that lasts until the next call; or NULL once the
 * verdict is in. Stores how long the run may take. Each case needs its answer before the next. */
DICEPICK_API const char *dicepick_check_next(dicepick_check *check, double *seconds);

typedef enum { DICEPICK_OUTPUT, DICEPICK_ERRORS } dicepick_stream;

/* Passes on what the run prints, in pieces of any size and in any encoding. */
DICEPICK_API void dicepick_check_print(dicepick_check *check, dicepick_stream stream,
                                       const char *bytes, size_t length);

/* Ways in which a run was more lenient than the judge. Each becomes a note. */
typedef enum {
    DICEPICK_TRIAL_SKIPPED,    /* the statement at `line` only tries the solution out */
    DICEPICK_STATEMENT_FAILED, /* the statement at `line` failed, and `detail` is why */
    DICEPICK_NEWER_STANDARD    /* it compiles only as `detail`, such as "C++20" */
} dicepick_leniency;

DICEPICK_API void dicepick_check_note(dicepick_check *check, dicepick_leniency leniency,
                                      size_t line, const char *detail);

/* How a run ended, and what its `detail` is. */
typedef enum {
    DICEPICK_RETURNED,   /* what it returned, as "[1, 4]"; NULL for the last line that it printed */
    DICEPICK_EXITED,     /* without returning: its exit status in decimal, or NULL if unknown */
    DICEPICK_KILLED,     /* the name of the signal */
    DICEPICK_TIMED_OUT,  /* NULL */
    DICEPICK_OVER_MEMORY /* NULL */
} dicepick_ending;

/* Reports the run of the last case, with its time on the clock and on the processor. Before the
 * first case, it reports that the build failed. */
DICEPICK_API void dicepick_check_answer(dicepick_check *check, dicepick_ending ending,
                                        const char *detail, double seconds,
                                        double processor_seconds);

/* ---- The verdict -------------------------------------------------------------------------- */

/* How many cases there are, and how many have passed. The usual ones count once one is asked for.
 */
DICEPICK_API size_t dicepick_check_cases(const dicepick_check *check);
DICEPICK_API size_t dicepick_check_passed(const dicepick_check *check);

/* Whether the build or a case has failed. Cases that come after that look into the failure. */
DICEPICK_API bool dicepick_check_failed(const dicepick_check *check);

/* The verdict as text or JSON, in the chosen language, ending in a newline. */
DICEPICK_API dicepick_status dicepick_check_render(const dicepick_check *check,
                                                   const dicepick_options *options, char **text,
                                                   dicepick_error **error);

DICEPICK_API void dicepick_check_free(dicepick_check *check);

#ifdef __cplusplus
}
#endif

#endif
