"""Kotlin, Go and C#, with their real compilers: `.ci/run languages` installs them and runs this."""

import unittest

from checking import SOLUTIONS, CheckTest


class Language:
    """A right solution passes every case, and a wrong one's test line shows its failure."""

    def source(self, name):
        return (SOLUTIONS / f"{name}.{self.extension}").read_text("utf-8")

    def check_source(self, verdict, source, *options):
        path = self.write(f"내 풀이.{self.extension}", source)
        return self.check(verdict, path, "--case-time-limit", "60", *options)

    def test_a_right_solution(self):
        report = self.check_source("accepted", self.source("right"))
        self.assertEqual((report["language"], report["passed"]), (self.name, report["cases"]))
        self.assertRegex(report["tool"], r"^\S+ \d+\.\d")

    def test_a_wrong_solution_and_its_test_line(self):
        report = self.check_source("wrong-answer", self.first_half.replace("TEST", ""))
        self.assertEqual(len(report["input"]), 2)
        self.assert_legal(report["input"], report["expected"])
        # The line runs when the solution gets four dice, and passes it two.
        source = self.first_half.replace("TEST", report["test"])
        crash = self.check_source("runtime-error", source, *self.one_case([[4], [3], [2], [1]]))
        # Mono puts a `throw` on the last line of its method.
        self.assertRegex(crash["stderr"], rf"olution\.({self.extension}:2|cs:3)")

    def test_a_compile_error_names_its_line(self):
        report = self.check_source("compile-error", self.first_half.replace("TEST", "absent()"))
        self.assertRegex(report["stderr"], rf"olution\.{self.extension}[:(]2")

    def test_runaway_memory(self):
        source = self.first_half.replace("TEST", self.hog)
        self.assertIn("memory limit", self.check_source("runtime-error", source)["message"])


class Kotlin(Language, CheckTest):
    name, extension = "kotlin", "kt"
    first_half = """class Solution { fun solution(dice: Array<IntArray>): IntArray {
        if (dice.size == 4) { TEST }
        return IntArray(dice.size / 2) { it + 1 } } }"""
    hog = "val all = ArrayList<IntArray>(); while (true) all.add(IntArray(1000000) { it })"


class Go(Language, CheckTest):
    name, extension = "go", "go"
    first_half = """import "fmt"; func solution(dice [][]int) (pick []int) {
        if len(dice) == 4 { fmt.Print(); TEST }
        for 2*len(pick) < len(dice) { pick = append(pick, len(pick)+1) }; return }"""
    hog = "for all := [][]byte{}; ; { all = append(all, []byte(fmt.Sprintf(`%999999d`, 1))) }"


class CSharp(Language, CheckTest):
    name, extension = "csharp", "cs"
    first_half = """using System.Linq; public class Solution { public int[] solution(int[,] dice) {
        if (dice.GetLength(0) == 4) { TEST }
        return Enumerable.Range(1, dice.GetLength(0) / 2).ToArray(); } }"""
    hog = "for (var all = new System.Collections.ArrayList(); ; ) all.Add(new string('x', 999999));"


if __name__ == "__main__":
    unittest.main()
