"""Turn training's records into a replay's frames, and say what each one shows."""

import math
from typing import NamedTuple, Optional

from playground.learning.evaluation import Result
from playground.learning.linear import Linear, simplest
from playground.learning.loops import Snapshot, Step
from playground.learning.recording import Recording
from playground.learning.training import Classifier
from playground.reading import count
from playground.reporting.advice import verdict_on
from playground.reporting.figures import Figures, final_lines
from playground.reporting.notes import ending
from playground.reporting.working import Working, called, equation, vector

MOST_WEIGHTS = 100  # That a frame writes out.


class Frame(NamedTuple):
    title: str
    words: list[str]  # Paragraphs.
    epoch: int
    model: Classifier  # In the file's units, as is the next.
    before: Optional[Linear] = None
    row: Optional[int] = None  # The row that was tried.


class Captions:
    def __init__(self, result: Result, recording: Recording) -> None:
        self.result, self.recording = result, recording
        self.data, self.curve = result.data, result.trained.curve
        self.records = list(recording.kept.values())
        self.figures = Figures(self.data, result.plan, self.digits())
        self.precise = Figures(self.data, result.plan, 12)
        # For each place that the weights have been: the update and row that led there.
        self.visited: dict[str, tuple[int, int]] = {}

    def digits(self) -> int:
        """Three, unless it takes more to see the bias move."""
        largest = 1000.0
        for record in self.records:
            if isinstance(record, Step):
                for line in record.after.lines:
                    largest = max(largest, abs(line.bias) / self.result.plan.rate)
        return math.ceil(math.log10(min(largest, 1e15)))

    def frames(self) -> list[Frame]:
        frames = []
        for record in self.records:
            if isinstance(record, Step):
                frames.append(self.step(record))
            elif record.epoch < len(self.curve):
                frames.append(self.snapshot(record))
        return [*frames, self.end()]

    def snapshot(self, snapshot: Snapshot) -> Frame:
        epoch, model = snapshot
        if isinstance(model, Linear):
            return self.start(model)
        if epoch == 0:
            return Frame(
                "Start", ["The weights before any training."], 0, simplest(model)
            )
        words = [f"The loss in this epoch was {self.curve[epoch - 1]:.3f}."]
        return Frame(
            f"Epoch {epoch} of {len(self.curve)}", words, epoch, simplest(model)
        )

    def start(self, model: Linear) -> Frame:
        rule = "Each row is tried in turn. One that is wrong moves the weights."
        if len(model.lines) > 1:
            rule = (
                "Each class has its own weights, and the highest score wins. A wrong "
                "row is added to its own class's, and subtracted from the winner's."
            )
        last_row = len(self.data.training) - 1
        self.visited[self.place_of(model)] = 0, last_row
        lines = [self.figures.line(numbers) for numbers in model.numbers()]
        return Frame(
            "Start", [rule, *self.weights(lines)], 0, self.in_file_units(model)
        )

    def step(self, step: Step) -> Frame:
        words = Working(step, self.result, self.figures).paragraphs()
        title = "No update"
        if step.moved:
            title = f"Update {step.updates:,} of {sum(self.curve):,}"
            words += self.on_returning(step)
        return Frame(
            title=f"{title}, in epoch {step.epoch:,}",
            words=words,
            epoch=step.epoch,
            model=self.in_file_units(step.after),
            before=self.in_file_units(step.before),
            row=self.data.training[step.row],
        )

    def on_returning(self, step: Step) -> list[str]:
        place = self.place_of(step.after)
        earlier = self.visited.get(place)
        self.visited[place] = step.updates, step.row
        if earlier is None:
            return []
        update, row = earlier
        when = f"after update {update:,}" if update else "at the start"
        remark = f"The weights are back where they were {when}"
        if row == step.row and self.result.trained.ending == "cycle":
            return [f"{remark}, so the same updates will come round for ever."]
        return [f"{remark}."]

    def place_of(self, model: Linear) -> str:
        return str([self.precise.line(numbers) for numbers in model.numbers()])

    def end(self) -> Frame:
        result, words = self.result, [ending(self.result.trained)]
        if isinstance(result.trained.model, Linear):
            if self.data.is_scaled:
                words.append("In the file's units:")
            words += self.weights(final_lines(result.trained.model, self.data))
        counts = result.confusion
        rows = count(counts.rows(), "held-out row" if result.held_out else "row")
        words.append(f"It gets {counts.right():,} of {rows} right.")
        if result.verdicts:
            words.append(f"{verdict_on(result)}.")
        return Frame("The result", words, len(self.curve), result.trained.model)

    def weights(self, lines: list[list[str]]) -> list[str]:
        if len(lines) * len(self.data.names) > MOST_WEIGHTS:
            return ["There are too many weights to write out."]
        words = []
        for name, (*weights, bias) in zip(called(self.data.classes), lines):
            both = equation(f"w = {vector(weights)}", f"and b = {bias}")
            words.append(both if len(lines) == 1 else f"{name}: {both}")
        return words

    def in_file_units(self, model: Linear) -> Linear:
        return model.unscaled(self.data.scales) if self.data.is_scaled else model

    def small_print(self) -> str:
        shown, plan = len(self.records) - 1, self.result.plan
        if plan.model != "perceptron":
            is_all = shown == len(self.curve)
            return "" if is_all else f"A sample of the {len(self.curve):,} epochs."
        notes = [] if self.figures.exact else ["Figures are rounded."]
        if shown < self.recording.seen - 1:
            steps = count(
                self.recording.seen - 1, "step" if plan.every_row else "update"
            )
            notes.append(f"A sample: {shown} of {steps}.")
        return " ".join(notes)


def on_no_boundary(model: Linear, middle: list[float], classes: list[str]) -> str:
    """For a picture that has no boundary in it. `middle` is its central point."""
    if len(model.lines) > 1:
        winner = called(classes)[model.predict(middle)]
        return f"No boundary is in view: {winner} wins everywhere here."
    if not any(model.lines[0].weights):
        return (
            "With both weights at 0, every point scores the same, so no line is drawn."
        )
    side = "above" if model.scores(middle)[0] > 0 else "below"
    return f"The line is out of view: every point here scores {side} 0."
