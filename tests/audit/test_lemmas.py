"""Each lemma in docs/proofs.md names the functions that rely on it, and their comments name it."""

import re
import unittest
from pathlib import Path

PAGE = Path("docs/proofs.md").read_text()
LEMMAS = dict(re.findall(r"^### Lemma (\d+\.\d+):(.*?)(?=^#|\Z)", PAGE, re.M | re.S))
SOURCES = {path: path.read_text() for path in Path("src").rglob("*.[ch]")}


def lemmas_named(text):
    return set(re.findall(r"Lemma(?:\s+\*)?\s+(\d+\.\d+)", text))


def comments_on(function):
    """The comment just above each of its declarations and definitions."""
    above = rf"/\*((?:(?!\*/).)*)\*/\n(?:\w[^\n(]*[ *]){function}\("
    return " ".join(c for text in SOURCES.values() for c in re.findall(above, text, re.S))


class Lemmas(unittest.TestCase):
    def test_each_is_named_by_the_functions_that_use_it(self):
        self.assertEqual(len(LEMMAS), PAGE.count("### Lemma"))
        for number, text in LEMMAS.items():
            self.assertIn("*Proof.*", text, number)
            functions = re.findall(r"`(\w+)`", text.partition("*Used by*")[2])
            self.assertTrue(functions, number)
            for function in functions:
                with self.subTest(lemma=number, function=function):
                    self.assertIn(number, lemmas_named(comments_on(function)))

    def test_nothing_names_a_lemma_that_is_not_there(self):
        for path, text in [*SOURCES.items(), ("the page", PAGE)]:
            self.assertLessEqual(lemmas_named(text), set(LEMMAS), path)


if __name__ == "__main__":
    unittest.main()
