"""Read one column of a table, as numbers or as words."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Optional, Union

from playground.reading import listed
from playground.reading.cells import decimal_mark, readings, word_in
from playground.reading.source import PLAIN
from playground.reading.table import Table

LARGEST = 1e100  # Far beyond real data, and small enough that no score overflows.
# A number with something attached: 15%, $15, (1.5), 52 cm, 3:0.5.
DRESSED = r"(\W{0,3}|\d+:)[-+]?[\d.,]*\d\D{0,9}"
AMOUNT = r"[-–—]|[-($€£¥ ]*[.,]?\d[\d,]*\.?\d* ?[%)€]?"  # Or a dash in place of one.


class Numbers(NamedTuple):
    name: str
    values: "array[float]"  # nan in a gap

    def gaps(self) -> list[int]:
        if not math.isnan(sum(self.values)):
            return []
        return [i for i, value in enumerate(self.values) if math.isnan(value)]


class Words(NamedTuple):
    name: str
    values: Sequence[str]  # "" in a gap
    spellings: dict[str, list[str]]  # How the file spells each, commonest first.


Column = Union[Numbers, Words]


def is_mostly_distinct(n_values: int, n_rows: int, fewest: int = 10) -> bool:
    return n_values > max(fewest, n_rows / 2)


def read_column(table: Table, position: int) -> Column:
    """Words, unless it is numbers, or so like them that a word must be a mistake."""
    quick = plain_numbers(table, position)
    if quick:
        return quick
    counts = Counter(table.cells(position))
    numbers = [cell for cell in counts if readings(cell)]
    words = [cell for cell in counts.keys() - numbers if cell not in table.gaps]
    n_numbers, n_words = [sum([counts[c] for c in each]) for each in [numbers, words]]
    n_values = len(numbers) + len(words)
    is_varied = is_mostly_distinct(n_values, n_numbers + n_words, 4) or n_values > 20
    is_stray = n_words <= max(1, n_numbers / 9) and n_words < n_numbers
    is_marker = len(words) <= 4 and numbers and (is_varied or len(numbers) > 4)
    is_dressed = is_varied and all(re.fullmatch(DRESSED, word) for word in words)
    is_amount = n_values > 2 and all(re.fullmatch(AMOUNT, word) for word in words)
    is_capped = (
        n_values <= 12 and words and all(re.fullmatch(r"\d+\+", w) for w in words)
    )
    if is_stray or is_marker or is_amount or (is_dressed and not is_dates(words)):
        if not is_capped:  # 0, 1, 2 and 3+ are categories.
            return read_numbers(table, position)
    return read_words(table, position)


def plain_numbers(table: Table, position: int) -> Optional[Numbers]:
    """The quick way, for a column in which float() reads every cell rightly."""
    mark, gaps, cells = table.decimal_mark, table.gaps.spellings, table.cells(position)
    is_point = mark == "." or not (mark or table.source.separator == ";")
    for chunk in table.chunks[position]:
        if "_" in chunk or ("." in chunk and not is_point) or table.gaps.stated:
            return None
    if mark == ",":
        cells = (cell.replace(",", ".") for cell in cells)
    try:
        values = [math.nan if cell in gaps else float(cell) for cell in cells]
    except ValueError:
        return None
    is_tame = -LARGEST < min(0, *values) and max(0, *values) < LARGEST
    return Numbers(table.names[position], array("d", values)) if is_tame else None


def read_numbers(table: Table, position: int) -> Numbers:
    cells = {cell: readings(cell) for cell in dict.fromkeys(table.cells(position))}
    mark = decimal_mark(cells.values()) or table.decimal_mark
    has_wholes = any(re.fullmatch(r"-?\d\d+", cell) for cell in cells)
    known = {}
    for cell, values in cells.items():
        possible = sorted(set(values.values()), key=abs)
        # With nothing else to go by, 1.234 has a decimal point. Between semicolons
        # either mark is a decimal one, unless the column also holds an 85.
        is_decimal = not has_wholes if table.source.separator == ";" else "." in cell
        if cell in table.gaps or (
            len(possible) == 1 and repr(possible[0]) in table.gaps
        ):
            known[cell] = math.nan
            continue
        if not possible:
            problem = "is not a number. Correct it, or see --missing and --ignore."
        elif len(possible) > 1 and not mark and not is_decimal:
            problem = f"could mean {possible[1]:.0f} or {possible[0]}. Write one."
        elif abs(possible[0]) >= LARGEST:
            problem = "is not finite, or is over 1e100."
        else:
            known[cell] = values.get(mark, possible[0])
            continue
        line = table.lines[list(table.cells(position)).index(cell)]
        if not possible and line == table.head[0][0] and not table.known:
            problem += " If that line holds the column names, use --header."
        problem += f" {PLAIN}" * (not any(cells.values()))
        place = f"{table.name}, line {line}, {table.names[position]}"
        raise ValueError(f"{place}: '{cell[:40]}' {problem}")
    in_order = [known[cell] for cell in table.cells(position)]
    return Numbers(table.names[position], array("d", in_order))


def read_words(table: Table, position: int) -> Words:
    known: dict[str, str] = {}
    spellings: dict[str, list[str]] = {}
    for cell, _ in Counter(table.cells(position)).most_common():
        known[cell] = "" if table.gaps.stated and cell in table.gaps else word_in(cell)
        spellings.setdefault(known[cell], []).append(cell)
    values = [known[cell] for cell in table.cells(position)]
    return Words(table.names[position], values, spellings)


def note_spellings(table: Table, name: str, values: Iterable[list[str]]) -> None:
    merged = [f"'{each[1]}' as '{each[0]}'" for each in values if len(each) > 1]
    table.notes += [f"In {name}, read {listed(merged, 3)}."] * bool(merged)


def is_dates(words: Sequence[str]) -> bool:
    """Are most of these dates or times, as 2027-01-04, 4/1/27 or 4 Jan 2027 are?"""
    month = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
    pattern = (
        r"(?i)([a-z]+, )?(\d{4}[-/.年]\d\d?[-/.月]\d\d?|(19|20)\d\d-(0\d|1[0-2])$"
        r"|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?[-/]\d\d?[-/]\d\d|\d\d\.\d\d\.\d\d|\d\d?:\d\d"
        rf"|\d\d?\.?[- ]{month}\b|{month}\.?[- ]\d+)(?![\d.])"
    )
    return 2 * len([w for w in words[:100] if re.match(pattern, w)]) > len(words[:100])
