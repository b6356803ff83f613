"""--batch under GNU parallel, on this machine alone."""

import json
import os
import shlex
import subprocess
import tempfile
import unittest

DICEPICK = os.environ["DICEPICK"]


def answers(command, pools):
    # A home of its own, so that no profile of the user's can add options or hosts.
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HOME": home, "PARALLEL_HOME": home, "PARALLEL": ""}
        done = subprocess.run(command, input=pools, env=environment, capture_output=True, text=True)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    kept = [line["error"]["code"] if "error" in line else {**line, "stats": None} for line in lines]
    return done.returncode, kept


class Parallel(unittest.TestCase):
    alone = [DICEPICK, "pick", "--batch", "--threads", "1"]
    spread = [*"parallel --pipe --keep-order --block 2k --jobs 2".split(), shlex.join(alone)]
    pools = "".join(f"[[1,{n}],[2,{400 - n}],[3,99,{n % 7}],[150]]\n" for n in range(400))

    def test_gives_the_same_answers_in_the_same_order(self):
        status, spread = answers(self.spread, self.pools)
        self.assertEqual((status, len(spread)), (0, 400))
        self.assertEqual(spread, answers(self.alone, self.pools)[1])

    def test_a_bad_line_keeps_its_place_and_fails_the_run(self):
        status, spread = answers(self.spread, self.pools + "[[1],[2],[3]]\n" + self.pools)
        self.assertNotEqual(status, 0)
        self.assertEqual(spread[400], "odd-pool")
        self.assertEqual(spread[:400], spread[401:])


if __name__ == "__main__":
    unittest.main()
