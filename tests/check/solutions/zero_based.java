// Wrong: it returns indexes, where the dice are numbered from 1.
import java.util.stream.IntStream;

class Solution {
    long wins(int[][] dice, int hand, int die, int lead) {
        if (die == dice.length)
            return lead > 0 ? 1 : 0;
        long total = 0;
        for (int face : dice[die])
            total += wins(dice, hand, die + 1, (hand >> die & 1) == 1 ? lead + face : lead - face);
        return total;
    }

    public int[] solution(int[][] dice) {
        int best = (1 << dice.length / 2) - 1;
        for (int hand = 0; hand < 1 << dice.length; hand++)
            if (Integer.bitCount(hand) * 2 == dice.length &&
                wins(dice, hand, 0, 0) > wins(dice, best, 0, 0))
                best = hand;
        int chosen = best;
        return IntStream.range(0, dice.length).filter(die -> (chosen >> die & 1) == 1).toArray();
    }
}
