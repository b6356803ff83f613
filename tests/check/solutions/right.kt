// Right. Has a package line and its own main.
package programmers.level3

class Solution {
    private fun histogram(dice: List<IntArray>): LongArray =
        dice.fold(LongArray(501).also { it[0] = 1 }) { ways, die ->
            val next = LongArray(501)
            for (sum in 0..400) for (face in die) next[sum + face] += ways[sum]
            next
        }

    fun solution(dice: Array<IntArray>): IntArray {
        println("시작 [9, 9]")
        var most = -1L
        var best = listOf<Int>()
        for (mask in 0 until (1 shl dice.size)) {
            val (hand, rest) = dice.indices.partition { mask shr it and 1 == 1 }
            if (hand.size != rest.size) continue
            val a = histogram(hand.map { dice[it] })
            val b = histogram(rest.map { dice[it] })
            var wins = 0L
            var below = 0L
            for (sum in 0..500) {
                wins += a[sum] * below
                below += b[sum]
            }
            if (wins > most) {
                most = wins
                best = hand
            }
        }
        return best.map { it + 1 }.toIntArray()
    }
}

fun main() {
    while (true) readLine()
}
