"""The pieces of SVG that every picture is made of: tags, text, colours and markers."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple, Union

from playground.reporting.layout import clip, safe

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
MARGIN, TOP = 16, 70


class Panel(NamedTuple):
    """Some elements, and how far they reach."""

    parts: list[str]
    right: float
    bottom: float


class MovingPicture(NamedTuple):
    """The elements of each frame. What never changes is drawn once, over them."""

    frames: list[list[str]]
    fixed: list[str]
    across: float
    down: float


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


def card(parts: list[str], across: float, down: float, title: str, top: int = 0) -> str:
    """A whole SVG, on white so that it reads on light and dark pages."""
    across, down = math.ceil(across), math.ceil(down)
    paper = tag("rect", width=across, height=down, rx=8, fill=PAPER)
    return tag(
        "svg",
        "\n".join(["", tag("title", escape(safe(title))), paper, *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 {top} {across} {down - top}",
        width=across,
        height=down - top,
        role="img",
        font_family="sans-serif",
        font_size=13,
        fill=INK,
    )


def heading(title: str, across: float) -> str:
    title = clip(title, int((across - 2 * MARGIN) / (1.3 * LETTER)))
    return text(MARGIN, 28, title, "start", font_size=16, font_weight="bold")


def spaced(length: int, most: int) -> Sequence[int]:
    """Up to `most` positions spread evenly over a list, both ends included."""
    if length <= most:
        return range(length)
    return [i * (length - 1) // (most - 1) for i in range(most)]


def colour(label: int) -> str:
    return COLOURS[label % len(COLOURS)]


def tint(shade: str, strength: float = 0.17) -> str:
    channels = [255 - strength * (255 - value) for value in bytes.fromhex(shade[1:])]
    return "#" + bytes([round(channel) for channel in channels]).hex()


def marker(
    x: float, y: float, label: int, hollow: bool = False, size: float = 1
) -> str:
    corners, turn, notch = SHAPES[label % len(SHAPES)]
    points = []
    for corner in range(corners):
        radius = size * (3.8 if corners == 16 else 5.2) * (notch if corner % 2 else 1)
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
