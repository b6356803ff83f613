"""What changes on a terminal, and what stopping a search leaves."""

import contextlib
import json
import os
import pty
import select
import signal
import subprocess
import unittest

from support.command import FIRST_EXAMPLE, NO_TIME, PATIENCE_SECONDS, PROGRAM, SLOW_POOL
from support.command import CommandTest, environment, run

SLOW = ["pick", SLOW_POOL, "--method", "histogram", "--threads", "1"]


@contextlib.contextmanager
def on_terminal(arguments, stdout=None, **variables):
    """Yields the process, and a function that reads the screen up to some text, or to its end."""
    screen, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": stdout or terminal, "stderr": terminal}

    def read(until=None):
        seen = b""
        while until is None or until.encode() not in seen:
            assert select.select([screen], [], [], PATIENCE_SECONDS)[0], seen
            chunk = b""
            with contextlib.suppress(OSError):  # how Linux says that the other end has closed
                chunk = os.read(screen, 4096)
            if not chunk:
                break
            seen += chunk
        return seen.decode()

    with subprocess.Popen([PROGRAM, *arguments], env=environment(**variables), **streams) as child:
        os.close(terminal)
        try:
            yield child, read
        finally:
            child.kill()
            os.close(screen)


def screen_of(*arguments, **variables):
    with on_terminal(arguments, **variables) as (_, read):
        return read()


class ColourTest(CommandTest):
    def test_colour_is_for_terminals(self):
        self.assertIn("\033[", screen_of("pick", FIRST_EXAMPLE))
        self.assertIn("\033[", screen_of("pick", "3d6"))
        self.assertNotIn("\033", self.output("pick", FIRST_EXAMPLE))
        self.assertNotIn("\033", screen_of("show", "d6", "--format", "markdown"))

    def test_the_user_has_the_last_word(self):
        self.assertNotIn("\033", screen_of("show", "d6", NO_COLOR="1"))
        self.assertNotIn("\033", screen_of("show", "d6", TERM="dumb"))
        self.assertNotIn("\033", screen_of("show", "d6", "--color", "never"))
        self.assertIn("\033[", self.output("show", "d6", "--color", "always"))

    def test_waiting_for_typed_dice_is_announced(self):
        with on_terminal(["pick"]) as (_, read):
            self.assertIn("Ctrl-D", read(until="\n"))


class StoppingTest(CommandTest):
    def test_ctrl_c_prints_the_best_so_far_and_then_kills(self):
        with on_terminal([*SLOW, "--format", "json"], stdout=subprocess.PIPE) as (child, read):
            self.assertRegex(read(until="Ctrl-C"), r"Working: \d+\.\d s")
            child.send_signal(signal.SIGINT)
            self.assertTrue(read().endswith("\r\033[K"))
            answer = json.loads(child.stdout.read())
            self.assertEqual(child.wait(), -signal.SIGINT)
        self.assertEqual((answer["proved"], len(answer["pick"])), (False, 12))

    def test_the_time_limit_leaves_an_answer_with_its_headroom(self):
        done = run(*SLOW, "--time-limit", "0.05", "--format", "json")
        self.assertEqual((done.returncode, done.stderr), (3, ""))
        answer, best = json.loads(done.stdout), self.answer("pick", SLOW_POOL)
        self.assertFalse(answer["proved"])
        self.assertGreaterEqual(answer["score"] + answer["headroom"], best["score"])

    def test_no_format_hides_a_missing_proof(self):
        for form in ("text", "csv", "markdown"):
            done = run(*SLOW, *NO_TIME, "--format", form)
            self.assertEqual(done.returncode, 3)
            self.assertIn("not proved", done.stdout if form == "text" else done.stderr)


if __name__ == "__main__":
    unittest.main()
