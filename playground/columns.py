"""Read one column of a table as numbers or as words."""

import math
import unicodedata
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, islice
from typing import NamedTuple, Optional, Union

from playground.numerals import DRESSED, MISSING, is_word, number_in
from playground.table import Table

LARGEST = 1e100


class Numbers(NamedTuple):
    name: str
    values: Sequence[float]  # nan where missing

    def gaps(self) -> list[int]:
        return list(compress(range(len(self.values)), map(math.isnan, self.values)))


class Words(NamedTuple):
    name: str
    values: Sequence[str]  # "" where missing

    def gaps(self) -> list[int]:
        return [i for i, value in enumerate(self.values) if not value]


Feature = Union[Numbers, Words]


class Column:
    """A table's column: all of it, or the rows marked in `wanted`."""

    def __init__(
        self, table: Table, position: int, wanted: Optional[Sequence[bool]] = None
    ) -> None:
        self.table = table
        self.position = position
        self.name = table.names[position]
        self.wanted = wanted

    def cells(self) -> Iterator[str]:
        cells = self.table.cells(self.position)
        return cells if self.wanted is None else compress(cells, self.wanted)

    def read(self) -> Feature:
        """Numbers, unless more than one cell and over a tenth of them are words."""
        plain = self.plain_numbers()
        if plain:
            return plain
        counts = Counter(self.cells())
        present = sum(n for cell, n in counts.items() if cell not in MISSING)
        words = [cell for cell in counts if is_word(cell)]
        n_words = sum(counts[word] for word in words)
        like_numbers = len(counts) > 4 or n_words < present
        if like_numbers and all(map(DRESSED.fullmatch, words)):
            return self.numbers()  # Better refused by line than mistaken for codes.
        if n_words > max(1, present / 10) or 2 * n_words >= present > 0:
            return self.words()
        return self.numbers()

    def plain_numbers(self) -> Optional[Numbers]:
        """The quick way, for a column in which float() reads every cell rightly."""
        doubtful = "_." if self.table.decimal_commas else "_"
        if any(
            c in text for text in self.table.chunks[self.position] for c in doubtful
        ):
            return None
        cells = self.cells()
        if self.table.decimal_commas:
            cells = (cell.replace(",", ".") for cell in cells)
        try:
            values = array("d", (math.nan if c in MISSING else float(c) for c in cells))
        except ValueError:
            return None
        too_large = any(map(LARGEST.__le__, map(abs, values)))
        return None if too_large else Numbers(self.name, values)

    def numbers(self) -> Numbers:
        known = dict.fromkeys(MISSING, math.nan)
        for cell in dict.fromkeys(self.cells()):
            if cell not in known:
                known[cell] = self.number(cell)
        return Numbers(self.name, array("d", map(known.__getitem__, self.cells())))

    def words(self) -> Words:
        """Cells that differ only invisibly, in spacing or accents, are one word."""
        known = dict.fromkeys(MISSING, "")
        for cell in set(self.cells()) - MISSING:
            known[cell] = " ".join(unicodedata.normalize("NFC", cell).split())
        return Words(self.name, [known[cell] for cell in self.cells()])

    def number(self, cell: str) -> float:
        try:
            value = number_in(cell, self.table.decimal_commas)
        except ValueError as ambiguity:
            raise self.refusal(cell, str(ambiguity)) from None
        if value is None:
            advice = "Correct it, empty the cell, or --ignore the column."
            is_near_top = cell in islice(self.table.cells(self.position), 3)
            if is_near_top and not self.table.header and not self.table.trained_on:
                advice += " If that line holds the column names, use --header."
            raise self.refusal(cell, f"'{cell[:40]}' is not a number. {advice}")
        if not abs(value) < LARGEST:
            raise self.refusal(cell, f"'{cell[:40]}' is not finite, or is over 1e100.")
        return value

    def refusal(self, cell: str, problem: str) -> ValueError:
        lines = self.table.lines
        wanted_lines = lines if self.wanted is None else compress(lines, self.wanted)
        line = next(n for n, other in zip(wanted_lines, self.cells()) if other == cell)
        return ValueError(f"{self.table.name}, line {line}, {self.name}: {problem}")
