/* Right. Its package and public class fit no file name; "package x;" here is only a comment. */
package 프로그래머스.레벨3;

import java.util.*;

public class 주사위고르기 {
    static Scanner keyboard = new Scanner(System.in);
    static long mostWins = -1;
    static List<Integer> best;

    public static List<Integer> solution(int[][] dice) {
        System.out.println("public class { 시작");
        for (int hand = 0; hand < 1 << dice.length; hand++) {
            if (Integer.bitCount(hand) * 2 != dice.length)
                continue;
            long wins = new Histogram(dice, hand).winsAgainst(new Histogram(dice, ~hand));
            if (wins > mostWins) {
                mostWins = wins;
                best = new ArrayList<>();
                for (int die = 0; die < dice.length; die++)
                    if ((hand >> die & 1) == 1)
                        best.add(die + 1);
            }
        }
        return best;
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[keyboard.nextInt()][6]));
    }
}

class Histogram {
    long[] ways = new long[501];

    Histogram(int[][] dice, int hand) {
        ways[0] = 1;
        for (int die = 0; die < dice.length; die++) {
            if ((hand >> die & 1) == 0)
                continue;
            long[] next = new long[501];
            for (int sum = 0; sum <= 400; sum++)
                for (int face : dice[die])
                    next[sum + face] += ways[sum];
            ways = next;
        }
    }

    long winsAgainst(Histogram rival) {
        long wins = 0, below = 0;
        for (int sum = 0; sum <= 500; below += rival.ways[sum++])
            wins += ways[sum] * below;
        return wins;
    }
}
