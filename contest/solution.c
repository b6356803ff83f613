/* Programmers 258709, 주사위 고르기: paste this whole file into the judge's C editor.
 *
 * Take half of the dice so as to roll a larger sum than the other half as often as possible.
 *
 *   - Every pick has the same number of outcomes, so it is enough to count wins.
 *   - Five dice fall in 7,776 ways but make at most 500 sums, so a hand is kept as a histogram.
 *   - Dice are dealt one by one to either side, so picks that start alike share their work.
 *   - A deal scores both of its hands, so the first die need only ever go to one side.
 */
#include <stdlib.h>

enum { MOST_DICE = 10, HIGHEST_FACE = 100, HIGHEST_SUM = MOST_DICE / 2 * HIGHEST_FACE };

typedef struct {
    unsigned members; /* bit i is set if the hand holds die i */
    size_t size;
    int least, greatest;       /* of its sums */
    int ways[HIGHEST_SUM + 1]; /* how many rolls make each sum */
} Hand;

typedef struct {
    int **dice;
    size_t count, sides;
    unsigned best_members;
    int best_wins;
} Table;

static Hand with_die(const Hand *hand, const Table *table, size_t die) {
    Hand larger = {hand->members | 1U << die, hand->size + 1, HIGHEST_SUM, 0, {0}};
    int least = hand->least, greatest = hand->greatest;
    for (size_t side = 0; side < table->sides; side++) {
        int face = table->dice[die][side];
        for (int sum = least; sum <= greatest; sum++)
            larger.ways[sum + face] += hand->ways[sum];
        if (least + face < larger.least)
            larger.least = least + face;
        if (greatest + face > larger.greatest)
            larger.greatest = greatest + face;
    }
    return larger;
}

/* At most 6^10, which fits an int. */
static int count_wins(const Hand *own, const Hand *rival) {
    int wins = 0, rival_rolls_below = 0;
    for (int sum = 0; sum <= own->greatest; sum++) {
        wins += own->ways[sum] * rival_rolls_below;
        rival_rolls_below += rival->ways[sum];
    }
    return wins;
}

static void consider(Table *table, const Hand *own, const Hand *rival) {
    int wins = count_wins(own, rival);
    if (wins > table->best_wins) { /* the judge promises that the best pick is unique */
        table->best_wins = wins;
        table->best_members = own->members;
    }
}

/* Tries the next die on each side that has room for it. */
static void deal(Table *table, const Hand *first, const Hand *second) {
    size_t die = first->size + second->size;
    if (die == table->count) {
        consider(table, first, second);
        consider(table, second, first);
        return;
    }
    if (first->size < table->count / 2) {
        Hand larger = with_die(first, table, die);
        deal(table, &larger, second);
    }
    if (second->size < table->count / 2 && die > 0) {
        Hand larger = with_die(second, table, die);
        deal(table, first, &larger);
    }
}

int *solution(int **dice, size_t dice_rows, size_t dice_cols) {
    Table table = {dice, dice_rows, dice_cols, 0, -1};
    Hand empty = {0, 0, 0, 0, {1}};
    deal(&table, &empty, &empty);

    int *answer = malloc(dice_rows / 2 * sizeof *answer);
    for (size_t die = 0, taken = 0; answer && die < dice_rows; die++)
        if (table.best_members >> die & 1)
            answer[taken++] = (int)die + 1;
    return answer;
}
