"""Run a learner's code, and say what came of it."""

import inspect
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from exercises.marking import guard
from exercises.marking.checks import Check, plain

Names = dict[str, Any]


class Outcome(NamedTuple):
    value: Any  # A plain value, or the error that was raised.
    text: str  # The same, for the learner to read.
    printed: str


class Objection(BaseException):
    """The marker's own error. A learner's `except Exception` does not catch it."""


def attempt(path: Path, function: Callable[..., Any], *arguments: Any) -> Outcome:
    """Call something that runs code from the learner's file, whatever that does."""
    screen = guard.Screen()
    try:
        with guard.unattended(screen), guard.time_limit():
            result = function(*arguments)
            value, text = plain(result), shortened(result)
    except BaseException as error:
        value, text = error, "\n".join([what(error), *where(error, path)])
    return Outcome(value, text, screen.getvalue())


def load(path: Path, names: Names) -> None:
    exec(compile(path.read_bytes(), str(path), "exec"), names)


def evaluate(check: Check, name: str, names: Names) -> Any:
    names = {**names, name: watched(names[name])}
    exec(check.setup, names)
    return eval(check.expression, names)


def watched(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, but it objects if a call changes an argument."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        originals = [shortened(argument) for argument in arguments]
        result = function(*arguments, **keywords)
        for original, argument in zip(originals, arguments):
            if shortened(argument) != original:
                raise Objection(
                    f"it changed its argument {original} to {shortened(argument)}\n"
                    "  Whoever calls it may still need that list. Build a new one,\n"
                    "  or change a copy: list(row) copies one row."
                )
        if inspect.isfunction(result):  # As kernel_classifier's is.
            return watched(result)
        return result

    return call


def shortened(value: Any) -> str:
    text = repr(value)
    if len(text) > guard.CHARACTERS:
        return text[: guard.CHARACTERS] + "..."
    return text


def what(error: BaseException) -> str:
    if isinstance(error, Objection):
        return str(error)
    if isinstance(error, NotImplementedError):
        return "nothing, since it is not written yet"
    if isinstance(error, KeyboardInterrupt):
        return "nothing: it ran on until it was stopped. Does a loop never end?"
    if isinstance(error, EOFError):
        return "nothing: the marker cannot answer input() or breakpoint(). Try print()."
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return f"{type(error).__name__}: {error}".rstrip(": ")


def where(error: BaseException, path: Path) -> list[str]:
    """The lines of the learner's file that led to an error, each once."""
    places = {}
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename == str(path):
            places[frame.lineno] = frame.line
    if isinstance(error, SyntaxError) and error.filename == str(path):
        places[error.lineno] = error.text
    lines = []
    for number, code in places.items():
        lines.append(f"  in your {path.name}, line {number}: {(code or '').strip()}")
    if not lines and not isinstance(error, Objection):
        return ["  Check what your function takes, and what it returns."]
    return lines
