// Right. Is in a namespace, and has its own Main.
using System;
using System.Linq;

namespace Programmers {
    public class Solution {
        static int[] Histogram(int[,] dice, int hand) {
            var ways = new int[501];
            ways[0] = 1;
            for (int die = 0; die < dice.GetLength(0); die++) {
                if ((hand >> die & 1) == 0) continue;
                var next = new int[501];
                for (int sum = 0; sum <= 400; sum++)
                    for (int side = 0; side < 6; side++) next[sum + dice[die, side]] += ways[sum];
                ways = next;
            }
            return ways;
        }

        public int[] solution(int[,] dice) {
            Console.WriteLine("시작 [9, 9]");
            int n = dice.GetLength(0), most = -1;
            int[] best = null;
            for (int hand = 0; hand < 1 << n; hand++) {
                int[] pick = Enumerable.Range(1, n).Where(i => (hand >> (i - 1) & 1) == 1).ToArray();
                if (2 * pick.Length != n) continue;
                int[] a = Histogram(dice, hand), b = Histogram(dice, ~hand);
                int wins = 0;
                for (int sum = 0, below = 0; sum <= 500; below += b[sum++]) wins += a[sum] * below;
                if (wins > most) { most = wins; best = pick; }
            }
            return best;
        }

        static void Main() {
            throw new InvalidOperationException();
        }
    }
}
