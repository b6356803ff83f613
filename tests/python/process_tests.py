"""The package in its process: threads, signals, what it links to, its types and its manual."""

import doctest
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dicepick
from dicepick import draft, gen, pick
from support import CHECKOUT, FOUR, PackageTest

PACKAGE = Path(dicepick.__file__).parent

# The means are equal, so this method can rule out next to none of the 10^59 picks.
ENDLESS = {"pool": gen(family="balanced", n=200)[0], "method": "adaptive", "time_limit": 0}


def once_it_works(action):
    """Another thread acts once the search is under way, which it can only if the lock is free."""
    later = time.process_time() + 0.2

    def wait_and_act():
        while time.process_time() < later:
            time.sleep(0.01)
        action()

    threading.Thread(target=wait_and_act, daemon=True).start()


class Signals(PackageTest):
    def handle(self, number, handler):
        self.addCleanup(signal.signal, number, signal.signal(number, handler))

    def test_ctrl_c_stops_a_search_and_the_next_one_runs(self):
        self.handle(signal.SIGINT, signal.default_int_handler)
        for threads in 1, 8:
            once_it_works(lambda: os.kill(os.getpid(), signal.SIGINT))
            self.assertRaises(KeyboardInterrupt, pick, **ENDLESS, threads=threads)
        self.assertTrue(pick(gen(n=10)[0], method="brute", time_limit=0).proved)

    def test_a_handler_that_returns_gets_the_best_so_far(self):
        self.handle(signal.SIGINT, lambda *_: pick(FOUR))
        once_it_works(lambda: os.kill(os.getpid(), signal.SIGINT))
        self.assertFalse(pick(**ENDLESS).proved)

    def test_other_signals_are_handled_too(self):
        self.handle(signal.SIGUSR1, lambda *_: 1 / 0)
        once_it_works(lambda: os.kill(os.getpid(), signal.SIGUSR1))
        self.assertRaises(ZeroDivisionError, pick, **ENDLESS, threads=1)

    def test_out_of_time_gives_the_best_so_far_or_else_an_error(self):
        with self.assertWarnsRegex(dicepick.DicepickWarning, "time_limit=0"):
            result = draft(gen(family="balanced", n=64)[0], time_limit=1e-6)
        self.assertFalse(result.proved)
        self.assertEqual(result.to_pandas().moves[0], result.moves)
        self.assertIn("time_limit=0", result._repr_html_())
        dice = gen(family="huge", n=400)[0]
        self.refusal(dicepick.Stopped, "stopped", dicepick.matrix, dice, time_limit=1e-6)

    def test_threads_get_their_own_answers(self):
        cases = gen(count=200, answers=True)
        with ThreadPoolExecutor(4) as threads:
            picks = threads.map(lambda case: pick(case["dice"]).pick, cases)
        self.assertEqual(list(picks), [case["expected"] for case in cases])


class Package(PackageTest):
    def test_it_holds_its_libraries_and_their_notices(self):
        self.assertNotIn(CHECKOUT, PACKAGE.parents)
        linked = subprocess.check_output(["ldd", dicepick._native.__file__], text=True)
        inside = re.findall(rf"=> {re.escape(str(PACKAGE))}/libs/dicepick-lib(\w+)", linked)
        self.assertEqual(sorted(inside), ["csv", "gmp", "utf8proc"])
        self.assertNotRegex(linked, r"\slib(dicepick|gmp|csv|utf8proc)")
        notices = (PACKAGE / "libs/NOTICES.txt").read_text(encoding="utf-8")
        for part in *inside, "GNU LESSER GENERAL PUBLIC LICENSE":
            self.assertIn(part, notices)

    def test_a_type_checker_knows_the_options_and_the_results(self):
        right = [
            "import dicepick",
            "best = dicepick.pick([range(3), 'd6'], take=1, draws='half', with_=['a'])",
            "numbers: list[int] = best.pick",
            "chance = float(best.chance.win + dicepick.odds('d6').hands[0].sums[0].at_least)",
        ]
        wrong = [
            "dicepick.draft([[1], [2]], without=[1])",
            "dicepick.pick([[1], [2]], draws='rerol')",
            "dicepick.pick([[1], [2]], take='1')",
            "best.wnis",
            "text: str = best.wins",
        ]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "user.py").write_text("\n".join(right + wrong))
            command = ["mypy", "--strict", "--python-executable", sys.executable, "user.py"]
            said = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
        lines = [int(line) for line in re.findall(r"^user.py:(\d+): error", said, re.M)]
        self.assertEqual(lines, list(range(len(right) + 1, len(right + wrong) + 1)), said)

    def test_the_manual_shows_what_happens(self):
        page = (CHECKOUT / "docs/packages.md").read_text(encoding="utf-8")
        text = "\n".join(
            [dicepick.__doc__, *re.findall(r"^```pycon\n(.*?)^```", page, re.M | re.S)]
        )
        test = doctest.DocTestParser().get_doctest(text, {}, "packages.md", None, 0)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(CHECKOUT)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
        self.assertEqual((failed, tried > 10), (0, True))
