"""Runs the harness again and again in one interpreter, which takes seconds to start, and undoes
between runs what solutions are apt to change."""

import builtins
import gc
import importlib
import json
import os
import sys
import tempfile
from pathlib import Path

harness = importlib.import_module("harness")

BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
DESCRIPTORS = [os.open(os.devnull, os.O_RDONLY), os.dup(1), os.dup(2)]


def reset() -> None:
    sys.modules.pop("solution", None)
    sys.stdin = sys.stdout = sys.stderr = sys.__stderr__
    gc.collect()  # now, as a file that the last run opened closes its descriptor
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    for number, descriptor in enumerate(DESCRIPTORS):
        os.dup2(descriptor, number)
    sys.stdin = open(0, closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
    os.chdir(tempfile.mkdtemp())


def run(dice: "str | None" = None) -> str:
    """Returns the exit status and the report, as JSON."""
    reset()
    streams = sys.stdout, sys.stderr
    case, report = Path("/tmp/case"), Path("/tmp/report")
    case.write_text(dice or "")
    report.write_text("")
    try:
        status = harness.main([str(case), str(report)] if dice else ["--check"])
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    for stream in streams:
        if not stream.closed:
            stream.flush()
    return json.dumps([status, report.read_text("utf-8")])
