"""Turn training's records into frames: what each one shows, and what it says."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from playground.learning.evaluation import Result
from playground.learning.linear import Linear, simplest
from playground.learning.loops import Snapshot, Step
from playground.learning.recording import Recording
from playground.learning.training import Classifier
from playground.reading import count
from playground.reporting.figures import figure
from playground.reporting.layout import clip_all
from playground.reporting.notes import ending

MOST_NUMBERS_SHOWN = 4


class Frame(NamedTuple):
    title: str
    words: list[str]  # Paragraphs.
    epoch: int
    model: Classifier  # In the file's units, as is the next.
    before: Optional[Linear] = None
    row: Optional[int] = None  # The row that was wrong.


class Captions:
    def __init__(self, result: Result, recording: Recording) -> None:
        self.result, self.recording = result, recording
        self.data, self.trained = result.data, result.trained

    def frames(self) -> list[Frame]:
        frames = []
        for record in self.recording.kept.values():
            if isinstance(record, Step):
                frames.append(self.update(record))
            elif isinstance(record.model, Linear):
                frames.append(self.start(record.model))
            elif record.epoch < len(self.trained.curve):
                frames.append(self.snapshot(record))
        return [*frames, self.end()]

    def start(self, model: Linear) -> Frame:
        words = ["Each row is tried in turn. One that is wrong moves the line."]
        if len(model.lines) == 1:
            words.append(self.weights_of(model))
        else:
            words = ["Each class has a line, and the highest score wins. A wrong row"]
            words[0] += " raises its own class's line, and lowers the winner's."
        return Frame("Start", words, 0, model.unscaled(self.data.scales))

    def update(self, update: Step) -> Frame:
        row, classes = self.data.training[update.row], clip_all(self.data.classes, 16)
        place = (
            f"Line {self.data.file_lines[row]}"
            if self.data.file_lines
            else f"rows[{row}]"
        )
        label, x = classes[self.data.labels[row]], self.vector(update.inputs)
        scaled = "scaled, " if self.data.is_scaled else ""
        words = [f"{place}, label {label}: {scaled}x = {x}"]
        scores = update.before.scores(update.inputs)
        if len(scores) == 1:
            line = update.before.lines[0]
            terms = [
                f"{self.factor(w)}×{self.factor(v)}"
                for w, v in zip(line.weights, update.inputs)
            ]
            total = " + ".join([*abridged(terms), self.factor(line.bias)])
            words.append(f"score = {total} = {self.figure(scores[0])}")
        for i, sign in update.moved.items():
            old, new = update.before.lines[i], update.after.lines[i]
            change = f"{'+' if sign > 0 else '-'} {self.result.plan.rate:g}"
            verb = "add" if sign > 0 else "subtract"
            if len(scores) == 1:
                why = "is too low" if sign > 0 else "is too high"
                why = why if scores[0] else "counts as a mistake here"
                words.append(f"That {why}, so {verb}:")
            else:
                how = "scores only" if sign > 0 else "wins with"
                score = self.figure(scores[i])
                words.append(f"Class {classes[i]} {how} {score}, so {verb}:")
            push = f"{change}×{x if len(scores) == 1 else 'x'}"
            words.append(
                f"w = {self.vector(old.weights)} {push} = {self.vector(new.weights)}"
            )
            if not self.result.plan.fixed_bias:
                words.append(
                    f"b = {self.figure(old.bias)} {change} = {self.figure(new.bias)}"
                )
        total = str(sum(self.trained.curve))
        title = f"Update {update.updates} of {total}, in epoch {update.epoch}"
        if not update.moved:
            title = f"No update, in epoch {update.epoch}"
            words.append("That is right, so nothing moves.")
        after, before = [
            m.unscaled(self.data.scales) for m in [update.after, update.before]
        ]
        return Frame(title, words, update.epoch, after, before, row)

    def snapshot(self, snapshot: Snapshot) -> Frame:
        epoch, network = snapshot
        assert not isinstance(network, Linear)
        model = simplest(network)
        if epoch == 0:
            return Frame("Start", ["The weights before any training."], 0, model)
        words = [f"The loss in this epoch was {self.trained.curve[epoch - 1]:.3f}."]
        return Frame(f"Epoch {epoch} of {len(self.trained.curve)}", words, epoch, model)

    def end(self) -> Frame:
        model, confusion = self.trained.model, self.result.confusion
        words = [ending(self.trained)]
        if isinstance(model, Linear) and len(model.lines) == 1:
            units = "In the file's units, " if self.data.is_scaled else ""
            words.append(units + self.weights_of(model))
        rows = count(confusion.rows(), "held-out row" if self.data.held_out else "row")
        words.append(
            f"It gets {confusion.rows() - confusion.wrong():,} of {rows} right."
        )
        return Frame("The result", words, len(self.trained.curve), model)

    def sampling(self) -> str:
        shown, epochs = len(self.recording.kept), len(self.trained.curve)
        if self.trained.ending:
            is_all = shown == self.recording.seen
            return (
                ""
                if is_all
                else f"A sample: {shown - 1} of {self.recording.seen - 1:,} steps."
            )
        return "" if shown > epochs else f"A sample of the {epochs:,} epochs."

    def figure(self, number: float) -> str:
        return figure(number, self.result.plan.style == "by hand")

    def factor(self, number: float) -> str:
        return f"({self.figure(number)})" if number < 0 else self.figure(number)

    def vector(self, numbers: Sequence[float]) -> str:
        return f"({', '.join(abridged([self.figure(x) for x in numbers]))})"

    def weights_of(self, model: Linear) -> str:
        line = model.lines[0]
        return f"w = {self.vector(line.weights)} and b = {self.figure(line.bias)}"


def abridged(items: list[str]) -> list[str]:
    return items if len(items) <= MOST_NUMBERS_SHOWN else [*items[:2], "…", items[-1]]
