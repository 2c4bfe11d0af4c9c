"""Tell numbers from words and gaps, whichever way the decimal mark is written."""

import re
from typing import Optional

from playground.source import Source

MISSING = {
    "",
    "?",
    "NA",
    "na",
    "N/A",
    "n/a",
    "#N/A",
    "NaN",
    "nan",
    "NAN",
    "NULL",
    "null",
}
# A number with a decimal point and perhaps commas between its thousands.
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
SPACED = re.compile(r"[-+]?[1-9]\d{0,2}(\s\d{3})+(\.\d*)?")
# A number in a dress that we do not take off: (1.5), 1.5-, 15%, $15.
DRESSED = re.compile(r"[-($€£¥]*\s?[\d.,]*\d\s?[-)%$€£¥]?")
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


def has_decimal_commas(source: Source) -> bool:
    cells = {cell for row in source.head for cell in row.cells}
    with_commas = [cell for cell in cells if "," in cell and is_number(cell)]
    if not with_commas:
        return False
    certain = {
        mark for cell in cells for mark in readings(cell) if len(readings(cell)) == 1
    }
    if certain:
        return certain == {","}
    # Every comma is like that in 1,234. Beside a 987, it may well mark thousands.
    hundreds = any(re.fullmatch(r"-?\d{3}", cell) for cell in cells)
    return source.separator != "," and not hundreds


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
        f"'{cell}' could mean {large:.0f} or {small}. Save the file with decimal "
        "points and with no thousands separators."
    )
