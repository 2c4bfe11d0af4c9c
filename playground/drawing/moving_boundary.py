"""Draw a model's boundary on the plane of two inputs, for each frame of a replay."""

import math

from perceptron import Perceptron
from playground.drawing.axes import Axis, Plot
from playground.drawing.regions import (
    DASHED,
    SOLID,
    boundaries,
    in_view,
    regions,
    segment,
)
from playground.drawing.scatter_plot import (
    Key,
    caption_and_axes,
    legend,
    line_key,
    points,
)
from playground.drawing.svg_elements import INK, MARGIN, TOP, MovingPicture, tag
from playground.learning.evaluation import Result
from playground.learning.linear import Linear, first_layer, lone_line
from playground.reporting.captions import Frame, on_no_boundary

FEW_ROWS = 20
NEURON = {"stroke": INK, "stroke_width": "1.2", "stroke_opacity": "0.7"}
RING = {"fill": "none", "stroke": INK, "stroke_width": "2.2"}


def moving_boundary(result: Result, frames: list[Frame]) -> MovingPicture:
    data = result.data
    lines = [line for frame in frames for line in lone_line(frame.model)]
    across, up = axes(result, lines)
    plot, middle = Plot(MARGIN, TOP, across, up), [across.at(0.5), up.at(0.5)]
    longest = max([strength(result, line) for line in lines], default=0)
    drawn = []
    for frame in frames:
        is_last = frame is frames[-1]  # Its conclusion stays at the end of its words.
        parts = shading(frame, plot, is_last)
        if frame.before:
            parts += boundaries(frame.before, plot, DASHED)
        if isinstance(frame.model, Linear):
            solid = boundaries(frame.model, plot, SOLID)
            parts += solid
            if not solid:
                remark = on_no_boundary(frame.model, middle, data.classes)
                frame.words.insert(-1 if is_last else len(frame.words), remark)
        else:
            for line in first_layer(frame.model).lines:
                parts += segment(line, plot, NEURON)
        for line in lone_line(frame.model):
            parts += arrow(result, line, plot, longest)
        if frame.row is not None:
            x, y = [column[frame.row] for column in data.columns]
            parts.append(tag("circle", "", cx=plot.x(x), cy=plot.y(y), r=13, **RING))
        drawn.append(parts)
    key = legend(data, keys_for(result), plot.bottom + 52, plot.right + 30)
    size = 1.6 if len(data.labels) <= FEW_ROWS else 1
    fixed = points(data, plot, size) + caption_and_axes(data, plot) + key.parts
    return MovingPicture(drawn, fixed, key.right, key.bottom + MARGIN)


def shading(frame: Frame, plot: Plot, is_last: bool) -> list[str]:
    for line in lone_line(frame.model):
        if not any(line.weights) and line.activation(line.bias) is None and not is_last:
            return []  # While it learns, a score of 0 is neither class.
    return regions(frame.model, plot, band=2 if is_last else 4)


def keys_for(result: Result) -> list[Key]:
    keys, model = [], result.trained.model
    if lone_line(model):
        keys.append((arrow_shape(-12, 0, 0, 24), "weights"))
    if not isinstance(model, Linear):
        keys.append(line_key(NEURON, "a hidden neuron's line"))
    if result.plan.model == "perceptron":
        keys += [line_key(DASHED, "before"), line_key(SOLID, "after")]
        row = "this row" if result.plan.every_row else "the wrong row"
        keys.append((tag("circle", "", r=9, **RING), row))
    return keys


def axes(result: Result, lines: list[Perceptron]) -> list[Axis]:
    """Around the rows. If they are few, make room for the lines that pass nearby."""
    plane = [list(column) for column in result.data.columns]
    boxes = [Axis.around(column) for column in plane]
    middle, spans = [box.at(0.5) for box in boxes], [box.span for box in boxes]
    if len(result.data.labels) <= FEW_ROWS:
        for line in lines:
            slopes = [weight * span for weight, span in zip(line.weights, spans)]
            steepness = math.hypot(*slopes)
            if steepness and abs(line.score(middle)) <= 2 * steepness:
                away = line.score(middle) / steepness  # In spans, as are the slopes.
                for column, at, span, slope in zip(plane, middle, spans, slopes):
                    nearest = at - away * slope / steepness * span
                    column += [nearest - 0.1 * span, nearest + 0.1 * span]
        boxes = [Axis.around(column) for column in plane]
    short, long = sorted([box.span for box in boxes])
    if result.data.is_scaled or long > 3 * short:
        return boxes
    # With one scale on both axes, the weights point at right angles to the line.
    return [Axis(box.at(0.5) - long / 2, box.at(0.5) + long / 2) for box in boxes]


def strength(result: Result, line: Perceptron) -> float:
    """The length of the weights, for the inputs as the model saw them."""
    scales = result.data.scales
    return math.hypot(*[w * scale.spread for w, scale in zip(line.weights, scales)])


def arrow(result: Result, line: Perceptron, plot: Plot, longest: float) -> list[str]:
    """From the line towards the higher scores, and longer for larger weights."""
    if not any(line.weights):
        return []
    diagonal = [plot.left, plot.top, plot.right, plot.bottom]
    x1, y1, x2, y2 = in_view(line, plot) or diagonal
    boxes = [plot.across, plot.up]
    right, up = [weight * box.span for weight, box in zip(line.weights, boxes)]
    length = 20 + 50 * strength(result, line) / longest
    angle, x, y = math.atan2(-up, right), (x1 + x2) / 2, (y1 + y2) / 2
    while length > 14 and not (
        plot.left < x + length * math.cos(angle) < plot.right
        and plot.top < y + length * math.sin(angle) < plot.bottom
    ):
        length -= 4
    return [arrow_shape(x, y, math.degrees(angle), length)]


def arrow_shape(x: float, y: float, degrees: float, length: float) -> str:
    shape = f"M0,-1.3H{length - 11:.0f}v-4.2l11,5.5l-11,5.5v-4.2H0z"
    return tag(
        "path", d=shape, transform=f"translate({x:.1f} {y:.1f}) rotate({degrees:.1f})"
    )
