"""What one cell holds: a number, a word or a gap."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Optional

USUAL_GAPS = "? NA N/A #N/A <NA> NaN +NaN -NaN NULL None #DIV/0! #VALUE! #NUM! #REF!"
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?")
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d"
LOOKALIKES = str.maketrans("\uff0e\u00a0\u2009\u202f" + DASHES, ".   ----------")
SWAP_MARKS = str.maketrans(".,", ",.")


def word_in(cell: str) -> str:
    """Spell a word one way: Yes, YES and Yes. are all yes."""
    word = " ".join(unicodedata.normalize("NFKC", cell).casefold().split())
    return word.removesuffix(".") or word


def readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that makes it a number.

    >>> readings("1,5"), readings("1,234"), readings("walrus")
    ({',': 1.5}, {'.': 1234.0, ',': 1.234}, {})
    """
    cell, values = cell.translate(LOOKALIKES), {}
    for mark, text in [(".", cell), (",", cell.translate(SWAP_MARKS))]:
        if THOUSANDS.fullmatch(text):
            text = text.replace(",", "").replace(" ", "")
        try:
            values[mark] = float(text)
        except ValueError:
            pass
    return {} if "_" in cell or "nan" in cell.lower() else values  # float() takes both.


def number_in(cell: str, mark: str = ".") -> Optional[float]:
    """The cell's value, if it has one. The decimal mark settles a cell like 1,234."""
    values = readings(cell)
    return values.get(mark or ".", min(values.values(), default=None))


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that these cells prove, as 0.5 or 1,5 does, or else ""."""
    proved = {"".join(readings(cell)) for cell in cells} & {".", ","}
    return proved.pop() if len(proved) == 1 else ""


class Gaps:
    """The words that mean a gap. Unless they are `stated`, only among numbers."""

    def __init__(self, stated: Optional[Sequence[str]] = None) -> None:
        self.stated = stated is not None
        self.spellings = {"", *(USUAL_GAPS.split() if stated is None else stated)}
        self.words = {word_in(word) for word in self.spellings}
        self.numbers = {number_in(word) for word in self.spellings} - {None}

    def __contains__(self, cell: str) -> bool:
        return word_in(cell) in self.words

    def is_word(self, cell: str) -> bool:
        return not readings(cell) and cell not in self
