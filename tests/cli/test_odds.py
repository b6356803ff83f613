"""odds, and tabletop dice in the other questions."""

import csv
import io
import itertools
import math
import unittest
from fractions import Fraction

from support.command import CommandTest, run


def codes(answer):
    return [note["code"] for note in answer["notes"]]


class OddsTest(CommandTest):
    def test_every_figure_agrees_with_listing_the_rolls(self):
        rolls = [sum(sorted(roll)[1:]) for roll in itertools.product(range(1, 7), repeat=4)]
        [hand] = self.answer("odds", " 4D6 dl 1 ")["hands"]
        mean = Fraction(sum(rolls), len(rolls))
        self.assertEqual((hand["hand"], hand["total"]), ("4D6 dl 1", "1296"))
        self.assertEqual((hand["mean"], hand["range"]), (float(mean), [3, 18]))
        variance = sum((roll - mean) ** 2 for roll in rolls) / len(rolls)
        self.assertEqual(hand["deviation"], math.sqrt(variance))
        expected = [
            {
                "sum": total,
                "ways": str(rolls.count(total)),
                "chance": rolls.count(total) / 1296,
                "at_least": sum(roll >= total for roll in rolls) / 1296,
            }
            for total in range(3, 19)
        ]
        self.assertEqual(hand["sums"], expected)

    def test_figures_of_long_counts_are_the_nearest_doubles(self):
        [hand] = self.answer("odds", "0.5-100d20kh50")["hands"]
        total = left = int(hand["total"])
        self.assertEqual(total, 20**100)
        pips = sum(Fraction(row["sum"]) * int(row["ways"]) for row in hand["sums"])
        self.assertEqual(hand["mean"], float(pips / total))
        for row in hand["sums"]:
            self.assertEqual(row["at_least"], left / total)
            left -= int(row["ways"])
        self.assertEqual(left, 0)

    def test_a_large_hand_comes_in_bins_and_may_leave_out_its_counts(self):
        answer = self.answer("odds", "300d6", "100d20", "--counts", "never")
        self.assertIsNone(answer["hands"][0]["total"])
        self.assertIsNone(answer["hands"][1]["sums"][0]["ways"])
        bins = answer["distribution"]
        self.assertLessEqual(len(bins), 256)
        for side, hand in enumerate(answer["hands"]):
            self.assertAlmostEqual(sum(row["chances"][side] for row in bins), 1, places=5)
            at_least = {row["sum"]: row["at_least"] for row in hand["sums"]}
            for row in bins:
                self.assertEqual(row["at_least"][side], at_least[row["low"]])

    def test_counts_too_long_to_write_are_left_out_unless_demanded(self):
        question = "odds", "1000d6", "--memory-limit", "8M", "--time-limit", "0"
        self.assertIsNone(self.answer(*question)["hands"][0]["total"])
        self.assertEqual(self.refusal(*question, "--counts", "always")["code"], "memory-limit")

    def test_csv_has_a_row_for_each_hand_and_sum(self):
        done = run("odds", "max(d2!, 2)", "-d2", "--explode", "1", "--format", "csv")
        expected = [
            ["hand", "sum", "ways", "total", "chance", "at_least"],
            ["max(d2!, 2)", "2", "2", "4", "0.5", "1"],
            ["max(d2!, 2)", "3", "1", "4", "0.25", "0.5"],
            ["max(d2!, 2)", "4", "1", "4", "0.25", "0.25"],
            ["'-d2", "-2", "1", "2", "0.5", "1"],
            ["'-d2", "-1", "1", "2", "0.5", "0.5"],
        ]
        self.assertEqual(list(csv.reader(io.StringIO(done.stdout))), expected)
        self.assertIn("depth 1, which happens with chance 25%", done.stderr)

    def test_charts_fit_the_width_in_both_languages(self):
        hands = ["4d6kh3", "max(d8, d6)", "50d10kh25", "d[0.5,1]", "7"]
        for width, language in itertools.product((60, 80, 200), ("en", "ko")):
            text = self.output("odds", *hands, "--width", str(width), "--lang", language)
            rows = [line for line in text.splitlines() if "%" in line]
            self.assertLessEqual(max(map(len, rows)), width)
            self.assertEqual([text.count(hand) for hand in hands[:4]], [2] * 4)

    def test_each_sum_of_a_percentile_die_has_a_row(self):
        self.assertRegex(self.output("odds", "d%"), r"\n +96 +1.00% +5.00% ")

    def test_wrong_numbers_of_hands(self):
        for hands in ["d6"], ["d6"] * 3:
            self.assertIn("dicepick odds", self.refusal("versus", *hands)["message"])
        self.assertEqual(self.refusal("odds")["code"], "wrong-arguments")
        self.assertEqual(self.refusal("odds", "2d6", "+1")["code"], "split-argument")

    def test_an_error_says_which_hand(self):
        error = self.refusal("odds", "d6", "d8", "1+d6rr<=6")
        self.assertEqual((error["code"], error["line"], error["column"]), ("endless-reroll", 3, 3))

    def test_work_too_large_is_refused_before_it_starts(self):
        for hand in "9999d9999kh5000", "10000d100000", "10000d1000!", "5000*2d99999kh":
            error = self.refusal("odds", hand, "--time-limit", "0")
            self.assertEqual(error["code"], "memory-limit", hand)
        error = self.refusal("odds", "3000d100kh1500", "--time-limit", "1", "--memory-limit", "1T")
        self.assertEqual(error["code"], "time-limit")


class TabletopTest(CommandTest):
    def test_versus_counts_past_the_limit_of_a_die(self):
        answer = self.answer("versus", "100d2kh1", "2d[0.5,1]kh1+1")
        self.assertEqual([hand["hand"] for hand in answer["hands"]], ["100d2kh1", "2d[0.5,1]kh1+1"])
        twos = 2**100 - 1
        counts = [int(answer[key]) for key in ("wins", "draws", "losses")]
        self.assertEqual(counts, [twos, 3 * twos, 4])
        low = self.answer("versus", "100d2kh1", "2d[0.5,1]kh1+1", "--low")
        self.assertEqual((low["wins"], low["losses"]), (answer["losses"], answer["wins"]))

    def test_a_hand_states_its_explosion(self):
        first, second = self.answer("versus", "2d100!", "d6")["hands"]
        self.assertEqual((first["explosion"]["depth"], second["explosion"]), (9, None))
        self.assertAlmostEqual(first["explosion"]["cut_off"] / 2e-20, 1)

    def test_a_pool_explodes_as_deep_as_fits_and_says_so(self):
        answer = self.answer("show", "d8!", "d6!", "3d6!!kh2")
        self.assertEqual([die["range"][1] for die in answer["dice"]], [80, 60, 96])
        deep, shallow = (note["message"] for note in answer["notes"])
        self.assertRegex(deep, r"depth 9.*most often to 'd6!'.*1\.7×10\^-8")
        self.assertRegex(shallow, r"'3d6!!kh2'.*depth 7.*0\.00018%")

    def test_too_deep_an_explosion_has_a_remedy(self):
        error = self.refusal("show", "3d6!!kh2", "--explode", "8")
        self.assertEqual(error["remedies"], [{"option": "explode", "value": "7"}])

    def test_an_opponent_is_as_many_dice_as_it_can_be(self):
        pick = "pick", "d20", "d4", "--take", "1", "--against"
        self.assertEqual(self.answer(*pick, "30d10>=8")["total"], str(20 * 10**30))
        self.assertIn("2^63", self.refusal(*pick, "30d10kh8")["message"])

    def test_unnamed_dice_are_labelled_as_typed(self):
        pool = "4d6kh3", "2d4", "axe: d12", "1,2,3"
        answer = self.answer("matrix", *pool)
        self.assertEqual(answer["names"], [None, None, None, "axe", None])
        self.assertEqual(answer["labels"], ["4d6kh3", "d4", "d4", "axe", None])
        self.assertIn("Beaten by no other die: 4d6kh3", self.output("matrix", *pool))
        row = next(csv.DictReader(io.StringIO(self.output("matrix", *pool, "--format", "csv"))))
        self.assertEqual((row["row_name"], row["row_label"]), ("", "4d6kh3"))

    def test_doubtful_hands_get_a_note(self):
        [note] = self.answer("versus", "2d6", "7-11")["notes"]
        self.assertIn("gives -4", note["message"])
        against = self.answer("pick", "d4", "d6", "--take", "1", "--against", "3 - 1")
        self.assertIn("doubtful-hand", codes(against))
        self.assertEqual(codes(self.answer("odds", "3d6>=10")), ["doubtful-hand"])
        self.assertEqual(codes(self.answer("odds", "3d6>4", "d6ro<2")), ["strict-comparison"])
        self.assertEqual(codes(self.answer("odds", "-4", "7+1", "d6-1", "3d6>=6")), [])

    def test_a_die_named_like_notation_gets_a_note_if_it_matters(self):
        dice = "d6: 1,1,9\nd8: 1..8\nd4+1: 0,5\n2d10: 3,4\n2d20kh: 2d20kh\nd12 red: 1,2"
        doubtful = "2d6", "4D6kh3", "d4 + 1", "2d10", "2d10+1"
        plain = '2*"d6"', "d60", "3d8", "d4+10", "12d10", '"2d10"', "2d20kh", "d12"
        for hand in doubtful + plain:
            answer = self.answer("odds", hand, "--dice", "-", stdin=dice)
            self.assertEqual(codes(answer), ["doubtful-hand"] * (hand in doubtful), hand)


if __name__ == "__main__":
    unittest.main()
