"""Mark a file of exercises: try each one's checks, and explain the first that fails."""

import inspect
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from exercises.marking import answers
from exercises.marking.cases import cases_for
from exercises.marking.checks import Check, examples_in, is_close, plain
from exercises.marking.hints import GAVE_NONE, MISTAKES, NEARLY
from exercises.marking.running import Names, Objection, Outcome, attempt, evaluate, load

PRINTED_LINES = 20  # Any more would push the mark off the screen.


class Mark(NamedTuple):
    brief: str = ""
    problem: str = ""  # Empty if it is solved.
    hint: str = ""  # If the problem is a well-known one.
    was_stopped: bool = False


def mark_file(path: Path, exercises: list[str]) -> dict[str, Mark]:
    names: Names = {"__name__": path.stem}
    loading = attempt(path, load, path, names)
    if isinstance(loading.value, BaseException):
        return mark_broken_file(path, exercises, loading)
    marks = {}
    for name in exercises:
        marks[name] = mark(name, names, path)
        if marks[name].problem:  # Do not blame a later exercise for this one's fault.
            names[name] = unsolved(name)
    return marks


def mark_broken_file(
    path: Path, exercises: list[str], loading: Outcome
) -> dict[str, Mark]:
    """Nothing in it can be marked. The exercise with a syntax error comes first."""
    at_fault = []
    if isinstance(loading.value, SyntaxError):
        above = path.read_text("latin-1").split("\n")[: loading.value.lineno]
        defined = re.findall(r"(?m)^def (\w+)", "\n".join(above))
        at_fault = [name for name in defined[-1:] if name in exercises]
    failed = failure("", f"running {path.name}", "no error", loading)
    return dict.fromkeys(at_fault + exercises, failed)


def unsolved(name: str) -> Callable[..., None]:
    def refuse(*arguments: Any, **keywords: Any) -> None:
        raise Objection(f"nothing yet: it calls {name}, so solve that first")

    return refuse


def mark(name: str, names: Names, path: Path) -> Mark:
    docstring = inspect.getdoc(names[name]) or "" if name in names else ""
    examples = examples_in(docstring)
    if not examples:
        return Mark(problem=f"{name} or its docstring is damaged: see `git diff`.")
    for check in examples + cases_for(name):
        outcome = attempt(path, evaluate, check, name, names)
        if not is_close(outcome.value, plain(check.expected)):
            brief = docstring.partition(">>>")[0].rstrip()
            tried = check.setup + check.expression
            failed = failure(brief, tried, repr(check.expected), outcome)
            hint = general_hint(check, outcome)
            if not hint and not failed.was_stopped:
                hint = usual_mistake(name, names, path, [check, *examples])
            return failed._replace(hint=hint)
    return Mark()


def failure(brief: str, tried: str, expected: str, outcome: Outcome) -> Mark:
    tried = tried.replace("\n", "\n          ")
    problem = f"Tried:    {tried}\nExpected: {expected}\nGot:      {outcome.text}"
    if outcome.printed:
        first_lines = outcome.printed.rstrip().splitlines()[:PRINTED_LINES]
        problem += "\nPrinted:\n" + "\n".join(first_lines)
    was_stopped = isinstance(outcome.value, KeyboardInterrupt)
    return Mark(brief, problem, was_stopped=was_stopped)


def general_hint(check: Check, outcome: Outcome) -> str:
    if "None" in str(outcome.value):
        return GAVE_NONE
    if is_close(outcome.value, plain(check.expected), tolerance=0.0005):
        return NEARLY
    return ""


def usual_mistake(name: str, names: Names, path: Path, checks: list[Check]) -> str:
    """The hint for a mistake that does just what this work does, if there is one."""

    def behaves_like(mistaken: Names) -> bool:
        for check in checks:
            got = attempt(path, evaluate, check, name, names)
            usual = attempt(path, evaluate, check, name, mistaken)
            if not is_close(got.value, usual.value):
                return False
        return True

    for mistake in MISTAKES:
        if mistake.exercise == name:
            mistaken = dict(vars(answers))
            exec(answer(name).replace(mistake.right, mistake.wrong), mistaken)
            if behaves_like(mistaken):
                return mistake.hint
    return ""


def answer(name: str) -> str:
    return inspect.getsource(getattr(answers, name))
