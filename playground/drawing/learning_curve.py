"""Draw the learning curve: each epoch's updates, or its loss."""

from playground.drawing.axes import Axis, Plot
from playground.drawing.svg_elements import (
    COLOURS,
    INK,
    MARGIN,
    MovingPicture,
    spaced,
    tag,
)
from playground.learning.evaluation import Result
from playground.reporting.captions import Frame

MOST_POINTS = 1000


def curve_plot(result: Result, left: float, top: float, height: int) -> Plot:
    curve = result.trained.curve
    smallest_step = 1 if result.plan.model == "perceptron" else 0
    across = Axis(0, len(curve) * 1.03, smallest_step=1)
    return Plot(
        left, top, across, Axis(0, max(curve) * 1.07 or 1, smallest_step), height
    )


def learning_curve(result: Result, plot: Plot) -> list[str]:
    curve = result.trained.curve
    name = "updates" if result.plan.model == "perceptron" else "loss"
    dots = [(plot.x(i + 1), plot.y(curve[i])) for i in spaced(len(curve), MOST_POINTS)]
    path = " ".join([f"{x:.1f},{y:.1f}" for x, y in dots])
    thickness = 0.4 if name == "updates" and len(dots) > 200 else 1.6
    parts = plot.frame("epoch", name)
    parts.append(
        tag("polyline", points=path, fill="none", stroke=INK, stroke_width=thickness)
    )
    if len(dots) <= 50:
        parts += [tag("circle", cx=x, cy=y, r=2.5) for x, y in dots]
    return parts


def moving_curve(result: Result, frames: list[Frame], top: float) -> MovingPicture:
    """A low curve for a replay, with a dot on each frame's epoch."""
    plot = curve_plot(result, 0, top, height=110)
    dots: list[list[str]] = []
    for frame in frames:
        x, y = plot.x(frame.epoch), plot.y(result.trained.curve[frame.epoch - 1])
        dots.append(
            [tag("circle", cx=x, cy=y, r=7, fill=COLOURS[1])] if frame.epoch else []
        )
    curve = learning_curve(result, plot)
    return MovingPicture(dots, curve, plot.right + 24, plot.bottom + 34 + MARGIN)
