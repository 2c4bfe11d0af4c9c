"""Split a file into rows of cells."""

import csv
import io
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

MOST_BYTES = 100_000_000
TOO_BIG = "For a table this large, use scikit-learn."
HEAD_ROWS = 100  # A file's separator, header and style of number are read from these,
HEAD_CHARACTERS = 300_000  # or from fewer, if they are very long.


class Row(NamedTuple):
    line: int
    cells: list[str]


class Source:
    """A file's bytes, which can be read as rows any number of times."""

    def __init__(
        self, name: str, data: bytes, encoding: str, separator: str = ""
    ) -> None:
        self.name = name
        self.data = data
        self.encoding = encoding
        lines: list[str] = []
        for line in islice(filter(str.strip, self.lines()), HEAD_ROWS):
            lines.append(line)
            if len(lines) > 3 and sum(map(len, lines)) > HEAD_CHARACTERS:
                break
        self.separator = separator or find_separator(lines)
        self.head = [Row(*row) for row in islice(self.rows(), len(lines))]
        if not self.head:
            raise ValueError(f"{name} has no rows. Name a table as FILE.")

    def lines(self) -> Iterator[str]:
        try:
            for line in io.TextIOWrapper(io.BytesIO(self.data), self.encoding):
                if "\0" in line:
                    raise UnicodeError
                yield line
        except UnicodeError:
            raise ValueError(
                f"{self.name} is not {self.encoding} text. Name its encoding with "
                "--encoding (such as cp1252, gbk or utf-16), or save it as UTF-8 CSV."
            ) from None
        except LookupError:
            raise ValueError(f"--encoding {self.encoding} is not known.") from None

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield the line number and the unpadded cells of each row but blank ones."""
        if self.separator == " ":
            lines = (line.replace("\t", " ").strip() + "\n" for line in self.lines())
        else:  # Read strictly, so that a stray quote cannot swallow rows, but allow
            # the padding around a quoted cell that strictness would reject.
            blank = " " if self.separator == "\t" else "[ \t]"
            text = f"[^{self.separator}\n]"  # Neither a separator nor a newline.
            padding = re.compile(f'(?<="){blank}+(?!{text})|(?<!{text}){blank}+(?=")')
            lines = (padding.sub("", x) if '"' in x else x for x in self.lines())
        csv.field_size_limit(MOST_BYTES)
        reader = csv.reader(
            lines, delimiter=self.separator, skipinitialspace=True, strict=True
        )
        line = 1
        try:
            for padded in reader:
                cells = list(map(str.strip, padded))
                if any(cells):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            raise ValueError(
                f"{self.name}, line {line}: a quote is not closed, or text follows it."
            ) from None


def open_source(path: str, encoding: str) -> Source:
    """Read a file, or standard input if the path is "-"."""
    name = "standard input" if path == "-" else path
    try:
        with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(
            f"cannot read {name}: {error.strerror}. See --help for what FILE can be."
        ) from None
    if len(data) > MOST_BYTES:
        raise ValueError(f"{name} is over 100 MB. {TOO_BIG}")
    return Source(name, data, encoding)


def find_separator(lines: list[str]) -> str:
    """Choose the first of tab, semicolon, comma, bar and space that splits most lines.

    >>> find_separator(["1,5;2,5;yes"]), find_separator(["1, 2, New York"])
    (';', ',')
    """
    text = re.sub(r'"[^"]*"', "quoted", "".join(lines))
    text = re.sub(r"([,;])\t+", r"\1", text)  # These tabs are padding.
    lines = [line.strip(" ") for line in text.split("\n") if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    same_commas = len({line.count(",") for line in lines}) == 1 and "," in lines[0]
    for separator in "\t;,| ":
        split = [line for line in lines if separator in line.strip()]
        if 2 * len(split) < len(lines):
            continue
        if separator in "\t;" and same_commas and lines[0] not in split:
            continue  # The header has commas only, so these are part of the text.
        if separator == "," and all(map(has_spaced_decimals, split)):
            continue
        return separator
    return ","


def has_spaced_decimals(line: str) -> bool:
    """Is this a line like `1,5 2,5 yes`, whose commas are all inside numbers?"""
    words = line.split()
    with_commas = [word for word in words if "," in word]
    decimal = re.compile(r"[-+]?\d+,\d+([eE][-+]?\d+)?")
    return len(words) > 1 and all(map(decimal.fullmatch, with_commas))
