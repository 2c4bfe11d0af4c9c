"""Read a table's features, leaving out the columns that only identify a row."""

import re

from playground.reading import columns, listed
from playground.reading.columns import Column, Numbers, Words
from playground.reading.table import Table

ID_NAME = r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)|.*(编号|序号|番号)"
COUNT_NAME = r"(?i)idx|(s|sl|sr|serial)?\W*n[or]\.?|#|№|row[\W_]?(number|num|no|index)?"
INDEX_NAME = r"Unnamed: 0.*|(?i:index)|level_0|rownames"  # As pandas and R write it.


def read_features(table: Table, positions: list[int], chosen: bool) -> list[Column]:
    """`chosen` is whether the user named these columns. Then none is left out."""
    features: list[Column] = []
    left_out: dict[str, list[str]] = {}
    present = [i for i in positions if not table.is_empty(i)]
    for position in sorted(set(positions) - set(present)):
        if chosen or "".join(table.header[position : position + 1]):
            left_out.setdefault("no values", []).append(table.names[position])
    for position in present:
        column = columns.read_column(table, position)
        if isinstance(column, Numbers) and column.gaps():
            if len({x for x in column.values if x == x}) <= 1:  # A tick, or no tick.
                column = columns.read_words(table, position)
        reason = reason_to_leave_out(table, position, column)
        if reason and not chosen and (features or position != present[-1]):
            left_out.setdefault(f"{reason}; --features overrules", []).append(
                column.name
            )
            continue
        features.append(column)
        if isinstance(column, Words):
            columns.note_spellings(table, column.name, column.spellings.values())
        if names_rows(column, 5):
            table.notes.append(f"Kept {column.name}, though it may only name the rows.")
    for reason, names in left_out.items():
        table.notes.append(f"Left out {listed(names)}: {reason}.")
    if not features:
        raise ValueError(
            "no column is left to learn from: see --features and --ignore."
        )
    sizes = [
        (len(f.spellings) if isinstance(f, Words) else 1, f.name) for f in features
    ]
    advice = "There is one for each of the {:,} words in {}: --ignore it."
    table.require_small(sum([n for n, _ in sizes]), advice.format(*max(sizes)))
    return features


def reason_to_leave_out(table: Table, position: int, column: Column) -> str:
    name = table.header[position] if table.header else ""
    is_unnamed = bool(table.header) and not any(table.header[: position + 1])
    if isinstance(column, Words):
        words = [word for word in column.spellings if word]
        if columns.is_dates(words):
            return "dates or times"
        if columns.is_mostly_distinct(len(words), len([w for w in column.values if w])):
            return "free text or codes"
        if is_unnamed and not any(table.header[:2]):  # It has several levels.
            return "an index"
    elif not all(x % 1 == 0 for x in column.values):
        return ""
    elif is_unnamed or (position < 2 and re.fullmatch(INDEX_NAME, name)):
        return "an index"
    elif names_rows(column, 3 if re.fullmatch(COUNT_NAME, name) else 21):
        if not name or re.fullmatch(COUNT_NAME, name):
            return "an id"
    is_id = re.fullmatch(ID_NAME, name) and len(set(column.values)) == len(table.lines)
    return "an id" if is_id else ""


def names_rows(column: Column, fewest: int) -> bool:
    """Is this a new word in every row, or 1, 2, 3... with hardly any left out?"""
    if isinstance(column, Words):
        return len(column.spellings) == len(column.values) >= fewest
    values = column.values
    rises = all(a < b and a % 1 == b % 1 == 0 for a, b in zip(values, values[1:]))
    return (
        rises and len(values) >= fewest and values[-1] - values[0] < 1.1 * len(values)
    )
