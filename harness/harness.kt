// Calls a Kotlin solution once, as languages.def describes. It compiles with Kotlin 1.3 and later.

object DicepickHarness {
    private fun readDice(line: String): Array<IntArray> =
        line.trim().removeSurrounding("[[", "]]").split("],[")
            .map { die -> die.split(",").map { it.toInt() }.toIntArray() }
            .toTypedArray()

    private fun describe(answer: Any?): String = when (answer) {
        is IntArray -> answer.contentToString()
        is LongArray -> answer.contentToString()
        is Array<*> -> answer.contentDeepToString()
        else -> answer.toString()
    }

    /** Prints the first cause with the innermost few of the learner's own frames. */
    private fun printError(error: Throwable) {
        val cause = if (error is ExceptionInInitializerError) error.cause ?: error else error
        System.err.println(cause)
        for (frame in cause.stackTrace.filter { it.fileName == "Solution.kt" }.take(8))
            System.err.println("    at $frame")
    }

    @JvmStatic
    fun main(arguments: Array<String>) {
        var status = 0
        try {
            val dice = readDice(java.io.File(arguments[0]).readText())
            java.io.FileOutputStream(arguments[1]).use { report ->
                report.write(("returned " + describe(Solution().solution(dice))).toByteArray())
            }
        } catch (error: Throwable) {
            printError(error)
            status = 1
        }
        System.out.flush()
        Runtime.getRuntime().halt(status) // at once: the solution may have left threads running
    }
}
