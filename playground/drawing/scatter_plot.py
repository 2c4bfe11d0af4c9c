"""Draw rows of two inputs as points, with their axes and a legend."""

import random

from playground.drawing.axes import Plot
from playground.drawing.svg_elements import (
    LETTER,
    MARGIN,
    TOP,
    Panel,
    colour,
    marker,
    tag,
    text,
    tint,
)
from playground.learning.examples import Examples
from playground.reporting.layout import clip_all, width

MOST_POINTS = 2000
Key = tuple[str, str]  # In a legend: a symbol drawn around (0, 0), and its meaning.


def points(data: Examples, plot: Plot, size: float = 1) -> list[str]:
    xs, ys = data.columns
    parts = []
    for i in random.Random(0).sample(range(len(xs)), min(len(xs), MOST_POINTS)):
        x, y = plot.x(xs[i]), plot.y(ys[i])
        parts.append(marker(x, y, data.labels[i], i in data.held_out, size))
    return parts


def caption_and_axes(data: Examples, plot: Plot) -> list[str]:
    n_rows = len(data.labels)
    rows = "Rows" if n_rows <= MOST_POINTS else f"{MOST_POINTS} of {n_rows} rows"
    caption = text(plot.left, TOP - 10, f"{rows}, shaded by predicted class", "start")
    return [caption, *plot.frame(data.names[0], data.names[1])]


def line_key(style: dict[str, str], meaning: str) -> Key:
    return tag("path", "", d="M-12,0h24", **style), meaning


def legend(data: Examples, other_keys: list[Key], top: float, across: float) -> Panel:
    keys = []
    for label, name in enumerate(clip_all(data.true_classes, 36)):
        patch = tag("rect", x=-12, y=-9, width=24, height=18, fill=tint(colour(label)))
        keys.append((patch + marker(0, 0, label), f"class {name}"))
    if data.held_out:
        keys.append((marker(0, 0, 0, hollow=True), "hollow: held out"))
    parts, x, y = [], float(MARGIN), top + 10
    for symbol, meaning in keys + other_keys:
        room = 40 + LETTER * width(meaning)
        if x + room > across - MARGIN:
            x, y = MARGIN, y + 24
        parts.append(tag("g", symbol, transform=f"translate({x + 12:g} {y:g})"))
        parts.append(text(x + 30, y + 4, meaning, "start"))
        x += room
    return Panel(parts, across, y + 9)
