"""Picks under rules, and games in which the lower sum wins, as a user asks for them."""

import collections
import csv
import itertools
import json
import shlex
import unittest
from fractions import Fraction
from pathlib import Path

from support.command import CommandTest

SQUAD = "examples/squad.csv"
COLUMNS = shlex.split("--faces 'Week*' --cost Price --role Position --group Club")
ROLES = {"FWD": (1, 2), "MID": (1, 2), "DEF": (1, 2), "GK": (1, 1)}
RULES = "--budget 31.75 --roles FWD=1..2,MID=1..2,DEF=1..2,GK=1 --group-limit 2".split()
LINEUP = "pick", SQUAD, *COLUMNS, *RULES, "--take", "5", "--against", "30"

FOUR = "name,cost,role,game 1,game 2\np1,5,A,1,2\np2,6,A,3,4\np3,7.5,B,5,6\np4,9,GKP,0,9\n"
OF_FOUR = "pick --faces game* --against 5 --take 2"

Player = collections.namedtuple("Player", "number name position club price scores")
PLAYERS = [
    Player(number, *row[:3], Fraction(row[3]), [int(score) for score in row[4:] if score])
    for number, row in enumerate(csv.reader(Path(SQUAD).read_text().splitlines()[1:]), 1)
]


def is_legal(team):
    positions = collections.Counter(player.position for player in team)
    return (
        all(least <= positions[role] <= most for role, (least, most) in ROLES.items())
        and cost_of(team) <= 31.75
        and max(collections.Counter(player.club for player in team).values()) <= 2
    )


def cost_of(team):
    return sum(player.price for player in team)


def mean_of(team):
    return sum(Fraction(sum(player.scores), len(player.scores)) for player in team)


def chance_of(team, wins):
    ways = {0: 1}
    for player in team:
        before, ways = ways, collections.Counter()
        for (total, count), score in itertools.product(before.items(), player.scores):
            ways[total + score] += count
    return Fraction(sum(count for total, count in ways.items() if wins(total)), ways.total())


def numbers(team):
    return [player.number for player in team]


LEGAL = [team for team in itertools.combinations(PLAYERS, 5) if is_legal(team)]


class Lineups(CommandTest):
    def test_the_ranking_and_the_best_mean_are_those_of_trying_every_team(self):
        for sign, more in (1, []), (-1, ["--low", "--against", "8"]):
            wins = (lambda total: total > 30) if sign > 0 else (lambda total: total < 8)
            best = sorted(LEGAL, key=lambda team: -chance_of(team, wins))[:4]
            by_mean = max(LEGAL, key=lambda team: sign * mean_of(team))
            answer = self.answer(*LINEUP, "--top", "4", *more)
            self.assertEqual(
                [(result["pick"], result["cost"]) for result in answer["ranking"]],
                [(numbers(team), cost_of(team)) for team in best],
            )
            self.assertEqual((answer["cost"], answer["proved"]), (cost_of(best[0]), True))
            self.assertEqual(answer["by_mean"]["pick"], numbers(by_mean))
            self.assertEqual(answer["by_mean"]["cost"], cost_of(by_mean))
            self.assertAlmostEqual(answer["by_mean"]["score"], chance_of(by_mean, wins))

    def test_text_lists_the_team_by_role_and_nobody_else(self):
        answer, text = self.answer(*LINEUP), self.output(*LINEUP).split("Against")[0]
        team = [PLAYERS[number - 1] for number in answer["pick"]]
        team.sort(key=lambda player: [*ROLES].index(player.position))
        named = [word for word in text.split() if word in {player.name for player in PLAYERS}]
        self.assertEqual(named, [player.name for player in team])
        self.assertIn(f"Cost: {answer['cost']} of a budget of 31.75", text)

    def test_csv_appends_the_cost_to_its_columns(self):
        plain = self.output("pick", "d4", "d6", "--format", "csv").splitlines()[0]
        header, row = self.output(*LINEUP, "--format", "csv").splitlines()
        self.assertEqual(header, f"{plain},cost")
        self.assertEqual(float(row.split(",")[-1]), self.answer(*LINEUP)["cost"])

    def test_show_gives_each_dies_traits(self):
        die = self.answer("show", SQUAD, *COLUMNS)["dice"][0]
        self.assertEqual((die["role"], die["group"], die["cost"]), PLAYERS[0][2:5])
        header = self.output("show", SQUAD, *COLUMNS, "--format", "csv").splitlines()[0]
        self.assertEqual(header, "number,name,sides,mean,min,max,faces,cost,role,group")

    def test_a_generated_league_can_be_picked_from(self):
        league = self.output("gen", "--family", "league", "--n", "120")
        rules = "--cost price --budget 700 --role position --group club --group-limit 2 --roles"
        arguments = f"pick --take 11 --against 40 {rules} GK=1,DEF=3..5,MID=2..5,FWD=1..3".split()
        answer = self.answer(*arguments, stdin=league)
        team = [json.loads(league)[number - 1] for number in answer["pick"]]
        self.assertEqual(answer["cost"], sum(player["price"] for player in team))
        self.assertLessEqual(answer["cost"], 700)
        self.assertEqual([player["position"] for player in team].count("GK"), 1)


class Rules(CommandTest):
    def pick(self, options):
        return self.answer(*shlex.split(f"{OF_FOUR} {options}"), stdin=FOUR)["pick"]

    def test_a_budget_is_exact_whatever_its_decimals(self):
        for budget, pick in ("12.5", [1, 3]), ("12.499999", [1, 2]), ("012.50001", [1, 3]):
            self.assertEqual(self.pick(f"--cost cost --budget {budget}"), pick)

    def test_a_negative_budget_is_rounded_down_too(self):
        arguments = "pick --faces game --cost cost --take 1 --against 1 --budget -1.5".split()
        self.assertEqual(
            self.answer(*arguments, stdin="name,cost,game\na,-1,9\nb,-2,0\n")["pick"], [2]
        )

    def test_roles_may_be_spaced_open_ended_or_absent_and_not_needed(self):
        for roles in "' A = 1 , B = 1 .. , GKP=..0'", "A=1..99999999999999999999,B=1,GKP=0,C=0..2":
            self.assertEqual(self.pick(f"--role role --roles {roles} --without p2"), [1, 3])

    def test_exact_roles_say_how_many_to_take(self):
        arguments = "pick --faces game* --against 5 --role role --roles A=2,B=1,GKP=0".split()
        self.assertEqual(self.answer(*arguments, stdin=FOUR)["pick"], [1, 2, 3])

    def test_faulty_rules_are_refused_with_what_is_wrong(self):
        for options, code, words in (
            ("--budget 10", "column-needed", "--cost"),
            ("--roles A=1", "column-needed", "--role"),
            ("--group-limit 1", "column-needed", "--group"),
            ("--cost cost --budget 1,000", "bad-option-value", "'1,000'"),
            ("--role role --roles A=1,B=1", "unlisted-role", "GKP"),
            ("--role role --roles A=1,B=0,GK=1", "unknown-role", "A, B, GKP"),
            ("--role role --roles A=1,B=1,A=0", "bad-option-value", "'A' twice"),
        ):
            error = self.refusal(*f"{OF_FOUR} {options}".split(), stdin=FOUR)
            self.assertEqual(error["code"], code, options)
            self.assertIn(words, error["message"])
        for entry in "B", "B=", "=1", "B=..", "B=3-5", "B=2..1", "B=1.5", "B=-1", "":
            error = self.refusal(*f"{OF_FOUR} --role role --roles A=1,{entry}".split(), stdin=FOUR)
            self.assertIn(f"'{entry}' in --roles", error["message"])


class LowWins(CommandTest):
    DICE = [[1, 2, 9], [3, 3, 4], [0, 5, 5.5], [2, 2, 8]]

    def test_every_question_is_that_of_the_negated_faces(self):
        negated = json.dumps([[-face for face in die] for die in self.DICE])
        for command in "pick --all", "pick --method memo", "balance --top 3", "draft", "matrix":
            low = self.answer(*command.split(), json.dumps(self.DICE), "--low")
            plain = self.answer(*command.split(), negated)
            for split in plain, *plain.get("ranking", []):
                if "expected" in split:  # shown as written
                    split["expected"] = [-score for score in split["expected"]]
            self.assertEqual({**low, "stats": None}, {**plain, "stats": None, "low": True})

    def test_the_opponent_is_negated_too(self):
        answer = self.answer("pick", "1,9", "4,5", "--take", "1", "--against", "d4", "--low")
        self.assertEqual((answer["pick"], answer["wins"], answer["draws"]), ([1], "3", "1"))

    def test_versus_swaps_wins_and_losses_and_shows_the_sums_as_written(self):
        hands = "versus", "2d4+0.5", "d[1,1,7]"
        low, plain = self.answer(*hands, "--low"), self.answer(*hands)
        self.assertEqual((low["wins"], low["losses"]), (plain["losses"], plain["wins"]))
        self.assertEqual(
            (low["hands"], low["distribution"]), (plain["hands"], plain["distribution"])
        )

    def test_text_says_so_and_shows_the_faces_as_written(self):
        text = self.output("pick", "Otter:70,71", "Heron:90,91", "--low")
        for words in "The lower sum wins.", "70 71", "Best pick: Otter", "the lowest means":
            self.assertIn(words, text)
        self.assertNotIn("-7", text)


if __name__ == "__main__":
    unittest.main()
