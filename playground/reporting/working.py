"""Write out a perceptron's step as a student would: the row, the score, the update."""

from collections.abc import Sequence

from playground.learning.evaluation import Result
from playground.learning.loops import Step
from playground.reporting.figures import Figures, in_full
from playground.reporting.layout import LONGEST_PHRASE, clip_all, unbroken

MOST_INPUTS, MOST_CLASSES = 12, 10  # Beyond these, only those that matter are written.


def vector(numbers: Sequence[str]) -> str:
    return f"({', '.join(numbers)})"


def factor(number: str) -> str:
    return f"({number})" if number.startswith("-") else number


def equation(*parts: str) -> str:
    """A line may break between its parts."""
    return " ".join([unbroken(part) for part in parts])


def called(classes: list[str]) -> list[str]:
    """Each class's name in a sentence, where a bare 3 would read as arithmetic."""
    return [n if n[:1].isalpha() else f"class {n}" for n in clip_all(classes, 24)]


class Working:
    def __init__(self, step: Step, result: Result, figures: Figures) -> None:
        self.step, self.figures = step, figures
        self.data, self.plan = result.data, result.plan
        self.row = self.data.training[step.row]
        self.label = self.data.labels[self.row]
        self.classes = clip_all(self.data.classes, 24)
        self.scores = step.before.scores(step.inputs)
        self.shown = self.inputs_that_matter()
        self.others = list(step.inputs)  # The row without those.
        for i in self.shown:
            self.others[i] = 0
        self.x = [figures.number(step.inputs[i]) for i in self.shown]

    def inputs_that_matter(self) -> list[int]:
        """All of a few. Of many, those that add most to a score, and none that is 0."""
        inputs, lines = self.step.inputs, self.step.after.lines
        if len(inputs) <= MOST_INPUTS:
            return list(range(len(inputs)))
        ranked = []
        for i, x in enumerate(inputs):
            if x != 0:
                ranked.append((max([abs(x * line.weights[i]) for line in lines]), i))
        return sorted([i for _, i in sorted(ranked)[-MOST_INPUTS:]]) or [0]

    def paragraphs(self) -> list[str]:
        if len(self.scores) == 1:
            return self.the_row() + self.for_two_classes()
        return self.the_row() + self.for_many_classes()

    def the_row(self) -> list[str]:
        values = [self.data.columns[i][self.row] for i in self.shown]
        place, raw = f"rows[{self.row}]", vector(self.x)
        if self.data.file_lines:
            place = f"Row {self.data.file_lines[self.row]} of the file"
            raw = vector([in_full(value) for value in values])
        opening = f"{place} has label {self.classes[self.label]}"
        if len(self.shown) < len(self.others):
            names = ", ".join(clip_all([self.data.names[i] for i in self.shown], 24))
            if any(self.others):
                opening += f". Below, x and w stand for its main inputs, {names}"
            else:
                opening += f". Its inputs are all 0 but for {names}"
        if not self.data.is_scaled:
            return [f"{opening}: {equation('x = ' + raw)}"]
        scaled = equation("x = " + vector(self.x))
        return [f"{opening}: {equation(raw)}", f"Scaled, that is {scaled}"]

    def for_two_classes(self) -> list[str]:
        (score,), (line,) = self.scores, self.step.before.lines
        words = [f"score = {self.sum_for(0)}"]
        if score != 0 and self.figures.score(score, self.step.inputs) == "0":
            words.append(
                f"Floats leave it a hair {'above' if score > 0 else 'below'} 0."
            )
        wanted = ["below 0", "above 0"][self.label]
        if line.activation(0) == self.label:
            wanted = ["of 0 or less", "of 0 or more"][self.label]
        need = f"Label {self.classes[self.label]} needs a score {wanted}"
        if not self.step.moved:
            return [*words, f"{need}, so this row is right, and nothing moves."]
        verb = "add" if self.label == 1 else "subtract"
        return [*words, f"{need}, so {verb}:", *self.update_of(0)]

    def for_many_classes(self) -> list[str]:
        best = max(self.scores)
        tied = [i for i, score in enumerate(self.scores) if score == best]
        names = called(self.data.classes)
        label, winner = names[self.label], names[tied[0]]
        words = []
        for i, name in enumerate(names):
            if len(names) <= MOST_CLASSES or i in (self.label, tied[0]):
                words.append(f"{name} scores {self.sum_for(i)}")
        if len(tied) > 1:
            outcome = f"The top score is a tie, so the first, {winner}, wins."
        else:
            outcome = f"{winner} has the highest score, and wins."
        if not self.step.moved:
            return [*words, f"{outcome} That is right, so nothing moves."]
        words += [outcome, f"It should be {label}, so add to {label}:"]
        words += [*self.update_of(self.label), f"and subtract from {winner}:"]
        return words + self.update_of(tied[0])

    def sum_for(self, line: int) -> str:
        *weights, bias = self.figures.line(self.step.before.numbers()[line])
        terms = [
            f"{factor(weights[i])}×{factor(x)}" for i, x in zip(self.shown, self.x)
        ]
        if any(self.others):
            rest = self.figures.number(self.step.before.scores(self.others)[line])
            terms.append(f"{factor(rest)} (from the bias and the rest)")
        else:
            terms.append(factor(bias))
        score = self.figures.score(self.scores[line], self.step.inputs)
        return equation(terms[0], *[f"+ {term}" for term in terms[1:]], f"= {score}")

    def update_of(self, line: int) -> list[str]:
        old = self.figures.line(self.step.before.numbers()[line])
        new = self.figures.line(self.step.after.numbers()[line])
        sign = "+" if self.step.moved[line] > 0 else "-"
        change = f"{sign} {in_full(self.plan.rate)}"
        parts = [
            f"w = {vector([old[i] for i in self.shown])}",
            f"{change}×{vector(self.x)}",
            f"= {vector([new[i] for i in self.shown])}",
        ]
        is_short = max([len(part) for part in parts]) <= LONGEST_PHRASE
        weights = [equation(*parts)] if is_short else parts
        if self.plan.fixed_bias:
            return [*weights, f"b is fixed at {old[-1]}"]
        return [*weights, equation(f"b = {old[-1]}", change, f"= {new[-1]}")]
