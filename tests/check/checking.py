"""What the tests of `dicepick check` share. The truth is worked out here, without the library."""

import json
import os
import subprocess
import tempfile
import unittest
from collections import Counter
from itertools import combinations
from pathlib import Path

DICEPICK = os.path.abspath(os.environ["DICEPICK"])
SOLUTIONS = Path(__file__).parent / "solutions"

# For tests that spend their time in the solution and take the command along no new path. The
# sanitizers, which run a share of every seeded test, leave them out.
full_run_only = unittest.skipIf(float(os.environ.get("DICEPICK_TEST_SCALE", 1)) < 1, "a short run")

# Its best pick is [2].
TWO_DICE = [[1, 2, 3, 4, 5, 6], [2, 2, 4, 4, 6, 6]]


def wins_by_pick(dice):
    def leads(pick):
        ways = Counter({0: 1})
        for number, die in enumerate(dice, 1):
            before, ways = ways, Counter()
            for lead, count in before.items():
                for face in die:
                    ways[lead + face if number in pick else lead - face] += count
        return ways

    picks = combinations(range(1, len(dice) + 1), len(dice) // 2)
    return {pick: sum(n for lead, n in leads(pick).items() if lead > 0) for pick in picks}


class CheckTest(unittest.TestCase):
    """Gives each test a folder, and sees that the command leaves nothing in its TMPDIR."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.scratch = self.folder / "임시 폴더"
        self.scratch.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.scratch), "LC_ALL": "C"}

    def tearDown(self):
        self.assertEqual(list(self.scratch.iterdir()), [])

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def one_case(self, dice=TWO_DICE):
        return "--cases", self.write("cases.jsonl", json.dumps(dice))

    def run_command(self, *arguments, stdin=""):
        return subprocess.run(
            [DICEPICK, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=self.environment,
            cwd=self.folder,
            timeout=600,
        )

    def check(self, verdict, path, *options):
        result = self.run_command("check", "--format", "json", os.path.abspath(path), *options)
        report = json.loads(result.stdout)
        self.assertEqual(report.get("verdict"), verdict, report)
        self.assertEqual(result.returncode, 0 if verdict == "accepted" else 1)
        return report

    def assert_legal(self, dice, expected):
        self.assertIn(len(dice), (2, 4, 6, 8, 10))
        self.assertTrue(all(len(die) == 6 and 1 <= min(die) <= max(die) <= 100 for die in dice))
        self.assertEqual(len({tuple(sorted(die)) for die in dice}), len(dice))
        wins = wins_by_pick(dice)
        most = max(wins.values())
        self.assertEqual([list(pick) for pick in wins if wins[pick] == most], [expected])
        return wins
