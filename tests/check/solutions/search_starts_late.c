/* Wrong: it adds the index of the last smaller sum, not their number. */
#include <stdlib.h>

static void roll(int **dice, int n, int hand, int die, int sum, int *ways) {
    if (die == n)
        ways[sum]++;
    else if (!(hand >> die & 1))
        roll(dice, n, hand, die + 1, sum, ways);
    else
        for (int side = 0; side < 6; side++)
            roll(dice, n, hand, die + 1, sum + dice[die][side], ways);
}

int *solution(int **dice, size_t dice_rows, size_t dice_cols) {
    int n = dice_rows, most = -2000000000, best = 0;
    for (int hand = 0; hand < 1 << n; hand++) {
        if (__builtin_popcount(hand) != n / 2)
            continue;
        int a[501] = {0}, b[501] = {0}, score = 0;
        roll(dice, n, hand, 0, 0, a);
        roll(dice, n, ~hand, 0, 0, b);
        for (int sum = 0, below = 0; sum <= 500; below += b[sum++])
            score += a[sum] * (below > 0 ? below - 1 : 0);
        if (score > most)
            most = score, best = hand;
    }
    int *answer = malloc(n / 2 * sizeof(int)), taken = 0;
    for (int die = 0; die < n; die++)
        if (best >> die & 1)
            answer[taken++] = die + 1;
    return answer;
}
