"""Runs the commands in the manual's console blocks, and compares what they print.

A command starts with "$ ", and goes on after a trailing backslash or pipe, or through a
here-document. Each page runs in a scratch folder of its own, with dicepick on the PATH. In what is
shown under a command, "…" stands for anything. With nothing shown, the command must only succeed.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PAGES = sorted([*Path().glob("README*.md"), *Path("docs").glob("*.md")])
ENVIRONMENT = {
    **os.environ,
    "PATH": f"{Path(os.environ['DICEPICK']).resolve().parent}{os.pathsep}{os.environ['PATH']}",
    "LANG": "C.UTF-8",
    "LC_ALL": "",
    "LC_MESSAGES": "",
}
EXAMPLE = re.compile(
    r"""^\$[ ](?P<command>(?:.*[\\|]\n)*
                          (?:.*<<-?[ ]*['"]?(?P<end>\w+).*\n(?:.*\n)*?(?P=end)|.*))\n
        (?P<shown>(?:(?!\$[ ]).*\n)*)""",
    re.M | re.X,
)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def tidy(text):
    return "\n".join(line.rstrip() for line in text.lstrip("\ufeff").strip("\n").splitlines())


def matches(shown, printed):
    pieces = re.split(r"(?m)^ *…$\n?|…", tidy(shown))
    return re.fullmatch(".*?".join(map(re.escape, pieces)), tidy(printed), re.S) is not None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run(command, folder):
    return subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )


class Manual(unittest.TestCase):
    def check_example(self, command, shown, folder):
        done = run(command, folder)
        if not shown.strip():
            self.assertEqual(done.returncode, 0, done.stdout)
        elif not matches(shown, done.stdout):
            self.fail(f"the page shows:\n{shown}\nbut it prints:\n{done.stdout[:4000]}")

    def test_commands_print_what_is_shown(self):
        ran = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                for name in "contest", "examples", "tests":
                    Path(folder, name).symlink_to(Path(name).resolve())
                Path(folder, "build").mkdir()
                Path(folder, "build/dicepick").symlink_to(Path(os.environ["DICEPICK"]).resolve())
                for block in blocks(page, "console"):
                    for example in EXAMPLE.finditer(block):
                        with self.subTest(page=str(page), command=example["command"]):
                            self.check_example(example["command"], example["shown"], folder)
                        ran += 1
        self.assertGreater(ran, 0)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(
                r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text()
            ):
                with self.subTest(page=str(page), link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_only_an_ellipsis_is_loose(self):
        self.assertTrue(matches("a\n  …\nd … f\n", "a\nb\nc\nd e f\n"))
        self.assertFalse(matches("a\n…\nd\n", "a\nb\nd\ne\n"))
        self.assertFalse(matches("47.5%", "47x5%"))

    def test_the_library_page_shows_the_example_that_is_built(self):
        program = Path("examples/library/pick.c").read_text()
        self.assertIn(program, blocks(Path("docs/library.md"), "c"))


if __name__ == "__main__":
    unittest.main()
