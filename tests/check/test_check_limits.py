"""A solution that misbehaves is contained, and bad usage is refused."""

import json
import os
import pty
import select
import signal
import subprocess
import unittest

from checking import DICEPICK, CheckTest, full_run_only, wins_by_pick
from support.command import PATIENCE_SECONDS

# Starts a second process. Each says so down a named pipe, and waits until the test closes that.
WAITING = """
import os, select
def solution(dice):
    pipe = os.open({path!r}, os.O_WRONLY)
    is_parent = os.fork()
    os.write(pipe, b".")
    closing = select.poll()
    closing.register(pipe, 0)
    closing.poll()
    return [2] if is_parent else os._exit(0)
"""
NO_HURRY = "--case-time-limit", "3600"


def next_bytes(source, count):
    """Waits for some. There are none once every process that could write them has ended."""
    assert select.select([source], [], [], PATIENCE_SECONDS)[0], "neither output nor an end"
    return os.read(source.fileno(), count)


class Containment(CheckTest):
    def waiting_solution(self):
        path = self.folder / "pipe"
        path.unlink(missing_ok=True)
        os.mkfifo(path)
        self.pipe = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb")
        self.addCleanup(self.pipe.close)
        return self.write("a.py", WAITING.format(path=str(path)))

    def assert_both_began(self):
        self.assertEqual(next_bytes(self.pipe, 1) + next_bytes(self.pipe, 1), b"..")

    def assert_all_ended(self):
        self.assertEqual(next_bytes(self.pipe, 1), b"")

    def test_the_time_limit_ends_every_process(self):
        path = self.waiting_solution()
        self.check("time-limit", path, "--case-time-limit", "2", *self.one_case())
        self.assert_both_began()
        self.assert_all_ended()

    def test_a_signal_ends_every_process_and_leaves_no_files(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            command = subprocess.Popen(
                [DICEPICK, "check", self.waiting_solution(), *NO_HURRY],
                env=self.environment,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            self.assert_both_began()
            command.send_signal(number)
            self.assertEqual(command.wait(PATIENCE_SECONDS), -number)
            self.assert_all_ended()

    def test_memory_is_capped(self):
        hogs = {
            "a.py": "def solution(d):\n hog = bytearray(3 << 30)\n return [2]",
            "a.js": "function solution(d) { new Uint8Array(3 * 2 ** 30); return [2]; }",
            "a.c": "int *solution() { int *a = malloc(3ul << 30); *a = 2; return a; }",
        }
        for name, source in hogs.items():
            with self.subTest(name):
                path = self.write(name, source)
                report = self.check("runtime-error", path, *self.one_case([[1], [2]]))
                self.assertIn("memory limit of 1 GiB", report["message"])

    @full_run_only
    def test_runaway_memory_is_named_after_one_run(self):
        runs = self.folder / "runs"
        source = (
            f"function solution(d) {{ require('fs').appendFileSync({str(runs)!r}, '.');"
            " for (const all = []; ; ) all.push(Array(1e6).fill(0.5)); }"
        )
        report = self.check("runtime-error", self.write("a.js", source), *NO_HURRY)
        self.assertIn("memory limit of 1 GiB", report["message"])
        self.assertEqual(runs.read_text(), ".")

    def test_output_is_capped_and_stays_text(self):
        source = (
            "import os\n"
            "def solution(dice):\n"
            " os.write(1, b'first \\x1b]0;title\\x07\\xff\\x00\\n' + b'x\\n' * 10**6 + b'last')\n"
            " raise ValueError('\\x1b[2J')"
        )
        arguments = (self.write("a.py", source), *self.one_case([[1], [2]]))
        printed = self.check("runtime-error", *arguments)["stdout"]
        self.assertRegex(printed, r"^first \\x1b\]0;title\\x07\\xff\\x00\n(x\n)+…\n(x\n)+last$")
        self.assertLess(len(printed), 4000)
        self.assertNotIn("\x1b", self.run_command("check", *arguments).stdout)

    def test_a_terminal_shows_progress(self):
        screen, terminal = (os.fdopen(end, "rb") for end in pty.openpty())
        arguments = [DICEPICK, "check", self.waiting_solution(), *NO_HURRY, *self.one_case()]
        options = {"stderr": terminal, "env": {**self.environment, "TERM": "xterm"}}
        with screen, terminal, subprocess.Popen(arguments, stdout=terminal, **options) as command:
            with self.pipe:
                self.assert_both_began()
                shown = b""
                while b"case 1 of 1" not in shown:
                    shown += next_bytes(screen, 4096)
            while b"Accepted" not in shown:
                shown += next_bytes(screen, 4096)
        self.assertEqual(command.returncode, 0)


class Refusals(CheckTest):
    def refusal(self, status, *arguments):
        result = self.run_command(*arguments, "--format", "json")
        self.assertEqual(result.returncode, status, result.stdout)
        return json.loads(result.stdout)["error"]

    def test_a_missing_compiler_is_named(self):
        self.environment["PATH"] = str(self.scratch)
        tools = {"c": "gcc", "cpp": "g++", "java": "javac", "py": "python3", "js": "node"}
        tools.update(kt="kotlinc", go="go", cs="mcs")
        for extension, tool in tools.items():
            error = self.refusal(4, "check", self.write("a." + extension, ""), *self.one_case())
            self.assertEqual(error["code"], "missing-compiler")
            self.assertIn(tool, error["message"])

    def test_a_broken_compiler_is_not_the_solutions_fault(self):
        self.write("go", "#!/bin/sh\nexec absent").chmod(0o700)
        self.environment["PATH"] = str(self.folder)
        error = self.refusal(4, "check", self.write("a.go", ""), *self.one_case())
        self.assertEqual(error["code"], "cannot-run")

    def test_no_place_for_temporary_files(self):
        self.environment["TMPDIR"] = str(self.folder / "absent")
        error = self.refusal(4, "check", self.write("a.py", ""), *self.one_case())
        self.assertEqual(error["code"], "no-temporary-folder")

    def test_bad_usage(self):
        self.write("a.py", "")
        for line in (
            "check",
            "check a.py a.py",
            "check absent.py",
            "check a.txt",
            "check a.py --language cobol",
            "check a.py --case-time-limit 0",
            "check a.py --case-time-limit nan",
            "check - --language c --cases -",
            "gen --family judge-dozen --n 4",
            "gen 10",
            "gen --count -1",
            "gen --count 2x",
            "gen --n 12",
            "gen --family fair",
            "gen --family small --n 3 --answers",
        ):
            with self.subTest(line):
                self.refusal(2, *line.split())

    def test_another_language_is_named_and_shown_the_way(self):
        error = self.refusal(2, "check", self.write("a.swift", ""))
        self.assertEqual(error["code"], "unknown-language")
        for words in ("Swift is not supported", "--command", "judge-dozen"):
            self.assertIn(words, error["message"])

    def test_a_bad_case_is_named_by_its_line(self):
        self.write("a.c", "")
        for line in (
            "[[1],[2]",
            "[[1],[2],[3]]",
            "[[1],[2.5]]",
            "[[1],[]]",
            "[[1],[2,3]]",
            '{"expected":[1]}',
            '{"dice":[[1],[2]],"expected":"2"}',
            '{"dice":[[1],[2]],"expected":[1]}',
        ):
            with self.subTest(line):
                self.write("cases", "[[1],[2]]\r\n\r\n" + line)
                error = self.refusal(2, "check", "a.c", "--cases", "cases")
                self.assertEqual(error["code"], "bad-case")
                self.assertIn("cases:3:", error["message"])


class Generated(CheckTest):
    def test_gen_writes_legal_cases_with_their_answers(self):
        lines = self.run_command("gen", "--n", 4, "--count", 20, "--answers").stdout.splitlines()
        bare = self.run_command("gen", "--n", 4, "--count", 20).stdout.splitlines()
        cases = [json.loads(line) for line in lines]
        self.assertEqual([case["dice"] for case in cases], [json.loads(line) for line in bare])
        self.assertEqual(len(set(lines)), 20)
        self.assertTrue(any(die != sorted(die) for case in cases for die in case["dice"]))
        for case in cases:
            self.assert_legal(case["dice"], case["expected"])

    def test_a_fixed_set_is_written_whole(self):
        lines = self.run_command("gen", "--family", "judge-dozen", "--answers").stdout.splitlines()
        self.assertEqual(len(lines), 12)
        for case in map(json.loads, lines[:10]):
            self.assert_legal(case["dice"], case["expected"])
        many = self.run_command("gen", "--family", "judge-dozen", "--answers", "--count", 99)
        self.assertEqual((many.returncode, many.stdout.splitlines()), (0, lines))

    def test_check_reads_them_and_takes_any_of_tied_picks(self):
        lines = self.run_command("gen", "--family", "efron", "--n", 6, "--answers").stdout
        wins = wins_by_pick(json.loads(lines)["dice"])
        last_best = list(max(reversed(wins), key=wins.get))
        self.assertNotEqual(last_best, json.loads(lines)["expected"])
        path = self.write("a.py", f"def solution(dice): return {last_best}")
        self.check("accepted", path, "--cases", self.write("cases", lines))


if __name__ == "__main__":
    unittest.main()
