"""Keeps the catalogue complete: both languages, the same values, and nothing unused."""

import collections
import re
import unittest
from pathlib import Path

STRING = r'"(?:[^"\\]|\\.)*"'
ENTRY = re.compile(rf"^(MESSAGE|PROBLEM)\((\w+)((?:\s*,?\s*{STRING})+)\s*\)", re.MULTILINE)
Entry = collections.namedtuple("Entry", "name code english korean")

# These have no words to translate.
THE_SAME_IN_KOREAN = {"VERSION"}


def entries_of(file):
    text = (Path("catalogue") / file).read_text(encoding="utf-8")
    for included in re.findall(r'^#include "(.*)"', text, re.MULTILINE):
        yield from entries_of(included)
    found = ENTRY.findall(text)
    assert len(found) == len(re.findall(r"^(MESSAGE|PROBLEM)\(", text, re.MULTILINE)), file
    for kind, name, arguments in found:
        texts = [
            "".join(part[1:-1] for part in re.findall(STRING, argument))
            for argument in re.findall(rf"(?:{STRING}\s*)+", arguments)
        ]
        yield Entry(name, *([None] if kind == "MESSAGE" else []), *texts)


def help_of(file):
    text = (Path("catalogue") / file).read_text(encoding="utf-8")
    for row in re.split(r"^(?:OPTION\(|\{)", text, flags=re.MULTILINE)[1:]:
        name, *_, english, korean = (part[1:-1] for part in re.findall(STRING, row))
        yield Entry(name, None, english, korean)


def names_used_in(folder):
    used = set()
    for path in Path(folder).rglob("*.[ch]"):
        used.update(re.findall(r"\bMSG_(\w+)", path.read_text(encoding="utf-8")))
    return used


LIBRARY, COMMAND = list(entries_of("library.def")), list(entries_of("command.def"))
OPTION_FILES = ["option_table.def", "own_flags.def"]
OPTIONS = [entry for file in OPTION_FILES for entry in help_of(file)]


def breaking(rule):
    return [entry.name for entry in LIBRARY + COMMAND + OPTIONS if not rule(entry)]


def values_in(text):
    return sorted({int(number) for number in re.findall(r"\{(\d)\}", text)})


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class CatalogueTest(unittest.TestCase):
    def test_every_file_is_in_one_of_the_two_catalogues(self):
        files = list(Path("catalogue").glob("*.def"))
        text = "".join(file.read_text(encoding="utf-8") for file in files)
        reached = {"library.def", "command.def", *re.findall(r'#include "(.*)"', text)}
        self.assertEqual({file.name for file in files}, {*reached, *OPTION_FILES, "plain.def"})

    def test_words_are_translated(self):
        def is_translated(entry):
            has_words = re.search("[a-z]{3}", entry.english, re.IGNORECASE)
            is_exempt = entry.name in THE_SAME_IN_KOREAN or not has_words
            return entry.english and (is_exempt or re.search("[가-힣]", entry.korean))

        self.assertEqual(breaking(is_translated), [])

    def test_both_languages_show_the_same_values(self):
        self.assertEqual(breaking(lambda e: values_in(e.english) == values_in(e.korean)), [])

    def test_both_languages_name_the_same_options(self):
        self.assertEqual(breaking(lambda e: flags_in(e.english) == flags_in(e.korean)), [])

    def test_codes_are_lower_case_words_with_hyphens(self):
        code = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
        self.assertEqual(breaking(lambda e: e.code is None or code.fullmatch(e.code)), [])

    def test_no_entry_is_unused(self):
        self.assertEqual({entry.name for entry in LIBRARY} - names_used_in("src"), set())
        self.assertEqual({entry.name for entry in COMMAND} - names_used_in("cli"), set())

    def test_every_option_that_a_message_names_exists(self):
        known = {f"--{entry.name}" for entry in OPTIONS}
        self.assertEqual(breaking(lambda e: flags_in(e.english) <= known), [])


if __name__ == "__main__":
    unittest.main()
