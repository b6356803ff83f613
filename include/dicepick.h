/* libdicepick: which dice to take, exactly.
 *
 * Read a pool, ask a question, then inspect or render the answer:
 *
 *     dicepick_pool *pool = NULL;
 *     dicepick_answer *answer = NULL;
 *     dicepick_pool_read(text, strlen(text), NULL, &pool, NULL);
 *     dicepick_pick(pool, NULL, &answer, NULL);
 *     printf("%f\n", dicepick_answer_chance(answer, 0, DICEPICK_WINS));
 *
 * All text is UTF-8. The library never prints, exits or keeps global state. Pools, answers and
 * errors never change once made, so threads may share them, and options too while none sets one.
 *
 * Wherever a function takes `options`, NULL means the defaults. Wherever it takes `error`, that
 * may be NULL; otherwise a failure stores an error there for the caller to free. Results are set
 * to NULL on failure, and every `free` function accepts NULL. */
#ifndef DICEPICK_H
#define DICEPICK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define DICEPICK_API __attribute__((visibility("default")))
#else
#define DICEPICK_API
#endif

#define DICEPICK_VERSION "1.0.0"

/* The version of the library in use, which may be later than this header's. */
DICEPICK_API const char *dicepick_version(void);

/* Frees text that the library returned as `char *`. */
DICEPICK_API void dicepick_free(void *text);

typedef struct dicepick_error dicepick_error;
typedef struct dicepick_options dicepick_options;
typedef struct dicepick_pool dicepick_pool;
typedef struct dicepick_answer dicepick_answer;
typedef struct dicepick_note dicepick_note;

/* ---- Errors ------------------------------------------------------------------------------- */

/* The values are the command's exit codes. */
typedef enum {
    DICEPICK_OK = 0,
    DICEPICK_BAD_INPUT = 2, /* bad dice or options, or past a limit */
    DICEPICK_STOPPED = 3,   /* out of time or cancelled, with no answer to give */
    DICEPICK_SYSTEM = 4     /* out of memory */
} dicepick_status;

/* A stable name for the cause, such as "odd-pool". */
DICEPICK_API const char *dicepick_error_code(const dicepick_error *error);

/* The cause and what to do about it, in the language of the options that the failed call got. */
DICEPICK_API const char *dicepick_error_message(const dicepick_error *error);

/* The place in the input, counted from 1 in lines and characters; 0 if it has none. */
DICEPICK_API size_t dicepick_error_line(const dicepick_error *error);
DICEPICK_API size_t dicepick_error_column(const dicepick_error *error);

/* Remedy `index`, from 0: an option and its value for dicepick_options_set, any one of which would
 * settle the error. Both last as long as the error. False if there are no more. */
DICEPICK_API bool dicepick_error_remedy(const dicepick_error *error, size_t index,
                                        const char **option, const char **value);

/* The error as JSON if "format" is json, else as text with a mark under the place. `source` names
 * the input, or is NULL. `first_line` is the input's first line in it, usually 1; it is also the
 * line given for an error that has a source but no place. Returns NULL if memory runs out. */
DICEPICK_API char *dicepick_error_render(const dicepick_error *error, const char *source,
                                         size_t first_line, const dicepick_options *options);

DICEPICK_API void dicepick_error_free(dicepick_error *error);

/* ---- Options ------------------------------------------------------------------------------ */

/* The defaults, or NULL if memory runs out. */
DICEPICK_API dicepick_options *dicepick_options_new(void);

/* Sets an option by the name and value that the command takes: ("take", "3") is `--take 3`. A
 * switch takes "yes" or "no". The table below lists them. One set may serve many calls: a question
 * passes over the game's options that it does not take, with the note "ignored-option". */
DICEPICK_API dicepick_status dicepick_options_set(dicepick_options *options, const char *name,
                                                  const char *value, dicepick_error **error);

/* The dice that hands may call by name or by number, as in "2*red+#3". */
DICEPICK_API void dicepick_options_set_dice(dicepick_options *options, const dicepick_pool *dice);

/* Called about twenty times a second during long work, from any of its threads but never from
 * two at once. `done` runs from 0 to 1, or is negative if unknown. Return false to stop. */
typedef bool dicepick_progress(void *context, double seconds, double done);
DICEPICK_API void dicepick_options_set_progress(dicepick_options *options,
                                                dicepick_progress *progress, void *context);

DICEPICK_API void dicepick_options_free(dicepick_options *options);

/* ---- The table of options ----------------------------------------------------------------- */

typedef enum {
    DICEPICK_SECTION_GAME,    /* these act when a question is asked */
    DICEPICK_SECTION_READING, /* these, when dice are read */
    DICEPICK_SECTION_COLUMNS, /* the same, for tables */
    DICEPICK_SECTION_LIMITS,
    DICEPICK_SECTION_OUTPUT /* these, when an answer or an error is worded */
} dicepick_section;

/* How a value is written. In a list, a name may stand in double quotes, with JSON's escapes. */
typedef enum {
    DICEPICK_KIND_SWITCH,     /* yes or no */
    DICEPICK_KIND_CHOICE,     /* one of `choices` */
    DICEPICK_KIND_WHOLE,      /* from `least` to `most` */
    DICEPICK_KIND_AMOUNT,     /* an exact decimal with no exponent: -83.5 */
    DICEPICK_KIND_SECONDS,    /* 0.5 */
    DICEPICK_KIND_SHARE,      /* from 0 to 1: 1e-9 */
    DICEPICK_KIND_SIZE,       /* bytes: 4096, 512M */
    DICEPICK_KIND_TEXT,       /* `choices`, if any, are the usual values */
    DICEPICK_KIND_HAND,       /* 2d6+1 */
    DICEPICK_KIND_LABEL,      /* of a column: Price, #3 */
    DICEPICK_KIND_LABELS,     /* Week*,"Cup, final" */
    DICEPICK_KIND_DICE,       /* by number or name: #1,"red" */
    DICEPICK_KIND_DICE_LISTS, /* #1,"red";#3,#4 */
    DICEPICK_KIND_ROLES       /* GK=1,DEF=3..5 */
} dicepick_kind;

/* Later versions may add sections, kinds, and members at the end. */
typedef struct {
    const char *name;
    const char *value_name; /* what help calls its value; NULL for a switch */
    dicepick_section section;
    const char *questions; /* those that take it, named as commands, with spaces between */
    dicepick_kind kind;
    const char *const *choices; /* ends with NULL; or NULL */
    uint64_t least, most;
    const char *default_value; /* NULL if there is none, or the dice decide it */
    const char *help[2];       /* English and Korean, in lines of at most 57 columns */
} dicepick_option;

/* Option `index`, from 0; NULL past the last. */
DICEPICK_API const dicepick_option *dicepick_option_at(size_t index);

/* Whether a question such as "draft" takes the option. */
DICEPICK_API bool dicepick_option_applies(const dicepick_option *option, const char *question);

/* The table as a JSON array, for the caller to free; NULL if memory runs out. Each object has a
 * dicepick_option's members. Sections and kinds are words such as "dice-lists", `questions` is an
 * array, `least` and `most` are strings or null, and `help` has "en" and "ko". */
DICEPICK_API char *dicepick_option_table_json(void);

/* ---- Pools -------------------------------------------------------------------------------- */

/* Reads dice in any form that the command reads: a literal, JSON, a die a line, or a table. */
DICEPICK_API dicepick_status dicepick_pool_read(const char *text, size_t length,
                                                const dicepick_options *options,
                                                dicepick_pool **pool, dicepick_error **error);

/* The encoding that a file is most likely in, as browsers name it: "utf-8", "utf-16le", "utf-16be",
 * "utf-32le", "utf-32be", "windows-949" (CP949) or "windows-1252". The caller converts the bytes;
 * if that fails, they are text in none of these. `is_doubtful`, unless NULL, gets whether a person
 * should be told of the guess. */
DICEPICK_API const char *dicepick_guess_encoding(const char *bytes, size_t length,
                                                 bool *is_doubtful);

/* As dicepick_pool_read, for text that was converted to UTF-8 on a doubtful guess. The pool has a
 * note that names `encoding`, unless that is NULL. */
DICEPICK_API dicepick_status dicepick_pool_read_guessed(const char *text, size_t length,
                                                        const char *encoding,
                                                        const dicepick_options *options,
                                                        dicepick_pool **pool,
                                                        dicepick_error **error);

/* Reads dice typed as separate words, as on a command line. An error's line is the word's number.
 */
DICEPICK_API dicepick_status dicepick_pool_read_words(const char *const *words, size_t count,
                                                      const dicepick_options *options,
                                                      dicepick_pool **pool, dicepick_error **error);

/* Whether a word is written as dice, even faulty ones, and so is not the name of a file. */
DICEPICK_API bool dicepick_looks_like_dice(const char *word);

/* Makes `count` dice from `faces`, laid end to end: die i takes the next `sides[i]` of them. */
DICEPICK_API dicepick_status dicepick_pool_from_faces(const int64_t *faces, const size_t *sides,
                                                      size_t count, dicepick_pool **pool,
                                                      dicepick_error **error);

/* One die, as a program holds it. A face must be the double nearest to a decimal of at most six
 * places, as 0.3 is and 0.1 + 0.2 is not. NaN is a gap: no face, whatever its weight. */
typedef struct {
    const char *name; /* or NULL */
    const double *faces;
    const uint64_t *weights; /* how many sides show each face; NULL for one each */
    size_t face_count;
    const char *notation; /* in place of the faces, one die such as "2d6+1"; or NULL */
} dicepick_die;

/* Copies `count` dice into a pool. An error's line is the die's place among them, and its column
 * the face's, both from 1; or the column is a place in the die's notation. */
DICEPICK_API dicepick_status dicepick_pool_from_dice(const dicepick_die *dice, size_t count,
                                                     const dicepick_options *options,
                                                     dicepick_pool **pool, dicepick_error **error);

DICEPICK_API size_t dicepick_pool_size(const dicepick_pool *pool);

/* The name of die `number`, counted from 1, or NULL if it has none. */
DICEPICK_API const char *dicepick_pool_name(const dicepick_pool *pool, size_t number);

/* Answers and options keep the pools they need, so a pool may be freed before them. */
DICEPICK_API void dicepick_pool_free(dicepick_pool *pool);

/* ---- Questions ---------------------------------------------------------------------------- */

/* A search that is stopped but has a best so far returns DICEPICK_OK, and an unproved answer. */
typedef dicepick_status dicepick_question(const dicepick_pool *pool,
                                          const dicepick_options *options, dicepick_answer **answer,
                                          dicepick_error **error);

DICEPICK_API dicepick_question dicepick_pick;    /* Which dice should I take? */
DICEPICK_API dicepick_question dicepick_balance; /* Which split into teams is fairest? */
DICEPICK_API dicepick_question dicepick_draft;   /* Taking turns, what is perfect play? */
DICEPICK_API dicepick_question dicepick_matrix;  /* Which die beats which? */
DICEPICK_API dicepick_question dicepick_show;    /* How was the input read? */
DICEPICK_API dicepick_question dicepick_explain; /* How does each method get there? */

/* How do two hands, such as "2d6+1" and "d12", compare? An error's line is the hand's number. */
DICEPICK_API dicepick_status dicepick_versus(const char *hand, const char *rival,
                                             const dicepick_options *options,
                                             dicepick_answer **answer, dicepick_error **error);

/* How likely is each sum of one or more hands, such as "4d6kh3" and "max(d8!, d6!)"? The answer has
 * no results: render it. An error's line is the hand's number. */
DICEPICK_API dicepick_status dicepick_odds(const char *const *hands, size_t count,
                                           const dicepick_options *options,
                                           dicepick_answer **answer, dicepick_error **error);

/* Test case `index` of the chosen family, size and seed, as one line of JSON. The same options
 * give the same bytes everywhere. */
DICEPICK_API dicepick_status dicepick_generate(const dicepick_options *options, uint64_t index,
                                               char **line, dicepick_error **error);

/* ---- Answers ------------------------------------------------------------------------------ */

typedef enum { DICEPICK_WINS, DICEPICK_DRAWS, DICEPICK_LOSSES, DICEPICK_TOTAL } dicepick_outcome;

/* False if the search ended before it showed that the ranking and its order of ties are right. */
DICEPICK_API bool dicepick_answer_proved(const dicepick_answer *answer);

/* How many results the answer holds; the functions below take a `result` from 0 to one fewer.
 * For pick and balance they are the ranking, best first. Versus and draft have one. Matrix has
 * one for each row and column, at row * dice + column. */
DICEPICK_API size_t dicepick_answer_size(const dicepick_answer *answer);

/* Returns how many dice a result takes, and stores up to `capacity` of their numbers, counted from
 * 1 and ascending. */
DICEPICK_API size_t dicepick_answer_pick(const dicepick_answer *answer, size_t result,
                                         size_t *numbers, size_t capacity);

/* The same for a team of a balance, counted from 0 in the order of the JSON's `teams`; returns 0
 * past the last. Of more than two teams, a result's pick and counts are those of the first team of
 * its least even pair, against the second. */
DICEPICK_API size_t dicepick_answer_team(const dicepick_answer *answer, size_t result, size_t team,
                                         size_t *numbers, size_t capacity);

/* An exact count in decimal, for the caller to free; NULL if it was left out or memory runs out. */
DICEPICK_API char *dicepick_answer_count(const dicepick_answer *answer, size_t result,
                                         dicepick_outcome outcome);

/* A chance from 0 to 1; NaN if there is no such result. */
DICEPICK_API double dicepick_answer_chance(const dicepick_answer *answer, size_t result,
                                           dicepick_outcome outcome);

/* Returns how many moves a draft has, and stores up to `capacity` dice in the order taken. */
DICEPICK_API size_t dicepick_answer_moves(const dicepick_answer *answer, size_t *numbers,
                                          size_t capacity);

/* The whole answer in the chosen format and language, ending in a newline. JSON is one line. */
DICEPICK_API dicepick_status dicepick_answer_render(const dicepick_answer *answer,
                                                    const dicepick_options *options, char **text,
                                                    dicepick_error **error);

/* The same bytes, handed to `write` in pieces, so that a long table is never held whole. After a
 * failure some of them may have been written. */
typedef void dicepick_writer(void *context, const char *bytes, size_t length);
DICEPICK_API dicepick_status dicepick_answer_write(const dicepick_answer *answer,
                                                   const dicepick_options *options,
                                                   dicepick_writer *write, void *context,
                                                   dicepick_error **error);

DICEPICK_API void dicepick_answer_free(dicepick_answer *answer);

/* ---- Notes -------------------------------------------------------------------------------- */

/* What a person should know, such as a column that may not be scores. An answer has the notes of
 * its pool, then its own. Note `index`, from 0, lasts as long as they do; NULL past the last. */
DICEPICK_API const dicepick_note *dicepick_pool_note(const dicepick_pool *pool, size_t index);
DICEPICK_API const dicepick_note *dicepick_answer_note(const dicepick_answer *answer, size_t index);

/* As for an error. The message is for the caller to free, and NULL if memory runs out. */
DICEPICK_API const char *dicepick_note_code(const dicepick_note *note);
DICEPICK_API char *dicepick_note_message(const dicepick_note *note,
                                         const dicepick_options *options);
DICEPICK_API bool dicepick_note_remedy(const dicepick_note *note, size_t index, const char **option,
                                       const char **value);

/* A line of text for each note, for the caller to free; NULL if memory runs out. Rendered text and
 * JSON hold the notes already, but CSV and Markdown have no place for them. */
DICEPICK_API char *dicepick_answer_render_notes(const dicepick_answer *answer,
                                                const dicepick_options *options);

/* ---- Text, for programs that talk to people ------------------------------------------------ */

/* `pattern` with {1}, {2}, … replaced by `values`, which end with NULL. Control characters in the
 * values are spelled out, so that they cannot steer a terminal. NULL if memory runs out. */
DICEPICK_API char *dicepick_fill(const char *pattern, const char *const *values);

/* Of `choices`, which end with NULL, the one that `word` is a likely slip for; else NULL. */
DICEPICK_API const char *dicepick_suggest(const char *word, const char *const *choices);

#ifdef __cplusplus
}
#endif

#endif
