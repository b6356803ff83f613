/* memo: five of the judge's dice fall in 7,776 ways but make at most 496 sums, so most of bisect's
 * searches were made before. Remember their answers. */
#include "search/teaching/sums.h"

#include "base/integer.h"
#include "count/rolls.h"

#include <math.h>

/* Not 0, which is the answer for a sum that beats nothing. */
enum { UNKNOWN = -1 };

/* A sum's place is its remainder. Only sums far apart can share one; the later then replaces the
 * earlier, which keeps the memo small however large the faces are. */
typedef struct {
    int64_t *sums, *answers;
    size_t size;
    int64_t least_sum;
} Memo;

static Memo empty_memo(Lesson *lesson, Hand own, size_t rolls) {
    int64_t least = hand_min(own), range = hand_max(own) - least + 1;
    Memo memo = {lesson->arrays[3], lesson->arrays[4], (size_t)MIN(range, (int64_t)rolls), least};
    for (size_t place = 0; place < memo.size; place++)
        memo.answers[place] = UNKNOWN;
    return memo;
}

static uint64_t count_smaller_once(Lesson *lesson, Memo memo, Sums sorted, int64_t sum) {
    size_t place = (size_t)((uint64_t)(sum - memo.least_sum) % memo.size);
    if (memo.answers[place] == UNKNOWN || memo.sums[place] != sum) {
        memo.sums[place] = sum;
        memo.answers[place] = (int64_t)count_smaller(lesson, sorted, sum);
    }
    return (uint64_t)memo.answers[place];
}

static bool score(Lesson *lesson, Hand own, Hand rival, Score *score) {
    Sums ours = list_sums(own, lesson->arrays[0]), theirs = list_sums(rival, lesson->arrays[1]);
    if (!lesson_step(lesson, ours.count + theirs.count) ||
        !sort_sums(lesson, theirs, lesson->arrays[2]))
        return false;
    Memo memo = empty_memo(lesson, own, ours.count);
    score->wins = 0;
    for (size_t i = 0; i < ours.count; i++) {
        score->wins += count_smaller_once(lesson, memo, theirs, ours.values[i]);
        if (!lesson_step(lesson, 1))
            return false;
    }
    return true;
}

static double estimate_steps(Shape shape) {
    double rolls = shape.rolls, searches = fmin(rolls, shape.range);
    return shape.picks * (3 * rolls + sort_steps(rolls) + searches * search_steps(rolls));
}

const Teacher memo_teacher = {score, estimate_steps, "operations", .arrays = 5};
