"""A file becomes a dataset: source, table, then labels and features.

What the cells mean is settled by the rules in docs/tables.md, and by no others. A table
that they do not settle is refused with a question.
"""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Sequence[object], most: int = 8) -> str:
    shown = ", ".join([str(item) for item in items[:most]])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def on_lines(numbers: Sequence[int]) -> str:
    return ("line " if len(numbers) == 1 else "lines ") + listed(numbers)
