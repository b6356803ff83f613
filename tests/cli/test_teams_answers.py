"""What balance prints for several teams and their rules, and what it refuses."""

import csv
import itertools
import json
import random
import re
import unicodedata
import unittest

from support.command import CommandTest

LEAGUE = "examples/league.csv"
SQUAD = "examples/squad.csv", "--faces", "Week*", "--role", "Position"
KOREAN = "이름,점수\n" + "".join(
    f"{name},{rating}\n"
    for name, rating in zip(
        ["김민수", '"이, 지우"', "박서연", "=최준", "정하늘", '"강;도윤"', "조은우", "윤시아", "장유나"],
        [12.5, 9, 20, 7, 16, 10, 13, 19.25, 8],
    )
)


def players(count):
    scores = random.Random(count)
    means = [scores.randint(60, 160) for _ in range(count)]
    return json.dumps([[scores.randint(mean // 2, 2 * mean) for _ in range(9)] for mean in means])


def width(line):
    return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line)


class Answers(CommandTest):
    def test_every_pair_is_that_of_versus_and_the_gap_is_the_largest(self):
        answer = self.answer("balance", LEAGUE, "--teams", "5")
        self.assertEqual(sorted(sum(answer["teams"], [])), [*range(1, 11)])
        places = [[*pair] for pair in itertools.combinations(range(1, 6), 2)]
        self.assertEqual([pair["teams"] for pair in answer["pairs"]], places)
        for pair in answer["pairs"]:
            teams = [answer["teams"][team - 1] for team in pair["teams"]]
            hands = ["+".join(f"#{die}" for die in team) for team in teams]
            versus = self.answer("versus", *hands, "--dice", LEAGUE)
            self.assertEqual((pair["wins"], pair["losses"]), (versus["wins"], versus["losses"]))
            if teams == [answer["pick"], answer["rest"]]:
                self.assertEqual(pair["wins"], answer["wins"])
        self.assertEqual(answer["gap"], max(pair["gap"] for pair in answer["pairs"]))

    def test_teams_are_ordered_by_first_member_even_if_that_is_team_b(self):
        answer = self.answer("balance", "a:30", "b:29", "c:11", "d:9", "--with", "b")
        self.assertEqual((answer["pick"], answer["teams"]), ([2, 3], [[1, 4], [2, 3]]))
        self.assertEqual((answer["expected"], answer["spread"]), ([39, 40], 1))
        self.assertEqual((answer["wins"], answer["pairs"][0]["losses"]), ("1", "1"))

    def test_level_teams_have_no_spread_although_their_means_are_thirds(self):
        answer = self.answer("balance", "examples/judge-1.json")
        self.assertEqual((answer["expected"], answer["spread"]), ([20 / 3, 20 / 3], 0))

    def test_low_scores_are_shown_as_written(self):
        answer = self.answer("balance", "[[70],[72],[75],[80],[81],[90]]", "--teams", "3", "--low")
        self.assertEqual(answer["teams"], [[1, 6], [2, 5], [3, 4]])
        self.assertEqual(answer["expected"], [160, 153, 155])
        self.assertEqual([pair["wins"] for pair in answer["pairs"]], ["0", "0", "1"])

    def test_lists_take_names_numbers_and_quotes(self):
        rules = "--together", '"이, 지우",#3; "강;도윤",1;', "--apart", "3,1"
        teams = self.answer("balance", "--teams", "3", *rules, stdin=KOREAN)["teams"]
        self.assertTrue({1, 6} < {*teams[0]} and {2, 3} < {*teams[1]}, teams)

    def test_each_role_is_spread_evenly(self):
        with open(SQUAD[0]) as sheet:
            roles = [row["Position"] for row in csv.DictReader(sheet)]
        teams = self.answer("balance", *SQUAD, "--teams", "4")["teams"]
        for role in set(roles):
            counts = [sum(roles[die - 1] == role for die in team) for team in teams]
            self.assertLessEqual(max(counts) - min(counts), 1)

    def test_a_ranking_shows_every_team_within_the_width(self):
        arguments = "--teams", "3", "--top", "4", "--width", "30", "--lang", "ko"
        text = self.output("balance", *arguments, stdin=KOREAN)
        ranking = text[text.index("1위.") : text.index("증명 완료")]
        self.assertEqual([ranking.count(name) for name in ("김민수", '"이, 지우"', "장유나")], [4, 4, 4])
        teams = [line for line in ranking.splitlines() if line.startswith(" ")]
        self.assertLessEqual(max(map(width, teams)), 30)

    def test_a_large_team_is_given_in_full(self):
        ratings = json.dumps([[rating * rating % 97] for rating in range(150)])
        for form in "text", "markdown":
            text = self.output("balance", ratings, "--format", form)
            self.assertEqual(sorted(map(int, re.findall(r"#(\d+)", text))), [*range(1, 151)])

    def test_csv_has_a_row_for_each_team_and_keeps_names_as_text(self):
        arguments = "balance", "--teams", "9", "--top", "2", "--format", "csv"
        rows = [*csv.DictReader(self.output(*arguments, stdin=KOREAN).splitlines())]
        self.assertEqual([row["team"] for row in rows], [str(team) for team in range(1, 10)])
        self.assertEqual(
            rows[3],
            dict(
                rank="1",
                team="4",
                dice="4",
                names="'=최준",
                expected="7",
                gap="1",
                spread="13",
                proved="true",
            ),
        )

    def test_counts_can_be_left_out_of_a_proof(self):
        counted = self.answer("balance", LEAGUE, "--teams", "5")
        answer = self.answer("balance", LEAGUE, "--teams", "5", "--counts", "never")
        self.assertEqual(answer["teams"], counted["teams"])
        self.assertEqual({answer["wins"], *(pair["wins"] for pair in answer["pairs"])}, {None})


class LargePools(CommandTest):
    def test_twenty_players_are_proved(self):
        for teams in "3", "4", "5":
            answer = self.answer(
                "balance", players(20), "--teams", teams, "--score", "mean", "--time-limit", "0"
            )
            self.assertTrue(answer["proved"] and "snake" not in answer)

    def test_an_unproved_split_is_shown_beside_snake_order(self):
        pool = players(100)
        answer = self.answer(
            "balance", pool, "--teams", "20", "--top", "3", "--time-limit", "0", status=3
        )
        self.assertEqual((answer["proved"], answer["stopped_by"]), (False, "effort"))
        self.assertLess(10 * answer["gap"], answer["snake"]["gap"])
        self.assertEqual(len({str(split["teams"]) for split in answer["ranking"]}), 3)
        means = sorted((sum(die) / len(die) for die in json.loads(pool)), reverse=True)
        totals = [sum(means[team::40]) + sum(means[39 - team :: 40]) for team in range(20)]
        self.assertAlmostEqual(answer["snake"]["spread"], max(totals) - min(totals))

    def test_without_time_or_memory_the_split_still_keeps_the_rules(self):
        rules = "--teams", "6", "--together", "59,60", "--apart", "1,2,3,4,5,60"
        for limit in ("--time-limit", "0.000001"), ("--memory-limit", "100K"):
            teams = self.answer("balance", players(60), *rules, *limit, status=3)["teams"]
            self.assertEqual([len({1, 2, 3, 4, 5, 60} & {*team}) for team in teams], [1] * 6)
            self.assertIn([59, 60], [team[-2:] for team in teams])


class Refusals(CommandTest):
    def conflict(self, *arguments):
        refusal = self.refusal("balance", *arguments)
        self.assertEqual(refusal["code"], "no-legal-split")
        return refusal["message"].split(": ", 1)[1].split("; ")

    def test_only_the_rules_in_conflict_are_named(self):
        self.assertEqual(
            self.conflict(LEAGUE, "--together", "1,2;7,8;2,3", "--apart", "9,10;1,3"),
            ["--together Otter,Heron", "--together Heron,Badger", "--apart Otter,Badger"],
        )
        self.assertEqual(
            self.conflict(LEAGUE, "--apart", "4,5;1,2,3"), ["--apart Otter,Heron,Badger"]
        )
        self.assertEqual(
            self.conflict("6d6", "--teams", "3", "--together", "1,2,3"), ["--together 1,2,3"]
        )
        self.assertEqual(
            self.conflict(LEAGUE, "--with", "1,2", "--apart", "1,2"),
            ["--with Otter,Heron", "--apart Otter,Heron"],
        )
        together, role = self.conflict(*SQUAD, "--teams", "4", "--together", "1,2")
        self.assertEqual((together, role[:11]), ("--together Otter,Heron", "--role (GK:"))

    def test_too_many_couples_for_odd_teams(self):
        couples = ";".join(f"{die},{die + 1}" for die in range(1, 43, 2))
        self.assertEqual(len(self.conflict("50d6", "--teams", "10", "--together", couples)), 21)

    def test_a_slip_in_a_list_has_its_place(self):
        refusal = self.refusal(
            "balance", "--teams", "3", "--apart", "김민수,박서연;정하늘,장유니", stdin=KOREAN
        )
        self.assertEqual((refusal["source"], refusal["column"]), ("--apart", 13))
        refusal = self.refusal("balance", LEAGUE, "--together", "1,2;Lynx")
        self.assertEqual((refusal["code"], refusal["column"]), ("list-of-one", 5))

    def test_options_that_do_not_fit_the_teams(self):
        for code, *options in (
            ("too-many-teams", "--teams", "11"),
            ("score-needed", "--teams", "3"),
            ("two-teams-only", "--teams", "5", "--take", "2"),
            ("two-teams-only", "--teams", "5", "--without", "2"),
        ):
            self.assertEqual(self.refusal("balance", LEAGUE, *options)["code"], code)


if __name__ == "__main__":
    unittest.main()
