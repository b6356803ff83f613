"""The code on the learners' pages is right at each stage."""

import json
import re
import unittest

from checking import SOLUTIONS, CheckTest

DOCS = SOLUTIONS.parents[2] / "docs"


class Lesson(CheckTest):
    def test_each_stage_gives_the_best_pick(self):
        lines = self.run_command("gen", "--n", 4, "--count", 20, "--answers").stdout.splitlines()
        self.assertEqual(len(lines), 20)
        for page in ("learn.md", "learn.ko.md"):
            text = (DOCS / page).read_text("utf-8")
            outer_loop, *stages = re.findall(r"```python\n(.*?)```", text, re.S)
            self.assertEqual(len(stages), 3)
            names = {}
            exec(outer_loop, names)
            for stage in stages:
                exec(stage, names)
                for case in map(json.loads, lines):
                    self.assertEqual(names["solution"](case["dice"]), case["expected"])


if __name__ == "__main__":
    unittest.main()
