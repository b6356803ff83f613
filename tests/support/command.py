"""Runs the command that $DICEPICK names, as a user would."""

import json
import os
import subprocess
import unittest

PROGRAM = os.path.abspath(os.environ.get("DICEPICK", "build/dicepick"))
FIRST_EXAMPLE = "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]"
# Minutes of work for --method histogram, which counts each of its 2,704,156 picks.
SLOW_POOL = json.dumps([[(7 * die + 1) * face % 97 for face in range(1, 7)] for die in range(24)])
# A limit that has passed when the clock is first read, on any machine.
NO_TIME = "--time-limit", "1e-9"
# Only to end a test that hangs.
PATIENCE_SECONDS = 120


def environment(**variables):
    """This process's, without what would change the language or the colours."""
    personal = ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "NO_COLOR")
    kept = {name: value for name, value in os.environ.items() if name not in personal}
    return {**kept, "LANG": "C.UTF-8", "TERM": "xterm", **variables}


def run(*arguments, stdin="", env=None, **options):
    """The finished process, with its output as text. `stdin` is text or bytes."""
    done = subprocess.run(
        [PROGRAM, *arguments],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=environment(**(env or {})),
        timeout=PATIENCE_SECONDS,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


class CommandTest(unittest.TestCase):
    def output(self, *arguments, status=0, **options):
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def answer(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--format", "json", **options))

    def refusal(self, *arguments, status=2, **options):
        """The JSON error."""
        return self.answer(*arguments, status=status, **options)["error"]

    def complaint(self, *arguments, status=2, **options):
        """The error as a person sees it."""
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        return done.stderr
