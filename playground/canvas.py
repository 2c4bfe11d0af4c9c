"""SVG elements, class markers, and a plot's frame."""

import math
from html import escape
from typing import Union

from playground.scene import Axis
from playground.text import clip, safe, width

INK, FAINT, PAPER = "#222222", "#666666", "#ffffff"
# Okabe and Ito's palette for colour-blind readers, with its yellow darkened.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8c8000"]
# Corners, turn in degrees, and how far every other corner is pulled in.
SHAPES = [
    (16, 0, 1),
    (3, 0, 1),
    (4, 45, 1),
    (4, 0, 1),
    (3, 180, 1),
    (10, 0, 0.5),
    (8, 45, 0.4),
    (5, 0, 1),
]
LETTER = 8.0  # Room for one letter, in pixels.
SIDE = 360  # A plot's width and height.


def tag(name: str, content: str = "", **attributes: Union[str, float]) -> str:
    opening = name
    for key, value in attributes.items():
        shown = value if isinstance(value, str) else f"{round(value, 1):g}"
        opening += f' {key.replace("_", "-")}="{shown}"'
    return f"<{opening}>{content}</{name}>" if content else f"<{opening}/>"


def text(
    x: float, y: float, words: str, anchor: str = "middle", **style: Union[str, float]
) -> str:
    return tag("text", escape(safe(words)), x=x, y=y, text_anchor=anchor, **style)


def upright(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return text(x, y, words, anchor, transform=f"rotate(-90 {x:g} {y:g})")


def colour(label: int) -> str:
    return COLOURS[label % len(COLOURS)]


def tint(shade: str, strength: float = 0.17) -> str:
    channels = [255 - strength * (255 - value) for value in bytes.fromhex(shade[1:])]
    return "#" + bytes(map(round, channels)).hex()


def marker(x: float, y: float, label: int, hollow: bool = False) -> str:
    corners, turn, notch = SHAPES[label % len(SHAPES)]
    points = []
    for corner in range(corners):
        radius = (3.8 if corners == 16 else 5.2) * (notch if corner % 2 else 1)
        angle = math.radians(turn + 360 * corner / corners)
        points.append(
            f"{x + radius * math.sin(angle):.1f},{y - radius * math.cos(angle):.1f}"
        )
    fill, outline = (PAPER, colour(label)) if hollow else (colour(label), PAPER)
    thickness = 1.3 if hollow else 0.5
    return tag(
        "polygon",
        points=" ".join(points),
        fill=fill,
        stroke=outline,
        stroke_width=thickness,
    )


class Plot:
    """A square with labelled axes, whose leftmost label starts at `left`."""

    def __init__(self, left: float, top: float, across: Axis, up: Axis) -> None:
        self.across, self.up = across, up
        self.outer_left, self.top = left, top
        self.left = round(left + 34 + LETTER * max(map(len, up.ticks().values())))
        self.right, self.bottom = self.left + SIDE, top + SIDE

    def x(self, value: float) -> float:
        return self.left + SIDE * self.across.fraction(value)

    def y(self, value: float) -> float:
        return self.bottom - SIDE * self.up.fraction(value)

    def frame(self, x_name: str, y_name: str, smallest_x_step: float = 0) -> list[str]:
        parts, path, free_from = (
            [],
            f"M{self.left},{self.top}h{SIDE}v{SIDE}h-{SIDE}z",
            0.0,
        )
        for value, label in self.across.ticks(smallest_x_step).items():
            x, half = self.x(value), LETTER * width(label) / 2
            if x - half > free_from and x + half < self.right + 24:
                path += f"M{x:.1f},{self.bottom}v5"
                parts.append(text(x, self.bottom + 19, label))
                free_from = x + half + 4
        for value, label in self.up.ticks().items():
            path += f"M{self.left},{self.y(value):.1f}h-5"
            parts.append(text(self.left - 8, self.y(value) + 4, label, "end"))
        room = int(SIDE / LETTER)
        return [
            *parts,
            tag("path", d=path, fill="none", stroke=FAINT),
            text(self.left + SIDE / 2, self.bottom + 40, clip(x_name, room)),
            upright(self.outer_left + 14, self.top + SIDE / 2, clip(y_name, room)),
        ]
