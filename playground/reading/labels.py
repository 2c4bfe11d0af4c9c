"""Read the label: its classes as the file spells them, and each row's class."""

from collections import Counter
from itertools import compress
from typing import Any, Optional

from playground.reading import columns, count, listed, on_lines
from playground.reading.cells import LOOKALIKES, number_in, readings, word_in
from playground.reading.one_hot import hot_names
from playground.reading.table import Table

MOST_CLASSES = 100
OPPOSITES = str.maketrans("+正負", "-负负")
Labels = tuple[list[str], list[int]]


def read_one_hot(table: Table, group: list[str]) -> Labels:
    hot = hot_names(table, group)
    skip_rows(table, [not name for name in hot], "all 0s")
    classes = [name for name in group if name in hot]
    require_classes(table, listed(group), len(classes))
    return classes, [classes.index(name) for name in hot if name]


def read_labels(table: Table, name: str, chosen: bool) -> Labels:
    """`chosen` is whether the user named this column, and so vouches for it."""
    skip_unlabelled(table, name)
    column = columns.read_column(table, name)
    known = dict(zip(table.cells(name), column.values))
    spellings = columns.spellings_of({c: known[c] for c in table.distinct(name)})
    values = sorted(spellings)
    if len(values) > most_classes(values, len(table.lines), chosen):
        advice = "Give --label a column of classes"
        if len(values) <= most_classes(values, len(table.lines), chosen=True):
            advice += f", or --label {table.names.index(name) + 1} if these are"
        raise ValueError(
            f"{table.name}: the label, {name}, has {len(values):,} different values, "
            f"so it looks like a measurement or a name. {advice}."
        )
    require_classes(table, name, len(values))
    columns.note_spellings(table, name, spellings.values())
    number = {value: i for i, value in enumerate(values)}
    return [spellings[v][0] for v in values], [number[v] for v in column.values]


def class_of(cell: str, classes: list[str]) -> Optional[int]:
    """Which of training's classes a cell of another file spells, if any."""
    if cell in classes:
        return classes.index(cell)
    meaning = number_in if readings(cell) else word_in
    same = [i for i, name in enumerate(classes) if meaning(name) == meaning(cell)]
    return same[0] if len(same) == 1 else None  # Several, if they stayed apart.


def with_positive_last(found: Labels, positive: Optional[str]) -> Labels:
    """Of two classes, the second is the one that a score above 0 means."""
    classes, labels = found
    if positive is None:
        is_first = len(classes) == 2 and is_plus_and_minus(*classes)
    elif len(classes) > 2:
        raise ValueError("--positive needs two classes. With more, the top score wins.")
    elif class_of(positive, classes) is None:
        problem = f"there is no class '{positive}'. The classes are {listed(classes)}"
        raise ValueError(f"--positive: {problem}.")
    else:
        is_first = class_of(positive, classes) == 0
    return (classes[::-1], [1 - label for label in labels]) if is_first else found


def is_plus_and_minus(first: str, second: str) -> bool:
    """As + and - are, or 正例 and 负例, which sort with the positive one first."""
    first, second = [word_in(name).translate(LOOKALIKES) for name in [first, second]]
    is_positive = "+" in first or "正" in first
    return is_positive and first.translate(OPPOSITES) == second.translate(OPPOSITES)


def most_classes(values: list[Any], n_rows: int, chosen: bool) -> float:
    """With more different values than this, a column is measurements or names."""
    is_numbers = isinstance(values[0], float)
    if is_numbers and any(value % 1 for value in values):
        return min(10, max(2, n_rows / 2))
    if chosen:
        return max(40, n_rows / 2)
    return min(20, max(4, n_rows / 2)) if is_numbers else max(4, n_rows / 2)


def require_classes(table: Table, name: str, n_classes: int) -> None:
    if not 2 <= n_classes <= MOST_CLASSES:
        found = "only one class" if n_classes == 1 else f"{n_classes:,} classes"
        advice = "Choose another column with --label."
        if n_classes == 1 and table.header:
            advice += " If the header is data, use --no-header."
        problem = f"the label, {name}, has {found}, and it takes 2 to 100"
        raise ValueError(f"{table.name}: {problem}. {advice}")


def skip_unlabelled(table: Table, name: str) -> None:
    counts, mark = Counter(table.cells(name)), table.decimal_mark
    gaps = [
        c for c in counts if c in table.gaps or number_in(c, mark) in table.gaps.numbers
    ]
    if not table.gaps.stated:
        if not any(readings(cell) for cell in counts):  # Among words, none is a class.
            gaps = [cell for cell in gaps if word_in(cell) != "none"]
        doubtful = [cell for cell in gaps if cell]
        if sum([counts[cell] for cell in doubtful]) > len(table.lines) / 10:
            raise ValueError(
                f"{table.name}: the label, {name}, is often '{doubtful[0]}', which "
                f'could be a class or a gap. --missing "{doubtful[0]}" skips those '
                "rows; --missing= keeps them."
            )
    is_gap = [cell in gaps for cell in table.cells(name)]
    skip_rows(table, is_gap, listed([cell or "empty" for cell in gaps]))


def skip_rows(table: Table, is_gap: list[bool], gaps: str) -> None:
    if all(is_gap):
        raise ValueError(f"{table.name}: no row has a label. Choose one with --label.")
    skipped = list(compress(table.lines, is_gap))
    if skipped:
        rows = f"{count(len(skipped), 'row')} with no label ({gaps})"
        table.notes.append(f"Skipped {rows}: {on_lines(skipped)}.")
        table.keep([not gap for gap in is_gap])
