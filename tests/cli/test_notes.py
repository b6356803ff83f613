"""The notes on answers, and that following a remedy settles a note or an error."""

import csv
import shlex
import unittest

from support.command import FIRST_EXAMPLE, CommandTest, run

ONE_GAME = "Player,G1,G2,G3,G4\nOtter,150,161,188,170\nLynx,140,191,158,177\nHeron,190,,,\n"
ROLES = "name,role,game\nOtter,A,1\nLynx,B,2\nHeron,it's,3\n"
BY_ROLE = "pick --faces game --role role --take 1 --against 1 --roles"


def codes(answer):
    return [note["code"] for note in answer["notes"]]


class Notes(CommandTest):
    def codes_of(self, command, **options):
        return codes(self.answer(*shlex.split(command), **options))

    def test_plain_answers_have_none(self):
        for command in "pick", "balance", "draft", "matrix", "show":
            self.assertEqual(codes(self.answer(command, FIRST_EXAMPLE)), [])

    def test_no_pick_can_win(self):
        hopeless = ["no-pick-can-win"]
        pick = "pick 1,2 3,4 5,6 --take 1 --against"
        for ending in "6", "7 --draws win", "7 --draws reroll", "6 --counts never", "1 --low":
            self.assertEqual(self.codes_of(f"{pick} {ending}"), hopeless, ending)
        for ending in "5", "6 --draws win", "2 --low":
            self.assertEqual(self.codes_of(f"{pick} {ending}"), [], ending)

    def test_the_best_picks_tie(self):
        for more in "", "--top 2", "--counts never":
            self.assertEqual(self.codes_of(f"pick 1,4 2,3 {more}"), ["best-picks-tie"], more)
        self.assertEqual(self.codes_of("pick 1,1 2,9 3,8 --take 1 --against 5"), ["best-picks-tie"])
        self.assertEqual(self.codes_of("pick 1,1 1,1 3,8 --take 1 --against 5 --all"), [])

    def test_one_team_always_wins(self):
        for more in "", "--counts never", "--low":
            self.assertEqual(
                self.codes_of(f"balance [[1],[2],[4],[8]] {more}"), ["one-team-always-wins"]
            )

    def test_one_side_of_a_draft_rolls_more(self):
        for order in "alternate", "ABB":
            self.assertEqual(self.codes_of(f"draft d4 d6 d8 --order {order}"), ["uneven-hands"])

    def test_a_player_with_few_scores_is_named_only_if_picked_unasked(self):
        pick = "pick --take 1 --against 185"
        (note,) = self.answer(*pick.split(), stdin=ONE_GAME)["notes"]
        self.assertIn("'Heron'", note["message"])
        for more in "--without Heron", "--with Heron", "--min-faces 1":
            self.assertNotIn("few-faces", self.codes_of(f"{pick} {more}", stdin=ONE_GAME))
        self.assertEqual(self.codes_of("pick dagger:d4+20 axe:3d6 bow:d20 --take 1"), [])

    def test_every_format_gives_the_same_note(self):
        for language, label in ("en", "note"), ("ko", "참고"):
            arguments = "draft", "d4", "d6", "d8", "--lang", language
            line = f"{label}: {self.answer(*arguments)['notes'][0]['message']}\n"
            self.assertTrue(self.output(*arguments).endswith(line))
            for form in "csv", "markdown":
                done = run(*arguments, "--format", form)
                self.assertEqual((done.returncode, done.stderr), (0, line))
                self.assertNotIn(label, done.stdout)

    def test_a_name_with_a_comma_stays_one_name(self):
        sheet = '"Kim, J": 5 6\n"Lee \\"Ace\\", H": 7 8\nOtter: 1 2\n'
        table = self.output("pick", "--take", "3", "--against", "1", "--format", "csv", stdin=sheet)
        (row,) = csv.DictReader(table.splitlines())
        (names,) = csv.reader([row["names"]], skipinitialspace=True)
        self.assertEqual(names, ["Kim, J", 'Lee "Ace", H', "Otter"])


class Remedies(CommandTest):
    def check(self, command, code, kept=None, status=0, stdin=""):
        """Each remedy, typed as shown after what is `kept`, leaves no such remark."""
        for language in "en", "ko":
            answer = self.answer(
                *shlex.split(command), "--lang", language, stdin=stdin, status=status
            )
            (remark,) = [answer["error"]] if status == 2 else answer["notes"]
            self.assertEqual(remark["code"], code)
            for remedy in remark["remedies"]:
                value = shlex.quote(remedy["value"]).replace("'\"'\"'", "'\\''")
                typed = f"--{remedy['option']} {value}"
                self.assertIn(typed, remark["message"])
                self.assertNotIn(
                    code,
                    codes(self.answer(*shlex.split(f"{kept or command} {typed}"), stdin=stdin)),
                )

    def test_errors(self):
        self.check("pick d4 d6 d8", "odd-pool", status=2)
        self.check("pick d4 --against 2", "take-needed", status=2)
        self.check("balance d4 d6 d8", "score-needed", status=2)
        self.check("draft d4 d6 --order ABBA", "order-too-long", status=2)
        many = self.output("gen", "--family", "uniform", "--n", "100")
        self.check("pick --method sweep", "too-many-picks", status=2, stdin=many)
        fine = "[0.000001,999999999]," * 100
        self.check(
            f"balance [{fine}[1,2]] --score mean --counts never", "sum-out-of-range", status=2
        )

    def test_roles(self):
        without_roles = BY_ROLE.removesuffix("--roles")
        self.check(f"{BY_ROLE} B=1", "unlisted-role", without_roles, status=2, stdin=ROLES)
        three = 'pick --faces game --role role --against 1 --roles "A=1,B=1,it\'s=0..1"'
        self.check(three, "take-needed", status=2, stdin=ROLES)

    def test_rules_that_no_pick_can_meet(self):
        squad = (
            "pick examples/squad.csv --faces Week* --against 20 --cost Price --group Club --take 5"
        )
        for rule in "--budget 20", "--group-limit 1", "--group-limit 2 --with Heron,Gecko,Ibis":
            self.check(f"{squad} {rule}", "no-legal-pick", status=2)
        roles = "--role Position --roles GK=1,DEF=3..5,MID=2..5,FWD=1..3"
        self.check(f"{squad} {roles}", "no-legal-pick", status=2)

    def test_notes(self):
        for order in "alternate", "snake", "AAB":
            self.check(f"draft d4 d6 d8 d10 d12 --order {order}", "uneven-hands")
        self.check("pick --take 1 --against 185", "few-faces", stdin=ONE_GAME)
        self.check(f"draft {FIRST_EXAMPLE} --time-limit 1e-9", "not-proved", status=3)
        self.check(f"pick {FIRST_EXAMPLE} --method brute --time-limit 1e-9", "not-proved", status=3)


if __name__ == "__main__":
    unittest.main()
