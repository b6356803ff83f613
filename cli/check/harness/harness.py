"""Calls a Python solution once. usage: harness.py CASE ANSWER (see harness.c)

With --check it only compiles the solution, and prints which interpreter this is.
"""

import __future__
import ast
import importlib.machinery
import operator
import site
import sys
import types
import warnings
from collections.abc import Sequence

SOURCE = "solution.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class InstalledPackages:
    """Python is started with -S, since the start-up hooks of installed packages can take longer
    than a case does. They run when an import first needs more than the standard library."""

    def find_spec(
        self, name: str, path: "Sequence[str] | None", _target: object = None
    ) -> "importlib.machinery.ModuleSpec | None":
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        site.main()
        return importlib.machinery.PathFinder.find_spec(name, path)


def parse() -> ast.Module:
    with open(SOURCE, encoding="utf-8") as file:
        return ast.parse(file.read(), SOURCE)


def print_error(error: BaseException) -> None:
    """Prints a traceback without the frames of this file."""
    import traceback  # slow to load, and seldom needed

    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == SOURCE]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    print("".join(lines), end="", file=sys.stderr)


def called_names(statement: ast.stmt) -> "set[str]":
    callees = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return {getattr(callee, "id", getattr(callee, "attr", "")) for callee in callees}


def without_trials(statements: "list[ast.stmt]") -> "list[ast.stmt]":
    """Drops the learner's own trial runs, which would take time and leave globals changed."""
    calls = [(statement, called_names(statement)) for statement in statements]
    runners = {"solution"}
    for _ in statements:
        runners |= {
            s.name for s, names in calls if isinstance(s, ast.FunctionDef) and names & runners
        }
    return [s for s, names in calls if isinstance(s, DEFINITIONS) or not names & runners]


def load() -> "tuple[types.ModuleType, list[BaseException]]":
    """Runs the top level a statement at a time, going on past those that read input or exit."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOURCE
    failures: "list[BaseException]" = []
    flags = 0
    for statement in without_trials(parse().body):
        try:
            code = compile(ast.Module([statement], []), SOURCE, "exec", flags)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, vars(module))
        except (Exception, SystemExit) as failure:
            failures.append(failure)
    return module, failures


def read_dice(path: str) -> "list[list[int]]":
    with open(path, encoding="ascii") as file:
        return [[int(face) for face in line.split()[1:]] for line in file.readlines()[1:]]


def describe(answer: object) -> str:
    if hasattr(answer, "tolist"):
        answer = answer.tolist()
    if isinstance(answer, (list, tuple)) and all(hasattr(item, "__index__") for item in answer):
        answer = [operator.index(item) for item in answer]
    return repr(answer)


def check() -> None:
    tree = parse()
    compile(tree, SOURCE, "exec")
    nodes = list(ast.walk(tree))
    if not any("solution" in (getattr(n, "name", ""), getattr(n, "id", "")) for n in nodes):
        raise NameError("name 'solution' is not defined")
    print(sys.executable)


def run(case_path: str, answer_path: str) -> None:
    dice = read_dice(case_path)
    module, failures = load()
    try:
        in_class = not hasattr(module, "solution") and hasattr(module, "Solution")
        owner = module.Solution() if in_class else module
        answer = describe(owner.solution(dice))
    except (NameError, AttributeError):
        for failure in failures:  # one of these may be why the name is missing
            print_error(failure)
        raise
    with open(answer_path, "w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(answer)


def main() -> int:
    arguments, sys.argv = sys.argv[1:], [SOURCE]
    warnings.simplefilter("ignore")
    site.setquit()
    sys.meta_path.append(InstalledPackages())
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
    sys.exit(main())
