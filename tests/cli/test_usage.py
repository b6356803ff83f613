"""The command line itself: options, help, languages, errors and output."""

import json
import os
import re
import signal
import subprocess
import tempfile
import unicodedata
import unittest
from pathlib import Path

from support.command import FIRST_EXAMPLE, PROGRAM, CommandTest, environment, run

COMMANDS = re.findall(r"^  ([a-z]+)  +[A-Z]", run("--help").stdout, re.MULTILINE)


def width_of(text):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


class UsageTest(CommandTest):
    def test_mistakes_have_codes_wherever_the_format_stands(self):
        mistakes = [
            ([], "no-command"),
            (["roll"], "unknown-command"),
            (["pick", "--colour"], "unknown-option"),
            (["pick", "-x"], "unknown-option"),
            (["pick", "--tak", "1"], "unknown-option"),
            (["versus", "d6", "d6", "--top", "3"], "unknown-option"),
            (["pick", "--take"], "bad-option-value"),
            (["pick", "--take", "0"], "bad-option-value"),
            (["pick", "--all=yes"], "bad-option-value"),
            (["pick", "--color", "yes"], "bad-option-value"),
            (["pick", "--top", "2", "--all"], "conflicting-options"),
            (["pick", "--with", "1", "--with", "2"], "conflicting-options"),
            (["pick", "--bom"], "conflicting-options"),
            (["versus", "d6"], "wrong-arguments"),
            (["pick", "d6", "examples/efron.txt"], "wrong-arguments"),
        ]
        for words, code in mistakes:
            for arguments in (["--format=json", *words], [*words, "--format", "json"]):
                with self.subTest(arguments):
                    done = run(*arguments)
                    self.assertEqual((done.returncode, done.stderr), (2, ""))
                    self.assertEqual(json.loads(done.stdout)["error"]["code"], code)

    def test_slips_get_a_suggestion(self):
        self.assertIn("did you mean 'versus'", self.complaint("verses"))
        self.assertIn("did you mean '--against'", self.complaint("pick", "--agianst", "3"))
        self.assertIn("did you mean '--draws'", self.complaint("pick", "-draws", "win"))
        self.assertIn("did you mean 'reroll'", self.complaint("pick", "--draws", "rerol"))
        self.assertIn("dicepick pick '4d6'", self.complaint("4d6"))

    def test_dice_may_start_with_a_minus_sign(self):
        for hand in ("-d20+4", "-1d20+4", "-D20+4"):
            self.assertEqual(self.answer("versus", hand, "-1")["wins"], "4")
        self.assertEqual(self.answer("pick", "-1,5", "0,1")["pick"], [1])
        self.assertEqual(self.answer("pick", "d4", "--take", "1", "--against", "-5")["wins"], "4")

    def test_a_file_that_is_named_like_dice_or_an_option_needs_a_mark(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("2d6", "--all"):
                (Path(folder) / name).write_text(FIRST_EXAMPLE)
            self.assertEqual(self.answer("pick", "2d6", cwd=folder)["pick"], [1])
            self.assertEqual(self.answer("pick", "./2d6", cwd=folder)["pick"], [1, 4])
            self.assertIn("#1, #4", self.output("pick", "--", "--all", cwd=folder))

    def test_help_fits_the_screen_and_has_examples_in_both_languages(self):
        for language, heading in (("en", "Examples:"), ("ko", "예시:")):
            for words in ([], *([command] for command in COMMANDS)):
                text = self.output(*words, "--help", "--lang", language)
                self.assertIn(heading, text)
                self.assertEqual([line for line in text.split("\n") if width_of(line) > 80], [])
        self.assertEqual(self.output("help", "pick"), self.output("pick", "-h"))

    def test_the_manual_has_every_command_and_option(self):
        manual = Path("docs/commands.md").read_text(encoding="utf-8")
        self.assertIn("versus", COMMANDS)
        for command in COMMANDS:
            self.assertIn(f"## {command}\n", manual)
            for flag in re.findall(r"^  (--[a-z-]+)", self.output(command, "--help"), re.MULTILINE):
                self.assertRegex(manual, f"`{flag}[ `]")

    def test_the_version_is_the_librarys(self):
        header = Path("include/dicepick.h").read_text(encoding="utf-8")
        version = re.search('DICEPICK_VERSION "(.*)"', header)[1]
        self.assertEqual(self.output("--version"), f"dicepick {version}\n")


class LanguageTest(CommandTest):
    def is_korean(self, *arguments, **variables):
        return "최선의 조합" in self.output("pick", FIRST_EXAMPLE, *arguments, env=variables)

    def test_the_locale_chooses_and_the_option_overrides(self):
        self.assertTrue(self.is_korean(LANG="ko_KR.UTF-8"))
        self.assertTrue(self.is_korean(LANG="en_US.UTF-8", LC_MESSAGES="ko_KR.UTF-8"))
        self.assertTrue(self.is_korean(LANG="en_US.UTF-8", LANGUAGE="ko:en"))
        self.assertTrue(self.is_korean("--lang", "ko"))
        self.assertFalse(self.is_korean(LANG="ko_KR.UTF-8", LC_ALL="C"))
        self.assertFalse(self.is_korean(LANG="kok_IN"))
        self.assertFalse(self.is_korean("--lang", "en", LANG="ko_KR.UTF-8"))

    def test_a_list_of_languages_falls_through_to_the_first_that_is_spoken(self):
        for languages in "fr:ko", "fr_FR:de::ko_KR.UTF-8:en":
            self.assertTrue(self.is_korean(LANG="fr_FR.UTF-8", LANGUAGE=languages), languages)
        for languages in "fr:en_GB:ko", "C:ko", "fr:kok:", ":":
            self.assertFalse(self.is_korean(LANG="ko_KR.UTF-8", LANGUAGE=languages), languages)

    def test_errors_are_translated_but_not_their_codes(self):
        for arguments in (["pick", "3d6"], ["pick", "--nope"], ["pick", "--take", "x"]):
            english, korean = self.refusal(*arguments), self.refusal(*arguments, "--lang", "ko")
            self.assertEqual(english["code"], korean["code"])
            self.assertRegex(korean["message"], "[가-힣]")


class PlaceTest(CommandTest):
    def test_the_mark_stands_under_the_place_also_after_hangul(self):
        *_, source, line, mark = self.complaint("pick", stdin="a: 1 2\n빨강: 1 x\n").splitlines()
        self.assertRegex(source, ":2:7$")
        self.assertEqual(width_of(line[: line.index("x")]), mark.index("^"))

    def test_a_place_in_an_option_names_the_option(self):
        error = self.refusal("pick", "4d6", "--take", "1", "--against", "2d6+?")
        self.assertEqual((error["source"], error["column"]), ("--against", 5))

    def test_the_line_of_a_hand_is_its_number(self):
        self.assertEqual(self.refusal("versus", "d6", "d0")["line"], 2)

    def test_arguments_cannot_steer_the_terminal(self):
        for arguments in (["\033[2J"], ["pick", "--\033[2J"], ["versus", "d6+\033[2J", "1"]):
            self.assertNotIn("\033", self.complaint(*arguments))

    def test_an_argument_that_is_not_utf8_still_gives_json(self):
        self.assertIn("\\xff", self.refusal("pick", b"--\xff")["message"])


class OutputTest(CommandTest):
    CALLS = (["pick", FIRST_EXAMPLE], ["pick", "--batch"], ["--help"], ["--format", "json"])

    def run_into(self, output, arguments, **options):
        return subprocess.run(
            [PROGRAM, *arguments],
            input=FIRST_EXAMPLE,
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
            env=environment(),
            timeout=60,
            **options,
        )

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_failed_write_is_an_error(self):
        for arguments in self.CALLS:
            with open("/dev/full", "w") as full:
                done = self.run_into(full, arguments)
            self.assertEqual(done.returncode, 4)
            self.assertIn("cannot write", done.stderr)

    def test_a_closed_pipe_is_quiet_even_if_its_signal_is_ignored(self):
        for arguments in self.CALLS:
            for restore_signals in (True, False):
                reader, writer = os.pipe()
                os.close(reader)
                done = self.run_into(writer, arguments, restore_signals=restore_signals)
                os.close(writer)
                self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, ""))


if __name__ == "__main__":
    unittest.main()
