"""Refuse a row of totals, or a second header, that has passed for data."""

from collections import Counter

from playground.reading import on_lines
from playground.reading.cells import word_in
from playground.reading.table import Table

TOTALS = {"total", "totals", "grand total", "sum", "average", "mean", "合计", "总计"}


def refuse_totals(table: Table) -> None:
    """The last row is totals if its first cell says so, and no other row's does."""
    *above, last = table.cells(table.names[0])
    if word_in(last) in TOTALS and last not in above:
        advice = "Delete it, or move it up if it is data."
        raise ValueError(f"{table.name}, line {table.lines[-1]} is totals. {advice}")


def refuse_second_header(table: Table, labels: list[int]) -> None:
    """From 20 rows up, that is a first row which alone makes a third class."""
    if len(labels) >= 20 and len(set(labels)) > 2 and labels.count(labels[0]) == 1:
        advice = "Say which with --header or --no-header."
        if table.header:
            advice = "Delete it if it is a second header, or keep it with --header."
        problem = "could be names or data, since no other row has its label"
        raise ValueError(f"{table.name}, line {table.lines[0]} {problem}. {advice}")


def note_lone_rows(table: Table, labels: list[int]) -> None:
    alone = [label for label, size in Counter(labels).items() if size == 1]
    lines = [table.lines[labels.index(label)] for label in alone]
    if 0 < len(lines) < len(labels) and len(labels) > 4:  # Not in a truth table.
        table.notes.append(f"Check {on_lines(lines)}: no other row has the same label.")
