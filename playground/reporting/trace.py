"""Print each perceptron update as a row that can be checked by hand."""

from playground.learning.loops import Record, Update
from playground.learning.prepare import Prepared
from playground.learning.training import Plan
from playground.reporting.layout import clip_all, figure, grid, width, wrap


class Trace:
    """Prints updates as they come, so its columns' widths are settled beforehand."""

    def __init__(self, data: Prepared, plan: Plan) -> None:
        self.data, self.rate, self.exact = data, plan.rate, plan.style == "by hand"
        self.classes = clip_all(data.dataset.classes, 16)
        self.has_many = len(self.classes) > 2
        n, label = len(data.names), max([5, *[width(name) for name in self.classes]])
        x = weight = score = 9
        if self.exact:
            x = max([len(figure(v, True)) for column in data.columns for v in column])
            weight = x + len(figure(plan.rate, True)) + 2
            x, score = max(x, 3), min(x + weight, 18)
        numbers = range(1, n + 1)
        self.columns = [
            *[("update", 6)] * self.exact,
            *[("epoch", 5), ("line", max(5, len(str(data.dataset.table.lines[-1]))))],
            ("label", label),
            *[(f"x{i}", x) for i in numbers],
            *[("moves", label + 2)] * self.has_many,
            ("score", score),
            *[(f"w{i}", weight) for i in numbers],
            ("bias", weight),
        ]

    def __call__(self, update: Record) -> None:
        assert isinstance(update, Update)
        if update.number == 1:
            self.introduce(update)
        row = self.data.training[update.row]
        where = [update.number] * self.exact
        where += [update.epoch, self.data.dataset.table.lines[row]]
        left = [*[str(n) for n in where], self.classes[self.data.labels[update.row]]]
        left += [figure(x, self.exact) for x in update.inputs]
        for line, sign in update.moved.items():
            moves = [f"{'+' if sign > 0 else '-'} {self.classes[line]}"] * self.has_many
            after = update.after.lines[line]
            score = update.before.lines[line].score(update.inputs)
            numbers = [
                figure(x, self.exact) for x in [score, *after.weights, after.bias]
            ]
            self.print_row(left + moves + numbers)
            left = [""] * len(left)

    def print_row(self, cells: list[str]) -> None:
        pairs = zip(cells, self.columns)
        print(
            " ".join([" " * (room - width(cell)) + cell for cell, (_, room) in pairs])
        )

    def introduce(self, first: Update) -> None:
        data = self.data
        if self.has_many:
            added, subtracted = "to the true class's line", "from the winner's"
        else:
            subtracted, added = [f"for label {name}" for name in self.classes]
        text = (
            f"Each row below is a mistake, with its score and the weights afterwards. "
            f"The step is {self.rate:g} for the bias, and that times each input for "
            f"its weight. It is added {added}, and subtracted {subtracted}."
        )
        inputs = [["input", "from", "mean", "spread"]]
        for i, (name, (mean, spread)) in enumerate(zip(data.names, data.scales), 1):
            inputs.append([f"x{i}", name, f"{mean:.10g}", f"{spread:.10g}"])
        if self.exact:
            is_renamed = any([row[0] != row[1] for row in inputs[1:]])
            inputs = [row[:2] for row in inputs] * is_renamed
        else:
            text += " An input is (value - mean) / spread:"
        print("\n".join([*wrap(text), *(grid(inputs) if inputs else []), ""]))
        self.print_row([name for name, _ in self.columns])
        for name, numbers in zip(self.classes, first.before.numbers()):
            right = [name, ""] * self.has_many + [
                figure(x, self.exact) for x in numbers
            ]
            self.print_row(
                ["start", *[""] * (len(self.columns) - len(right) - 1), *right]
            )
