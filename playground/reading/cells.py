"""What one cell holds: a number, a word or a gap."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Optional

USUAL_GAPS = "? NA na N/A #N/A <NA> NaN -NaN NULL None #DIV/0! #VALUE! #NUM! #REF!"
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?")
LOOKALIKES = str.maketrans("\u2212\uff0d\uff0e\u00a0\u2009\u202f", "--.   ")
SWAP_MARKS = str.maketrans(".,", ",.")


def plain(text: str) -> str:
    """Spell a word one way: Yes, YES and Yes. are all yes. Codes like Aa keep case."""
    if text and max(text) > "\uff00":  # Full-width letters, from an Asian keyboard.
        wide = range(0xFF01, 0xFF5F)
        text = "".join([chr(ord(c) - 0xFEE0) if ord(c) in wide else c for c in text])
    word = " ".join(text.split())
    if word.endswith(".") and len(word) > 1:
        word = word[:-1]
    elif word.endswith(".0") and word[:-2].lstrip("-").isdigit():
        word = word[:-2]
    if len(word) > 2 or word.lower() in ("no", "ok", "on", "up"):
        return word.lower()
    return word


def word_in(cell: str) -> str:
    return plain(unicodedata.normalize("NFC", cell))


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


def decimal_mark(cells: Iterable[dict[str, float]]) -> str:
    """The mark that these readings prove, as 0.5 or 1,5 does, or else ""."""
    proved = {mark for values in cells if len(values) == 1 for mark in values}
    return proved.pop() if len(proved) == 1 else ""


class Gaps:
    """The words that mean a gap. Unless they are `stated`, only among numbers."""

    def __init__(self, stated: Optional[Sequence[str]] = None) -> None:
        self.stated = stated is not None
        self.spellings = {"", *(USUAL_GAPS.split() if stated is None else stated)}
        self.words = {word_in(word) for word in self.spellings}

    def __contains__(self, cell: str) -> bool:
        return word_in(cell) in self.words

    def is_word(self, cell: str) -> bool:
        return not readings(cell) and cell not in self
