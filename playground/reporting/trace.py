"""Print each perceptron update as a row that can be checked by hand."""

from playground.learning.examples import Examples, Row
from playground.learning.linear import Linear
from playground.learning.loops import Record, Snapshot, Step
from playground.learning.training import Plan
from playground.reporting.figures import Figures, in_full
from playground.reporting.layout import clip_all, grid, width, wrap


class Trace:
    """Prints updates as they come, so its columns' widths are settled beforehand."""

    def __init__(self, data: Examples, plan: Plan) -> None:
        self.data, self.plan, self.figures = data, plan, Figures(data, plan, digits=4)
        self.classes = clip_all(data.classes, 16)
        self.x_names = [f"x{i + 1}" for i in range(len(data.names))]
        self.w_names = [f"w{i + 1}" for i in range(len(data.names))] + ["bias"]
        self.widths = self.choose_columns()

    def choose_columns(self) -> dict[str, int]:
        """The name and the width of each column that this trace has."""
        label = max([5, *[width(name) for name in self.classes]])
        x = weight = score = 10
        widths = {}
        if self.figures.exact:
            widths["update"] = 6
            x = max([len(in_full(v)) for each in self.data.columns for v in each])
            weight = x + len(in_full(self.plan.rate)) + 2
            for numbers in self.plan.start:
                weight = max([weight] + [len(in_full(v)) + 1 for v in numbers])
            x, score = max(x, 3), min(x + weight, 18)
        widths.update(epoch=5, line=max(5, len(str(self.data.file_lines[-1]))))
        widths["label"] = label
        if self.plan.every_row:
            widths["predicts"] = max(label, len("predicts"))
        widths.update(dict.fromkeys(self.x_names, x))
        if len(self.classes) > 2:
            widths["moves"] = label + 2
        widths["score"] = score
        widths.update(dict.fromkeys(self.w_names, weight))
        return widths

    def __call__(self, record: Record) -> None:
        if isinstance(record, Snapshot):
            assert isinstance(record.model, Linear)
            self.print_start(record.model)
        else:
            self.print_step(record)

    def print_step(self, step: Step) -> None:
        row = self.data.training[step.row]
        label, scores = self.data.labels[row], step.before.scores(step.inputs)
        cells = {
            "update": str(step.updates) if step.moved else "",
            "epoch": str(step.epoch),
            "line": str(self.data.file_lines[row]),
            "label": self.classes[label],
        }
        cells.update(zip(self.x_names, [self.figures.number(x) for x in step.inputs]))
        if self.plan.every_row:
            cells["predicts"] = self.prediction(step, scores)
        winner = label if len(scores) > 1 else 0  # The line to show if none moved.
        for line in step.moved or [winner]:
            if line in step.moved:
                sign = "+" if step.moved[line] > 0 else "-"
                cells["moves"] = f"{sign} {self.classes[line]}"
            cells["score"] = self.figures.score(scores[line], step.inputs)
            weights = self.weights(step.after.numbers()[line])
            self.print_row({**cells, **weights})
            cells = {}  # A second line's row does not repeat the inputs.

    def prediction(self, step: Step, scores: list[float]) -> str:
        if len(scores) > 1:
            return self.classes[scores.index(max(scores))]
        answer = step.before.lines[0].activation(scores[0])
        return "neither" if answer is None else self.classes[answer]

    def weights(self, line: Row) -> dict[str, str]:
        return dict(zip(self.w_names, self.figures.line(line)))

    def print_row(self, cells: dict[str, str]) -> None:
        padded = []
        for name, room in self.widths.items():
            cell = cells.get(name, "")
            padded.append(" " * (room - width(cell)) + cell)
        print(" ".join(padded))

    def print_start(self, model: Linear) -> None:
        print("\n".join([*self.explanation(), ""]))
        self.print_row({name: name for name in self.widths})
        first_column = list(self.widths)[0]
        for name, line in zip(self.classes, model.numbers()):
            weights = self.weights(line)
            self.print_row({first_column: "start", "moves": name, **weights})

    def explanation(self) -> list[str]:
        if len(self.classes) > 2:
            added, subtracted = "to the true class's line", "from the winner's"
        else:
            subtracted, added = [f"for label {name}" for name in self.classes]
        what = "one row tried" if self.plan.every_row else "a mistake"
        rate = in_full(self.plan.rate)
        size = f"{rate} for the bias, and that times each input for its weight"
        if self.plan.fixed_bias:
            size = f"{rate} times each input for its weight, and the bias is fixed"
        text = (
            f"Each row below is {what}, with its score and the weights afterwards. A "
            f"mistake's step is {size}. It is added {added}, and subtracted "
            f"{subtracted}."
        )
        inputs = [["input", "from", "mean", "spread"]]
        for x, name, scale in zip(self.x_names, self.data.names, self.data.scales):
            inputs.append([x, name, f"{scale.mean:.10g}", f"{scale.spread:.10g}"])
        if self.data.is_scaled:
            return wrap(f"{text} An input is (value - mean) / spread:") + grid(inputs)
        if self.data.names != self.x_names:
            return wrap(text) + grid([row[:2] for row in inputs])
        return wrap(text)
