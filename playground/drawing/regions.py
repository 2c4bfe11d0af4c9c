"""Draw a model on the plane of two inputs: its regions, and the lines between them."""

import math
from collections.abc import Sequence
from typing import Optional

from perceptron import Perceptron
from playground.drawing.axes import Plot
from playground.drawing.svg_elements import (
    FAINT,
    INK,
    SIDE,
    colour,
    tag,
    tint,
)
from playground.learning.linear import Linear
from playground.learning.training import Classifier

Point = list[float]
DASHED = {"stroke": FAINT, "stroke_dasharray": "5 4", "stroke_opacity": "0.6"}
SOLID = {"stroke": INK, "stroke_width": "2.2"}


def corners(plot: Plot) -> list[Point]:
    (left, right, _), (low, high, _) = plot.across, plot.up
    return [[left, low], [right, low], [right, high], [left, high]]


def cut(shape: list[Point], scores: list[float]) -> tuple[list[Point], list[Point]]:
    """The part of a shape that scores 0 or more, and the ends of the cut."""
    kept, ends = [], []
    for i, (end, after) in enumerate(zip(shape, scores)):
        start, before = shape[i - 1], scores[i - 1]
        if (before >= 0) != (after >= 0):
            along = before / (before - after)
            ends.append([a + (b - a) * along for a, b in zip(start, end)])
            kept.append(ends[-1])
        if after >= 0:
            kept.append(end)
    return kept, ends


def in_view(line: Perceptron, plot: Plot) -> Optional[list[float]]:
    """x1, y1, x2 and y2 of the part of a line that is in view, in pixels."""
    _, ends = cut(corners(plot), [line.score(corner) for corner in corners(plot)])
    pixels = [pixel for x, y in ends[:2] for pixel in [plot.x(x), plot.y(y)]]
    return pixels if pixels and math.dist(pixels[:2], pixels[2:]) > 1 else None


def segment(line: Perceptron, plot: Plot, style: dict[str, str]) -> list[str]:
    ends = in_view(line, plot)
    return [stroke(ends, style)] if ends else []


def stroke(ends: Sequence[float], style: dict[str, str]) -> str:
    return tag("line", "", x1=ends[0], y1=ends[1], x2=ends[2], y2=ends[3], **style)


def boundaries(model: Linear, plot: Plot, style: dict[str, str]) -> list[str]:
    """A stroke wherever two classes' regions meet, once for the pair."""
    if len(model.lines) == 1:
        return segment(model.lines[0], plot, style)
    edges = set()
    for shape in outlines(model, plot).values():
        for (x1, y1), (x2, y2) in zip(shape, shape[1:] + shape[:1]):
            is_inside = plot.left < (x1 + x2) / 2 < plot.right
            if is_inside and plot.top < (y1 + y2) / 2 < plot.bottom:
                edges.add(min((x1, y1, x2, y2), (x2, y2, x1, y1)))
    return [stroke(ends, style) for ends in sorted(edges) if ends[:2] != ends[2:]]


def regions(model: Classifier, plot: Plot, band: int = 2) -> list[str]:
    """Shade each part of the plane by the class that the model gives it."""
    if not isinstance(model, Linear):
        return probed_regions(model, plot, band)
    parts = []
    for label, shape in outlines(model, plot).items():
        path = " ".join([f"{x:.1f},{y:.1f}" for x, y in shape])
        parts.append(tag("path", d=f"M{path}z", fill=tint(colour(label))))
    return parts


def outlines(model: Linear, plot: Plot) -> dict[int, list[Point]]:
    """Each class's region, in pixels: where its score is at least every other's."""
    lines = model.lines
    if len(lines) == 1:  # Class 0 is where a score of 0 beats the line's.
        lines = [Perceptron(2), *lines]
    shapes: dict[int, list[Point]] = {}
    for line in lines:
        shape = corners(plot)
        for rival in lines:
            shape, _ = cut(shape, [line.score(at) - rival.score(at) for at in shape])
        if shape:
            middle = [math.fsum(axis) / len(shape) for axis in zip(*shape)]
            pixels = [[round(plot.x(x), 1), round(plot.y(y), 1)] for x, y in shape]
            if area(pixels) > area(shapes.get(model.predict(middle), [])):
                shapes[model.predict(middle)] = pixels
    return shapes


def area(shape: list[Point]) -> float:
    pairs = zip(shape, shape[1:] + shape[:1])
    return abs(round(sum([x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs]) / 2))


def probed_regions(model: Classifier, plot: Plot, band: int) -> list[str]:
    """Stride along each band, and close in on every pixel where the class changes."""
    paths: dict[int, list[str]] = {}
    for top in range(0, SIDE, band):
        y = plot.up.at(1 - (top + band / 2) / SIDE)

        def class_at(pixel: int, y: float = y) -> int:
            return model.predict([plot.across.at(pixel / SIDE), y])

        starts, pixel = [(0, class_at(0))], 0
        while pixel < SIDE:
            ahead = min(pixel + 4 * band, SIDE)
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
            box = f"M{corner}h{length}v{band}h-{length}z"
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
