"""Read the label: one column of classes, or a one-hot group of columns."""

from collections import Counter
from itertools import compress
from typing import Optional

from onehot import categories_of, decode
from playground.reading import count, listed, on_lines
from playground.reading.cells import readings, word_in
from playground.reading.columns import (
    Words,
    is_mostly_distinct,
    note_spellings,
    read_column,
)
from playground.reading.table import Table

MOST_CLASSES = 100
BITS = {"0": 0, "1": 1, "0.0": 0, "1.0": 1, "false": 0, "true": 1}
TOTALS = {"total", "totals", "grand total", "sum", "合计", "总计"}
Labels = tuple[list[str], list[int]]  # The classes as spelled, and each row's class.


def is_bits(table: Table, position: int) -> bool:
    return all(cell.lower() in BITS for cell in table.cells(position))


def one_hot_group(table: Table, columns: list[int]) -> list[int]:
    """The last of these columns, if they put one 1 in each row. A few may have none."""
    ones, start = [0] * len(table.lines), len(columns)
    while 0 in ones and start > 1 and is_bits(table, columns[start - 1]):
        more = [
            n + BITS[c.lower()] for n, c in zip(ones, table.cells(columns[start - 1]))
        ]
        if 2 in more:
            break
        ones, start = more, start - 1
    others, group = columns[:start], columns[start:]
    if len(group) == 2 and all([is_bits(table, i) for i in others]):
        if len(set(zip(*[table.cells(i) for i in others]))) < len(ones):
            return []  # A truth table for NOT: its last input tells rows apart.
    most_without = len(ones) / 20 if len(group) > 2 else 0
    return group if len(group) > 1 and ones.count(0) <= most_without else []


def read_one_hot(table: Table, group: list[int]) -> Labels:
    names = [table.names[i] for i in group]
    table.notes.append(
        f"Took {listed(names)} as a one-hot label; --label changes that."
    )
    vectors = (
        [BITS[c.lower()] for c in row] for row in zip(*[table.cells(i) for i in group])
    )
    hot = [decode(vector, group) if any(vector) else -1 for vector in vectors]
    skip_rows(table, [i == -1 for i in hot], "all 0s")
    used = categories_of(set(hot) - {-1})
    require_classes(f"{table.name}: the label, {listed(names)},", len(used))
    return [table.names[i] for i in used], [used.index(i) for i in hot if i != -1]


def skip_rows(table: Table, is_gap: list[bool], gaps: str) -> None:
    skipped = list(compress(table.lines, is_gap))
    if skipped:
        rows = count(len(skipped), "row")
        table.notes.append(
            f"Skipped {rows} with no label ({gaps}): {on_lines(skipped)}."
        )
        table.keep([not gap for gap in is_gap])


def require_classes(where: str, n_classes: int) -> None:
    if not 2 <= n_classes <= MOST_CLASSES:
        found = "only one class" if n_classes == 1 else f"{n_classes:,} classes"
        advice = "Choose another column with --label."
        raise ValueError(f"{where} has {found}, and it takes 2 to 100. {advice}")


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
    column = read_column(table, position)
    values = categories_of({value for value in column.values if value == value})
    is_words = isinstance(column, Words)
    has_fractions = not is_words and any([value % 1 for value in values])
    fewest = 2 if has_fractions else 40 if chosen else 4
    most = 10 if has_fractions else len(values) if chosen or is_words else 20
    if is_mostly_distinct(len(values), len(table.lines), fewest) or len(values) > most:
        raise ValueError(
            f"{where} has {len(values):,} different values, so it looks like a "
            "measurement or a name. Give --label a column of classes."
        )
    require_classes(where, len(values) if table.lines else 0)
    spellings: dict[object, list[str]] = {value: [] for value in values}
    pairs = Counter(zip([v == v and v for v in column.values], table.cells(position)))
    for (value, cell), _ in pairs.most_common():
        if value is False:
            raise ValueError(f"{where} has '{cell}'. Name it as a gap with --missing.")
        spellings[value].append(cell)
        if has_fractions and len(spellings[value]) > 1:
            both = " and ".join(spellings[value])
            raise ValueError(f"{where} has {both}, which are equal. Respell one.")
    note_spellings(table, column.name, spellings.values())
    number = {value: i for i, value in enumerate(values)}
    return [spellings[v][0] for v in values], [number[v] for v in column.values]


def check_lone_rows(table: Table, labels: list[int], header: Optional[bool]) -> None:
    """A label that only one row has may belong to a header, or to a row of totals."""
    sizes = Counter(labels)
    lone = [table.lines[labels.index(label)] for label in sizes if sizes[label] == 1]
    if lone and len(labels) > max(4, len(sizes)):
        if lone == [table.head[0][0]] and header is None and len(sizes) > 2:
            raise table.names_or_data(lone[0])
        if lone[-1] == table.lines[-1] and word_in([*table.cells(0)][-1]) in TOTALS:
            raise ValueError(f"{table.name}, line {lone[-1]} is totals. Delete it.")
        table.notes.append(f"Check {on_lines(lone)}: no other row has the same label.")
