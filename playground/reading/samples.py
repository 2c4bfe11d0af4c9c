"""Open FILE, which may be one of the tables that come with the playground."""

import math
import os
import random
from typing import Optional

from network import XOR_LABELS, XOR_ROWS
from playground.reading.source import Source, read_lines

NAMES = ["xor", "circles", "spiral"]
ROWS_PER_CLASS = 200


def open_table(file: Optional[str], encoding: str) -> Source:
    if file is None:
        return Source("data.csv", read_lines("data.csv", data_csv(), encoding))
    if file in NAMES:
        return Source(file, [line + "\n" for line in sample(file)])
    return open_file(file, encoding)


def open_file(path: str, encoding: str) -> Source:
    name = "standard input" if path == "-" else path
    return Source(name, read_lines(name, path, encoding))


def data_csv() -> str:
    """data.csv is inside the package when installed, and beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "data.csv")
    if os.path.exists(installed):
        return installed
    return os.path.join(os.path.dirname(package), "data.csv")


def sample(name: str) -> list[str]:
    lines = ["x1,x2,label"]
    if name == "xor":
        lines += [f"{x1},{x2},{label}" for (x1, x2), label in zip(XOR_ROWS, XOR_LABELS)]
    else:
        generator = random.Random(0)
        for label in [0, 1]:
            for i in range(ROWS_PER_CLASS):
                along = i / ROWS_PER_CLASS
                if name == "circles":
                    radius, turns, noise = 1 - 0.55 * label, along, 0.07
                else:
                    radius, noise = 0.15 + 0.85 * along, 0.02
                    turns = 1.5 * along + label / 2
                x1 = generator.gauss(radius * math.cos(turns * math.tau), noise)
                x2 = generator.gauss(radius * math.sin(turns * math.tau), noise)
                lines.append(f"{x1:.3f},{x2:.3f},{label}")
    return lines
