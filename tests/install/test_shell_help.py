"""The man page and the completions cover every command and option that --help shows."""

import json
import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

DICEPICK = os.environ["DICEPICK"]
PACKAGING = Path("packaging").resolve()
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8"}


def output(*command):
    done = subprocess.run(
        command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    return done.stdout


def commands():
    listed = output(DICEPICK, "--help").split("\nCommands")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+) ", listed, re.M)


def options(command):
    """Maps each option to the name of its value, which is empty for a switch."""
    return dict(re.findall(r"^  (--\S+) (\S*)", output(DICEPICK, command, "--help"), re.M))


def bash_offers(*words):
    script = f"""
        source {shlex.quote(str(PACKAGING / "dicepick.bash"))}
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _dicepick "$1" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
        echo "${{COMPREPLY[@]}}"
    """
    return output("bash", "-c", script, "bash", DICEPICK, *words).split()


def zsh_entries(*words):
    """What the completion hands to zsh's own helpers, which only run in a line editor."""
    script = f"""
        _describe() {{ print -rl -- ${{(P)2}} }}
        _arguments() {{ print -rl -- $@ }}
        _dicepick() {{ source {shlex.quote(str(PACKAGING / "dicepick.zsh"))} }}
        words=("$@") CURRENT=$#
        _dicepick
    """
    return output("zsh", "-fc", script, "zsh", DICEPICK, *words).splitlines()


def zsh_options(command):
    """Maps each option to the values that zsh offers for it."""
    found = (
        re.fullmatch(r"(--[a-z-]+)=?\[.*\](?::[^:]+:(?:\((.*)\)|_files|))?", entry)
        for entry in zsh_entries(command, "")
    )
    return {match[1]: (match[2] or "").split() for match in found if match}


COMMANDS = {command: options(command) for command in commands()}


class ManPage(unittest.TestCase):
    text = output(PACKAGING / "man-page", DICEPICK)

    def entries(self, section):
        body = self.text.split(f"\n# {section}\n")[1].split("\n# ")[0]
        return re.findall(r"^(\*.*)\n\t", body, re.M)

    def test_has_each_command(self):
        self.assertIn("pick", COMMANDS)
        self.assertEqual([entry.split("*")[1] for entry in self.entries("COMMANDS")], [*COMMANDS])

    def test_has_each_option_and_no_other(self):
        documented = re.findall(r"\*(--[a-z-]+)\*", " ".join(self.entries("OPTIONS")))
        self.assertEqual(set(documented), set().union(*COMMANDS.values()))

    def test_says_which_commands_take_an_option(self):
        entries = re.findall(r"^\*(--[a-z-]+)\*.*\n(?:\t.*\n)*?\tCommands: (.*)\.", self.text, re.M)
        self.assertIn(("--order", "draft"), entries)
        for option, listed in entries:
            takers = [command for command in COMMANDS if option in COMMANDS[command]]
            self.assertEqual(listed.split(", "), takers, option)


class Completions(unittest.TestCase):
    def test_offer_the_commands(self):
        expected = [*COMMANDS, "--help", "--version"]
        self.assertEqual(bash_offers(""), expected)
        self.assertEqual([entry.split(":")[0] for entry in zsh_entries("")], expected)

    def test_offer_each_commands_options(self):
        for command, known in COMMANDS.items():
            self.assertEqual(bash_offers(command, "--"), [*known])
            self.assertEqual([*zsh_options(command)], [*known])

    def test_bash_narrows_by_what_is_typed(self):
        self.assertEqual(bash_offers("ma"), ["matrix"])
        self.assertEqual(bash_offers("draft", "--order", "s"), ["snake"])
        self.assertEqual(bash_offers("draft", "--order", "=", "s"), ["snake"])
        self.assertEqual(bash_offers("pick", "--all", "exam"), [])

    def test_offer_the_values_that_the_command_lists(self):
        owners = {option: command for command in COMMANDS for option in COMMANDS[command]}
        compared = 0
        for option, command in owners.items():
            if not COMMANDS[command][option]:
                continue
            offered = bash_offers(command, option, "")
            self.assertEqual(offered, zsh_options(command)[option], option)
            operands = {"gen": [], "check": ["contest/solution.c"]}.get(command, ["d4", "d6"])
            refusal = output(DICEPICK, command, "--format", "json", option, "?", *operands)
            listed = re.search(r"choose from ([\w, -]+)", refusal)
            if listed and json.loads(refusal)["error"]:
                self.assertEqual({*offered, "auto"}, {*listed[1].split(", "), "auto"}, option)
                compared += 1
        self.assertGreater(compared, 5)


if __name__ == "__main__":
    unittest.main()
