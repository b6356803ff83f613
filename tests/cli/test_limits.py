"""Limits that hold while an answer is printed, and when the system runs out of memory."""

import csv
import resource
import signal
import subprocess
import unittest

from support.command import PATIENCE_SECONDS, PROGRAM, CommandTest, environment, run

MEBIBYTE = 1 << 20


def long_names(count):
    return "".join(f"{'가' * 190}{die}번: {die} {2 * die + 3}\n" for die in range(count))


def within(mebibytes):
    """For `run`: caps all that the process may map."""
    limit = mebibytes * MEBIBYTE
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit))}


@unittest.skipIf(run("--version", **within(64)).returncode, "a sanitizer maps far more")
class Memory(CommandTest):
    def test_a_table_longer_than_the_memory_is_printed_whole(self):
        for command, count, rows in (["pick", "--all"], 16, 12870), (["matrix"], 150, 22500):
            arguments = *command, "--format", "csv", "--memory-limit", "16M", "--threads", "1"
            table = self.output(*arguments, stdin=long_names(count), **within(32))
            self.assertGreater(len(table.encode()), 24 * MEBIBYTE)
            self.assertEqual(len(list(csv.DictReader(table.splitlines()))), rows)

    def test_no_memory_for_a_count_is_a_failure_of_the_system(self):
        arguments = "versus", "100d1000", "100d999", "--counts", "always", "--threads", "1"
        for mebibytes in range(16, 40, 4):
            error = self.refusal(*arguments, status=4, **within(mebibytes))
            self.assertEqual(error["code"], "out-of-memory")
        self.assertIn("메모리", self.complaint(*arguments, "--lang", "ko", status=4, **within(32)))


class Printing(CommandTest):
    def test_a_table_in_several_parts_has_one_header(self):
        lines = self.output("pick", "8d2", "8d3", "--all", "--format", "markdown").splitlines()
        self.assertEqual([int(line.split("|")[1]) for line in lines[2:]], [*range(1, 12871)])

    def test_ctrl_c_does_not_wait_for_the_end_of_a_table(self):
        command = [PROGRAM, "pick", "8d2", "8d3", "--all", "--format", "csv"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as child:
            try:
                child.stdout.read(1)  # and no more, so that it could never finish
                child.send_signal(signal.SIGINT)
                self.assertEqual(child.wait(PATIENCE_SECONDS), -signal.SIGINT)
            finally:
                child.kill()


if __name__ == "__main__":
    unittest.main()
