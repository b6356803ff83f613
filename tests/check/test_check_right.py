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
        self.assertRegex(report["tool"], r"^\S+ \d+\.\d")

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

    def test_python_that_sets_up_solution_where_it_calls_it(self):
        self.assert_accepted(
            "a.py",
            "if True:\n def solution(d): return best\n print(solution(0))\n best = [2]",
            "def solution(d): return best\nbest = []\n"
            "for n in [2]:\n assert solution(0) == [9]\n best.append(n)",
            "def solution(d): return best\n"
            "def main():\n global best\n best = [2]\n print(solution(0))\nmain()",
            "def make():\n def solution(d): return solution(0) if d else [2]\n return solution\n"
            "solution = make()",
            "def solution(d): return best if d else [2]\nbest = solution(0)",
            "def solution(d): return [2]\nwhile True: print(solution(0))",
        )

    def test_changing_folder_leaves_nothing_there(self):
        (there := self.folder / "there").mkdir()
        for name, source in {
            "a.py": f"import os\nos.chdir({str(there)!r})\ndef solution(d): return [2]",
            "a.js": f"function solution(d) {{ process.chdir({str(there)!r}); return [2]; }}",
            "a.c": "#include <unistd.h>\nint *solution() {"
            f' static int a[] = {{2}}; *a += chdir("{there}"); return a; }}',
        }.items():
            self.assert_accepted(name, source)
        self.assertEqual(list(there.iterdir()), [])

    def test_each_case_has_an_empty_folder(self):
        path = self.write("a.py", "import os\ndef solution(d):\n os.mkdir('a')\n return [2]")
        self.check("accepted", path, "--cases", self.write("cases", "[[1],[2]]\n" * 2))

    def notes_on(self, name, source):
        report = self.check("accepted", self.write(name, source), *self.one_case())
        return [(note["code"], note["message"]) for note in report["notes"]]

    def test_a_statement_that_is_passed_over_is_noted(self):
        for name, source in {
            "a.py": "def solution(d): return [2]\nn = input()\nif True:\n print(solution(0))",
            "a.js": "const solution = (d) => [2];\nnull.x;\n\nconsole.log(solution(0));",
        }.items():
            (code, failed), (_, trial) = self.notes_on(name, source)
            self.assertEqual(code, "statement-passed-over")
            self.assertRegex(failed, "line 2 failed.*(EOF|Type)Error")
            self.assertRegex(trial, "line 4 was passed over")
        self.assertEqual(self.notes_on("a.py", "def solution(d): return [2]"), [])

    def test_spaces_from_a_web_page_are_read_and_noted(self):
        source = "def solution(d):\r\n\xa0\u3000a = [2]\u200b\r\n  return a"
        [(code, message)] = self.notes_on("a.py", source)
        self.assertEqual(code, "odd-spaces")
        self.assertRegex(message, r"line 2 .*\(3 in all\).*the judge will not")

    @full_run_only
    def test_cpp(self):
        start = "#include <bits/stdc++.h>\nusing namespace std;\n"
        cpp17 = (
            "int numbers = 1, ranges = 1; void solution(int) {}\n"
            "vector<int> solution(vector<vector<int>> &d, int more = 0) {"
            " return {numbers + ranges}; }"
        )
        self.assertEqual(self.notes_on("a.cpp", start + cpp17), [])
        cpp20 = "#include <set>\nvector<long> solution(vector<vector<short>> d) {"
        [(code, _)] = self.notes_on("a.cpp", cpp20 + " return {1 + std::set{1}.contains(1)}; }")
        self.assertEqual(code, "newer-standard")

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
            "if (true) {\n  var solution = () => [2];\n  console.log(solution());\n}",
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
