"""Lay out text for an 80-column terminal, whatever characters a file brings."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

COLUMNS = 79
WIDEST_CELL, LONGEST_PHRASE = 28, 38
NO_BREAK = "\N{NO-BREAK SPACE}"
# Controls, line breaks, direction overrides, and what XML forbids.
UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def safe(text: str) -> str:
    r"""Spell out the characters that a terminal would obey rather than show.

    >>> print(safe("\x1b[2J\n"))
    \x1b[2J\n
    """
    if text.isprintable():
        return text
    return "".join([ascii(c)[1:-1] if re.match(UNSAFE, c) else c for c in text])


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = [c for c in text if not unicodedata.combining(c)]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def clip(text: str, room: int) -> str:
    """Make text safe, and fit it by dropping its middle, so that both ends show."""
    text = safe(text)
    if width(text) <= room:
        return text
    keep = min(room // 2, len(text) // 2)
    while width(text[:keep] + text[-keep:]) + 2 > room:
        keep -= 1
    return f"{text[:keep]}..{text[-keep:]}"


def clip_all(names: Sequence[str], room: int) -> list[str]:
    """Clip names. Any that become alike are told apart by their place in the list.

    >>> clip_all(["kind number 1 from the pond", "kind number 2 from the pond"], 12)
    ['kin..ond #1', 'kin..ond #2']
    """
    clipped = [clip(name, room) for name in names]
    uses = Counter([short for short, _ in set(zip(clipped, names))])
    for i, name in enumerate(names):
        if uses[clipped[i]] > 1:
            clipped[i] = f"{clip(name, room - 2 - len(str(i + 1)))} #{i + 1}"
    return clipped


def unbroken(text: str) -> str:
    """Keep a phrase on one line, unless it is too long for a phone."""
    return text.replace(" ", NO_BREAK) if len(text) <= LONGEST_PHRASE else text


def wrap(text: str, first: str = "", room: int = COLUMNS) -> list[str]:
    """Break a paragraph into lines, indenting them to match the prefix `first`."""
    lines: list[str] = []
    for word in text.split(" "):
        word = clip(word, room - len(first))
        if lines and width(lines[-1]) + 1 + width(word) <= room:
            lines[-1] += " " + word
        else:
            lines.append((" " * len(first) if lines else first) + word)
    return lines


def grid(rows: list[list[str]]) -> list[str]:
    """Align a table. Columns that do not fit continue below, beside the first again."""
    columns, rows = [], [[rows[0][0], *clip_all(rows[0][1:], WIDEST_CELL)], *rows[1:]]
    for i, cells in enumerate(zip(*rows)):
        clipped = clip_all(cells, WIDEST_CELL if i else 48)
        room = max([width(cell) for cell in clipped])
        gaps = [" " * (room - width(cell)) for cell in clipped]
        columns.append(["  " + (g + c if i else c + g) for c, g in zip(clipped, gaps)])
    blocks = [columns[0]]
    for column in columns[1:]:
        if width(blocks[-1][0] + column[0]) > COLUMNS:
            blocks.append(columns[0])
        blocks[-1] = [line + cell for line, cell in zip(blocks[-1], column)]
    return [line.rstrip() for block in blocks for line in ["", *block]][1:]
