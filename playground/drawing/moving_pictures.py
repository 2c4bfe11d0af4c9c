"""Draw a replay's frames: on the plane, as bars of weights, or as a confusion table."""

import math
from typing import NamedTuple

from perceptron import Perceptron
from playground.drawing.axes import Axis, Plot
from playground.drawing.confusion_table import ConfusionTable
from playground.drawing.regions import (
    DASHED,
    SOLID,
    in_view,
    outlines,
    regions,
    segment,
)
from playground.drawing.scatter_plot import caption_and_axes, legend, line_key, points
from playground.drawing.svg_elements import (
    COLOURS,
    FAINT,
    INK,
    LETTER,
    MARGIN,
    SIDE,
    TOP,
    spaced,
    tag,
    text,
)
from playground.learning.evaluation import Result, confusion_of
from playground.learning.examples import Columns
from playground.learning.linear import Linear, first_layer, lone_line
from playground.reporting.captions import Frame
from playground.reporting.figures import figure
from playground.reporting.layout import clip_all, width

FEW_ROWS, MOST_BARS, MOST_ROWS_TESTED = 20, 12, 200
NEURON = {"stroke": INK, "stroke_width": "1.2", "stroke_opacity": "0.7"}
RING = {"fill": "none", "stroke": INK, "stroke_width": "2.2"}


class MovingPicture(NamedTuple):
    """One half of a replay. What never changes is drawn once, over the frames."""

    frames: list[list[str]]
    fixed: list[str]
    across: float
    down: float


def moving_picture(result: Result, frames: list[Frame]) -> MovingPicture:
    if result.data.is_plane:
        return moving_boundary(result, frames)
    if result.trained.ending and lone_line(result.trained.model):
        return moving_weights(result, frames)
    return moving_confusion(result, frames)


def moving_boundary(result: Result, frames: list[Frame]) -> MovingPicture:
    lines = [line for frame in frames for line in lone_line(frame.model)]
    across, up = axes(result, lines)
    plot = Plot(MARGIN, TOP, across, up)
    longest = max(
        [math.hypot(*seen_weights(result, line)) for line in lines], default=0
    )
    drawn = []
    for frame in frames:
        parts = regions(frame.model, plot, band=2 if frame is frames[-1] else 4)
        if frame.before and not lone_line(frame.before):
            old = "".join(outlines(frame.before, plot).values())
            parts.append(tag("path", "", d=old, fill="none", **DASHED))
        for line in lone_line(frame.before):
            parts += segment(line, plot, DASHED)
        for line in lone_line(frame.model):
            parts += segment(line, plot, SOLID) + arrow(result, line, plot, longest)
            frame.words.extend(why_no_line(result, line, plot))
        if not isinstance(frame.model, Linear):
            for line in first_layer(frame.model).lines:
                parts += segment(line, plot, NEURON)
        if frame.row is not None:
            x, y = [column[frame.row] for column in result.data.columns]
            parts.append(tag("circle", "", cx=plot.x(x), cy=plot.y(y), r=13, **RING))
        drawn.append(parts)

    keys = []
    if lines:
        keys.append((arrow_shape(-12, 0, 0, 24), "weights"))
    elif not isinstance(result.trained.model, Linear):
        keys.append(line_key(NEURON, "a hidden neuron's line"))
    if result.trained.ending:
        keys.append(line_key(DASHED, "before the update"))
        keys.append((tag("circle", "", r=9, **RING), "the wrong row"))
    key = legend(result.data, keys, plot.bottom + 52, plot.right + 30)
    size = 1.6 if len(result.data.labels) <= FEW_ROWS else 1
    fixed = (
        points(result.data, plot, size)
        + caption_and_axes(result.data, plot)
        + key.parts
    )
    return MovingPicture(drawn, fixed, key.right, key.bottom + MARGIN)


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


def seen_weights(result: Result, line: Perceptron) -> list[float]:
    """The weights for the inputs as the model saw them."""
    return [
        weight * scale.spread for weight, scale in zip(line.weights, result.data.scales)
    ]


def arrow(result: Result, line: Perceptron, plot: Plot, longest: float) -> list[str]:
    """From the line towards the higher scores, and longer for larger weights."""
    if not any(line.weights):
        return []
    x1, y1, x2, y2 = in_view(line, plot) or [
        plot.left,
        plot.top,
        plot.right,
        plot.bottom,
    ]
    boxes = [plot.across, plot.up]
    right, up = [weight * box.span for weight, box in zip(line.weights, boxes)]
    length = 20 + 50 * math.hypot(*seen_weights(result, line)) / longest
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


def why_no_line(result: Result, line: Perceptron, plot: Plot) -> list[str]:
    if not any(line.weights):
        bias = figure(line.bias, result.plan.style == "by hand")
        return [f"There is no line: both weights are 0, so every point scores {bias}."]
    if in_view(line, plot):
        return []
    side = (
        "above" if line.score([plot.across.at(0.5), plot.up.at(0.5)]) > 0 else "below"
    )
    return [f"The line is out of view: every point here scores {side} 0."]


def moving_weights(result: Result, frames: list[Frame]) -> MovingPicture:
    def numbers(model: object) -> list[float]:
        (line,) = lone_line(model)
        means = [scale.mean for scale in result.data.scales]
        return [*seen_weights(result, line), line.score(means)]

    last, n_inputs = numbers(frames[-1].model), len(result.data.names)
    ranked = sorted([(-abs(last[i]), i) for i in range(n_inputs)])
    shown = [*sorted([i for _, i in ranked[:MOST_BARS]]), n_inputs]
    names = clip_all([[*result.data.names, "(bias)"][i] for i in shown], 16)
    largest = max([abs(x) for frame in frames for x in numbers(frame.model)]) or 1
    left = MARGIN + LETTER * max([width(name) for name in names]) + 8
    zero, step = left + 130, min(SIDE // len(shown), 48)
    drawn = []
    for frame in frames:
        parts, now = [], numbers(frame.model)
        before = numbers(frame.before) if frame.before else now
        for place, i in enumerate(shown):
            y = TOP + (place + 0.5) * step
            bar, old = [
                f"M{zero},{y}h{125 * x[i] / largest:.1f}" for x in [now, before]
            ]
            parts.append(tag("path", d=old, stroke="#ccc", stroke_width=0.8 * step))
            colour = COLOURS[now[i] > 0]
            parts.append(tag("path", d=bar, stroke=colour, stroke_width=0.4 * step))
            parts.append(
                text(
                    zero + 136,
                    y + 4,
                    figure(now[i], result.plan.style == "by hand"),
                    "start",
                )
            )
        drawn.append(parts)
    title = "Weights" if n_inputs <= MOST_BARS else f"The {MOST_BARS} largest weights"
    if result.data.is_scaled:
        title += ", for scaled inputs"
    title += " (grey: before)"
    fixed = [text(MARGIN, TOP - 10, title, "start")]
    fixed.append(tag("path", d=f"M{zero},{TOP}v{step * len(shown)}", stroke=FAINT))
    for place, name in enumerate(names):
        fixed.append(text(left - 8, TOP + (place + 0.5) * step + 4, name, "end"))
    bottom = TOP + step * len(shown) + 20
    low, high = clip_all(result.data.classes, 16)
    fixed.append(text(zero - 10, bottom, f"← class {low}", "end"))
    fixed.append(text(zero + 10, bottom, f"class {high} →", "start"))
    return MovingPicture(drawn, fixed, zero + 250, bottom + MARGIN)


def moving_confusion(result: Result, frames: list[Frame]) -> MovingPicture:
    table = ConfusionTable(result.data.classes, len(result.data.labels))
    everything = range(len(result.data.labels))
    judged = [i for i in everything if i in result.data.held_out] or list(everything)
    tested = [judged[i] for i in spaced(len(judged), MOST_ROWS_TESTED)]
    columns: Columns = [[column[i] for i in tested] for column in result.data.columns]
    labels = [result.data.labels[i] for i in tested]
    whose = "Held-out rows" if result.data.held_out else "Rows"
    some = whose if tested == judged else f"{len(tested)} of the {whose.lower()}"
    drawn = []
    for frame in frames[:-1]:
        drawn.append(table.counts(confusion_of(frame.model, columns, labels), some))
    drawn.append(table.counts(result.confusion, whose))
    return MovingPicture(drawn, table.frame, table.right + 30, table.bottom + MARGIN)
