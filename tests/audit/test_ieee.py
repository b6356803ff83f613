"""The library refuses to compile with arithmetic that its proofs do not hold for."""

import os
import platform
import subprocess
import unittest


def compile_with(*flags):
    command = [os.environ.get("CC", "cc"), "-std=c17", "-fsyntax-only", "-Isrc", *flags]
    return subprocess.run(
        [*command, "-D_XOPEN_SOURCE=700", "src/rounding/ball.c"], capture_output=True, text=True
    )


class Arithmetic(unittest.TestCase):
    def assert_refused(self, *flags):
        done = compile_with(*flags)
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("proofs need IEEE arithmetic", done.stderr)

    def test_fused_products_are_taken(self):
        done = compile_with("-O3", "-ffp-contract=on")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_fast_math_is_refused(self):
        for flag in "-ffast-math", "-Ofast", "-ffinite-math-only":
            with self.subTest(flag=flag):
                self.assert_refused(flag)

    @unittest.skipUnless(platform.machine() == "x86_64", "needs an x87")
    def test_excess_precision_is_refused(self):
        self.assert_refused("-mfpmath=387", "-mno-sse")


if __name__ == "__main__":
    unittest.main()
