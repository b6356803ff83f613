/* Every option, parsed. catalogue/option_table.def says what each is. */
#ifndef MODEL_OPTIONS_H
#define MODEL_OPTIONS_H

#include "base/budget.h"
#include "model/outcomes.h"
#include "model/pool.h"

typedef enum {
    INPUT_AUTO,
    INPUT_JSON,
    INPUT_LINES,
    INPUT_CSV,
    INPUT_TSV,
    INPUT_MARKDOWN
} InputForm;
typedef enum { HEADER_AUTO, HEADER_YES, HEADER_NO } HeaderRule;
typedef enum {
    DICE_IN_AUTO,
    DICE_IN_ROWS,
    DICE_IN_COLUMNS,
    DICE_IN_RECORDS,
    DICE_IN_WEIGHTS
} DiceLayout;
typedef enum { DECIMAL_AUTO, DECIMAL_POINT, DECIMAL_COMMA } DecimalMark;
typedef enum { COUNTS_AUTO, COUNTS_ALWAYS, COUNTS_NEVER } CountsRule;
typedef enum { SCORE_UNSTATED, SCORE_SUM, SCORE_MEAN } ScoreRule;
typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_MARKDOWN } Format;

typedef enum {
    METHOD_AUTO,
    METHOD_BRUTE,
    METHOD_BISECT,
    METHOD_PAIRED,
    METHOD_MEMO,
    METHOD_HISTOGRAM,
    METHOD_SWEEP,
    METHOD_BOUND,
    METHOD_ADAPTIVE,
} MethodId;

enum { DEFAULT_EXPLOSIONS = 9, MAX_EXPLOSIONS = 100, EXPLODE_AS_FITS /* up to the default */ };

typedef struct {
    bool is_set;
    int64_t millionths;
} Amount;
_Static_assert(MAX_DECIMALS == 6, "an amount is as fine as a face or a cost");

/* Texts are NULL, and counts with no default are 0, unless they were set. */
typedef struct dicepick_options {
    InputForm input;
    HeaderRule header;
    DiceLayout dice_in;
    DecimalMark decimal;
    char *skip;
    char *faces, *name, *handicap, *cost, *role, *group; /* columns, as typed */
    size_t min_faces;
    unsigned explode; /* how many more times an exploding die may be rolled */

    size_t take;
    char *against, *with, *without;
    Pool *named_dice;
    DrawRule draws;
    ScoreRule score;
    char *order;
    size_t copies;
    bool low;
    Amount budget;
    char *roles;
    size_t group_limit;
    bool distinct;
    size_t teams;
    char *together, *apart;

    size_t top;
    bool all;
    MethodId method;
    CountsRule counts;
    double tolerance; /* the gap at which an unprovable balance stops */
    Limits limits;

    Format format;
    Language language;
    bool color, bom;
    size_t width;

    char *family;
    size_t n;
    uint64_t seed;
    bool answers;
} Options;

extern const Options default_options;

#endif
