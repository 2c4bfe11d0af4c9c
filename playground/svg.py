"""Draw a scene as SVG, on a white card so that it reads on light and dark pages."""

import math
import random
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from perceptron import Perceptron
from playground.canvas import (
    COLOURS,
    FAINT,
    INK,
    LETTER,
    PAPER,
    SIDE,
    Plot,
    colour,
    marker,
    tag,
    text,
    tint,
    upright,
)
from playground.scene import Axis, Scene
from playground.text import clip, clip_all, safe, width

MARGIN, TOP = 16, 70
MOST_POINTS, MOST_LINES, MOST_CURVE_POINTS = 2000, 200, 1000
BAND, STRIDE = 2, 8  # Regions are probed in bands this tall, every so many pixels.
DASHED = {"stroke": FAINT, "stroke_dasharray": "5 4", "stroke_opacity": "0.6"}
SOLID = {"stroke": INK, "stroke_width": "2.2"}


class Panel(NamedTuple):
    parts: list[str]
    right: float
    bottom: float


def render(scene: Scene) -> str:
    panels = [(boundary_panel if scene.plane else confusion_panel)(scene, MARGIN)]
    if scene.curve:
        panels.append(curve_panel(scene, panels[0].right + 30))
    card_width = math.ceil(max(panels[-1].right + 30, 440))
    bottom = max(panel.bottom for panel in panels)
    if scene.plane:
        panels.append(legend(scene, bottom + 12, card_width))
    card_height = math.ceil(max(panel.bottom for panel in panels) + MARGIN)
    title = clip(scene.title, int((card_width - 2 * MARGIN) / (1.3 * LETTER)))
    parts = [
        tag("title", escape(safe(scene.title))),
        tag("rect", width=card_width, height=card_height, rx=8, fill=PAPER),
        text(MARGIN, 28, title, "start", font_size=16, font_weight="bold"),
        *[part for panel in panels for part in panel.parts],
    ]
    return tag(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {card_width} {card_height}",
        width=card_width,
        height=card_height,
        role="img",
        font_family="sans-serif",
        font_size=13,
        fill=INK,
    )


def spaced(length: int, most: int) -> Sequence[int]:
    """Up to `most` positions spread evenly over a list, both ends included."""
    if length <= most:
        return range(length)
    return [i * (length - 1) // (most - 1) for i in range(most)]


def boundary_panel(scene: Scene, left: float) -> Panel:
    xs, ys = scene.plane
    plot = Plot(left, TOP, Axis.around(xs), Axis.around(ys))
    parts = regions(scene, plot)
    for i in spaced(len(scene.epoch_lines), MOST_LINES):
        parts += segment(scene.epoch_lines[i], plot, DASHED)
    shown = random.Random(0).sample(range(len(xs)), min(len(xs), MOST_POINTS))
    for i in shown:
        parts.append(
            marker(plot.x(xs[i]), plot.y(ys[i]), scene.labels[i], i in scene.held_out)
        )
    if scene.final_line:
        parts += segment(scene.final_line, plot, SOLID)
    rows = "Rows" if len(shown) == len(xs) else f"{len(shown)} of {len(xs)} rows"
    parts.append(
        text(plot.left, TOP - 10, f"{rows}, shaded by predicted class", "start")
    )
    parts += plot.frame(scene.names[0], scene.names[1])
    return Panel(parts, plot.right, plot.bottom + 46)


def regions(scene: Scene, plot: Plot) -> list[str]:
    """Stride along each band, and close in on every pixel where the class changes."""
    paths: dict[int, list[str]] = {}
    for top in range(0, SIDE, BAND):
        y = plot.up.at(1 - (top + BAND / 2) / SIDE)

        def class_at(pixel: int, y: float = y) -> int:
            return scene.classify([plot.across.at(pixel / SIDE), y])

        starts, pixel = [(0, class_at(0))], 0
        while pixel < SIDE:
            ahead = min(pixel + STRIDE, SIDE)
            label = class_at(ahead)
            while label != starts[-1][1] and ahead - pixel > 1:
                middle = (pixel + ahead) // 2
                found = class_at(middle)
                if found == starts[-1][1]:
                    pixel = middle
                else:
                    ahead, label = middle, found
            if label != starts[-1][1]:
                starts.append((ahead, label))
            pixel = ahead
        for (start, label), (end, _) in zip(starts, [*starts[1:], (SIDE, 0)]):
            corner, length = f"{plot.left + start},{plot.top + top}", end - start
            box = f"M{corner}h{length}v{BAND}h-{length}z"
            paths.setdefault(label, []).append(box)
    return [
        tag(
            "path",
            d="".join(boxes),
            fill=tint(colour(label)),
            shape_rendering="crispEdges",
        )
        for label, boxes in paths.items()
    ]


def segment(line: Perceptron, plot: Plot, style: dict[str, str]) -> list[str]:
    """The part of a line that is in view, found from where it crosses the frame."""
    (left, right), (low, high) = plot.across, plot.up
    corners = [(left, low), (right, low), (right, high), (left, high)]
    crossings = []
    for start, end in zip(corners, corners[1:] + corners[:1]):
        before, after = line.score(start), line.score(end)
        if (before > 0) != (after > 0):
            x, y = (a + (b - a) * before / (before - after) for a, b in zip(start, end))
            crossings.append((plot.x(x), plot.y(y)))
    if len(crossings) < 2:
        return []
    (x1, y1), (x2, y2) = crossings[:2]
    return [tag("line", "", x1=x1, y1=y1, x2=x2, y2=y2, **style)]


def curve_panel(scene: Scene, left: float) -> Panel:
    curve = scene.curve
    plot = Plot(left, TOP, Axis(0, len(curve) * 1.03), Axis(0, max(curve) * 1.07 or 1))
    points = [
        (plot.x(i + 1), plot.y(curve[i])) for i in spaced(len(curve), MOST_CURVE_POINTS)
    ]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts = [
        text(plot.left, TOP - 10, "Learning curve", "start"),
        *plot.frame("epoch", scene.curve_name, smallest_x_step=1),
        tag("polyline", points=path, fill="none", stroke=INK, stroke_width=1.6),
    ]
    if len(points) <= 50:
        parts += [tag("circle", cx=x, cy=y, r=2.5) for x, y in points]
    return Panel(parts, plot.right, plot.bottom + 46)


def confusion_panel(scene: Scene, left: float) -> Panel:
    names = clip_all(scene.classes, 20)
    name_room = LETTER * max(map(width, names))
    largest = max(scene.confusion.values())
    cell = max(SIDE // len(names), round(LETTER * len(str(largest))) + 8, 20)
    side, left = cell * len(names), round(left + 34 + name_room)
    names_fit = name_room < cell
    parts = [text(left, TOP - 10, f"{scene.confusion_of} by class", "start")]
    for i, name in enumerate(names):
        middle = (i + 0.5) * cell
        parts.append(text(left - 8, TOP + middle + 4, name, "end"))
        if names_fit:
            parts.append(text(left + middle, TOP + side + 19, name))
        else:
            parts.append(upright(left + middle + 4, TOP + side + 8, name, "end"))
        for j in range(len(names)):
            rows, x, y = scene.confusion[i, j], left + j * cell, TOP + i * cell
            fill = tint(COLOURS[i != j], 0.08 + 0.4 * rows / largest) if rows else PAPER
            parts.append(
                tag("rect", x=x, y=y, width=cell, height=cell, fill=fill, stroke="#bbb")
            )
            parts.append(text(x + cell / 2, y + cell / 2 + 4, str(rows)))
    bottom = TOP + side + (40 if names_fit else 28 + name_room)
    parts.append(text(left + side / 2, bottom, "predicted class"))
    parts.append(upright(left - name_room - 20, TOP + side / 2, "true class"))
    return Panel(parts, left + side, bottom + 6)


def legend(scene: Scene, top: float, card_width: float) -> Panel:
    keys = []  # Each is a symbol drawn around (0, 0), and its meaning.
    for label, name in enumerate(clip_all(scene.classes, 36)):
        patch = tag("rect", x=-12, y=-9, width=24, height=18, fill=tint(colour(label)))
        keys.append((patch + marker(0, 0, label), f"class {name}"))
    if scene.held_out:
        keys.append((marker(0, 0, 0, hollow=True), "hollow: held out"))
    if scene.epoch_lines:
        which = "each epoch" if len(scene.epoch_lines) <= MOST_LINES else "some epochs"
        keys.append((tag("path", "", d="M-12,0h24", **DASHED), f"line after {which}"))
    if scene.final_line:
        keys.append((tag("path", "", d="M-12,0h24", **SOLID), "final line"))
    parts, x, y = [], float(MARGIN), top + 10
    for symbol, meaning in keys:
        room = 40 + LETTER * width(meaning)
        if x + room > card_width - MARGIN:
            x, y = MARGIN, y + 24
        parts.append(tag("g", symbol, transform=f"translate({x + 12:g} {y:g})"))
        parts.append(text(x + 30, y + 4, meaning, "start"))
        x += room
    return Panel(parts, card_width, y + 9)
