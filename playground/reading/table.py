"""Settle a table's shape, and read its rows into named columns of text."""

from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import chain, compress, islice
from typing import Optional

from playground.reading import count, on_lines
from playground.reading.cells import Gaps, decimal_mark
from playground.reading.header import column_names, is_header
from playground.reading.source import PLAIN, TOO_BIG, Row, Source

MOST_ROWS, MOST_COLUMNS, MOST_NUMBERS = 1_000_000, 50_000, 10_000_000
CHUNK_CELLS = 20_000


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def usual_width(rows: list[list[str]]) -> int:
    """The commonest number of cells, unless a complete row makes do with fewer."""
    rows = [c for c in rows if filled(c) > 1 and not c[0].startswith("#")] or rows[-1:]
    usual = Counter([len(cells) for cells in rows]).most_common(1)[0][0]
    fullest = max([filled(cells) for cells in rows])
    return min(usual, *[len(cells) for cells in rows if filled(cells) == fullest])


class Table:
    """`head` is the first rows, from the header on. `read` then takes in the rest."""

    def __init__(self, source: Source, gaps: Gaps, header: Optional[bool]) -> None:
        self.source, self.name, self.gaps = source, source.name, gaps
        rest = source.rows()
        top = list(islice(rest, len(source.top)))
        written = [row for row in top if any(row.cells)]
        self.width = usual_width([row.cells for row in written] or [[""]])
        if self.width > MOST_COLUMNS:
            raise ValueError(f"{self.name} has over 50,000 columns. {TOO_BIG}")
        written = [self.fitted(row) for row in written]
        self.head = [row for row in written if not self.is_remark(row.cells)]
        if header is not False:
            self.head = self.without_titles(self.head)
        self.header = self.find_header(header)
        self.names = column_names(self.header or [""] * self.width)

        start = self.head[0].line
        self.skipped = [row.line for row in written if row.line < start]
        if self.header:
            start += 1
        self.unread = chain([row for row in top if row.line >= start], rest)
        cells = {cell for row in self.head if row.line >= start for cell in row.cells}
        self.decimal_mark = decimal_mark(cells)
        self.lines = array("l")
        self.chunks: dict[str, list[str]] = {name: [] for name in self.names}
        self.notes: list[str] = []

    def fitted(self, row: Row) -> Row:
        """Drop doubled tabs, or else trailing separators, from a row too long."""
        if self.source.separator == "\t" and filled(row.cells) == self.width:
            return row._replace(cells=[cell for cell in row.cells if cell])
        if any(row.cells[self.width :]):
            return row
        return row._replace(cells=row.cells[: self.width])

    def is_blank(self, cells: list[str]) -> bool:
        return not any(cells)

    def is_comment(self, cells: list[str]) -> bool:
        return cells[0].startswith("#") and len(cells) != self.width

    def is_remark(self, cells: list[str]) -> bool:
        """A comment, or a title or footnote: a row with only a first cell of words."""
        is_lone = self.width > 1 and filled(cells) == 1
        return self.is_comment(cells) or (is_lone and self.gaps.is_word(cells[0]))

    def is_title(self, cells: list[str], header: list[str]) -> bool:
        is_sparser = filled(cells) < filled(header) and self.gaps.is_word(cells[0])
        return is_sparser or cells[0].startswith("# ")

    def starts_with_names(self, rows: list[Row]) -> Optional[bool]:
        return is_header([row.cells for row in rows], self.gaps)

    def without_titles(self, rows: list[Row]) -> list[Row]:
        """A title of several cells is known by the header below it."""
        whole = [row for row in rows if len(row.cells) == self.width]
        for i, header in reversed(list(enumerate(whole[:10]))):
            if all(self.is_title(above.cells, header.cells) for above in whole[:i]):
                if self.starts_with_names(whole[i:]) is not False:
                    return rows[rows.index(header) :]
        return rows

    def find_header(self, stated: Optional[bool]) -> list[str]:
        if not self.head:
            raise ValueError(f"{self.name} has no rows. Name a table as FILE.")
        for row in self.head:
            self.require_width(row)
        is_names = self.starts_with_names(self.head) if stated is None else stated
        if is_names is None:
            advice = "Say which with --header or --no-header."
            raise self.source.refusal(self.head[0], "could be names or data", advice)
        return self.head[0].cells if is_names else []

    def require_width(self, row: Row) -> None:
        if len(row.cells) != self.width:
            problem = f"has {count(len(row.cells), 'cell')}, not {self.width}"
            advice = "Give it one cell for each column, or delete it."
            if row == self.head[0]:
                advice = "If it is the header, give every column a name, such as id."
            raise self.source.refusal(row, problem, f"{advice} {PLAIN}")

    def read(self, n_inputs: int) -> None:
        """Keep each column in long strings, which take far less memory than cells."""
        rows = self.data_rows()
        while chunk := list(islice(rows, max(CHUNK_CELLS // self.width, 20))):
            self.lines.extend([row.line for row in chunk])
            for name, cells in zip(self.names, zip(*[row.cells for row in chunk])):
                self.chunks[name].append("\0".join(cells))
            if len(self.lines) > MOST_ROWS:
                raise ValueError(f"{self.name} has over a million rows. {TOO_BIG}")
            self.require_small(n_inputs, f"Choose fewer --features. {TOO_BIG}")
        self.n_rows_read = len(self.lines)
        if not self.lines:
            problem = "looks like a header but no rows follow"
            advice = "If it is data, put the column names above it."
            raise self.source.refusal(self.head[0], problem, advice)
        if self.decimal_mark == ",":
            self.notes.append("Read commas in numbers as decimal marks.")
        if self.skipped:
            self.notes.append(f"Skipped a title or remark: {on_lines(self.skipped)}.")

    def require_small(self, n_inputs: int, advice: str) -> None:
        if len(self.lines) * n_inputs > MOST_NUMBERS:
            raise ValueError(f"{self.name} comes to over 10 million numbers. {advice}")

    def data_rows(self) -> Iterator[Row]:
        footnotes: list[Row] = []  # Unless more data follows them.
        for row in self.unread:
            if len(row.cells) == self.width and row.cells[-1] and not footnotes:
                yield row  # As nearly every row is.
                continue
            row = self.fitted(row)
            if self.is_comment(row.cells):
                self.skipped.append(row.line)
            elif self.is_remark(row.cells):
                footnotes.append(row)
            elif not self.is_blank(row.cells):
                for each in [*footnotes, row]:
                    self.require_width(each)
                    yield each
                footnotes.clear()
        self.skipped += [row.line for row in footnotes if any(row.cells)]

    def cells(self, name: str) -> Iterator[str]:
        return chain.from_iterable(chunk.split("\0") for chunk in self.chunks[name])

    def distinct(self, name: str) -> list[str]:
        """A column's different cells, commonest first."""
        return [cell for cell, _ in Counter(self.cells(name)).most_common()]

    def is_empty(self, name: str) -> bool:
        return all(cell in self.gaps for cell in self.cells(name))

    def keep(self, wanted: list[bool]) -> None:
        self.lines = array("l", compress(self.lines, wanted))
        for name in self.names:
            self.chunks[name] = ["\0".join(compress(self.cells(name), wanted))]
