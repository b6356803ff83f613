"""What pick says of pools that only the bound can take."""

import json
import unittest

from support.command import NO_TIME, CommandTest


class LargePoolTest(CommandTest):
    def pool(self, family, count, seed=1):
        arguments = "--family", family, "--n", str(count), "--seed", str(seed), "--count", "1"
        return self.output("gen", *arguments)

    def test_the_answer_does_not_depend_on_threads_or_counts(self):
        pool = self.pool("balanced", 300)
        one = self.answer("pick", "--threads", "1", "--top", "3", stdin=pool)
        two = self.answer("pick", "--threads", "2", "--top", "3", stdin=pool)
        self.assertTrue(one["proved"])
        self.assertEqual(one["ranking"], two["ranking"])
        self.assertEqual(int(one["total"]), 6**300)
        read = self.answer("pick", "--counts", "never", stdin=pool)
        self.assertEqual((read["pick"], read["wins"]), (one["pick"], None))
        self.assertLessEqual(abs(read["score"] - one["score"]), read["chance_error"])

    def test_a_nearly_certain_win_is_proved_and_not_shown_as_certain(self):
        text = self.output("pick", stdin=self.pool("two-valued", 60))
        self.assertRegex(text, r"Win +1 - \d\.\d×10\^-\d\d ")
        self.assertIn("Proved", text)

    def test_certain_wins_and_losses_go_to_the_first_such_pick(self):
        pool = json.dumps([[1, 2]] * 300 + [[5, 6 + die] for die in range(300)])
        won = self.answer("pick", "--take", "3", "--against", "10", stdin=pool)
        self.assertEqual((won["pick"], won["score"]), ([1, 301, 302], 1))
        lost = self.answer("pick", "--take", "2", stdin=pool)
        self.assertEqual((lost["pick"], lost["wins"], lost["proved"]), ([1, 2], "0", True))

    def test_a_hard_pool_gets_its_best_so_far_and_the_headroom(self):
        pool = self.pool("rare", 80)
        answer = self.answer("pick", *NO_TIME, stdin=pool, status=3)
        self.assertFalse(answer["proved"])
        self.assertEqual(len(answer["pick"]), 40)
        self.assertTrue(0 < answer["headroom"] <= 1)

    def test_counts_that_do_not_fit_are_left_out_unless_insisted_on(self):
        pool = self.pool("uniform", 2000)
        answer = self.answer("pick", "--memory-limit", "24M", stdin=pool)
        self.assertEqual((answer["proved"], answer["wins"]), (True, None))
        error = self.refusal("pick", "--memory-limit", "24M", "--counts", "always", stdin=pool)
        self.assertEqual(error["code"], "memory-limit")

    def test_counts_that_would_take_an_hour_are_refused_at_once(self):
        pool = json.dumps([[0, die, 3 * die + 1] for die in range(10_000)])
        limits = *NO_TIME, "--memory-limit", "1000000G", "--threads", "1"
        error = self.refusal("pick", *limits, "--counts", "always", stdin=pool)
        self.assertEqual(error["code"], "time-limit")
        self.assertIn("would take about", error["message"])


if __name__ == "__main__":
    unittest.main()
