"""Run an exercise's examples, and say what is wrong with the first that fails."""

import ast
import contextlib
import doctest
import inspect
import io
import math
import re
import traceback
from pathlib import Path
from typing import Any, NamedTuple

from exercises.marking import answers
from exercises.marking.hints import MISTAKES


class Mark(NamedTuple):
    brief: str = ""
    problem: str = ""  # Empty if it is solved.
    hint: str = ""  # If the problem is a well-known one.


def mark_file(path: Path, exercises: list[str]) -> dict[str, Mark]:
    names: dict[str, Any] = {"__name__": path.stem}
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(compile(path.read_bytes(), str(path), "exec"), names)
    except BaseException as error:  # Even Ctrl-C, to show where a loop was stuck.
        at_fault = []  # Nothing in the file can be marked, so put that one first.
        if isinstance(error, SyntaxError):
            above = path.read_text("latin-1").split("\n")[: error.lineno]
            defined = re.findall(r"(?m)^def (\w+)", "\n".join(above))
            at_fault = [name for name in defined[-1:] if name in exercises]
        return dict.fromkeys(at_fault + exercises, Mark(problem=blame(error, path)))
    return {name: mark(name, names, path) for name in exercises}


def mark(name: str, names: dict[str, Any], path: Path) -> Mark:
    brief = inspect.getdoc(names[name]) or "" if name in names else ""
    examples = doctest.DocTestParser().get_examples(brief)
    if not examples:
        return Mark(problem=f"{name} or its docstring is gone: see `git diff`.")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        results = run(examples, names)
    for example, result in zip(examples, results):
        if isinstance(result, BaseException):
            got = blame(result, path)
        elif example.want and not is_close(result, ast.literal_eval(example.want)):
            got = repr(result)
        else:
            continue
        problem = f"Tried:    {example.source}Expected: {example.want or 'no error'}"
        problem = f"{problem.rstrip()}\nGot:      {got}"
        if printed.getvalue():
            problem += f"\nPrinted:\n{printed.getvalue()[:2000].rstrip()}"
        return Mark(
            brief.partition(">>>")[0].rstrip(),
            problem,
            diagnosis(name, examples, results),
        )
    return Mark(brief)


def run(examples: list[doctest.Example], names: dict[str, Any]) -> list[Any]:
    """The value of each example, up to the first that raises an error."""
    names = dict(names)
    results: list[Any] = []
    for example in examples:
        try:
            mode = "eval" if example.want else "exec"
            results.append(eval(compile(example.source, "<example>", mode), names))
        except BaseException as error:
            return [*results, error]
    return results


def is_close(got: Any, wanted: Any) -> bool:
    """Equal but for rounding. A tuple does for a list, and 1 for 1.0."""
    if isinstance(wanted, BaseException):
        return type(got) is type(wanted)
    try:
        if isinstance(wanted, (list, tuple)):
            pairs = zip(got, wanted)
            return len(got) == len(wanted) and all([is_close(*pair) for pair in pairs])
        return got is wanted or math.isclose(got, wanted, rel_tol=1e-6, abs_tol=1e-9)
    except (TypeError, OverflowError):
        return False


def blame(error: BaseException, path: Path) -> str:
    """Name an error, with the line of the learner's file that it came from."""
    what = f"{type(error).__name__}: {error}".rstrip(": ")
    if isinstance(error, NotImplementedError):
        what = "nothing, since it is not written yet"
    frames = traceback.extract_tb(error.__traceback__)
    places = [(f.lineno, f.line) for f in frames if f.filename == str(path)]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        what, places = (
            f"{type(error).__name__}: {error.msg}",
            [(error.lineno, error.text)],
        )
    if not places:
        return f"{what}\n  Check what your function takes, and what it returns."
    number, line = places[-1]
    return f"{what}\n  in your {path.name}, line {number}: {(line or '').strip()}"


def answer(name: str) -> str:
    return inspect.getsource(getattr(answers, name))


def diagnosis(name: str, examples: list[doctest.Example], results: list[Any]) -> str:
    """The hint for a usual mistake that gives just these results, if there is one."""
    for example, result in zip(examples, results):
        is_none = result is None or (isinstance(result, tuple) and None in result)
        if example.want and is_none or "NoneType" in str(result):
            return "Your function gave None. Does every path `return` its answer?"
    for mistake in MISTAKES:
        if mistake.exercise == name:
            names = dict(vars(answers))
            exec(answer(name).replace(mistake.right, mistake.wrong), names)
            if is_close(results, run(examples, names)):
                return mistake.hint
    return ""
