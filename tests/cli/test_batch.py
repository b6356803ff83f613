"""--batch: a line in, a line out."""

import json
import random
import signal
import subprocess
import unittest

from support.command import FIRST_EXAMPLE, NO_TIME, PROGRAM, SLOW_POOL, CommandTest, environment


def random_pool(rng):
    count = rng.choice([2, 2, 4, 6, 10, 12])
    return json.dumps([[rng.randint(1, 30) for _ in range(6)] for _ in range(count)])


def without_stats(answer):
    return {key: value for key, value in answer.items() if key != "stats"}


class BatchTest(CommandTest):
    def batch(self, text, *arguments, status=0):
        output = self.output("pick", "--batch", *arguments, stdin=text, status=status)
        return [without_stats(json.loads(line)) for line in output.splitlines()]

    def test_answers_keep_their_order_on_any_number_of_threads(self):
        rng = random.Random(1)
        pools = [random_pool(rng) for _ in range(20)]
        alone = [without_stats(self.answer("pick", pool)) for pool in pools]
        order = rng.choices(range(len(pools)), k=3000)
        for threads in ("1", "2", "7"):
            answers = self.batch("".join(pools[i] + "\n" for i in order), "--threads", threads)
            self.assertEqual(answers, [alone[i] for i in order])

    def test_long_answers_keep_their_order_too(self):
        answers = self.batch("12d2\n2d2\n" * 20, "--all", "--threads", "3")
        self.assertEqual([len(answer["ranking"]) for answer in answers], [924, 2] * 20)

    def test_a_bad_line_gets_its_error_in_its_place(self):
        answers = self.batch(f"3d6\n{FIRST_EXAMPLE}\n\n[[1,2],[3,?]]\n2d6", status=2)
        lines = [answer.get("error", {}).get("line") for answer in answers]
        self.assertEqual(lines, [1, None, 3, 4, None])
        self.assertEqual((answers[1]["pick"], answers[3]["error"]["column"]), ([1, 4], 11))

    def test_windows_text_and_empty_input_are_fine(self):
        self.assertEqual(len(self.batch(f"\ufeff{FIRST_EXAMPLE}\r\n{FIRST_EXAMPLE}\r\n")), 2)
        self.assertEqual(self.batch(""), [])

    def test_a_line_past_the_limit_is_refused_alone(self):
        answers = self.batch("[[1],[2]]" + " " * (65 << 20) + "\n2d6\n", status=2)
        self.assertEqual(["error" in answer for answer in answers], [True, False])

    def test_bad_input_outweighs_a_missing_proof(self):
        hurried = ("--method", "histogram", *NO_TIME)
        self.batch(f"2d6\n{SLOW_POOL}\n", *hurried, status=3)
        self.batch(f"3d6\n{SLOW_POOL}\n", *hurried, status=2)

    def test_what_cannot_be_a_batch_is_refused(self):
        self.assertEqual(self.refusal("pick", "--batch", "2d6")["code"], "wrong-arguments")
        self.assertIn("--format json", self.complaint("pick", "--batch", "--format", "csv"))

    def test_it_answers_before_the_next_line_and_stops_on_ctrl_c(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        signal.alarm(60)
        self.addCleanup(signal.alarm, 0)
        with subprocess.Popen([PROGRAM, "pick", "--batch"], env=environment(), **pipes) as process:
            for typed, pick in ((b"[[1],[2]]\n[[4]", [2]), (b",[3]]\n", [1])):
                process.stdin.write(typed)
                self.assertEqual(json.loads(process.stdout.readline())["pick"], pick)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
