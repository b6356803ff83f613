"""Calls a Python solution once, as languages.def describes. The page runs this file too."""

import __future__
import ast
import importlib.machinery
import operator
import os
import site
import sys
import types
import warnings
from collections.abc import Callable, Iterator, Sequence

SOURCE = "solution.py"
SOURCE_PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), SOURCE)

# A loop of trial runs may have no other end.
MOST_SKIPS = 1000


class InstalledPackages:
    """Python is started with -S, since the start-up hooks of installed packages can take longer
    than a case does. They run when an import first needs more than the standard library."""

    def find_spec(
        self, name: str, path: "Sequence[str] | None", _target: object = None
    ) -> "importlib.machinery.ModuleSpec | None":
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        site.main()
        return importlib.machinery.PathFinder.find_spec(name, path)


def read_source() -> str:
    with open(SOURCE_PATH, encoding="utf-8") as file:
        return file.read()


def print_error(error: BaseException) -> None:
    """Prints a traceback without the frames of this file."""
    import linecache  # these are slow to load, and seldom needed
    import traceback

    linecache.cache[SOURCE] = (0, None, read_source().splitlines(True), SOURCE)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == SOURCE]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    print("".join(lines), end="", file=sys.stderr)


def own_parts(node: ast.AST) -> "Iterator[ast.AST]":
    """What a statement itself evaluates: not the statements or the lambdas inside it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.stmt, ast.Lambda)):
            yield child
            yield from own_parts(child)


def calls_solution(statement: ast.stmt) -> bool:
    callees = (part.func for part in own_parts(statement) if isinstance(part, ast.Call))
    return any(getattr(f, "id", getattr(f, "attr", "")) == "solution" for f in callees)


class TrialGuard(ast.NodeTransformer):
    """Puts each statement that calls `solution`, however deep, under `if __may_call__(line)`."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node, ast.stmt) or not calls_solution(node):
            return node
        test = ast.Call(ast.Name("__may_call__", ast.Load()), [ast.Constant(node.lineno)], [])
        return ast.fix_missing_locations(ast.copy_location(ast.If(test, [node], []), node))


class TopLevel:
    """Runs the file a statement at a time, going on past those that read input or exit. Unless told
    to, it skips the learner's own trial runs, which would take time and leave globals changed."""

    def __init__(self, skips_trials: bool) -> None:
        self.module = sys.modules["solution"] = types.ModuleType("solution")
        vars(self.module).update(__file__=SOURCE, __may_call__=self.may_call)
        self.skipped: "list[int]" = []
        self.failures: "dict[int, BaseException]" = {}
        self.is_skipping = skips_trials
        flags = 0
        for statement in TrialGuard().visit(ast.parse(read_source(), SOURCE)).body:  # type: ignore
            try:
                code = compile(ast.Module([statement], []), SOURCE, "exec", flags)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, vars(self.module))
            except GeneratorExit:
                pass
            except (Exception, SystemExit) as failure:
                self.failures[statement.lineno] = failure
        self.is_skipping = False

    def may_call(self, line: int) -> bool:
        if self.is_skipping:
            self.skipped.append(line)
            if len(self.skipped) > MOST_SKIPS:
                raise GeneratorExit  # which no `except Exception` catches
        return not self.is_skipping

    def notes(self) -> str:
        lines = {line: f"trial {line}" for line in self.skipped}
        for line, failure in self.failures.items():
            cause = f"{type(failure).__name__}: {failure}".rstrip(": ").splitlines()[0]
            lines[line] = f"failed {line} {cause[:150]}"
        return "".join(lines[line] + "\n" for line in sorted(lines)[:100])

    def solution(self) -> "Callable[[list[list[int]]], object]":
        in_class = not hasattr(self.module, "solution") and hasattr(self.module, "Solution")
        owner = self.module.Solution() if in_class else self.module
        return owner.solution  # type: ignore


def read_dice(line: str) -> "list[list[int]]":
    return [[int(face) for face in die.split(",")] for die in line.strip("[]\n").split("],[")]


def describe(answer: object) -> str:
    if hasattr(answer, "tolist"):
        answer = answer.tolist()
    if isinstance(answer, (list, tuple)) and all(hasattr(item, "__index__") for item in answer):
        answer = [operator.index(item) for item in answer]
    return repr(answer)


def check() -> None:
    tree = ast.parse(read_source(), SOURCE)
    compile(tree, SOURCE, "exec")
    nodes = list(ast.walk(tree))
    if not any("solution" in (getattr(n, "name", ""), getattr(n, "id", "")) for n in nodes):
        raise NameError("name 'solution' is not defined")
    print(sys.executable)


def call(case: str, write: "Callable[[str], None]", skips_trials: bool = True) -> None:
    top_level = TopLevel(skips_trials)
    write(top_level.notes())
    try:
        answer = top_level.solution()(read_dice(case))
    except (NameError, AttributeError):
        if top_level.skipped:  # a trial run may be what sets the name, as it would on the judge
            return call(case, write, skips_trials=False)
        for failure in top_level.failures.values():  # one of these may be why it is missing
            print_error(failure)
        raise
    write(top_level.notes() + "returned " + describe(answer))


def run(case_path: str, report_path: str) -> None:
    with open(case_path, encoding="ascii") as file:
        case = file.read()
    with open(report_path, "wb", buffering=0) as report:

        def write(text: str) -> None:
            report.seek(0)
            report.truncate()
            report.write(text.encode(errors="backslashreplace"))

        call(case, write)


def main(arguments: "list[str]") -> int:
    sys.argv = [SOURCE]
    warnings.simplefilter("ignore")
    site.setquit()
    try:
        if arguments == ["--check"]:
            check()
        else:
            run(*arguments)
    except Exception as error:
        print_error(error)
        return 1
    return 0


if __name__ == "__main__":
    sys.meta_path.append(InstalledPackages())
    sys.exit(main(sys.argv[1:]))
