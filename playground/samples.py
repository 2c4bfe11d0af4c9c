"""The tables that come with the playground."""

import math
import os
import random

from network import XOR_LABELS, XOR_ROWS
from playground.source import Source

NAMES = ["xor", "circles", "spiral"]
ROWS_PER_CLASS = 200


def data_csv() -> str:
    """data.csv is inside the package when installed, and beside it in a checkout."""
    package = os.path.dirname(os.path.abspath(__file__))
    installed = os.path.join(package, "data.csv")
    if os.path.exists(installed):
        return installed
    return os.path.join(os.path.dirname(package), "data.csv")


def sample(name: str) -> Source:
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
                    radius, turns, noise = (
                        0.15 + 0.85 * along,
                        1.5 * along + label / 2,
                        0.02,
                    )
                x1 = generator.gauss(radius * math.cos(turns * math.tau), noise)
                x2 = generator.gauss(radius * math.sin(turns * math.tau), noise)
                lines.append(f"{x1:.3f},{x2:.3f},{label}")
    return Source(name, "\n".join(lines).encode(), "ascii")
