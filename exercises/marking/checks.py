"""A check is some code, and the value that it should give."""

import ast
import doctest
import math
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple


class Check(NamedTuple):
    expression: str
    expected: Any
    setup: str = ""  # Lines to run first.


def examples_in(docstring: str) -> list[Check]:
    """A docstring's examples, or none at all if they cannot be read."""
    checks, setup = [], ""
    try:
        for example in doctest.DocTestParser().get_examples(docstring):
            if example.want:
                expected = ast.literal_eval(example.want)
                checks.append(Check(example.source.rstrip(), expected, setup))
            else:
                setup += example.source
    except (SyntaxError, ValueError):
        return []
    return checks


def plain(value: Any) -> Any:
    """Make any number a float, any sequence a list, and anything else its text."""
    if hasattr(value, "tolist"):  # An array, or one of numpy's numbers.
        value = value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, (str, Mapping, Set)):
        return [plain(entry) for entry in value]
    return repr(value)


def is_close(got: Any, expected: Any, tolerance: float = 1e-6) -> bool:
    """Are two plain values equal but for rounding, or two errors of one kind?"""
    if type(got) is not type(expected):
        return False
    if isinstance(expected, float):
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
    if isinstance(expected, list):
        entries = [is_close(a, b, tolerance) for a, b in zip(got, expected)]
        return len(got) == len(expected) and all(entries)
    return isinstance(expected, BaseException) or got == expected
