"""Answers are exact, hold all of the JSON, and show and convert without harm."""

import itertools
import json
import pickle
import random
from fractions import Fraction
from html.parser import HTMLParser
from typing import get_type_hints

from dicepick import balance, draft, explain, gen, matrix, odds, pick, show, versus
from dicepick.record import Record
from support import FOUR, PackageTest

NAMES = ["<script>alert(1)</script>", "a|b\\", "$x$ & *y*", "--take"]


def every_answer():
    dice = dict(zip(NAMES, FOUR))
    return [
        pick(dice, top=3),
        pick(dice, counts="never", low=True),
        balance(dice, top=2),
        balance([*FOUR, "d4", "d8"], teams=3),
        *(question(dice) for question in (draft, matrix, show, explain)),
        versus(f'"{NAMES[0]}"', "d4!", dice=dice),
        odds(f'"{NAMES[0]}"', "d100", dice=dice),
    ]


def chances_by_listing(own, rival):
    margins = [sum(a) - sum(b) for a in itertools.product(*own) for b in itertools.product(*rival)]
    signs = [(margin > 0) - (margin < 0) for margin in margins]
    return [Fraction(signs.count(sign), len(signs)) for sign in (1, 0, -1)]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


class Answers(PackageTest):
    def test_picks_and_scores_are_those_of_listing_every_roll(self):
        scores = {
            "lose": lambda win, draw, loss: win,
            "win": lambda win, draw, loss: win + draw,
            "half": lambda win, draw, loss: win + draw / 2,
            "reroll": lambda win, draw, loss: win / (win + loss) if draw < 1 else Fraction(1, 2),
        }
        generator = random.Random(1)
        for draws, score in [*scores.items()] * 10:
            dice = [generator.choices(range(4), k=generator.randint(1, 3)) for _ in range(4)]
            result = pick(dice, draws=draws, all=True)
            for entry in result.ranking:
                sides = ([dice[number - 1] for number in side] for side in (entry.pick, entry.rest))
                chances = chances_by_listing(*sides)
                self.assertEqual((list(entry.chance), entry.score), (chances, score(*chances)))
                self.assertIsInstance(entry.score, Fraction)
            self.assertEqual(result.score, max(entry.score for entry in result.ranking))

    def test_other_chances_are_fractions_too(self):
        self.assertEqual(balance([[1, 2, 3], [1, 1, 3]]).gap, Fraction(2, 9))
        self.assertEqual(draft([[1, 2, 3], [1, 1, 3]]).lead, Fraction(2, 9))
        eleven = odds("2d6").hands[0].sums[-2]
        self.assertEqual((eleven.sum, eleven.ways), (11, 2))
        self.assertEqual((eleven.chance, eleven.at_least), (Fraction(1, 18), Fraction(1, 12)))
        self.assertEqual(matrix([[1, 2, 3], [2]]).wins, [[3, 1], [1, 0]])

    def test_counts_of_any_length(self):
        result = versus("6000d6", 6000)
        self.assertTrue(result.total == 6**6000 and result.chance.draw == Fraction(1, 6**6000))
        self.assertTrue(result.to_pandas().wins[0] == 6**6000 - 1)

    def test_without_counts_chances_are_floats(self):
        result = pick(FOUR, counts="never")
        self.assertIsNone(result.wins)
        self.assertIsInstance(result.score, float)
        self.assertAlmostEqual(result.chance.win, 616 / 1296)
        self.assertEqual(odds("d4", counts="never").hands[0].sums[1].at_least, 0.75)

    def assert_holds(self, value, as_json, path):
        if isinstance(as_json, dict):
            for key in as_json.keys() - {"notes", "labels"}:
                if isinstance(value, Record):
                    is_typed = key in get_type_hints(type(value)) or hasattr(type(value), key)
                    self.assertTrue(is_typed, f"{path}.{key} has no type")
                self.assert_holds(getattr(value, key), as_json[key], f"{path}.{key}")
        elif isinstance(as_json, list):
            for item, expected in zip(value, as_json, strict=True):
                self.assert_holds(item, expected, path)
        elif isinstance(as_json, str) and as_json.isdigit():
            self.assertEqual(value, int(as_json), path)
        else:
            self.assertAlmostEqual(value, as_json, 12, path)

    def test_every_key_of_the_json_is_a_typed_attribute(self):
        for result in every_answer():
            self.assert_holds(result, json.loads(result.render("json")), result.command)
        self.assertIsNone(pick(FOUR).ranking)
        self.assertRaises(AttributeError, getattr, pick(FOUR), "wnis")

    def test_frames(self):
        self.assertEqual(
            [len(x.to_pandas()) for x in every_answer()], [3, 1, 4, 3, 4, 16, 4, 5, 1, 106]
        )
        best = pick(dict(zip(["=a", "b", "c", "d"], FOUR))).to_pandas().iloc[0]
        self.assertEqual(
            (best["names"], best.wins, best.win_chance), (["=a", "d"], 616, 616 / 1296)
        )

    def test_names_stay_text_in_a_notebook(self):
        own = {"div", "table", "thead", "tbody", "tr", "th", "td", "p", "details", "summary", "pre"}
        for result in every_answer():
            self.assertLessEqual(Page(result._repr_html_()).tags, own)
        cells = Page(show(dict(zip(NAMES, FOUR)))._repr_html_()).texts
        self.assertEqual([cell for cell in cells if cell in NAMES], NAMES)

    def test_a_long_table_is_cut_in_a_notebook(self):
        html = pick(gen()[0], all=True)._repr_html_()
        self.assertEqual((html.count("<tr>"), "…" in Page(html).texts), (62, True))

    def test_text_is_the_commands_but_names_arguments(self):
        self.assertIn("Best pick: #1, #4", str(pick(FOUR)))
        self.assertIn("최선의 조합", str(pick(FOUR, lang="ko")))
        self.assertIn("use order='AB'", str(draft(FOUR[:3])))
        self.assertTrue(pick(FOUR).render("csv", bom=True).startswith("\ufeffrank,"))

    def test_answers_can_be_pickled(self):
        for result in every_answer():
            copy = pickle.loads(pickle.dumps(result))
            self.assertEqual(copy._repr_html_(), result._repr_html_())
            self.assertTrue(copy.to_pandas().equals(result.to_pandas()))

    def test_generated_cases_have_their_answers(self):
        cases = gen(family="judge-dozen", answers=True)
        self.assertEqual(len(cases), 12)
        self.assertEqual([pick(x["dice"]).pick for x in cases], [x["expected"] for x in cases])
        self.assertEqual(gen(n=4, count=3, seed=2**64 - 1)[:1], gen(n=4, seed=2**64 - 1))
