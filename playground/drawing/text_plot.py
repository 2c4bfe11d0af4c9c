"""Draw the rows, over the regions that a model gives each class, in plain text."""

from playground.drawing.axes import Axis
from playground.learning.examples import Examples
from playground.learning.training import Classifier
from playground.reporting.layout import clip, clip_all, wrap

ACROSS, DOWN = 58, 13
MARKS = "ox^#v@%&AZ"
SHADES = " .:-'~,`_\""
MIXED = "*"


def text_plot(data: Examples, model: Classifier) -> list[str]:
    if len(data.true_classes) > len(MARKS):
        return [f"Over {len(MARKS)} classes are too many to draw in text; try --svg."]
    across, up = Axis.around(data.columns[0]), Axis.around(data.columns[1])

    def column_of(x: float) -> int:
        return min(int(across.fraction(x) * ACROSS), ACROSS - 1)

    def row_of(y: float) -> int:
        return min(int((1 - up.fraction(y)) * DOWN), DOWN - 1)

    marks: dict[tuple[int, int], str] = {}
    for x, y, label in zip(data.columns[0], data.columns[1], data.labels):
        cell = row_of(y), column_of(x)
        if marks.setdefault(cell, MARKS[label]) != MARKS[label]:
            marks[cell] = MIXED

    y_labels = {row_of(y): label for y, label in up.ticks().items()}
    margin = max([len(label) for label in y_labels.values()]) + 1
    lines = [clip(data.names[1], ACROSS)]
    for row in range(DOWN):
        line = y_labels.get(row, "").rjust(margin) + ("+" if row in y_labels else "|")
        y = up.at(1 - (row + 0.5) / DOWN)
        for column in range(ACROSS):
            x = across.at((column + 0.5) / ACROSS)
            line += marks.get((row, column)) or SHADES[model.predict([x, y])]
        lines.append(line + "|")

    rule, x_labels = ["-"] * ACROSS, ""
    for x, tick in across.ticks().items():
        start = max(0, margin + 1 + column_of(x) - len(tick) // 2)
        if (start > len(x_labels) or not x_labels) and start + len(tick) < 80:
            rule[column_of(x)], x_labels = "+", x_labels.ljust(start) + tick
    lines += [" " * margin + "+" + "".join(rule) + "+", x_labels]
    lines.append(
        " " * (margin + 1) + clip(data.names[0], ACROSS).center(ACROSS).rstrip()
    )

    keys = []
    for i, name in enumerate(clip_all(data.true_classes, 40)):
        region = "where blank" if SHADES[i] == " " else f"where {SHADES[i] * 3}"
        if i >= len(data.classes):
            region = "nowhere"
        keys.append(f"{MARKS[i]} is class {name} (predicted {region})")
    if MIXED in marks.values():
        keys.append(f"{MIXED} is rows of several classes")
    return lines + wrap("; ".join(keys), "  ")
