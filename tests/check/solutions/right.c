/* Right. Leaves out the template's includes, never resets its globals, and has its own main. */
int n, most_wins = -1, best;

void count(int **dice, int hand, int *ways) {
    ways[0] = 1;
    for (int die = 0; die < n; die++) {
        if (!(hand >> die & 1))
            continue;
        for (int sum = 400; sum >= 0; sum--) {
            for (int side = 0; side < 6; side++)
                ways[sum + dice[die][side]] += ways[sum];
            ways[sum] = 0;
        }
    }
}

int *solution(int **dice, size_t dice_rows, size_t dice_cols) {
    n = dice_rows;
    printf("[9, 9]\n");
    for (int hand = 0; hand < 1 << n; hand++) {
        if (__builtin_popcount(hand) != n / 2)
            continue;
        int a[501] = {0}, b[501] = {0}, wins = 0, below = 0;
        count(dice, hand, a);
        count(dice, ~hand, b);
        for (int sum = 0; sum <= 500; below += b[sum++])
            wins += a[sum] * below;
        if (wins > most_wins)
            most_wins = wins, best = hand;
    }
    int *answer = malloc(n / 2 * sizeof(int)), taken = 0;
    for (int die = 0; die < n; die++)
        if (best >> die & 1)
            answer[taken++] = die + 1;
    return answer;
}

int main(void) {
    bool more = true;
    while (more)
        scanf_s("%d", &n);
}
