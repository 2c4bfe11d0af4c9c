"""Tell numbers from words and gaps, whichever way the decimal mark is written."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Optional

from playground.source import Source

MISSING = {"", *"? NA na N/A n/a #N/A NaN nan NAN Nan -nan -NaN NULL null".split()}
# A number with a decimal point and perhaps commas between its thousands.
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
SPACED = re.compile(r"[-+]?[1-9]\d{0,2}(\s\d{3})+(\.\d*)?")
# Found among numbers, but not read as one: (1.5), 1.5-, 15%, $15, or a lone dash.
DRESSED = re.compile(r"[-($€£¥]*\s?[\d.,]*\d\s?[-)%$€£¥]?|[-.–—]+")
LOOKALIKES = str.maketrans("\u2212\uff0d\uff0e\u00a0\u2009\u202f", "--.   ")
SWAP_MARKS = str.maketrans(".,", ",.")


def with_point(cell: str) -> Optional[float]:
    if "_" in cell:  # float() would read the code 1_2 as twelve.
        return None
    if not cell.isascii():
        cell = cell.translate(LOOKALIKES)
    if "," in cell and GROUPED.fullmatch(cell):
        cell = cell.replace(",", "")
    if " " in cell and SPACED.fullmatch(cell):
        cell = cell.replace(" ", "")
    try:
        return float(cell)
    except ValueError:
        return None


def readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that makes it a number.

    >>> readings("1,5"), readings("1,234"), readings("walrus")
    ({',': 1.5}, {'.': 1234.0, ',': 1.234}, {})
    """
    if cell in MISSING:
        return {}
    both = {".": with_point(cell), ",": with_point(cell.translate(SWAP_MARKS))}
    return {mark: value for mark, value in both.items() if value is not None}


def is_word(cell: str) -> bool:
    return cell not in MISSING and with_point(cell) is None and not readings(cell)


def is_number(cell: str) -> bool:
    return cell not in MISSING and not is_word(cell)


def has_decimal_commas(source: Source, usual: bool = False) -> bool:
    """Judge by the first rows. `usual` is the answer if they settle nothing."""
    cells = {cell for row in source.head for cell in row.cells}
    has_commas = any("," in cell and is_number(cell) for cell in cells)
    if not has_commas and source.separator != ";":
        return usual
    certain = {
        mark for marks in map(readings, cells) if len(marks) == 1 for mark in marks
    }
    if certain:
        return certain == {","}
    if usual or source.separator != ";":
        return usual
    # Semicolons suggest decimal commas. But above a 987, the mark in 1,234 or 1.234
    # may well be for thousands, so give the answer under which it is refused.
    columns = zip_longest(*[row.cells for row in source.head], fillvalue="")
    return has_commas != any(map(mixes_hundreds_and_marks, columns))


def mixes_hundreds_and_marks(column: Sequence[str]) -> bool:
    hundreds = any(re.fullmatch(r"-?\d{3}", cell) for cell in column)
    return hundreds and any(len(set(readings(c).values())) == 2 for c in column)


def number_in(cell: str, decimal_commas: bool) -> Optional[float]:
    """The cell's number, or None for a word. A cell with two meanings is refused."""
    if not decimal_commas and "," not in cell:
        plain = with_point(cell)
        if plain is not None:
            return plain
    values = readings(cell)
    if len(set(values.values())) < 2:
        return next(iter(values.values()), None)
    if decimal_commas and "," in cell:
        return values[","]
    small, large = sorted(values.values(), key=abs)
    raise ValueError(
        f"'{cell}' could mean {large:.0f} or {small}. Save the file comma-"
        "separated, with decimal points and no thousands separators."
    )
