"""Print each perceptron update as a row that can be checked by hand."""

from perceptron import Perceptron
from playground.dataset import Dataset
from playground.prepare import Prepared
from playground.text import grid, wrap


def print_row(epoch: object, line: object, label: object, cells: list[str]) -> None:
    print(f"{epoch:>5}{line:>6}{label:>6}" + "".join(f" {cell:>9}" for cell in cells))


def figures(numbers: list[float]) -> list[str]:
    """Five significant digits, or four where five would widen the column."""
    return [f"{x:.5g}" if len(f"{x:.5g}") < 10 else f"{x:.4g}" for x in numbers]


class Tracer:
    """Plays each epoch on a copy of the model, one row at a time."""

    def __init__(self, dataset: Dataset, data: Prepared, rate: float) -> None:
        self.dataset = dataset
        self.data = data
        self.rate = rate

    def __call__(
        self, target: int, epoch: int, model: Perceptron, order: list[int]
    ) -> None:
        model = Perceptron.from_weights(model.weights, model.bias, model.activation)
        if epoch == 1:
            self.introduce(target, model)
        for i in order:
            inputs, label = self.data.rows[i], int(self.data.labels[i] == target)
            score = model.score(inputs)
            if model.learn(inputs, label, self.rate):
                line = self.dataset.lines[self.data.training[i]]
                numbers = [*inputs, score, *model.weights, model.bias]
                print_row(epoch, line, label, figures(numbers))

    def introduce(self, target: int, model: Perceptron) -> None:
        numbers = range(1, len(model.weights) + 1)
        inputs = [["input", "from", "mean", "spread"]]
        for n, name, scale in zip(numbers, self.data.names, self.data.scales):
            inputs.append([f"x{n}", name, f"{scale.mean:.10g}", f"{scale.spread:.10g}"])
        text = wrap(
            f"Label 1 is class {self.dataset.classes[target]}. Each row below is a "
            "mistake: its score, then the weights and bias after adding (label 1) or "
            f"subtracting (label 0) {self.rate:g} times its inputs, and {self.rate:g} "
            "for the bias. An input is (value - mean) / spread:"
        )
        print("\n".join(["", *text, *grid(inputs), ""]))
        names = [*[f"x{n}" for n in numbers], "score", *[f"w{n}" for n in numbers]]
        print_row("epoch", "line", "label", [*names, "bias"])
        blanks = [""] * (len(numbers) + 1)
        print_row("start", "", "", blanks + figures([*model.weights, model.bias]))
