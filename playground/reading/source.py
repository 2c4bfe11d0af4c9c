"""Open a file, find its separator, and split its lines into cells."""

import csv
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from playground.reading.cells import readings

MOST_BYTES, MOST_LINES, LONGEST_LINE = 100_000_000, 3_000_000, 2_000_000
HEAD_ROWS, HEAD_CHARACTERS = 100, 300_000  # The shape is judged from this much.
TOO_BIG = "For a table this large, use scikit-learn."
PLAIN = "The playground reads plain tables, such as CSV."


class Row(NamedTuple):
    line: int
    text: str  # Its last line, as it is in the file.
    cells: list[str]


def read_lines(name: str, path: str, encoding: str) -> Iterator[str]:
    """The lines of a file, or of standard input if the path is "-"."""
    try:
        target = sys.stdin.fileno() if path == "-" else path
        with open(target, encoding=encoding, closefd=path != "-") as file:
            size, seen = os.fstat(file.fileno()).st_size, 0
            for number, line in enumerate(file, 1):
                seen += len(line)
                if size > MOST_BYTES or seen > MOST_BYTES:
                    raise ValueError(f"{name} is over 100 MB. {TOO_BIG}")
                if number > MOST_LINES or len(line) > LONGEST_LINE:
                    raise ValueError(f"{name} is too long at line {number}. {TOO_BIG}")
                if "\0" in line:
                    raise UnicodeError
                yield line.removeprefix("\ufeff")
    except UnicodeError:
        advice = "If this is one, name its --encoding, such as cp1252, gbk or utf-16."
        raise ValueError(f"{name} is not {encoding} text. {PLAIN} {advice}") from None
    except LookupError:
        raise ValueError(f"--encoding {encoding} is not known.") from None
    except OSError as error:
        raise ValueError(f"cannot read {name}: {error.strerror}.") from None


class Source:
    """A file that is read once. `top` is its first lines."""

    def __init__(self, name: str, lines: Iterable[str]) -> None:
        self.name, self.lines = name, iter(lines)
        self.top: list[str] = []
        sample, size = [], 0
        for line in self.lines:
            self.top.append(line)
            if line.strip() and not line.startswith("#"):
                sample.append(line)
                size += len(line)
            if len(sample) >= (HEAD_ROWS if size < HEAD_CHARACTERS else 4):
                break
        self.separator = find_separator(sample or self.top[-HEAD_ROWS:])

    def unpadded_lines(self) -> Iterator[str]:
        tab = "\t" if self.separator == "\t" else " "  # Otherwise it is only padding.
        for line in chain(self.top, self.lines):
            self.latest = line.rstrip("\n")
            yield self.latest.replace("\t", tab).strip(" ") + "\n"

    def rows(self) -> Iterator[Row]:
        csv.field_size_limit(LONGEST_LINE)
        reader = csv.reader(
            self.unpadded_lines(),
            delimiter=self.separator,
            skipinitialspace=True,
            strict=True,  # So that a stray quote cannot swallow rows.
        )
        line = 1
        try:
            for cells in reader:
                yield Row(line, self.latest, [cell.strip() for cell in cells] or [""])
                line = reader.line_num + 1
        except csv.Error:
            problem = f"line {line}: a quote is not closed, or text follows it"
            raise ValueError(f"{self.name}, {problem}. {PLAIN}") from None

    def refusal(self, row: Row, problem: str, advice: str) -> ValueError:
        text = row.text[:60] + "..." if len(row.text) > 60 else row.text
        return ValueError(f"{self.name}, line {row.line} {problem}: '{text}'. {advice}")


def find_separator(lines: list[str]) -> str:
    r"""The first of tab, semicolon, comma and bar that splits half the lines, or space.

    >>> [find_separator([x]) for x in ["1,5;2", "1, New York", "0 1\t-1", "1,5 yes"]]
    [';', ',', ' ', ' ']
    """
    text = re.sub(r'"[^"]*"', "quoted", "".join(lines))
    text = re.sub(r"([,;])\t+", r"\1", text)  # These tabs are padding.
    lines = text.strip("\n").split("\n")
    has_even_commas = len({line.count(",") for line in lines}) == 1 and "," in lines[0]
    for separator in "\t;,|":
        if has_even_commas and separator not in lines[0]:
            continue  # It is in the cells' text, since the header has none.
        if 2 * len([line for line in lines if separator in line]) >= len(lines):
            return " " if spaces_separate(lines, separator) else separator
    return " "


def spaces_separate(lines: list[str], separator: str) -> bool:
    """They do if they follow numbers, and the rows come out as even."""
    cells = [cell.split() for line in lines for cell in line.split(separator)]
    as_is = Counter([line.count(separator) for line in lines])
    spaced = Counter([len(line.split()) for line in lines])
    return (
        max(spaced.values()) >= max(as_is.values())
        and any(len(words) > 1 and readings(words[0]) for words in cells)
        and all(readings(word) for word in " ".join(lines).split() if separator in word)
    )
