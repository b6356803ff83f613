"""Each limit is met exactly, and is refused within a cap on memory and processor time that the
dice it asks for would not fit in."""

import json
import random
import resource
from pathlib import Path
from unittest import main

from support.command import PROGRAM, CommandTest

MIB = 1 << 20
# A sanitizer reserves terabytes of addresses, and runs many times slower.
IS_SANITIZED = any(mark in Path(PROGRAM).read_bytes() for mark in [b"__asan_init", b"__tsan_init"])


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (200 * MIB, 200 * MIB))


def lines(pattern, count):
    return "".join(pattern.format(number) + "\n" for number in range(count))


class Limits(CommandTest):
    def assert_refused(self, code, text, *arguments):
        error = self.refusal("show", *arguments, stdin=text, preexec_fn=cap)
        self.assertEqual(error["code"], code, text[:40])

    def assert_read(self, last_die, text, *arguments):
        """Reads without printing the pool: the hand is one die of it."""
        hands = ("versus", f"#{last_die}", "0", "--dice", "-", "--threads", "1")
        self.answer(*hands, *arguments, stdin=text, preexec_fn=cap)

    def test_dice(self):
        for pattern in ["[1,{}],", "1 {}", "p{}: d6", "p{},1,2", '{{"faces":[{}]}}']:
            self.assert_read(10_000, lines(pattern, 10_000))
            self.assert_refused("too-many-dice", lines(pattern, 10_001))
        self.assert_refused("too-many-dice", "[" + "[1]," * 4_000_000)
        self.assert_refused("too-many-dice", "99999999999999999999 x d100000")
        self.assert_refused("too-many-dice", lines("p{},1", 10_001), "--dice-in", "records")

    def test_faces(self):
        for start, face, end in [("[[", "1,", "]]"), ("", "1 ", ""), ("a,", "1,", "")]:
            self.assert_read(1, start + face * 100_000 + end)
            self.assert_refused("too-many-faces", start + face * 100_001 + end)
        self.assert_refused("too-many-faces", "d{1..1000000000}")
        self.assert_refused("too-many-faces", "a,1\n" * 100_001, "--dice-in", "records")

    def test_tables(self):
        self.assert_refused("table-too-large", "a," + "1," * 4_000_000)
        self.assert_refused("table-too-large", "a,b\n" + "1,2\n" * 2_000_000)

    def test_a_wide_row_above_many_short_ones_is_not_quadratic(self):
        header = "name,g1,g2," + "note," * 100_000 + "\n"
        self.assert_refused("too-many-dice", header + lines("p{},1,2", 100_000))

    def test_a_few_bytes_cannot_ask_for_gigabytes(self):
        self.assert_refused("memory-limit", lines("d{{{0}..99999}}", 10_000))
        self.assert_refused("memory-limit", lines("2d50000+{}", 10_000))
        self.assert_refused("too-many-outcomes", "(10000d100000)")

    def test_a_long_log_stops_at_the_memory_limit(self):
        for row in ["1,p,MID,A,55,1\n", '{"name":"p","points":1}\n']:
            log = "round,name,role,club,price,points\n" * (row[0] != "{")
            log += row * (63 * MIB // len(row))
            self.assert_refused("memory-limit", log, "--faces", "points", "--memory-limit", "32M")

    def test_a_sum_with_too_many_totals_is_not_worked_out(self):
        seeded = random.Random(1)
        dice = [f"d{seeded.sample(range(10**8), 3_000)}" for _ in range(2)]
        self.assert_refused("too-many-faces", "x: " + "+".join(dice))

    def test_maps_of_weights_are_not_counted_as_dice(self):
        self.assert_read(2_600, json.dumps([dict.fromkeys(range(100), 1)] * 2_600))

    def test_equal_dice_share_their_faces(self):
        self.assert_read(10_000, "10000d100000")
        self.assert_read(10_000, lines("p{}: d100000", 10_000))

    def test_the_sum_of_sizes(self):
        self.assert_read(4_611, "4611 x 1000000000 0.000001")
        self.assert_refused("sum-out-of-range", "4612 x 1000000000 0.000001")

    def test_nesting(self):
        self.assert_read(1, "[" * 32 + "1" + "]" * 32)
        self.assert_read(1, "(" * 32 + "d6" + ")" * 32)
        for opener in ["[", "(", '{"a":', "List.of("]:
            self.assert_refused("too-deep", opener * 33)
            self.assert_refused("too-deep", opener * 1_000_000)

    def test_names(self):
        self.assert_read(1, "가" * 200 + ": 1")
        self.assert_refused("name-too-long", "a" + "\u0301\u0323" * 1_000_000 + ": 1")

    def test_bytes(self):
        largest = "[[1],[2]]".ljust(64 * MIB)
        self.assert_read(2, largest)
        self.assert_refused("input-too-large", largest + " ")


if __name__ == "__main__":
    main()
