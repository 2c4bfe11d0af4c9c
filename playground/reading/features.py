"""Read a table's features, leaving out the columns that only identify a row."""

import math
import re
from collections import Counter, defaultdict

from playground.reading import columns, listed
from playground.reading.columns import Column, Numbers, Words, n_inputs
from playground.reading.table import Table

ID_NAME = r"(?i:(.*[\W_])?id([\W_].*)?)|.*[a-z](Id|ID)|.*(编号|序号|番号)|Unnamed: 0.*"
INDEX_NAME = (
    r"(?i:index|idx|row[\W_]?(names|number|num|no|index)|(s|sl|sr|serial)\W*no\.?)"
    r"|[Nn][or]\.?|#|№|Unnamed: 0|level_0"
)
WITH_YEAR = (  # 2027-01 or 4 Jan 2027, but not the season 2019-20, or 2021 Q1.
    r"(19|20)\d\d[-/. 年]+(0?[1-9]|1[0-2])|\d\d?\D{1,12}(19|20)\d\d"
)
DATE = rf"(?<!\d)({WITH_YEAR}|\d\d?([/:]\d\d?){{2}})(?!\d)"  # Or 4/1/27, or 10:30:00


def read_features(table: Table, names: list[str], chosen: bool) -> list[Column]:
    """None is left out if the user has `chosen` them, or if there is only one."""
    features: list[Column] = []
    left_out: dict[str, list[str]] = defaultdict(list)
    may_leave_out = len(names) > 1 and not chosen
    for name in names:
        if may_leave_out and (reason := left_out_by_name(table, name)):
            left_out[reason].append(name)
            continue
        column = columns.read_column(table, name)
        if isinstance(column, Numbers) and is_ticks(column):
            column = columns.as_ticks(table, column)
        if may_leave_out and (reason := left_out_as_too_rare(table, column)):
            left_out[reason].append(name)
            del column  # Free text is large, so let it go before the next is read.
            continue
        features.append(column)
        if isinstance(column, Words):
            columns.note_spellings(table, name, column.spellings.values())
        if may_name_the_rows(column):
            table.notes.append(f"Kept {name}, though it may only name the rows.")
    for reason, those in left_out.items():
        table.notes.append(f"Left out {listed(those)}: {reason}; --features overrules.")
    if not features:
        problem = "no column is left to learn from: see --features and --ignore."
        raise ValueError(" ".join([problem, *table.notes]))
    widest = max(features, key=n_inputs)
    advice = f"There is one for each of the {n_inputs(widest):,} words in {widest.name}"
    table.require_small(sum([n_inputs(f) for f in features]), f"{advice}: --ignore it.")
    return features


def left_out_by_name(table: Table, name: str) -> str:
    """The reason, or "" if the column stays."""
    if table.header and re.fullmatch(ID_NAME, name):
        cells = [cell for cell in table.cells(name) if cell]
        if len(set(cells)) == len(cells):
            return "an id"
    if table.header and name == table.names[0]:
        if not table.header[0] or re.fullmatch(INDEX_NAME, name):
            return "an index"
    return ""


def left_out_as_too_rare(table: Table, column: Column) -> str:
    """The reason, or "" if the column stays. Numbers always do."""
    if isinstance(column, Numbers):
        return ""
    counts = Counter([word for word in column.values if word not in table.gaps.words])
    some = list(counts)[:100]
    if len([word for word in some if re.search(DATE, word)]) > len(some) / 2:
        return "dates or times"
    if len(counts) > columns.FEW and columns.seldom_repeat(counts):
        return "free text or codes"
    return ""


def is_ticks(column: Numbers) -> bool:
    """One number, and gaps. Filling them would make every row alike."""
    if not column.gaps():
        return False
    return len({value for value in column.values if not math.isnan(value)}) == 1


def may_name_the_rows(column: Column) -> bool:
    """Is this a new word in every row, or 1, 2, 3... with hardly any left out?"""
    if isinstance(column, Words):
        return len(column.spellings) == len(column.values) >= 5
    values, n_rows = column.values, len(column.values)
    rises = all(a < b and a % 1 == b % 1 == 0 for a, b in zip(values, values[1:]))
    return rises and n_rows >= 5 and values[-1] - values[0] < 1.1 * n_rows
