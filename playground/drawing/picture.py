"""Draw a scene as a still SVG: its panels, side by side, over a legend."""

from collections.abc import Sequence
from typing import NamedTuple

from playground.drawing.axes import Axis, Scene
from playground.drawing.regions import (
    DASHED,
    MOST_POINTS,
    SOLID,
    lone_line,
    points,
    regions,
    segment,
)
from playground.drawing.svg_elements import (
    COLOURS,
    INK,
    LETTER,
    MARGIN,
    SIDE,
    TOP,
    Plot,
    card,
    colour,
    heading,
    marker,
    spaced,
    tag,
    text,
    tint,
    upright,
)
from playground.learning.evaluation import Confusion
from playground.reporting.layout import clip_all, width

MOST_LINES, MOST_CURVE_POINTS = 200, 1000
Key = tuple[str, str]  # In a legend: a symbol drawn around (0, 0), and its meaning.


class Panel(NamedTuple):
    parts: list[str]
    right: float
    bottom: float


def render(scene: Scene) -> str:
    panels = [boundary_panel(scene) if scene.plane else confusion_panel(scene)]
    if scene.curve:
        plot = curve_plot(scene, panels[0].right + 30, TOP, SIDE)
        parts = [text(plot.left, TOP - 10, "Learning curve", "start")]
        panels.append(Panel(parts + curve(scene, plot), plot.right, plot.bottom + 46))
    across = max(panels[-1].right + 30, 440)
    if scene.plane:
        keys = []
        if scene.epoch_lines:
            which = (
                "each epoch" if len(scene.epoch_lines) <= MOST_LINES else "some epochs"
            )
            keys.append(line_key(DASHED, f"line after {which}"))
        if lone_line(scene.model):
            keys.append(line_key(SOLID, "final line"))
        panels.append(legend(scene, keys, panels[0].bottom + 12, across))
    parts = [part for panel in panels for part in panel.parts]
    down = max([panel.bottom for panel in panels]) + MARGIN
    return card([heading(scene.title, across), *parts], across, down, scene.title)


def boundary_panel(scene: Scene) -> Panel:
    xs, ys = scene.plane
    plot = Plot(MARGIN, TOP, Axis.around(xs), Axis.around(ys))
    parts = regions(scene.model, plot)
    for i in spaced(len(scene.epoch_lines), MOST_LINES):
        parts += segment(scene.epoch_lines[i], plot, DASHED)
    parts += points(scene, plot)
    for line in lone_line(scene.model):
        parts += segment(line, plot, SOLID)
    return Panel(parts + plane_frame(scene, plot), plot.right, plot.bottom + 46)


def plane_frame(scene: Scene, plot: Plot) -> list[str]:
    n_rows = len(scene.labels)
    rows = "Rows" if n_rows <= MOST_POINTS else f"{MOST_POINTS} of {n_rows} rows"
    caption = text(plot.left, TOP - 10, f"{rows}, shaded by predicted class", "start")
    return [caption, *plot.frame(scene.names[0], scene.names[1])]


def curve_plot(scene: Scene, left: float, top: float, height: int) -> Plot:
    across = Axis(0, len(scene.curve) * 1.03, 1)
    up = Axis(0, max(scene.curve) * 1.07 or 1, scene.curve_name == "updates")
    return Plot(left, top, across, up, height)


def curve(scene: Scene, plot: Plot) -> list[str]:
    shown = spaced(len(scene.curve), MOST_CURVE_POINTS)
    dots = [(plot.x(i + 1), plot.y(scene.curve[i])) for i in shown]
    path = " ".join([f"{x:.1f},{y:.1f}" for x, y in dots])
    thickness = 0.4 if scene.curve_name == "updates" and len(dots) > 200 else 1.6
    parts = plot.frame("epoch", scene.curve_name)
    parts.append(
        tag("polyline", points=path, fill="none", stroke=INK, stroke_width=thickness)
    )
    if len(dots) <= 50:
        parts += [tag("circle", cx=x, cy=y, r=2.5) for x, y in dots]
    return parts


def confusion_panel(scene: Scene) -> Panel:
    table = ConfusionTable(scene.classes, len(scene.labels))
    rows = "Held-out rows" if scene.held_out else "Rows"
    parts = table.counts(scene.confusion, rows) + table.frame
    return Panel(parts, table.right, table.bottom)


class ConfusionTable:
    """A grid of true class against predicted class, with room for `largest`."""

    def __init__(self, classes: Sequence[str], largest: int) -> None:
        names = clip_all(classes, 20)
        name_room = LETTER * max([width(name) for name in names])
        cell = max(SIDE // len(names), round(LETTER * len(str(largest))) + 8, 20)
        side, left = cell * len(names), round(MARGIN + 34 + name_room)
        names_fit = name_room < cell
        parts, rules = [], f"M{left},{TOP + side}h{side}v-{side}"
        for i, name in enumerate(names):
            middle = (i + 0.5) * cell
            rules += f"M{left},{TOP + i * cell}h{side}M{left + i * cell},{TOP}v{side}"
            parts.append(text(left - 8, TOP + middle + 4, name, "end"))
            if names_fit:
                parts.append(text(left + middle, TOP + side + 19, name))
            else:
                parts.append(upright(left + middle + 4, TOP + side + 8, name, "end"))
        bottom = TOP + side + (40 if names_fit else 28 + name_room)
        parts.append(tag("path", d=rules, fill="none", stroke="#bbb"))
        parts.append(text(left + side / 2, bottom, "predicted class"))
        parts.append(upright(left - name_room - 20, TOP + side / 2, "true class"))
        self.frame, self.cell = parts, cell
        self.left, self.right, self.bottom = left, left + side, bottom + 6

    def counts(self, confusion: Confusion, rows: str) -> list[str]:
        parts = [text(self.left, TOP - 10, f"{rows} by class", "start")]
        cell, largest = self.cell, max(confusion.values())
        for (true, predicted), n in sorted(confusion.items()):
            x, y = self.left + predicted * cell, TOP + true * cell
            fill = tint(COLOURS[true != predicted], 0.08 + 0.4 * n / largest)
            parts.append(tag("rect", x=x, y=y, width=cell, height=cell, fill=fill))
            parts.append(text(x + cell / 2, y + cell / 2 + 4, str(n)))
        return parts


def line_key(style: dict[str, str], meaning: str) -> Key:
    return tag("path", "", d="M-12,0h24", **style), meaning


def legend(scene: Scene, other_keys: list[Key], top: float, across: float) -> Panel:
    keys = []
    for label, name in enumerate(clip_all(scene.classes, 36)):
        patch = tag("rect", x=-12, y=-9, width=24, height=18, fill=tint(colour(label)))
        keys.append((patch + marker(0, 0, label), f"class {name}"))
    if scene.held_out:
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
