"""Read the label: one column of classes, or a one-hot group of columns."""

import math
from collections import Counter
from itertools import compress
from typing import Optional

from onehot import categories_of, decode
from playground.reading import count, listed, on_lines
from playground.reading.cells import readings, word_in
from playground.reading.columns import (
    Column,
    Numbers,
    Words,
    is_mostly_distinct,
    note_spellings,
    read_column,
)
from playground.reading.table import Table

MOST_CLASSES = 100
BOOLEANS = {"false": 0, "true": 1}
TOTALS = {"total", "totals", "grand total", "sum", "合计", "总计"}
Labels = tuple[list[str], list[int]]  # The classes as spelled, and each row's class.


def bits_of(table: Table, position: int) -> list[int]:
    """A column as 0s and 1s, however they are spelled, or else nothing."""
    known = {}
    for cell in table.cells(position):
        if cell not in known:
            values = [*readings(cell).values(), BOOLEANS.get(cell.lower(), -1)]
            if values[0] not in (0, 1):
                return []
            known[cell] = int(values[0])
    return [known[cell] for cell in table.cells(position)]


def one_hot_group(table: Table, columns: list[int]) -> list[int]:
    """The last of these columns, if they put one 1 in each row. A few may have none."""
    ones, start = [0] * len(table.lines), len(columns)
    while 0 in ones and start > 1:
        more = [a + b for a, b in zip(ones, bits_of(table, columns[start - 1]))]
        if not more or 2 in more:
            break
        ones, start = more, start - 1
    others, group = columns[:start], columns[start:]
    if len(group) < 2 or ones.count(0) > (len(ones) / 20 if len(group) > 2 else 0):
        return []
    # A truth table, such as NOT's, may end so. But then its other inputs repeat.
    if (len(group) == 2 or len(ones) <= 16) and all(bits_of(table, i) for i in others):
        if len(set(zip(*[table.cells(i) for i in others]))) < len(ones):
            return []
    return group


def read_one_hot(table: Table, group: list[int]) -> Labels:
    names = listed([table.names[i] for i in group])
    table.notes.append(f"Took {names} as a one-hot label; --label changes that.")
    vectors = zip(*[bits_of(table, i) for i in group])
    hot = [decode(vector, group) if any(vector) else -1 for vector in vectors]
    skip_rows(table, [i == -1 for i in hot], "all 0s")
    used = categories_of(set(hot) - {-1})
    require_classes(table, names, len(used))
    return [table.names[i] for i in used], [used.index(i) for i in hot if i != -1]


def skip_rows(table: Table, is_gap: list[bool], gaps: str) -> None:
    skipped = list(compress(table.lines, is_gap))
    if skipped:
        rows = count(len(skipped), "row")
        table.notes.append(
            f"Skipped {rows} with no label ({gaps}): {on_lines(skipped)}."
        )
        table.keep([not gap for gap in is_gap])


def require_classes(table: Table, name: str, n_classes: int) -> None:
    if not 2 <= n_classes <= MOST_CLASSES:
        found = "only one class" if n_classes == 1 else f"{n_classes:,} classes"
        advice = " If the header is data, use --no-header." * bool(
            n_classes < 2 and table.header
        )
        raise ValueError(
            f"{table.name}: the label, {name}, has {found}, and it takes 2 to 100. "
            f"Choose another column with --label.{advice}"
        )


def drop_unlabelled(table: Table, position: int, where: str) -> None:
    counts = Counter(table.cells(position))
    gaps = [cell for cell in counts if cell in table.gaps]
    if not table.gaps.stated:
        if not any(readings(cell) for cell in counts):  # Among words, none is a class.
            gaps = [cell for cell in gaps if word_in(cell) != "none"]
        doubtful = [cell for cell in gaps if cell]
        if sum([counts[cell] for cell in doubtful]) > len(table.lines) / 10:
            raise ValueError(
                f"{where} is often '{doubtful[0]}', which could be a class or a gap. "
                f'--missing "{doubtful[0]}" skips those rows; --missing "" keeps them.'
            )
    is_gap = [cell in gaps for cell in table.cells(position)]
    skip_rows(table, is_gap, listed([cell or "empty" for cell in gaps]))


def read_labels(table: Table, position: int, chosen: bool) -> Labels:
    """`chosen` is whether the user named this column, and so vouches for it."""
    where = f"{table.name}: the label, {table.names[position]},"
    drop_unlabelled(table, position, where)
    if not table.lines:
        require_classes(table, table.names[position], 0)
    column = read_column(table, position)
    values = categories_of({value for value in column.values if value == value})
    is_words = isinstance(column, Words)
    has_fractions = not is_words and any([value % 1 for value in values])
    fewest = 2 if has_fractions else 40 if chosen else 4
    most = 10 if has_fractions else len(values) if chosen or is_words else 20
    if is_mostly_distinct(len(values), len(table.lines), fewest) or len(values) > most:
        vouch = f", or --label {position + 1} if these are" * (
            not chosen and not has_fractions
        )
        raise ValueError(
            f"{where} has {len(values):,} different values, so it looks like a "
            f"measurement or a name. Give --label a column of classes{vouch}."
        )
    spellings: dict[object, list[str]] = {value: [] for value in values}
    pairs = Counter(zip([v == v and v for v in column.values], table.cells(position)))
    for (value, cell), _ in pairs.most_common():
        if value is False:
            raise ValueError(f"{where} has '{cell}'. Name it as a gap with --missing.")
        spellings[value].append(cell)
        if has_fractions and len(spellings[value]) > 1:
            both = " and ".join(spellings[value])
            raise ValueError(f"{where} has {both}, which are equal. Respell one.")
    require_classes(table, column.name, len(values))
    note_spellings(table, column.name, spellings.values())
    number = {value: i for i, value in enumerate(values)}
    return [spellings[v][0] for v in values], [number[v] for v in column.values]


def check_odd_rows(
    table: Table, labels: list[int], features: list[Column], header: Optional[bool]
) -> None:
    """Refuse a header, a footnote or a row of totals that has passed for data."""
    sizes, lines = Counter(labels), table.lines
    lone = [lines[labels.index(label)] for label in sizes if sizes[label] == 1]
    lone = lone if len(labels) > max(4, len(sizes)) else []
    numbers = [feature.values for feature in features if isinstance(feature, Numbers)]
    is_odd = len(lone) == 1 and len(sizes) > 2
    if (
        is_odd
        and lone[0] == lines[0]
        and header is None
        and not (table.header and numbers)
    ):
        raise table.names_or_data(lines[0])
    if is_odd and lone[0] == lines[-1] > lines[-2] + 1:
        problem = "stands apart, with a label of its own. Delete it, or the line above"
        raise ValueError(f"{table.name}, line {lines[-1]} {problem}.")
    if word_in(table.chunks[0][-1].rpartition("\0")[2]) in TOTALS:
        sums = [
            x[-1] and math.isclose(x[-1], sum(x[:-1]), rel_tol=1e-3) for x in numbers
        ]
        if lines[-1] in lone or (sums and all(sums)):
            raise ValueError(f"{table.name}, line {lines[-1]} is totals. Delete it.")
    if lone:
        table.notes.append(f"Check {on_lines(lone)}: no other row has the same label.")
