"""Turn training's records into frames: what each one shows, and what it says."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from network import Scale
from playground.drawing.axes import Scene
from playground.learning.evaluation import Classifier
from playground.learning.linear import Linear, simplest
from playground.learning.loops import Record, Snapshot, Update
from playground.learning.training import Trained, count_weights
from playground.reading import count
from playground.reporting.layout import clip_all, figure
from playground.reporting.notes import ending

MOST_FRAMES, MOST_NUMBERS_SHOWN = 300, 4


class Film:
    """Keeps the first records, and an even sample of the rest if there are too many."""

    def __init__(self, sizes: Sequence[int]) -> None:
        n_weights = count_weights(sizes)
        room = min(MOST_FRAMES, 1_000_000 // n_weights, 10_000 // sizes[-1] ** 2)
        self.most, self.seen, self.stride = max(room, 4), 0, 1
        self.kept: dict[int, Record] = {}

    def wants(self, number: int) -> bool:
        return number <= self.most // 4 or number % self.stride == 0

    def __call__(self, record: Record) -> None:
        self.seen += 1
        if self.wants(self.seen):
            self.kept[self.seen] = record
        if len(self.kept) > self.most:
            self.stride *= 2
            self.kept = {n: each for n, each in self.kept.items() if self.wants(n)}


class Frame(NamedTuple):
    title: str
    words: list[str]  # Paragraphs.
    epoch: int
    model: Classifier  # In the file's units, as is the next.
    before: Optional[Linear] = None
    row: Optional[int] = None  # The row that was wrong.


class Story(NamedTuple):
    """A run, and what it takes to tell it."""

    scene: Scene
    trained: Trained
    film: Film
    rate: float
    scales: Sequence[Scale]
    training: Sequence[int]  # Where each training row is in the scene.
    file_lines: Sequence[int]  # Empty if the rows came from Python.
    exact: bool  # Whether to write numbers as on paper, and not rounded.

    @property
    def is_scaled(self) -> bool:
        return any([scale != Scale() for scale in self.scales])

    def frames(self) -> list[Frame]:
        frames = []
        for record in self.film.kept.values():
            if isinstance(record, Update):
                frames += [self.start(record)] * (record.number == 1)
                frames.append(self.update(record))
            elif record.epoch < len(self.trained.curve):
                frames.append(self.snapshot(record))
        return [*frames, self.end()]

    def start(self, first: Update) -> Frame:
        words = ["Each row is tried in turn. One that is wrong moves the line."]
        if len(first.before.lines) == 1:
            words.append(self.weights_of(first.before))
        else:
            words = ["Each class has a line, and the highest score wins. A wrong row"]
            words[0] += " raises its own class's line, and lowers the winner's."
        return Frame("Start", words, 0, first.before.unscaled(self.scales))

    def update(self, update: Update) -> Frame:
        row, classes = self.training[update.row], clip_all(self.scene.classes, 16)
        place = f"Line {self.file_lines[row]}" if self.file_lines else f"rows[{row}]"
        label, x = classes[self.scene.labels[row]], self.vector(update.inputs)
        words = [f"{place}, label {label}: {'scaled, ' * self.is_scaled}x = {x}"]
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
            change = f"{'+' if sign > 0 else '-'} {self.rate:g}"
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
            words += [
                f"w = {self.vector(old.weights)} {push} = {self.vector(new.weights)}",
                f"b = {self.figure(old.bias)} {change} = {self.figure(new.bias)}",
            ]
        title = f"Update {update.number} of {self.film.seen}, in epoch {update.epoch}"
        after, before = [m.unscaled(self.scales) for m in [update.after, update.before]]
        return Frame(title, words, update.epoch, after, before, row)

    def snapshot(self, snapshot: Snapshot) -> Frame:
        epoch, network = snapshot
        model = simplest(network)
        if epoch == 0:
            return Frame("Start", ["The weights before any training."], 0, model)
        words = [f"The loss in this epoch was {self.trained.curve[epoch - 1]:.3f}."]
        return Frame(f"Epoch {epoch} of {len(self.trained.curve)}", words, epoch, model)

    def end(self) -> Frame:
        model, confusion = self.trained.model, self.scene.confusion
        words = [ending(self.trained)]
        if isinstance(model, Linear):
            units = "In the file's units, " * self.is_scaled
            words += [units + self.weights_of(model)] * (len(model.lines) == 1)
        rows = count(confusion.rows(), "held-out row" if self.scene.held_out else "row")
        words.append(
            f"It gets {confusion.rows() - confusion.wrong():,} of {rows} right."
        )
        return Frame("The result", words, len(self.trained.curve), model)

    def sampling(self) -> str:
        shown, epochs = len(self.film.kept), len(self.trained.curve)
        if self.trained.ending:
            is_all = shown == self.film.seen
            return "" if is_all else f"A sample: {shown} of {self.film.seen:,} updates."
        return "" if shown > epochs else f"A sample of the {epochs:,} epochs."

    def figure(self, number: float) -> str:
        return figure(number, self.exact)

    def factor(self, number: float) -> str:
        return f"({self.figure(number)})" if number < 0 else self.figure(number)

    def vector(self, numbers: Sequence[float]) -> str:
        return f"({', '.join(abridged([self.figure(x) for x in numbers]))})"

    def weights_of(self, model: Linear) -> str:
        line = model.lines[0]
        return f"w = {self.vector(line.weights)} and b = {self.figure(line.bias)}"


def abridged(items: list[str]) -> list[str]:
    return items if len(items) <= MOST_NUMBERS_SHOWN else [*items[:2], "…", items[-1]]
