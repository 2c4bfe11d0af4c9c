"""Settle a table's shape, and read its rows into named columns of text."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, compress, islice
from typing import NamedTuple, Optional

from playground.reading import count, on_lines
from playground.reading.cells import Gaps, decimal_mark, readings, word_in
from playground.reading.source import TOO_BIG, Row, Source, is_comment

MOST_ROWS, MOST_COLUMNS, MOST_NUMBERS = 1_000_000, 50_000, 10_000_000
CHUNK_CELLS = 20_000


class Known(NamedTuple):
    """What training saw. A --predict file may be too short to judge by itself."""

    names: Collection[str]
    words: Collection[str]


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


class Table:
    def __init__(
        self, source: Source, gaps: Gaps, header: Optional[bool], known: Optional[Known]
    ) -> None:
        self.source, self.name, self.gaps, self.known = source, source.name, gaps, known
        rest = source.rows()
        head = list(islice(rest, len(source.top)))
        rows = [cells for _, cells in head if any(cells)]
        if not rows:
            raise ValueError(f"{self.name} has no rows. Name a table as FILE.")
        rows = [c for c in rows if filled(c) > 1 and not is_comment(c[0])] or rows[-1:]
        # The usual number of cells, unless a complete row makes do with fewer.
        usual = Counter([len(cells) for cells in rows]).most_common(1)[0][0]
        fullest = max([filled(cells) for cells in rows])
        self.width = min(usual, *[len(c) for c in rows if filled(c) == fullest])
        if self.width > MOST_COLUMNS:
            raise ValueError(f"{self.name} has over 50,000 columns. {TOO_BIG}")

        head = [(line, self.fitted(cells)) for line, cells in head]
        self.head = [row for row in head if any(row[1]) and not self.is_remark(row[1])]
        self.header = self.find_header(header)
        self.names = column_names(self.header or [""] * self.width)
        start = self.head[0][0]
        self.skipped = [line for line, cells in head if line < start and any(cells)]
        self.unread = chain(
            [r for r in head if r[0] >= start + bool(self.header)], rest
        )
        cells = {cell for _, row in self.head[bool(self.header) :] for cell in row}
        self.decimal_mark = decimal_mark([readings(cell) for cell in cells])
        self.lines = array("l")
        self.chunks: list[list[str]] = [[] for _ in self.names]
        self.notes: list[str] = []

    def fitted(self, cells: list[str]) -> list[str]:
        """Drop doubled tabs, or else trailing separators, from a row too long."""
        if self.source.separator == "\t" and filled(cells) == self.width:
            return [cell for cell in cells if cell]
        return cells if any(cells[self.width :]) else cells[: self.width]

    def is_remark(self, cells: list[str]) -> bool:
        """A title, a footnote or a comment. But every whole row to predict is a row."""
        is_lone = self.width > 1 == filled(cells) and self.gaps.is_word(cells[0])
        if len(cells) == self.width:
            return is_lone and not self.known
        return is_lone or is_comment("".join(cells[:1]))

    def find_header(self, stated: Optional[bool]) -> list[str]:
        """The column names, if there are any. The titles above them leave `head`."""
        whole = [row for row in self.head if len(row[1]) == self.width]
        if not whole:
            raise ValueError(f"{self.name} has no rows of data.")
        line, top = whole[0]
        for i, (number, cells) in enumerate(whole[1:10], 1):
            titles = [self.is_title(above, cells) for _, above in whole[:i]]
            if all(titles) and self.could_be_names(cells, whole[i:]):
                line, top = number, cells
        is_names = self.could_be_names(top, [row for row in whole if row[0] >= line])
        if stated is not False and (is_names or (stated and self.head[0][0] == line)):
            self.head = [row for row in self.head if row[0] >= line]
            return top
        numbers = [str(i) for i in range(filled(top))]  # As pandas names columns.
        if (
            stated is None
            and not self.known
            and top[-len(numbers) :] == numbers != ["0"]
        ):
            raise self.names_or_data(line)
        return []  # Then anything above that does not fit is refused.

    def is_title(self, cells: list[str], header: list[str]) -> bool:
        is_sparser = filled(cells) < filled(header) and self.gaps.is_word(cells[0])
        return is_sparser or cells[0].startswith("# ")

    def could_be_names(self, cells: list[str], rows: list[Row]) -> bool:
        """Names are words where numbers belong, or else words that never recur."""
        if self.known:
            new = [
                c
                for c in cells
                if self.gaps.is_word(c) and word_in(c) not in self.known.words
            ]
            is_named = [c.casefold() in self.known.names for c in cells if c]
            has_name = any([cell.casefold() in self.known.names for cell in new])
            return all(is_named) or has_name or new == cells
        has_word, recurs = False, False
        for cell, column in zip(cells, zip(*[row for _, row in rows])):
            below = [c for c in column[1:] or column if c not in self.gaps.spellings]
            if below and 2 * len([c for c in below if readings(c)]) >= len(below):
                if readings(cell):
                    return False
                has_word, recurs = has_word or self.gaps.is_word(cell), True
            elif cell and word_in(cell) in [word_in(c) for c in column[1:]]:
                recurs = True
        return has_word or not recurs

    def names_or_data(self, line: int) -> ValueError:
        advice = "Say which with --header or --no-header."
        return ValueError(f"{self.name}, line {line} could be names or data. {advice}")

    def read(self, n_inputs: int) -> None:
        """Keep each column in long strings, which take far less memory than cells."""
        rows = self.data_rows()
        while chunk := list(islice(rows, max(CHUNK_CELLS // self.width, 20))):
            for chunks, cells in zip(self.chunks, zip(*chunk)):
                chunks.append("\0".join(cells))
            if len(self.lines) > MOST_ROWS:
                raise ValueError(f"{self.name} has over a million rows. {TOO_BIG}")
            self.require_small(n_inputs, f"Choose fewer --features. {TOO_BIG}")
        self.n_rows_read = len(self.lines)
        if not self.lines:
            advice = (
                "put the column names above it" if self.known else "use --no-header"
            )
            problem = (
                f"looks like a header but no rows follow (if it is data, {advice})"
            )
            raise self.source.refusal(self.head[0], problem)
        if self.decimal_mark == ",":
            self.notes.append("Read commas in numbers as decimal marks.")
        if self.skipped:
            self.notes.append(f"Skipped a title or remark: {on_lines(self.skipped)}.")

    def require_small(self, n_inputs: int, advice: str) -> None:
        if len(self.lines) * n_inputs > MOST_NUMBERS:
            raise ValueError(f"{self.name} comes to over 10 million numbers. {advice}")

    def data_rows(self) -> Iterator[list[str]]:
        last: list[Row] = []  # Footnotes, unless more data follows them.
        for line, cells in self.unread:
            if len(cells) != self.width:
                cells = self.fitted(cells)
            if len(cells) == self.width and cells[-1] and not last:
                self.lines.append(line)
                yield cells
                continue
            is_apart = self.lines and line > self.lines[-1] + 1  # After a blank line.
            is_note = (
                is_apart
                and len(cells) != self.width
                and self.gaps.is_word("".join(cells[:1]))
            )
            if is_note or self.is_remark(cells) or (not cells and self.width == 1):
                if len(cells) != self.width and is_comment("".join(cells[:1])):
                    self.skipped.append(line)
                else:  # In a single column, an empty line among the rows is a gap.
                    last.append((line, cells or [""]))
            elif any(cells) or (self.known and len(cells) == self.width):
                for number, row in [*last, (line, cells)]:
                    if len(row) != self.width:
                        problem = f"has {count(len(row), 'cell')}, not {self.width}"
                        raise self.source.refusal((number, row), problem)
                    self.lines.append(number)
                    yield row
                last.clear()
        self.skipped += [line for line, cells in last if any(cells)]

    def cells(self, column: int) -> Iterator[str]:
        return chain.from_iterable(chunk.split("\0") for chunk in self.chunks[column])

    def is_empty(self, column: int) -> bool:
        return all(cell in self.gaps for cell in self.cells(column))

    def keep(self, wanted: list[bool]) -> None:
        self.lines = array("l", compress(self.lines, wanted))
        for column in range(self.width):
            self.chunks[column] = ["\0".join(compress(self.cells(column), wanted))]


def column_names(header: list[str]) -> list[str]:
    """A distinct name for each column: the header's where possible, or its number."""
    header = [header[0].removeprefix("# "), *header[1:]]  # As NumPy writes it.
    uses = Counter([name.casefold() for name in header])
    names = []
    for number, name in enumerate(header, 1):
        if name and uses[name.casefold()] > 1:
            name += f" (column {number})"
        names.append(name or f"column {number}")
    return names
