"""Read one column of a table, as numbers or as words."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Optional, Union

from playground.reading import listed
from playground.reading.cells import Gaps, decimal_mark, readings, word_in
from playground.reading.table import Table

LARGEST = 1e100  # Far beyond real data, and small enough that no score overflows.
FEW = 10  # Different values in a column.
FRACTION = r"\W?(\d+ )?\d\d?/\d\d?|\W?\d* ?[¼-¾⅐-⅞]"  # 3/4, 1 1/2, 2½
NUMBER = r"[.,]?\d+([., ]\d{3})*([.,]\d+)?"
AMOUNT = rf"[-($€£¥ ]*{NUMBER} ?[%€]?\)?"  # 15%, $15, (1.5)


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
    are_ticks: bool = False  # Then they are matched by value, as numbers are.


Column = Union[Numbers, Words]


def n_inputs(column: Column) -> int:
    return len(column.spellings) if isinstance(column, Words) else 1


def read_column(table: Table, name: str) -> Column:
    """Numbers if every cell is a number or a gap. Nearly numbers are refused."""
    quick = plain_numbers(table, name)
    if quick:
        return quick
    counts = Counter(table.cells(name))
    for gap in [cell for cell in counts if cell in table.gaps]:
        del counts[gap]
    words = [cell for cell in counts if not readings(cell)]
    if not words or is_nearly_numbers(counts, words):
        return read_numbers(table, name)
    return read_words(table, name, stay_apart(counts, table.gaps))


def is_nearly_numbers(counts: dict[str, int], words: list[str]) -> bool:
    if all(re.fullmatch(f"{FRACTION}|{AMOUNT}", word) for word in words):
        return True
    if are_few_that_repeat(counts, words):
        return False
    return are_strays(counts, words) or carry_one_unit(words)


def are_few_that_repeat(counts: dict[str, int], words: list[str]) -> bool:
    """As 0, 1 and 2+ are. Any other word that is there only once may be a slip."""
    slips = [word for word in words if counts[word] == 1 and not word.endswith("+")]
    return len(counts) <= FEW and not seldom_repeat(counts) and not slips


def seldom_repeat(counts: dict[str, int]) -> bool:
    """Do over two fifths of the cells hold a value that occurs only once?"""
    return 5 * list(counts.values()).count(1) > 2 * sum(counts.values())


def are_strays(counts: dict[str, int], words: list[str]) -> bool:
    """Up to a tenth of the cells, or up to 4 different words among as many numbers."""
    are_rare = 10 * sum([counts[word] for word in words]) <= sum(counts.values())
    return are_rare or len(words) <= min(4, len(counts) - len(words))


def carry_one_unit(words: list[str]) -> bool:
    """As 52 cm and 1.5cm do."""
    unit = re.split(r"\d ?", words[0])[-1]
    return all(re.fullmatch(rf"\W?{NUMBER} ?{re.escape(unit)}", word) for word in words)


def plain_numbers(table: Table, name: str) -> Optional[Numbers]:
    """The quick way, for a column in which float() reads every cell rightly."""
    mark, gaps, values = table.decimal_mark, table.gaps, array("d")
    is_point = mark == "." or not (mark or table.source.separator == ";")
    for chunk in table.chunks[name]:
        if "_" in chunk or ("." in chunk and not is_point) or gaps.stated:
            return None
        cells = (chunk.replace(",", ".") if mark == "," else chunk).split("\0")
        try:
            some = floats_in(cells, gaps.spellings)
        except ValueError:
            return None
        if min(0.0, *some) <= -LARGEST or max(0.0, *some) >= LARGEST:
            return None
        values.fromlist(some)
    return Numbers(name, values)


def floats_in(cells: list[str], gaps: set[str]) -> list[float]:
    try:
        return [float(cell) for cell in cells]
    except ValueError:
        return [math.nan if cell in gaps else float(cell) for cell in cells]


def read_numbers(table: Table, name: str) -> Numbers:
    known = dict.fromkeys(table.cells(name), math.nan)
    mark = decimal_mark(known) or table.decimal_mark
    # With nothing else to go by, 1.234 has a decimal point. Between semicolons
    # either mark is a decimal one, unless the column also holds an 85.
    likely = "."
    if table.source.separator == ";":
        likely = "" if any(re.fullmatch(r"-?\d\d+", cell) for cell in known) else ".,"
    for cell in known:
        try:
            value = math.nan if cell in table.gaps else value_of(cell, mark, likely)
        except ValueError as problem:
            line = table.lines[list(table.cells(name)).index(cell)]
            place = f"{table.name}, line {line}, {name}"
            raise ValueError(f"{place}: '{cell[:40]}' {problem}") from None
        known[cell] = math.nan if value in table.gaps.numbers else value
    return Numbers(name, array("d", [known[cell] for cell in table.cells(name)]))


def value_of(cell: str, mark: str, likely_marks: str) -> float:
    values = readings(cell)
    if not values:
        raise ValueError("is not a number. Correct it, or see --missing and --ignore.")
    small, large = min(values.values(), key=abs), max(values.values(), key=abs)
    if small != large and not mark and set(cell).isdisjoint(likely_marks):
        raise ValueError(f"could mean {large:.0f} or {small}. Write one.")
    if abs(small) >= LARGEST:
        raise ValueError("is not finite, or is over 1e100.")
    return values.get(mark, small)


def stay_apart(spellings: Iterable[str], gaps: Gaps) -> bool:
    """Spellings are not merged if that would leave one word, as with AA, Aa and aa."""
    words = [word_in(spelling) for spelling in spellings if spelling not in gaps]
    return len(words) > 1 and len(set(words)) == 1


def read_words(table: Table, name: str, apart: bool) -> Words:
    known = {cell: cell if apart else word_in(cell) for cell in table.distinct(name)}
    if table.gaps.stated:
        known.update({cell: "" for cell in known if cell in table.gaps})
    return Words(name, [known[cell] for cell in table.cells(name)], spellings_of(known))


def as_ticks(table: Table, column: Numbers) -> Words:
    """Each number as a word, so that 1 and 1.0 are one, and a gap is another."""
    values = dict(zip(table.cells(column.name), column.values))
    known = {cell: "" if math.isnan(x) else repr(x) for cell, x in values.items()}
    words = [known[cell] for cell in table.cells(column.name)]
    return Words(column.name, words, spellings_of(known), are_ticks=True)


def spellings_of(values: dict[str, Any]) -> dict[Any, list[str]]:
    """Turn each cell's value into each value's cells."""
    spellings: dict[Any, list[str]] = {}
    for cell, value in values.items():
        spellings.setdefault(value, []).append(cell)
    return spellings


def note_spellings(table: Table, name: str, values: Iterable[list[str]]) -> None:
    merged = [f"'{other}' as '{each[0]}'" for each in values for other in each[1:]]
    if merged:
        table.notes.append(f"In {name}, read {listed(merged)}.")
