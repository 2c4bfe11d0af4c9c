"""Draw a trained model as a still SVG, with its learning curve beside it."""

from playground.drawing.axes import Axis, Plot
from playground.drawing.confusion_table import ConfusionTable
from playground.drawing.learning_curve import curve_plot, learning_curve
from playground.drawing.regions import DASHED, SOLID, regions, segment
from playground.drawing.scatter_plot import (
    Key,
    caption_and_axes,
    legend,
    line_key,
    points,
)
from playground.drawing.svg_elements import (
    MARGIN,
    SIDE,
    TOP,
    Panel,
    card,
    heading,
    spaced,
    text,
)
from playground.learning.evaluation import Result
from playground.learning.linear import lone_line
from playground.saving import Path, require_safe, save

MOST_LINES = 200


class Picture:
    """A drawing. A notebook shows it inline, and `svg` is its text."""

    def __init__(self, result: Result, title: str) -> None:
        is_plane = result.data.is_plane
        panels = [boundary_panel(result) if is_plane else confusion_panel(result)]
        if result.trained.curve:
            panels.append(curve_panel(result, panels[0].right + 30))
        across = max(panels[-1].right + 30, 440)
        if is_plane:
            top = panels[0].bottom + 12
            panels.append(legend(result.data, line_keys(result), top, across))
        parts = [heading(title, across)]
        for panel in panels:
            parts += panel.parts
        down = max([panel.bottom for panel in panels]) + MARGIN
        self.svg = card(parts, across, down, title) + "\n"

    def save(self, path: Path) -> None:
        require_safe(path, "save:", [".svg", ""])
        save(path, self.svg)

    def _repr_svg_(self) -> str:
        return self.svg


def boundary_panel(result: Result) -> Panel:
    data, model, lines = result.data, result.trained.model, result.trained.epoch_lines
    xs, ys = data.columns
    plot = Plot(MARGIN, TOP, Axis.around(xs), Axis.around(ys))
    parts = regions(model, plot)
    for i in spaced(len(lines), MOST_LINES):
        parts += segment(lines[i], plot, DASHED)
    parts += points(data, plot)
    for line in lone_line(model):
        parts += segment(line, plot, SOLID)
    return Panel(parts + caption_and_axes(data, plot), plot.right, plot.bottom + 46)


def line_keys(result: Result) -> list[Key]:
    keys, n_lines = [], len(result.trained.epoch_lines)
    if n_lines:
        which = "each epoch" if n_lines <= MOST_LINES else "some epochs"
        keys.append(line_key(DASHED, f"line after {which}"))
    if lone_line(result.trained.model):
        keys.append(line_key(SOLID, "final line"))
    return keys


def confusion_panel(result: Result) -> Panel:
    table = ConfusionTable(result.data.true_classes, len(result.data.labels))
    rows = "Held-out rows" if result.held_out else "Rows"
    parts = table.counts(result.confusion, rows) + table.frame
    return Panel(parts, table.right, table.bottom)


def curve_panel(result: Result, left: float) -> Panel:
    plot = curve_plot(result, left, TOP, SIDE)
    caption = text(plot.left, TOP - 10, "Learning curve", "start")
    return Panel([caption, *learning_curve(result, plot)], plot.right, plot.bottom + 46)
