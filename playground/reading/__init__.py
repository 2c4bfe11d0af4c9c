"""A file becomes a dataset: source, shape, table, then labels and features.

1. The shape is settled once, for FILE and the --predict file alike.
2. No guess changes the data.
3. What is ambiguous or rare is refused, by its line.
"""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def listed(items: Sequence[object], most: int = 8) -> str:
    shown = ", ".join([str(item) for item in items[:most]])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def on_lines(numbers: Sequence[int]) -> str:
    return ("line " if len(numbers) == 1 else "lines ") + listed(numbers)
