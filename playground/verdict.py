"""Put lesson 6's question to a whole dataset, and word the answer."""

from fractions import Fraction
from typing import NamedTuple, Union

from playground.dataset import Dataset
from playground.prepare import all_input_names, encode, learn_recipe
from playground.text import grid, wrap
from playground.training import targets
from separable import Line, Overlap, separate

LONGEST_FRACTION = 10**9


class Verdict(NamedTuple):
    target: int  # This class, against the rest.
    proof: Union[Line, Overlap]
    names: list[str]
    rests_on_fills: bool

    @property
    def separable(self) -> bool:
        return isinstance(self.proof, Line)


def is_quick(n_rows: int, n_inputs: int) -> bool:
    """Is the answer cheap enough to give unasked?"""
    return n_inputs <= 20 and n_rows * n_inputs <= 10_000


def judge(dataset: Dataset) -> list[Verdict]:
    """Ask about all the rows, unscaled."""
    every_row = range(len(dataset.labels))
    recipes = [learn_recipe(feature, every_row) for feature in dataset.features]
    names = all_input_names(recipes)
    rows = list(zip(*encode(recipes, dataset.features)))
    with_gaps = {i for feature in dataset.features for i in feature.gaps()}
    verdicts = []
    for target in targets(len(dataset.classes)):
        proof = separate(rows, [int(label == target) for label in dataset.labels])
        used = proof.shares if isinstance(proof, Overlap) else every_row
        verdicts.append(Verdict(target, proof, names, not with_gaps.isdisjoint(used)))
    return verdicts


def is_short(number: Fraction) -> bool:
    return max(abs(number.numerator), number.denominator) < LONGEST_FRACTION


def describe(verdict: Verdict, dataset: Dataset) -> list[str]:
    classes, proof = dataset.classes, verdict.proof
    target = classes[verdict.target]
    others = f"class {classes[0]}" if len(classes) == 2 else "the rest"
    question = f"class {target} from {others} in all {len(dataset.labels)} rows"
    if isinstance(proof, Line):
        numbers = [*proof.weights, proof.bias]
        if all(map(is_short, numbers)):
            text = wrap(
                f"A line separates {question}. This one scores {target} above 0:"
            )
            cells = [[n, str(x)] for n, x in zip([*verdict.names, "(bias)"], numbers)]
            text += grid([["input", "exact weight"], *cells])
        else:
            text = wrap(
                f"A line separates {question}. Its exact weights are too long to print."
            )
    else:
        text = wrap(
            f"No line separates {question}. Mix these rows of each side in these "
            "shares, and both mixtures are the same point:"
        )
        exact = all(map(is_short, proof.shares.values()))
        cells = [["class", "file line", "share" if exact else "share, rounded"]]
        for i in sorted(proof.shares, key=dataset.labels.__getitem__):
            share = str(proof.shares[i]) if exact else f"{float(proof.shares[i]):.6g}"
            cells.append([classes[dataset.labels[i]], str(dataset.lines[i]), share])
        point = ", ".join(f"{float(x):.6g}" for x in proof.point)
        text += grid(cells) + wrap(f"The point is ({point}).")
    if verdict.rests_on_fills:
        text += wrap("This rests on missing cells, filled here from all the rows.")
    return text
