"""Each faulty solution gets its verdict, a small legal counterexample and its mistake's name."""

import subprocess
import sys
import unittest

from checking import SOLUTIONS, CheckTest, full_run_only


class WrongAnswers(CheckTest):
    def assert_exposed(self, name, mistake, dice, highest_face):
        report = self.check("wrong-answer", SOLUTIONS / name)
        wins = self.assert_legal(report["input"], report["expected"])
        self.assertEqual(report["mistake"], mistake)
        self.assertNotEqual(report["actual"], report["expected"])
        self.assertTrue(report["shrunk"])
        self.assertLessEqual(len(report["input"]), dice)
        self.assertLessEqual(max(map(max, report["input"])), highest_face)
        for side in ("expected", "actual"):
            if tuple(report[side]) in wins:
                self.assertEqual(int(report[side + "_counts"]["wins"]), wins[tuple(report[side])])
        return report

    @full_run_only
    def test_draws_as_wins(self):
        report = self.assert_exposed("draws_as_wins.py", "draws-as-wins", 4, 9)
        source = (SOLUTIONS / "draws_as_wins.py").read_text() + report["test"]
        pasted = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True)
        self.assertIn("AssertionError", pasted.stderr)

    @full_run_only
    def test_a_search_that_stops_short(self):
        self.assert_exposed("search_stops_short.js", "search-off-by-one", 4, 9)

    def test_a_search_that_gives_an_index(self):
        self.assert_exposed("search_starts_late.c", "search-off-by-one", 4, 9)

    @full_run_only
    def test_numbering_from_zero(self):
        self.assert_exposed("zero_based.java", "zero-based", 2, 3)

    @full_run_only
    def test_an_unsorted_answer(self):
        self.assert_exposed("unsorted.js", "unsorted", 4, 3)

    @full_run_only
    def test_a_skipped_complement(self):
        self.assert_exposed("skipped_complement.cpp", "skipped-complement", 2, 3)

    @full_run_only
    def test_choosing_by_mean(self):
        self.assert_exposed("by_mean.py", "by-mean", 2, 9)

    @full_run_only
    def test_wins_minus_losses(self):
        self.assert_exposed("wins_minus_losses.c", "wins-minus-losses", 4, 9)

    @full_run_only
    def test_sums_counted_once(self):
        self.assert_exposed("sums_counted_once.py", "sums-counted-once", 2, 4)

    @full_run_only
    def test_an_array_that_drops_the_largest_sum(self):
        self.assert_exposed("short_array.js", "short-array", 10, 100)

    @full_run_only
    def test_sums_sorted_as_text(self):
        self.assert_exposed("text_sort.js", "text-sort", 4, 99)

    @full_run_only
    def test_faults_in_a_solution_that_searches(self):
        right = (SOLUTIONS / "originals/bisect.js").read_text()
        both = right.replace("high = list.length", "high = list.length - 1")
        for mistake, source in {
            "search-off-by-one": both.replace("return low", "return Math.max(low - 1, 0)"),
            "unsorted-sums": right.replace("b.sort();", ""),
            "best-never-updated": right.replace("most = wins;", ""),
        }.items():
            with self.subTest(mistake):
                report = self.check("wrong-answer", self.write("a.js", source))
                self.assertEqual(report["mistake"], mistake)
                self.assertLessEqual(len(report["input"]), 4)

    def test_a_best_pick_that_wins_rarely(self):
        source = (SOLUTIONS / "right.c").read_text().replace("most_wins = -1", "most_wins = 6")
        report = self.check("wrong-answer", self.write("a.c", source))
        self.assertEqual(report["expected_counts"]["wins"], "6")

    @full_run_only
    def test_no_mistake_is_named_unless_one_fits(self):
        source = "def solution(dice): return list(range(2, len(dice) // 2 + 2))"
        self.assertIsNone(self.check("wrong-answer", self.write("a.py", source))["mistake"])

    def test_an_answer_that_is_no_list(self):
        path = self.write("a.js", "function solution(dice) { return ['1', '4']; }")
        report = self.check("wrong-answer", path, *self.one_case([[1], [2]]))
        self.assertEqual((report["actual"], report["returned"]), (None, "[ '1', '4' ]"))

    def test_the_text_in_both_languages(self):
        words = {
            "en": ("Wrong answer", "off by one", "Expected  [", "draws", "assert(memcmp("),
            "ko": ("오답입니다", "이분 탐색", "기댓값  [", "무 ", "assert(memcmp("),
        }
        for language, expected in words.items():
            path = SOLUTIONS / "search_starts_late.c"
            result = self.run_command("check", path, "--lang", language)
            for word in expected:
                self.assertIn(word, result.stdout)


class OtherVerdicts(CheckTest):
    def test_an_array_that_is_overrun(self):
        report = self.check("runtime-error", SOLUTIONS / "short_array.c")
        self.assert_legal(report["input"], report["expected"])
        self.assertEqual(report["mistake"], "short-array")
        self.assertIn("solution.c:6", report["stderr"])
        self.assertIn("outside an array", report["message"])

    @full_run_only
    def test_comparing_all_pairs(self):
        report = self.check("time-limit", SOLUTIONS / "all_pairs.py", "--case-time-limit", "3")
        self.assertGreaterEqual(len(report["input"]), 8)
        was_busy = "had the processor for only" in report["message"]
        self.assertEqual(report["mistake"], None if was_busy else "all-pairs")

    def test_time_spent_waiting_is_told_apart(self):
        path = self.write("a.py", "import time\ndef solution(dice): time.sleep(60)")
        case = self.one_case([[face] for face in range(6)])
        report = self.check("time-limit", path, "--case-time-limit", "1", *case)
        self.assertIn("had the processor for only", report["message"])

    def assert_reported(self, verdict, cases):
        for name, source, words in cases:
            with self.subTest(source=source):
                report = self.check(verdict, self.write(name, source), *self.one_case([[1], [2]]))
                self.assertIn(words, report["message"])

    def test_compile_errors(self):
        self.assert_reported(
            "compile-error",
            [
                ("a.c", "\nint *solution() { return 0 }", "solution.c:2"),
                ("a.cpp", "vector<int> solve(vector<vector<int>> d) { return {}; }", "solution"),
                ("a.java", "package a;\n\nclass A { int a = b; }", "Solution.java:3"),
                ("a.py", "\ndef solution(dice)", "line 2"),
                ("a.py", "def solve(dice): return [2]", "def solution(dice)"),
                ("a.js", "\nfunction solution(dice) { ) }", "solution.js:2"),
            ],
        )

    @full_run_only
    def test_runtime_errors(self):
        java = "class S { int[] solution(int[][] d) {\n return d[9]; } }"
        self.assert_reported(
            "runtime-error",
            [
                ("a.py", "def solution(dice):\n return dice[9]", "line 2"),
                ("a.py", "def solution(dice): return solution(dice)", "RecursionError"),
                ("a.py", "import absent\ndef solution(d): return absent.f", "named 'absent'"),
                ("a.py", "def solution(dice): exit()", "before solution returned"),
                ("a.js", "let a;\nfunction solution(d) {\n return a.b; }", "solution.js:3"),
                ("a.js", "'use strict';\nfunction solution(d) { n = 2; }", "n is not defined"),
                ("a.java", java, "Solution.java:2"),
            ],
        )


if __name__ == "__main__":
    unittest.main()
