"""Draw a confusion table: how many rows of each class were given each class."""

from collections.abc import Sequence

from playground.drawing.svg_elements import (
    COLOURS,
    LETTER,
    MARGIN,
    SIDE,
    TOP,
    MovingPicture,
    spaced,
    tag,
    text,
    tint,
    upright,
)
from playground.learning.evaluation import Confusion, Result, confusion_of
from playground.learning.examples import Columns
from playground.reporting.captions import Frame
from playground.reporting.layout import clip_all, width

MOST_ROWS_TESTED = 200  # For each frame of a replay.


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
            fill = tint(
                COLOURS[0 if true == predicted else 1], 0.08 + 0.4 * n / largest
            )
            parts.append(tag("rect", x=x, y=y, width=cell, height=cell, fill=fill))
            parts.append(text(x + cell / 2, y + cell / 2 + 4, str(n)))
        return parts


def moving_confusion(result: Result, frames: list[Frame]) -> MovingPicture:
    table = ConfusionTable(result.data.true_classes, len(result.data.labels))
    judged = sorted(result.data.held_out) or result.data.training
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
