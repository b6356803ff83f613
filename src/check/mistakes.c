#include "check/mistakes.h"

enum { MOST_SUMS = JUDGE_MOST_DICE / 2 * JUDGE_HIGHEST_FACE + 1 };

/* A pick, and how many rolls of each side make each sum. */
struct Split {
    const Case *test;
    DieSet pick;
    int32_t own[MOST_SUMS], rival[MOST_SUMS];
    int32_t sums;  /* none is this high */
    int32_t rolls; /* of one side */
};

static void count_sums(const Split *split, DieSet hand, int32_t ways[MOST_SUMS]) {
    ways[0] = 1;
    for (size_t die = 0; die < split->test->count; die++) {
        for (int sum = split->sums - 1; die_set_has(hand, die) && sum >= 0; sum--) {
            for (size_t side = 0; ways[sum] > 0 && side < CUBE_SIDES; side++)
                ways[sum + split->test->dice[die].faces[side]] += ways[sum];
            ways[sum] = 0;
        }
    }
}

/* ---- Counting the wrong thing ------------------------------------------------------------- */

enum { COUNTS_DRAWS = 1, STOPS_SHORT = 2, STARTS_LATE = 4 };

/* The wins, as a search with these faults finds them. */
static int64_t wins(const Split *split, unsigned faults) {
    int64_t total = 0, below = 0;
    for (int sum = 0; sum < split->sums; below += split->rival[sum++]) {
        int64_t beaten = below + (faults & COUNTS_DRAWS ? split->rival[sum] : 0);
        beaten -= faults & STOPS_SHORT && beaten == split->rolls;
        beaten -= faults & STARTS_LATE && beaten > 0;
        total += split->own[sum] * beaten;
    }
    return total;
}

static int64_t losses(const Split *split, unsigned variant) {
    (void)variant;
    return (int64_t)split->rolls * split->rolls - wins(split, COUNTS_DRAWS);
}

static int64_t lead(const Split *split, unsigned variant) {
    return wins(split, 0) - losses(split, variant);
}

static int64_t mean(const Split *split, unsigned variant) {
    (void)variant;
    int64_t total = 0;
    for (int sum = 0; sum < split->sums; sum++)
        total += (int64_t)split->own[sum] * sum;
    return total;
}

static int64_t wins_among_distinct_sums(const Split *split, unsigned variant) {
    (void)variant;
    int64_t total = 0, below = 0;
    for (int sum = 0; sum<split->sums; below += split->rival[sum++]> 0)
        total += split->own[sum] > 0 ? below : 0;
    return total;
}

/* ---- Searching sums that are not sorted --------------------------------------------------- */

enum { FIRST_DIE_FASTEST = 1, CLOSED_RANGE = 2 };

/* B's sum at a place in the list that nested loops over its dice make. */
static int32_t listed_sum(const Split *split, int32_t place, unsigned variant) {
    int32_t sum = 0;
    for (size_t count = split->test->count, i = 0; i < count; i++) {
        size_t die = variant & FIRST_DIE_FASTEST ? i : count - 1 - i;
        if (!die_set_has(split->pick, die)) {
            sum += split->test->dice[die].faces[place % CUBE_SIDES];
            place /= CUBE_SIDES;
        }
    }
    return sum;
}

static int64_t wins_in_unsorted_list(const Split *split, unsigned variant) {
    int64_t total = 0;
    for (int sum = 0; sum < split->sums; sum++) {
        int32_t low = 0, high = split->own[sum] > 0 ? split->rolls : 0;
        while (low < high) {
            int32_t middle = (low + high - (variant & CLOSED_RANGE ? 1 : 0)) / 2;
            if (listed_sum(split, middle, variant) < sum)
                low = middle + 1;
            else
                high = middle;
        }
        total += (int64_t)split->own[sum] * low;
    }
    return total;
}

/* ---- Trying or keeping the wrong picks ---------------------------------------------------- */

enum { WITH_FIRST_DIE, WITHOUT_LAST_DIE };

static int64_t wins_in_half_of_the_picks(const Split *split, unsigned half) {
    bool is_tried = half == WITH_FIRST_DIE ? die_set_has(split->pick, 0)
                                           : !die_set_has(split->pick, split->test->count - 1);
    return is_tried ? wins(split, 0) : -1;
}

enum { BY_MASK = 1, BACKWARDS = 2, FROM_BELOW_ZERO = 4 };

/* If the best count stays at its start, each pick that beats it replaces the last. So a pick is
 * worth its turn: in lexicographic order, or as a bit mask. */
static int64_t turn(const Split *split, unsigned order) {
    DieSet all = ((DieSet)1 << split->test->count) - 1, first_die_highest = 0;
    for (size_t die = 0; die < split->test->count; die++)
        first_die_highest = first_die_highest << 1 | die_set_has(split->pick, die);
    DieSet place = order & BY_MASK ? split->pick : all - first_die_highest;
    if (!(order & FROM_BELOW_ZERO) && wins(split, 0) == 0)
        return 0;
    return order & BACKWARDS ? all - place : place;
}

/* ---- The table ---------------------------------------------------------------------------- */

#define SHORT MSG_MISTAKE_SEARCH_STOPS_SHORT
#define LATE MSG_MISTAKE_SEARCH_STARTS_LATE
#define DRAWS MSG_MISTAKE_DRAWS_AS_WINS
#define UNSORTED_SUMS "unsorted-sums", {MSG_MISTAKE_UNSORTED_SUMS}, wins_in_unsorted_list
#define NEVER_UPDATED "best-never-updated", {MSG_MISTAKE_NEVER_UPDATED}, turn
#define HALF(advice) "skipped-complement", {advice}, wins_in_half_of_the_picks

const Mistake modelled_mistakes[MODELLED_MISTAKES] = {
    {"unsorted", {MSG_MISTAKE_UNSORTED}, wins, 0, 0},
    {"zero-based", {MSG_MISTAKE_ZERO_BASED}, wins, 0, 1},
    {"other-side", {MSG_MISTAKE_OTHER_SIDE}, losses, 0, 0},
    {"draws-as-wins", {DRAWS}, wins, COUNTS_DRAWS, 0},
    {"wins-minus-losses", {MSG_MISTAKE_WINS_MINUS_LOSSES}, lead, 0, 0},
    {"by-mean", {MSG_MISTAKE_BY_MEAN}, mean, 0, 0},
    {HALF(MSG_MISTAKE_ALWAYS_FIRST_DIE), WITH_FIRST_DIE, 0},
    {HALF(MSG_MISTAKE_NEVER_LAST_DIE), WITHOUT_LAST_DIE, 0},
    {"search-off-by-one", {SHORT}, wins, STOPS_SHORT, 0},
    {"search-off-by-one", {LATE}, wins, STARTS_LATE, 0},
    {"search-off-by-one", {SHORT, LATE}, wins, STOPS_SHORT | STARTS_LATE, 0},
    {"draws-as-wins", {DRAWS, SHORT}, wins, COUNTS_DRAWS | STOPS_SHORT, 0},
    {"draws-as-wins", {DRAWS, LATE}, wins, COUNTS_DRAWS | STARTS_LATE, 0},
    {"sums-counted-once", {MSG_MISTAKE_SUMS_COUNTED_ONCE}, wins_among_distinct_sums, 0, 0},
    {UNSORTED_SUMS, 0, 0},
    {UNSORTED_SUMS, CLOSED_RANGE, 0},
    {UNSORTED_SUMS, FIRST_DIE_FASTEST, 0},
    {UNSORTED_SUMS, FIRST_DIE_FASTEST | CLOSED_RANGE, 0},
    {NEVER_UPDATED, 0, 0},
    {NEVER_UPDATED, BY_MASK, 0},
    {NEVER_UPDATED, BACKWARDS, 0},
    {NEVER_UPDATED, FROM_BELOW_ZERO, 0},
};

const Mistake short_array_mistake = {.name = "short-array", .advice = {MSG_MISTAKE_SHORT_ARRAY}};
const Mistake text_sort_mistake = {.name = "text-sort", .advice = {MSG_MISTAKE_TEXT_SORT}};
const Mistake all_pairs_mistake = {.name = "all-pairs", .advice = {MSG_MISTAKE_ALL_PAIRS}};

static int64_t worth_of(const Mistake *mistake, const Case *test, int64_t highest_sum,
                        DieSet pick) {
    Split split = {.test = test, .pick = pick, .sums = (int32_t)highest_sum + 1};
    count_sums(&split, pick, split.own);
    count_sums(&split, ~pick, split.rival);
    for (int sum = 0; sum < split.sums; sum++)
        split.rolls += split.rival[sum];
    return mistake->worth(&split, mistake->variant);
}

int64_t mistake_worth(const Mistake *mistake, const Case *test, DieSet pick) {
    return worth_of(mistake, test, case_highest_sum(test), pick);
}

int64_t mistake_highest_worth(const Mistake *mistake, const Case *test) {
    int64_t highest = INT64_MIN, highest_sum = case_highest_sum(test);
    for (DieSet pick = 0; pick < (DieSet)1 << test->count; pick++) {
        if (die_set_size(pick) == test->count / 2) {
            int64_t worth = worth_of(mistake, test, highest_sum, pick);
            highest = MAX(highest, worth);
        }
    }
    return highest;
}
