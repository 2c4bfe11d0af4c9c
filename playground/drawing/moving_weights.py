"""Draw a perceptron's weights as bars, by name, for each frame of a replay."""

from playground.drawing.svg_elements import (
    COLOURS,
    FAINT,
    LETTER,
    MARGIN,
    SIDE,
    TOP,
    MovingPicture,
    tag,
    text,
)
from playground.learning.examples import Examples
from playground.learning.linear import Linear
from playground.reporting.captions import Frame
from playground.reporting.figures import Figures
from playground.reporting.layout import clip, clip_all, width
from playground.reporting.working import called

MOST_INPUTS, CLASSES_ACROSS = 12, 3


def as_seen(model: object, data: Examples) -> list[list[float]]:
    """Each line's weights and bias, for the inputs as the model saw them."""
    assert isinstance(model, Linear)
    if not data.is_scaled:
        return model.numbers()
    means, lines = [scale.mean for scale in data.scales], []
    for line in model.lines:
        weights = [w * scale.spread for w, scale in zip(line.weights, data.scales)]
        lines.append([*weights, line.score(means)])
    return lines


def moving_weights(
    data: Examples, frames: list[Frame], figures: Figures
) -> MovingPicture:
    now = [as_seen(frame.model, data) for frame in frames]
    chart = BarChart(data, now, figures)
    drawn = []
    for frame, lines in zip(frames, now):
        before = as_seen(frame.before, data) if frame.before else lines
        drawn.append(chart.bars(lines, before))
    return MovingPicture(drawn, chart.labels(), chart.right + MARGIN, chart.bottom + 40)


class BarChart:
    """A row for each input, and a column for each line, with room for every frame."""

    def __init__(
        self, data: Examples, frames: list[list[list[float]]], figures: Figures
    ) -> None:
        self.data, self.figures, last = data, figures, frames[-1]
        n_inputs, across = len(data.names), min(len(last), CLASSES_ACROSS)
        n_blocks = 1 + (len(last) - 1) // across
        ranked = [(max([abs(line[i]) for line in last]), i) for i in range(n_inputs)]
        most = MOST_INPUTS if n_blocks <= 2 else 4
        largest = sorted(ranked)[-most:]
        self.shown = [*sorted([i for _, i in largest]), n_inputs]
        self.names = clip_all([[*data.names, "(bias)"][i] for i in self.shown], 28)

        self.longest, letters = 0.0, 0
        for line in [line for lines in frames for line in lines]:
            written = figures.line(line)
            self.longest = max(
                [self.longest] + [abs(float(line[i])) for i in self.shown]
            )
            letters = max([letters] + [len(written[i]) for i in self.shown])
        self.half = max(SIDE / across / 2, LETTER * letters + 6)  # A column's width.
        self.step = max(22, min(SIDE // len(self.shown) // n_blocks, 48))
        self.left = MARGIN + LETTER * max([width(name) for name in self.names]) + 8
        height = self.step * len(self.shown) + 30
        self.corners = []  # The top of each line's axis.
        for i in range(len(last)):
            block, column = divmod(i, across)
            x = self.left + (2 * column + 1) * self.half
            self.corners.append((round(x), TOP + 24 + block * height))
        self.right = self.left + 2 * across * self.half
        self.bottom = TOP + n_blocks * height

    def bars(self, lines: list[list[float]], before: list[list[float]]) -> list[str]:
        unit = (self.half - 6) / (self.longest or 1)
        grey, below, above, numbers = "", "", "", []
        for (x, top), line, old in zip(self.corners, lines, before):
            written = self.figures.line(line)
            for place, i in enumerate(self.shown):
                y = top + place * self.step + self.step // 2
                if old[i] != line[i]:
                    grey += f"M{x},{y}h{unit * float(old[i]):.1f}"
                bar = f"M{x},{y}h{unit * float(line[i]):.1f}"
                if line[i] > 0:  # Its number goes on the other side of the axis.
                    above += bar
                    numbers.append(text(x - 5, y + 4, written[i], "end"))
                else:
                    below += bar
                    numbers.append(text(x + 5, y + 4, written[i], "start"))
        return [
            tag("path", d=grey, stroke="#ccc", stroke_width=0.8 * self.step),
            tag("path", d=below, stroke=COLOURS[0], stroke_width=0.4 * self.step),
            tag("path", d=above, stroke=COLOURS[1], stroke_width=0.4 * self.step),
            *numbers,
        ]

    def labels(self) -> list[str]:
        title = "Weights"
        if len(self.shown) <= len(self.data.names):
            title = f"The {len(self.shown) - 1} largest weights"
        if self.data.is_scaled:
            title += ", for scaled inputs"
        parts = [text(MARGIN, TOP - 10, f"{title} (grey: before)", "start")]
        headings = clip_all(called(self.data.classes), int(2 * self.half / LETTER))
        if len(self.corners) == 1:
            low, high = [clip(name, 14) for name in self.data.classes]
            headings = [f"← class {low} | class {high} →"]
        for (x, top), heading in zip(self.corners, headings):
            axis = f"M{x},{top}v{self.step * len(self.shown)}"
            parts.append(tag("path", d=axis, stroke=FAINT))
            parts.append(text(x, top - 6, heading, font_weight="bold"))
        for _, top in self.corners[::CLASSES_ACROSS]:
            for place, name in enumerate(self.names):
                y = top + (place + 0.5) * self.step + 4
                parts.append(text(self.left - 8, y, name, "end"))
        return parts
