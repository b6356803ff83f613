"""What the tests of the installed package share."""

import unittest
import warnings
from pathlib import Path

import dicepick

CHECKOUT = Path(__file__).resolve().parents[2]
FOUR = [[1, 2, 3, 4, 5, 6], [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]]


class PackageTest(unittest.TestCase):
    def setUp(self):
        catcher = warnings.catch_warnings()
        catcher.__enter__()
        self.addCleanup(catcher.__exit__, None, None, None)
        warnings.simplefilter("ignore", dicepick.DicepickWarning)

    def assert_reads(self, pool, expected, **options):
        """`expected` has each die's label and its weight for each face."""
        shown = dicepick.show(pool, **options)
        dice = [dict(zip(die.faces, die.weights)) for die in shown.dice]
        self.assertEqual(list(zip(shown.labels, dice)), list(expected.items()))

    def refusal(self, kind, start, question, *operands, **options):
        with self.assertRaises(kind) as caught:
            question(*operands, **options)
        self.assertEqual(str(caught.exception)[: len(start)], start)
        self.assertNotRegex(str(caught.exception), r"(^|\s)--[a-z]")
        return caught.exception
