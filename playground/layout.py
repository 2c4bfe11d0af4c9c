"""Find a table's width, its header, and the line where its data begins."""

from collections import Counter
from typing import NamedTuple, Optional

from playground.numerals import MISSING, is_number, is_word
from playground.source import Row, Source


class Layout(NamedTuple):
    width: int
    header: Optional[Row]
    first_line: int
    has_units: bool = False


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def table_width(head: list[Row]) -> int:
    """The usual number of cells, unless a complete row makes do with fewer."""
    rows = [row.cells for row in head if filled(row.cells) > 1]
    if not rows:
        return len(head[-1].cells)
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    fullest = max(map(filled, rows))
    return min(usual, *[len(cells) for cells in rows if filled(cells) == fullest])


def fitted(cells: list[str], width: int, separator: str) -> list[str]:
    """Drop doubled tabs, or else trailing separators, from a row that is too long."""
    if len(cells) > width:
        if separator == "\t" and filled(cells) == width:
            return [cell for cell in cells if cell]
        if not any(cells[width:]):
            return cells[:width]
    return cells


def is_remark(cells: list[str], width: int) -> bool:
    """Does this look like a title or a footnote: some text, and no other cells?"""
    if cells[0].startswith("#") and len(cells) != width:
        return True
    return width > 1 and filled(cells) == 1 and is_word(cells[0])


def full_rows(source: Source, width: int) -> list[Row]:
    """The rows of the head that could be a header or data."""
    rows = [Row(n, fitted(cells, width, source.separator)) for n, cells in source.head]
    return [r for r in rows if len(r.cells) == width and not is_remark(r.cells, width)]


class Evidence:
    """What the columns hold, and so whether a row looks like the rest."""

    def __init__(self, rows: list[Row]) -> None:
        self.numeric: list[int] = []
        self.words: dict[int, Counter[str]] = {}
        for i, column in enumerate(zip(*[row.cells for row in rows])):
            below = [cell for cell in column[1:] or column if cell not in MISSING]
            if below and 2 * sum(map(is_number, below)) >= len(below):
                self.numeric.append(i)
            else:
                self.words[i] = Counter(c for c in column if c not in MISSING)

    def has_numbers(self, cells: list[str]) -> bool:
        return any(is_number(cells[i]) for i in self.numeric)

    def has_words_for_numbers(self, cells: list[str]) -> bool:
        return any(is_word(cells[i]) for i in self.numeric)

    def recurs(self, cells: list[str]) -> bool:
        return any(counts[cells[i]] > 1 for i, counts in self.words.items())

    def could_be_names(self, cells: list[str]) -> bool:
        if self.has_numbers(cells):
            return False
        return self.has_words_for_numbers(cells) or not self.recurs(cells)

    def could_be_units(self, cells: list[str]) -> bool:
        if self.has_numbers(cells) or self.recurs(cells):
            return False
        return self.has_words_for_numbers(cells)

    def could_be_numbered_names(self, cells: list[str]) -> bool:
        """Is this `0,1,2`, or `2019,2020,kind` above kinds that all repeat?"""
        names = [cell for cell in cells if cell]
        if len(names) > 1 and names == [str(i) for i in range(len(names))]:
            return True
        for i, counts in self.words.items():
            once = [word for word, count in counts.items() if count == 1]
            if once == [cells[i]] and len(counts) > 2:
                return True
        return False


def find_layout(
    source: Source, has_header: Optional[bool], allow_units: bool = True
) -> Layout:
    """Work out the layout. `has_header` overrules the evidence, unless it is None."""
    width = table_width(source.head)
    rows = full_rows(source, width)
    if not rows:
        raise ValueError(f"{source.name} has no rows of data.")
    evidence = Evidence(rows)
    top = 0
    if has_header is None:
        has_header = evidence.could_be_names(rows[0].cells)
        if not has_header and evidence.could_be_numbered_names(rows[0].cells):
            raise ValueError(
                f"{source.name}, line {rows[0].line} could be column names or data. "
                "Say which with --header or --no-header."
            )
    first = next(row for row in source.head if not is_remark(row.cells, width))
    # A row of the wrong length above the data is left in, to be refused by its line.
    if not has_header or (
        first.line < rows[0].line and evidence.has_numbers(rows[0].cells)
    ):
        return Layout(width, None, first.line)
    while top + 1 < len(rows) and is_title(rows[top], rows[top + 1], evidence):
        top += 1
    header = rows[top]
    below = [row for row in source.head if row.line > header.line]
    if allow_units and len(below) > 1:
        cells = fitted(below[0].cells, width, source.separator)
        if len(cells) == width and evidence.could_be_units(cells):
            return Layout(width, header, below[0].line + 1, has_units=True)
    return Layout(width, header, header.line + 1)


def is_title(row: Row, below: Row, evidence: Evidence) -> bool:
    """Is this a comment or a sparse row, with the real header below it?"""
    is_sparser = bool(row.cells[0]) and filled(row.cells) < filled(below.cells)
    if not is_sparser and not row.cells[0].startswith("# "):
        return False
    return evidence.could_be_names(below.cells) and not evidence.recurs(below.cells)
