"""Read a source's rows into named columns of text."""

from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Optional

from playground.layout import Layout, fitted, is_remark
from playground.numerals import has_decimal_commas
from playground.source import TOO_BIG, Source
from playground.text import count, listed

MOST_NUMBERS = 10_000_000
CHUNK_CELLS = 50_000
TOTALS = {"Total", "TOTAL", "total", "Totals", "Grand Total", "合计", "总计"}


class Table:
    """Columns are kept as long strings, which take far less memory than cells do."""

    def __init__(
        self,
        source: Source,
        layout: Layout,
        n_features: int,
        trained_on: Optional["Table"] = None,
    ) -> None:
        self.trained_on = trained_on  # Set if this table holds rows to predict.
        self.separator = source.separator
        self.name = source.name
        self.header = layout.header.cells if layout.header else []
        self.names = column_names(layout)
        self.has_units = layout.has_units
        usual = False
        if trained_on and trained_on.separator == source.separator:
            usual = trained_on.decimal_commas
        self.decimal_commas: bool = has_decimal_commas(source, usual)
        self.lines = array("l")
        self.skipped: list[int] = []
        self.chunks: list[list[str]] = [[] for _ in self.names]
        waiting = []
        for line, cells in self.data_rows(source, layout):
            self.lines.append(line)
            waiting.append(cells)
            if len(waiting) * layout.width >= CHUNK_CELLS:
                require_small(self.name, len(self.lines) * n_features)
                self.store(waiting)
        self.store(waiting)
        if not self.lines:
            advice = "" if trained_on else " If it is data, use --no-header."
            raise ValueError(f"{self.name} has a header but no rows.{advice}")

    def store(self, rows: list[list[str]]) -> None:
        for chunks, cells in zip(self.chunks, zip(*rows)):
            chunks.append("\0".join(cells))
        rows.clear()

    def data_rows(
        self, source: Source, layout: Layout
    ) -> Iterator[tuple[int, list[str]]]:
        width = layout.width
        footnotes: list[tuple[int, list[str]]] = []  # Unless more data follows them.
        for line, cells in source.rows():
            if line < layout.first_line:
                if not layout.header or line != layout.header.line:
                    self.skipped.append(line)
            elif cells[0][:1] == "#" and (len(cells) != width or cells[0][1:2] == " "):
                self.skipped.append(line)
            elif (
                len(cells) != width or not cells[-1] or cells[0] in TOTALS
            ) and self.could_be_footnote(cells):
                footnotes.append((line, cells))
            elif len(cells) == width and not footnotes:
                yield line, cells
            else:
                for number, row in [*footnotes, (line, cells)]:
                    yield number, self.whole(number, fitted(row, width, self.separator))
                footnotes.clear()
        self.skipped += [line for line, _ in footnotes]

    def could_be_footnote(self, cells: list[str]) -> bool:
        width = len(self.names)
        if len(cells) < width or self.trained_on:  # Every whole row is owed a label.
            return len(cells) < width and is_remark(cells, width)
        return cells[0] in TOTALS or (" " in cells[0] and is_remark(cells, width))

    def whole(self, line: int, cells: list[str]) -> list[str]:
        width = len(self.names)
        if len(cells) == width:
            return cells
        problem = (
            f"{self.name}, line {line} has {count(len(cells), 'cell')}, not {width}"
        )
        if len(cells) < width:
            raise ValueError(f"{problem}: it ends before {self.names[len(cells)]}.")
        raise ValueError(f"{problem}: it goes on after {self.names[-1]}.")

    def cells(self, column: int) -> Iterator[str]:
        return chain.from_iterable(chunk.split("\0") for chunk in self.chunks[column])

    def notes(self) -> list[str]:
        notes = ["Read commas in numbers as decimal marks."] * self.decimal_commas
        if self.skipped:
            notes.append(
                f"Skipped as a title, units, total or remark: {lines(self.skipped)}."
            )
        return notes


def column_names(layout: Layout) -> list[str]:
    """A distinct name for each column: the header's where possible, or its number."""
    header = layout.header.cells if layout.header else [""] * layout.width
    header = [header[0].removeprefix("# "), *header[1:]]
    uses = Counter(name.casefold() for name in header)
    names = []
    for number, name in enumerate(header, 1):
        if name and uses[name.casefold()] > 1:
            name += f" (column {number})"
        names.append(name or f"column {number}")
    return names


def lines(numbers: list[int]) -> str:
    return ("line " if len(numbers) == 1 else "lines ") + listed(numbers)


def require_small(name: str, n_numbers: int) -> None:
    if n_numbers > MOST_NUMBERS:
        raise ValueError(f"{name} comes to over 10 million numbers. {TOO_BIG}")
