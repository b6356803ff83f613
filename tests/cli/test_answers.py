"""What pick, versus and show print, in every format."""

import collections
import csv
import io
import itertools
import json
import random
import re
import unicodedata
import unittest

from support.command import FIRST_EXAMPLE, CommandTest

NAMES = ["=1+2", 'a|b, "c"', "<b>*x*", "빨강"]
NAMED = json.dumps(dict(zip(NAMES, json.loads(FIRST_EXAMPLE))))


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


class PickTest(CommandTest):
    def test_json_holds_the_contract(self):
        answer = self.answer("pick", FIRST_EXAMPLE)
        self.assertLessEqual({"method", "steps", "seconds"}, set(answer.pop("stats")))
        expected = {
            "command": "pick",
            "pick": [1, 4],
            "rest": [2, 3],
            "wins": "616",
            "draws": "184",
            "losses": "496",
            "total": "1296",
            "chance": {"win": 616 / 1296, "draw": 184 / 1296, "loss": 496 / 1296},
            "score": 616 / 1296,
            "proved": True,
            "by_mean": {"pick": [1, 2], "score": 596 / 1296},
            "names": [None] * 4,
            "notes": [],
        }
        self.assertEqual(answer, expected)

    def test_text_has_the_pool_the_pick_and_the_proof(self):
        text = self.output("pick", FIRST_EXAMPLE)
        self.assertRegex(text, r"\* +4 +1 1 4 4 5 5 +3\.33")
        self.assertRegex(text, r"Best pick: #1, #4\nAgainst: #2, #3\n +Win +47\.53% +616")
        self.assertIn("Proved", text)
        self.assertRegex(text, r"highest means \(#2 instead of #4\) wins 45\.99%, not 47\.53%")

    def test_the_ranking_is_the_same_in_every_format(self):
        wins = ["616", "596", "560", "560", "504", "496"]
        ranking = self.answer("pick", FIRST_EXAMPLE, "--all")["ranking"]
        self.assertEqual([entry["wins"] for entry in ranking], wins)
        rows = rows_of(self.output("pick", FIRST_EXAMPLE, "--all", "--format", "csv"))
        self.assertEqual([row["wins"] for row in rows], wins)
        for form in ("text", "markdown"):
            text = self.output("pick", FIRST_EXAMPLE, "--all", "--format", form)
            self.assertEqual(re.findall(r"\d[ |]+#\d, #\d[ |]+(\d+)", text), wins)

    def test_counts_that_are_left_out_are_null_and_the_chance_is_bounded(self):
        answer = self.answer("pick", FIRST_EXAMPLE, "--counts", "never")
        self.assertEqual([answer[key] for key in ("wins", "draws", "losses", "total")], [None] * 4)
        self.assertLessEqual(abs(answer["chance"]["win"] - 616 / 1296), answer["chance_error"])
        self.assertIn("≈ 47.53%", self.output("pick", FIRST_EXAMPLE, "--counts", "never"))

    def test_a_large_pool_is_shortened(self):
        text = self.output("pick", "100d20", "100d4")
        self.assertLess(len(text.splitlines()), 30)
        self.assertIn("d20 and 76 more", text)
        self.assertRegex(text, r"Win +1 - \d\.\d×10\^-\d+ +\d\.\d{3}×10\^190")


class NamesTest(CommandTest):
    def test_json_keeps_names_as_they_are(self):
        self.assertEqual(self.answer("pick", NAMED)["names"], NAMES)

    def test_no_csv_cell_is_a_formula(self):
        names = [row["name"] for row in rows_of(self.output("show", NAMED, "--format", "csv"))]
        self.assertEqual(names, ["'=1+2", *NAMES[1:]])
        best = rows_of(self.output("pick", NAMED, "--format", "csv"))[0]
        self.assertEqual((best["pick"], best["names"]), ("1 4", "'=1+2, 빨강"))
        hands = rows_of(self.output("versus", "-3+d4", "0", "--format", "csv"))[0]
        self.assertNotIn(hands["hand"][0], "=+-@")

    def test_csv_is_marked_for_excel_on_request_and_never_translated(self):
        plain = self.output("pick", NAMED, "--format", "csv")
        marked = self.output("pick", NAMED, "--format", "csv", "--bom", "--lang", "ko")
        self.assertEqual(marked, "\ufeff" + plain)

    def test_names_do_not_break_markdown(self):
        table = self.output("show", NAMED, "--format", "markdown")
        self.assertEqual({len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}, {8})
        self.assertIn(r"\<b\>\*x\*", table)

    def test_columns_line_up_with_hangul(self):
        rows = self.output("show", NAMED, "--lang", "ko", "--format", "markdown").splitlines()
        widths = {sum(1 + (unicodedata.east_asian_width(c) == "W") for c in row) for row in rows}
        self.assertEqual(len(widths), 1)


class VersusTest(CommandTest):
    def test_a_small_distribution_lists_every_sum(self):
        answer = self.answer("versus", "2d2", "d[0.5,1000]")
        bins = [(item["low"], item["high"], item["chances"]) for item in answer["distribution"]]
        sums = [(0.5, [0, 0.5]), (2, [0.25, 0]), (3, [0.5, 0]), (4, [0.25, 0]), (1000, [0, 0.5])]
        self.assertEqual(bins, [(total, total, chances) for total, chances in sums])
        rival = {"hand": "d[0.5,1000]", "mean": 500.25, "range": [0.5, 1000], "explosion": None}
        self.assertEqual(answer["hands"][1], rival)

    def assert_bins_hold(self, bins, side, dice):
        rolls = collections.Counter(map(sum, itertools.product(*dice)))
        for item in bins:
            ways = sum(n for total, n in rolls.items() if item["low"] <= total <= item["high"])
            self.assertAlmostEqual(item["chances"][side], ways / sum(rolls.values()))
        self.assertAlmostEqual(sum(item["chances"][side] for item in bins), 1)

    def test_a_large_distribution_is_binned_without_loss(self):
        rng = random.Random(1)
        for _ in range(12):
            step, shift = rng.choice([1, 3, 10, 9973]), rng.randint(-5000, 5000)
            hands = [
                [[shift + step * face for face in rng.sample(range(-400, 400), 9)] for _ in "abc"]
                for _ in "AB"
            ]
            written = ["+".join(f"d{die}" for die in hand) for hand in hands]
            bins = self.answer("versus", *written)["distribution"]
            self.assertLessEqual(len(bins), 256)
            for side, hand in enumerate(hands):
                self.assert_bins_hold(bins, side, hand)

    def test_both_hands_are_drawn_in_a_screenful(self):
        text = self.output("versus", "300d6", "300d6+1")
        self.assertIn("B wins more often", text)
        self.assertRegex(text, r"1050\.\.1059 +[\d.]+% +█+\S? +[\d.]+% +█+")
        self.assertLess(len(text.splitlines()), 46)

    def test_a_chance_below_any_double_is_still_told(self):
        answer = self.answer("versus", "500d6", "500")
        self.assertAlmostEqual(answer["log10_chance"]["draw"], -389.0756252, places=6)
        text = self.output("versus", "500d6", "500")
        self.assertRegex(text, r"Win +1 - 8\.4×10\^-390 .*\n +Draw +8\.4×10\^-390 +1\n +Loss +0%")

    def test_the_rule_for_draws_changes_only_the_score(self):
        for rule, score in (("lose", 0.5), ("win", 0.75), ("half", 0.625), ("reroll", 2 / 3)):
            answer = self.answer("versus", "d4", "2", "--draws", rule)
            self.assertEqual((answer["wins"], answer["score"]), ("2", score))


class ShowTest(CommandTest):
    def test_json_has_each_die(self):
        die = {"name": "a", "faces": [-0.1, 2], "weights": [1, 3], "range": [-0.1, 2]}
        (shown,) = self.answer("show", "a: 2, -0.1, 2, 2")["dice"]
        self.assertAlmostEqual(shown.pop("mean"), 1.475)
        self.assertEqual(shown, die)

    def test_text_leaves_no_face_out(self):
        faces = " ".join(str(3 * face) for face in range(300))
        text = self.output("show", faces, "d100", "d{0:99,1:1}")
        for expected in (faces, "1..100", "0:99 1"):
            self.assertIn(f"  {expected}\n", text)


if __name__ == "__main__":
    unittest.main()
