"""--command checks any program that reads a pool and prints its pick."""

import json
import sys
import unittest

from checking import DICEPICK, CheckTest

# Right, by asking the command itself.
PICK = f'\'{DICEPICK}\' pick --format json | sed \'s/.*"command":"pick","pick"://; s/].*/]/\''


class Command(CheckTest):
    def report(self, status, *words):
        result = self.run_command("check", "--format", "json", *words)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return json.loads(result.stdout)

    def test_a_right_program_in_this_folder(self):
        self.write("solve", f"#!/bin/sh\necho thinking\n{PICK}\n").chmod(0o700)
        report = self.report(0, "--command", "./solve")
        self.assertEqual((report["language"], report["tool"]), ("other", "./solve"))
        self.assertEqual(report["passed"], report["cases"])

    def test_a_wrong_program_is_shrunk_and_diagnosed(self):
        report = self.report(1, "--command", "sh", "-c", PICK + " | tr 1-6 0-5")
        self.assertEqual((report["mistake"], len(report["input"])), ("zero-based", 2))
        self.assertIsNone(report["test"])

    def test_arguments_reach_it_as_typed(self):
        words = ["--format", "$(touch x); *", "--help", ""]
        code = f"import sys; print([2] if sys.argv[1:] == {words!r} else [1])"
        self.report(0, *self.one_case(), "--command", sys.executable, "-c", code, *words)
        self.assertFalse((self.folder / "x").exists())

    def test_ways_of_printing_a_pick(self):
        case = self.one_case([[1], [2], [3], [4]])
        for line in (
            "[3,4]",
            "3 4",
            "3, 4\r\n\n",
            " [3 4] ",
            "(3, 4)",
            "{3,4}",
            "x" * 9999 + "\n3 4",
        ):
            with self.subTest(line[-9:]):
                self.report(0, *case, "--command", "printf", "%s", line)
        for line in ("", "34", "4 3", "3 4 x", "[3, 4", "3.0 4.0", "3-4", "3 4\ndone"):
            with self.subTest(line):
                report = self.report(1, *case, "--command", "printf", "%s", line)
                self.assertEqual(report["verdict"], "wrong-answer")

    def test_a_failing_status_is_a_runtime_error(self):
        report = self.report(1, *self.one_case(), "--command", "sh", "-c", "echo 2; exit 7")
        self.assertEqual(report["verdict"], "runtime-error")
        self.assertIn("status 7", report["message"])

    def test_bad_usage(self):
        for code, *words in (
            ("missing-program", "--command", "sh -c true"),
            ("conflicting-options", "a.py", "--command", "true"),
            ("conflicting-options", "--language", "c", "--command", "true"),
        ):
            self.assertEqual(self.report(2, *words)["error"]["code"], code)


if __name__ == "__main__":
    unittest.main()
