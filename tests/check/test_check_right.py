"""Right solutions are accepted, however they were saved."""

import unittest
import venv

from checking import SOLUTIONS, CheckTest, full_run_only

CONTEST = SOLUTIONS.parents[2] / "contest" / "solution.c"


class EveryCase(CheckTest):
    def assert_accepted(self, path, language):
        report = self.check("accepted", path, "--case-time-limit", "60")
        self.assertEqual(report["language"], language)
        self.assertEqual(report["passed"], report["cases"])
        self.assertGreater(report["cases"], 60)
        self.assertGreater(report["slowest_seconds"], 0)

    @full_run_only
    def test_c(self):
        self.assert_accepted(SOLUTIONS / "right.c", "c")

    @full_run_only
    def test_cpp(self):
        self.assert_accepted(SOLUTIONS / "right.cpp", "cpp")

    @full_run_only
    def test_java_in_cp949_and_crlf_under_an_awkward_name(self):
        source = (SOLUTIONS / "right.java").read_text("utf-8").replace("\n", "\r\n")
        path = self.write("주사위\u2005고르기 $(touch x); '1'.JAVA", source.encode("cp949"))
        self.assert_accepted(path, "java")
        self.assertFalse((self.folder / "x").exists())

    @full_run_only
    def test_python(self):
        self.assert_accepted(SOLUTIONS / "right.py", "python")

    @full_run_only
    def test_javascript(self):
        self.assert_accepted(SOLUTIONS / "right.js", "javascript")

    def test_the_contest_file(self):
        self.assert_accepted(CONTEST, "c")


class WaysOfWriting(CheckTest):
    """Each runs one case, whose answer is [2]."""

    def assert_accepted(self, name, *sources):
        for source in sources:
            with self.subTest(source=source):
                self.check("accepted", self.write(name, source), *self.one_case())

    def test_encodings(self):
        source = "# -*- coding: cp949 -*-\r\n답 = [2]  # 똠방각하\r\ndef solution(d):\r\n\treturn 답"
        encodings = ("utf-8-sig", "utf-16", "cp949")
        self.assert_accepted("a.py", *(source.encode(encoding) for encoding in encodings))

    def test_python(self):
        self.assert_accepted(
            "a.py",
            "class Solution:\n def solution(self, dice): return [2]",
            "from __future__ import annotations\ndef solution(d: Unknown): return [2]",
            "import sys\nsys.stdin = open('input.txt')\nexit()\nsolution = lambda d: [2]",
            "def solution(d): return [2]\nif __name__ == '__main__':\n while True: pass",
            "def solution(d):\n print('x' * 10**7)\n return [2]",
        )

    def test_python_with_an_installed_package(self):
        venv.create(self.folder / "venv")
        (next(self.folder.glob("venv/lib/*/site-packages")) / "helper.py").write_text("best = [2]")
        self.environment["PATH"] = str(self.folder / "venv/bin")
        self.assert_accepted("a.py", "def solution(d):\n import helper\n return helper.best")

    def test_javascript(self):
        self.assert_accepted(
            "a.mjs",
            "import fs, { readFileSync as read } from 'node:fs';\n"
            "export function solution(d) { return fs.readFileSync === read ? [2] : [1]; }",
            "export default function (dice) {\n  return Int32Array.of(2);\n}",
            "const solution = (d) => [2];\nexport {\n  solution\n};\nawait null;",
            "#!/usr/bin/env node\nprocess.exit(0)\nexports.solution = (d) => [2]",
            "let n;\nif (n) {\n}\nelse {\nn = 2\n}\nfunction solution(d) {\nreturn [n]\n}",
        )

    def test_java(self):
        self.assert_accepted(
            "a.java",
            "public class Main { private class Inner {"
            " long[] solution(int[][] dice) { return new long[] {2}; } } }",
        )

    def test_c_with_its_own_bool(self):
        self.assert_accepted(
            "a.c",
            "typedef enum { false, true } bool;\n"
            "int *solution(int **d, unsigned long r, unsigned long c) {"
            " static int answer[] = {2}; return answer; }",
        )

    def test_standard_input_with_a_named_language(self):
        arguments = ("check", "-", "--language", "python", *self.one_case())
        result = self.run_command(*arguments, stdin="def solution(dice): return [2]")
        self.assertEqual((result.returncode, result.stdout[:9]), (0, "Accepted:"))


if __name__ == "__main__":
    unittest.main()
