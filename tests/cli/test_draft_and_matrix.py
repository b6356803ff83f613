"""What draft and matrix print."""

import csv
import json
import random
import unittest

from support.command import NO_TIME, CommandTest

EFRON, GRIME = "examples/efron.txt", "examples/grime.txt"
AWKWARD_NAMES = json.dumps({"=1+1": [3, 3, 6], "a|b": [2, 5, 5], "주사위": [1, 4, 4]})


def equal_means(count):
    dice = random.Random(count)
    cuts = (sorted(dice.sample(range(1, 300), 5)) for _ in range(count))
    return json.dumps([[b - a for a, b in zip([0, *cut], [*cut, 300])] for cut in cuts])


class Draft(CommandTest):
    def test_dice_left_over_belong_to_neither_side(self):
        answer = self.answer("draft", EFRON, "--order", "ab")
        keys = "order", "moves", "pick", "rest", "unused", "wins", "total", "advantage", "proved"
        expected = ["AB", [1, 4], [1], [4], [2, 3], "12", "36", "second", True]
        self.assertEqual([answer[key] for key in keys], expected)

    def test_openings_come_best_first(self):
        openings = self.answer("draft", EFRON)["openings"]
        leads = [(opening["die"], round(9 * opening["lead"])) for opening in openings]
        self.assertEqual(leads, [(3, 1), (2, 0), (4, 0), (1, -1)])

    def test_text_gives_the_verdict_in_both_languages(self):
        self.assertIn("Going first is better", self.output("draft", EFRON))
        self.assertIn("Neither side", self.output("draft", EFRON, "--order", "snake"))
        self.assertIn("B가 유리", self.output("draft", EFRON, "--order", "AB", "--lang", "ko"))

    def test_an_odd_pool_gets_a_hint(self):
        self.assertIn("use --order AB\n", self.output("draft", GRIME))
        self.assertNotIn("use --order", self.output("draft", EFRON))

    def test_tables_keep_names_as_text(self):
        table = self.output("draft", "--order", "AB", "--format", "csv", stdin=AWKWARD_NAMES)
        rows = list(csv.DictReader(table.splitlines()))
        self.assertEqual({row["name"] for row in rows}, {"'=1+1", "a|b", "주사위"})
        self.assertIn(r"a\|b", self.output("draft", "--format", "markdown", stdin=AWKWARD_NAMES))

    def test_a_stopped_draft_names_no_advantage(self):
        arguments = "draft", "--order", "AB" * 12, *NO_TIME
        answer = self.answer(*arguments, stdin=equal_means(40), status=3)
        self.assertEqual((answer["proved"], answer["advantage"]), (False, None))
        text = self.output(*arguments, stdin=equal_means(40), status=3)
        self.assertIn("Not proved", text)
        self.assertNotIn("Perfect", text)

    def test_a_stopped_draft_has_its_moves_in_csv(self):
        arguments = "draft", "--order", "AB" * 12, *NO_TIME, "--format", "csv"
        table = self.output(*arguments, stdin=equal_means(40), status=3)
        (row,) = csv.DictReader(table.splitlines())
        self.assertEqual(len(set(row["moves"].split())), 24)
        self.assertEqual(row["proved"], "false")

    def test_too_many_dice_are_refused(self):
        self.assertEqual(self.refusal("draft", "65d6")["code"], "draft-too-large")


class Matrix(CommandTest):
    def test_json_has_the_counts_and_cycles(self):
        answer = self.answer("matrix", GRIME, "--copies", "2")
        self.assertEqual(answer["wins"][1], ["765", "405", "531"])
        self.assertEqual((answer["groups"], answer["cycles"]), ([[1, 2, 3]], [[1, 3, 2]]))

    def test_text_reads_without_colour(self):
        text = self.output("matrix", GRIME)
        self.assertRegex(text, r"\n  red +58\+ +31-\n")
        self.assertIn("red > blue > olive > red", text)
        self.assertNotIn("\033", text)
        self.assertIn("\033", self.output("matrix", GRIME, "--color", "always"))

    def test_only_the_certain_is_a_hundred(self):
        text = self.output("matrix", "d{0:1,9:999}", "d[1,2]", "d[3,4]")
        self.assertRegex(text, r"} +>99\+ +>99\+\n  d\S+ +<1- +0-\n  d\S+ +<1- +100\+\n")

    def test_a_wide_grid_is_cut_into_bands(self):
        lines = self.output("matrix", "--width", "60", stdin=equal_means(20)).splitlines()
        last_rows = [line for line in lines if line.startswith("  20 ") and line[-1] in "+-="]
        self.assertEqual(sum(len(line.split()) - 1 for line in last_rows), 19)
        self.assertLessEqual(max(map(len, last_rows)), 60)

    def test_a_large_pool_shows_its_leaders(self):
        self.assertIn("beat the most", self.output("matrix", stdin=equal_means(41)))

    def test_tables_keep_names_as_text(self):
        table = self.output("matrix", "--format", "csv", stdin=AWKWARD_NAMES)
        rows = list(csv.DictReader(table.splitlines()))
        self.assertEqual(len(rows), 9)
        self.assertEqual([*rows[1].values()][:8], ["1", "2", "'=1+1", "a|b", "5", "0", "4", "9"])
        self.assertIn(r"a\|b", self.output("matrix", "--format", "markdown", stdin=AWKWARD_NAMES))

    def test_too_many_dice_are_refused(self):
        self.assertEqual(self.refusal("matrix", "501d6")["code"], "matrix-too-large")


if __name__ == "__main__":
    unittest.main()
