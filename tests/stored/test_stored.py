"""Files that people stored with a release open whole in every later one.

Each folder here is one version of the formats. Its `readings` are what that release's
`show --format json` printed. Never change them. Share links are in tests/web/link.test.mjs.
"""

import json
import unittest
from pathlib import Path

from check.checking import SOLUTIONS
from support.command import CommandTest

HERE = Path(__file__).parent


class StoredFiles(CommandTest):
    def samples(self, pattern):
        paths = sorted(HERE.glob(pattern))
        self.assertTrue(paths, pattern)
        return paths

    def test_pool_files_hold_the_same_dice(self):
        for pool in self.samples("*/pools/*"):
            with self.subTest(pool):
                reading = pool.parent.parent / "readings" / f"{pool.name}.json"
                then = json.loads(reading.read_text(encoding="utf-8"))["dice"]
                now = self.answer("show", pool)["dice"]
                self.assertEqual([{key: die[key] for key in then[0]} for die in now], then)

    def test_case_files_hold_every_case(self):
        for cases in self.samples("*/cases.jsonl"):
            with self.subTest(cases):
                count = sum(1 for line in cases.read_text().splitlines() if line)
                verdict = self.answer("check", SOLUTIONS / "right.py", "--cases", cases)
                self.assertEqual((verdict["cases"], verdict["passed"]), (count, count))


if __name__ == "__main__":
    unittest.main()
