"""What balance prints, and what it refuses."""

import csv
import json
import random
import unittest

from support.command import CommandTest

LEAGUE = "examples/league.csv"
TRIO = "[[1,2],[3,4],[4,6]]"


def random_pool(count):
    dice = random.Random(count)
    return json.dumps([[dice.randint(1, 100) for _ in range(6)] for _ in range(count)])


class Balance(CommandTest):
    def test_the_gap_is_the_lead_as_a_share_of_the_total(self):
        answer = self.answer("balance", LEAGUE)
        lead = abs(int(answer["wins"]) - int(answer["losses"]))
        self.assertAlmostEqual(answer["gap"], lead / int(answer["total"]), places=15)
        self.assertEqual((answer["pick"], answer["proved"]), ([1, 4, 5, 6, 8], True))

    def test_equal_teams_are_ranked_once_each(self):
        ranking = self.answer("balance", "d4", "d6", "d8", "d10", "--top", "9")["ranking"]
        self.assertEqual([split["pick"] for split in ranking], [[1, 4], [1, 3], [1, 2]])
        self.assertEqual(ranking[0]["gap"], 0)

    def test_a_forced_die_may_put_the_first_in_team_b(self):
        for option, die in ("--with", "2"), ("--without", "1"):
            answer = self.answer("balance", "d4", "d6", "d8", "d10", option, die)
            self.assertEqual(answer["pick"], [2, 3])

    def test_unequal_teams_compare_sums_or_means(self):
        self.assertEqual(self.refusal("balance", TRIO)["code"], "score-needed")
        by_sum = self.answer("balance", TRIO, "--score", "sum")
        by_mean = self.answer("balance", TRIO, "--score", "mean")
        self.assertEqual((by_sum["compared"], by_sum["pick"], by_sum["gap"]), ("sum", [3], 0))
        self.assertEqual((by_mean["compared"], by_mean["pick"]), ("mean", [2]))
        self.assertEqual([by_mean[key] for key in ("wins", "draws", "losses")], ["4", "2", "2"])

    def test_a_large_pool_says_why_it_stopped(self):
        arguments = "balance", random_pool(80), "--tolerance", "1e-5"
        answer = self.answer(*arguments, status=3)
        self.assertEqual((answer["proved"], answer["stopped_by"]), (False, "tolerance"))
        self.assertLessEqual(answer["gap"], answer["tolerance"])
        self.assertIn("--tolerance", self.output(*arguments, status=3))

    def test_an_estimated_gap_is_marked(self):
        self.assertIn("win: ≈", self.output("balance", LEAGUE, "--counts", "never"))

    def test_a_certain_result_gets_a_warning(self):
        self.assertIn("always wins", self.output("balance", "[[1],[2],[4],[8]]"))
        self.assertNotIn("always wins", self.output("balance", "[[1],[2],[3],[4]]"))

    def test_every_format_names_both_teams(self):
        self.assertIn("Team B: Heron, Badger", self.output("balance", LEAGUE))
        self.assertIn("B팀: Heron, Badger", self.output("balance", LEAGUE, "--lang", "ko"))
        self.assertIn("| Heron, Badger", self.output("balance", LEAGUE, "--format", "markdown"))
        (row,) = csv.DictReader(self.output("balance", LEAGUE, "--format", "csv").splitlines())
        self.assertEqual((row["pick"], row["rest"]), ("1 4 5 6 8", "2 3 7 9 10"))
        self.assertEqual(row["rest_names"], "Heron, Badger, Gecko, Bison, Wren")
        self.assertEqual(float(row["gap"]), self.answer("balance", LEAGUE)["gap"])

    def test_limits_are_refused(self):
        self.assertEqual(self.refusal("balance", "1001d6")["code"], "too-many-dice")
        self.assertEqual(self.refusal("balance", "[[1,2]]")["code"], "one-die")
        too_fine = "[" + ",".join(["[0.000001,999999999]"] * 101) + "]"
        refusal = self.refusal("balance", too_fine, "--score", "mean")
        self.assertEqual(refusal["code"], "sum-out-of-range")


if __name__ == "__main__":
    unittest.main()
