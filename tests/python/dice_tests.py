"""Every form of dice is read exactly, or refused with its place."""

import io
import math
import tempfile
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from math import inf, nan
from pathlib import Path

import numpy
import pandas
from dicepick import InputError, gen, pick, show, versus
from pandas import DataFrame
from support import CHECKOUT, PackageTest


class Dice(PackageTest):
    def test_forms_of_a_die(self):
        for die, faces in [
            (range(1, 6, 2), {1: 1, 3: 1, 5: 1}),
            ((2, None, 0.3, nan, 2, pandas.NA), {0.3: 1, 2: 2}),
            ([Fraction(1, 4), Decimal("1.50"), numpy.int8(-3)], {-3: 1, 0.25: 1, 1.5: 1}),
            ((face for face in [10, 100]), {10: 1, 100: 1}),
            ("2d2", {2: 1, 3: 2, 4: 1}),
            (Counter([1, 1, 2, 2]), {1: 2, 2: 2}),
            ({0: 1 / 6, 1: 5 / 6, 2: 0}, {0: 1, 1: 5}),
            ({0: 0.7, 1: 0.1 + 0.2}, {0: 7, 1: 3}),
            ({0: Fraction(1, 3**30), 1: 1}, {0: 1, 1: 3**30}),
            (numpy.array([0.1, nan], "float32"), {0.1: 1}),
            (numpy.ma.masked_equal([1, 0], 0), {1: 1}),
            (pandas.Series([1, None], dtype="Int64"), {1: 1}),
        ]:
            with self.subTest(die):
                self.assert_reads({"x": die}, {"x": faces})

    def test_computed_chances_keep_fifteen_decimals(self):
        chances = {k: math.exp(-3) * 3**k / math.factorial(k) for k in range(40)}
        for result in versus(chances, 0), versus("x", 0, dice={"x": chances}):
            self.assertAlmostEqual(result.chance.draw, math.exp(-3), 13)

    def test_forms_of_a_pool(self):
        named = {"a": {1: 1, 2: 1}, "b": {3: 1}}
        log = DataFrame({"who": ["a", "b", "a"], "points": [1, 3, 2]})
        for pool in [
            {"a": [1, 2], "b": 3},
            zip("ab", [[1, 2], [3]]),
            [{"name": "a", "faces": [1, nan, 2]}, {"name": "b", "faces": numpy.array([3])}],
            log.groupby("who").points,
            log.groupby("who").points.agg(list),
            "a: 1 2\nb: 3",
            io.StringIO('{"a": [1, 2], "b": [3]}'),
        ]:
            with self.subTest(pool):
                self.assert_reads(pool, named)
        self.assert_reads(numpy.array([[1, 2], [3, nan]]), {"#1": {1: 1, 2: 1}, "#2": {3: 1}})
        self.assert_reads("d1 d2", {"d1": {1: 1}, "d2": {1: 1, 2: 1}})
        self.assert_reads([{"faces": [1, 2], "weights": [1 / 3, 2 / 3]}], {"#1": {1: 1, 2: 2}})
        self.assert_reads({"a": [1, 2], "b": [3], "c": [4]}, {"a": named["a"]}, min_faces=2)

    def test_files_in_any_encoding(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "dice.csv")
            for encoding in "utf-8-sig", "utf-16", "cp949":
                path.write_text("이름,1차\n수달,5\n", encoding)
                self.assert_reads(path, {"수달": {5: 1}})
            path.write_text("name,a\n狐,5\n", "shift_jis")
            self.assert_reads(str(path), {"狐": {5: 1}}, encoding="shift_jis")
            self.refusal(InputError, f"{path}: cannot be read as", show, path, encoding="utf-8")
            path.write_text("name,a\nZoë,5\n", "cp1252")
            self.assertEqual([note.code for note in show(path).notes], ["guessed-encoding"])
            path.write_text("a: 1 2\nb: 1 x\n")
            error = self.refusal(InputError, f"{path}, line 2, column 6: 'x'", show, path)
            self.assertTrue(str(error).endswith("\n  | b: 1 x\n  |      ^"))
            self.assertRaises(FileNotFoundError, show, f"{folder}/none.csv")

    def test_values_that_would_be_misread(self):
        for pool, start in [
            ([[1], [nan, 0.1 + 0.2]], "pool[1][1]: 0.30000000000000004 has too many decimals"),
            ([[Fraction(1, 3)]], "pool[0][0]: 1/3 is no decimal"),
            ([[Decimal("0.1" + "0" * 30 + "1")]], "pool[0][0]: 0.1000"),
            ({"a": [1, -inf]}, "pool['a'][1]: -inf is out of range"),
            ([[10**400]], "pool[0][0]: the number is"),
            ([range(10**30)], "pool[0][100000]: die 1 has too many faces"),
            ([[1], [nan]], "pool[1]: die 2 has no faces"),
            ([{1: -1, 2: 3}], "pool[0][1]: a weight cannot be negative"),
            ([{1: 2**63}], "pool[0]: as whole numbers"),
            ({"a": "d6", "b": "2d6+?"}, "pool['b']: '?' does not belong"),
            ({"a\0b": [1]}, "pool['a\\x00b']: 'a\\x00b' holds a NUL"),
            ({"\ud800": [1]}, "pool['\\ud800']: "),
            ([], "pool: there are no dice"),
        ]:
            with self.subTest(start):
                self.refusal(InputError, start, show, pool)

    def test_types_that_would_be_misread(self):
        for pool, start in [
            ([[1, True]], "pool[0][1]: expected a number, not True"),
            ([[1, "2"]], "pool[0][1]: expected a number, not '2'"),
            (numpy.array([[True]]), "pool[0][0]: expected a number"),
            (numpy.array([[1]], "timedelta64[ns]"), "pool[0][0]: expected a number"),
            (numpy.zeros((2, 2, 2)), "pool[0][0]: expected a number"),
            ([[1j]], "pool[0][0]: expected a number"),
            ([[1], {2, 3}], "pool[1]: expected a die"),
            ([[1], b"12"], "pool[1]: expected a die"),
            ([[1], 2], "pool[1]: expected a die"),
            ([[1], {"2": 1}], "pool[1]: expected a face as each key"),
            ([pandas.Series([3, 1], name="count")], "pool[0]: give counts as .to_dict()"),
            ([1, 2, 3], "pool: bare numbers"),
            ({1: 0.5, 2: 0.5}, "pool: bare numbers"),
            (None, "pool: expected dice"),
        ]:
            with self.subTest(start):
                self.refusal(TypeError, start, show, pool)

    def test_hands(self):
        expected = versus("d[1,2,2]+d4", "3").chance
        for hand in [[1, 2, 2], "d4"], [{1: 1 / 3, 2: 2 / 3}, range(1, 5)], "x+d4":
            self.assertEqual(versus(hand, 3.0, dice={"x": [1, 2, 2]}).chance, expected)
        self.refusal(InputError, "rival: something is missing", versus, "d6", "2d6+")
        self.refusal(TypeError, "hand[1]: expected a number", versus, [1, "d6"], 1)
        self.refusal(InputError, "dice['x'][0]: 1e-07", versus, "x", 1, dice={"x": [1e-7]})


class Frames(PackageTest):
    def test_layouts(self):
        dice = {"a": {1: 1, 2.125: 1}, 'b "c", d': {3: 1}}
        a, b = dice
        days = pandas.date_range("2024-01-01", periods=2)
        log = DataFrame({"who": [a, b, a, b], "week": [1, 1, 2, 2], "points": [1, 3, 2.125, nan]})
        narrow = pandas.array([2.125, None], "Float32")
        for frame, options in [
            (DataFrame({a: [1, 2.125], b: [3, nan]}), {}),
            (DataFrame({a: [1, 2.125], b: [3, nan]}), {"decimal": "comma"}),
            (DataFrame({a: [1, 2.125], b: [3, nan]}, index=days), {"dice_in": "columns"}),
            (DataFrame({"w1": [1, 3], "w2": narrow}, index=[a, b]), {}),
            (DataFrame({"who": [a, b], "w1": ["1", "3"], "w2": [2.125, "DNP"]}, index=[7, 9]), {}),
            (DataFrame({"who": [a, b], "scores": [[1, nan, 2.125], [3]]}), {}),
            (log, {"faces": "points"}),
            (log.set_index(["who", "week"]), {"faces": ["points"], "name": "who"}),
            (log.pivot(index="who", columns="week", values="points"), {}),
            (log.pivot(index="who", columns="week", values="points"), {"faces": [1, 2]}),
            (log.to_dict("records"), {"faces": "points"}),
        ]:
            with self.subTest(frame=frame, options=options):
                self.assert_reads(frame, dice, **options)

    def test_numbers_that_are_labels_are_no_faces(self):
        self.assert_reads(DataFrame([[1, 2], [3, nan]]), {"#1": {1: 1, 2: 1}, "#2": {3: 1}})
        by_id = DataFrame({"g1": [1, 2]}, index=pandas.Index([17, 20], name="id"))
        self.assert_reads(by_id, {"id 17": {1: 1}, "id 20": {2: 1}})

    def test_weights(self):
        dice = {"a": {1: 1, 2: 2}, "b": {2: 1, 7: 1}}
        frame = DataFrame({"a": {1: 1 / 3, 2: 2 / 3}, "b": {2: 0.5, 7: 0.5}})
        for table in frame, frame.T, frame.rename_axis("face").reset_index():
            with self.subTest(table):
                self.assert_reads(table, dice, dice_in="weights")

    def test_faults_are_placed_by_the_frames_labels(self):
        frame = DataFrame({"w1": [1, 2], "w2": [3, "x"], "w3": [5, 6]}, index=["수달", "b"])
        for lang in "en", "ko":
            error = self.refusal(InputError, "pool, row b, column 'w2': ", show, frame, lang=lang)
            self.assertNotRegex(str(error), "row 3|3행")
        for cell in True, inf, 0.1 + 0.2:
            frame = DataFrame({"a": [1, 2], "b": [3, cell]})
            self.refusal(InputError, "pool, row 1, column 'b': ", show, frame)
        self.refusal(InputError, "pool, row 1", show, DataFrame([[1], [nan], [2]]))
        self.refusal(InputError, "`faces` cannot be empty", show, frame, faces=[])
        self.refusal(TypeError, "`header` is for text", show, frame, header=False)

    def test_a_frame_gets_the_answer_of_its_file(self):
        path = CHECKOUT / "examples/squad.csv"
        rules = {"faces": "Week*", "cost": "Price", "budget": 34, "take": 5, "against": 20}
        of_frame, of_file = pick(pandas.read_csv(path), **rules), pick(path, **rules)
        self.assertEqual(of_frame.render("csv"), of_file.render("csv"))

    def test_rules_bind_a_line_up(self):
        players = gen(family="league", n=40)[0]
        columns = {"cost": "price", "role": "position", "group": "club"}
        roles = {"GK": 1, "DEF": (1, 2), "MID": range(1, 3), "FWD": (None, 1)}
        rules = {"take": 5, "against": 15, "budget": 260.5, "group_limit": 1, "roles": roles}
        best = pick(players, **columns, **rules)
        taken = [players[number - 1] for number in best.pick]
        self.assertEqual(best.cost, sum(player["price"] for player in taken))
        self.assertLessEqual(best.cost, 260.5)
        self.assertEqual(len({player["club"] for player in taken}), 5)
        self.assertEqual([player["position"] for player in taken].count("GK"), 1)
        self.assertEqual(
            pick(DataFrame(players), faces="faces", **columns, **rules).pick, best.pick
        )
