"""Is a table's first row the names of its columns, or data?"""

from collections import Counter
from typing import Optional

from playground.reading.cells import Gaps, readings, word_in


def is_header(rows: list[list[str]], gaps: Gaps) -> Optional[bool]:
    """Words above numbers are names. None means that the user must say."""
    first = rows[0]
    others = [row for row in rows if row != first] or [first]
    above_numbers = []
    for cell, below in zip(first, zip(*others)):
        if any(below) and not any(gaps.is_word(each) for each in below):
            above_numbers.append(cell)
    if any(gaps.is_word(cell) for cell in above_numbers):
        return None if any(readings(cell) for cell in above_numbers) else True
    numbered = [cell for cell in first if cell]
    if len(numbered) > 1 and numbered == [str(i) for i in range(len(numbered))]:
        return None  # pandas names columns 0, 1, 2.
    return False if any(above_numbers) else is_header_of_words(rows)


def is_header_of_words(rows: list[list[str]]) -> Optional[bool]:
    """Names if none of the first row's words recurs below, and data if most do."""
    recurs = []
    for cell, *below in zip(*rows):
        if cell:
            recurs.append(word_in(cell) in [word_in(each) for each in below])
    if not any(recurs):
        return True
    return False if sum(recurs) > len(recurs) / 2 else None


def column_names(header: list[str]) -> list[str]:
    """A distinct name for each column: the header's where possible, or its number."""
    header = [header[0].removeprefix("# "), *header[1:]]  # As NumPy writes it.
    names = [name or f"column {i + 1}" for i, name in enumerate(header)]
    uses = Counter([name.casefold() for name in names])
    for i, name in enumerate(names):
        if uses[name.casefold()] > 1:
            names[i] += f" (column {i + 1})"
    return names
