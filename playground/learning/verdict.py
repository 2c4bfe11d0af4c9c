"""Put lesson 6's question to a whole dataset."""

from typing import NamedTuple, Union

from playground.learning.examples import Examples, rows_of
from playground.learning.prepare import Prepared
from playground.reading.columns import Numbers
from playground.reading.dataset import Dataset
from separable import Line, Overlap, separate

MOST_NUMBERS = 1_000_000  # As fractions, numbers take twenty times the memory.


class Verdict(NamedTuple):
    target: int  # This class, against the rest.
    proof: Union[Line, Overlap]
    data: Examples  # The rows that it is about.
    rests_on_fills: bool

    @property
    def separable(self) -> bool:
        return isinstance(self.proof, Line)


def is_quick(data: Examples) -> bool:
    """Is the answer cheap enough to give unasked?"""
    return len(data.names) <= 20 and len(data.labels) * len(data.names) <= 10_000


def require_small(data: Examples) -> None:
    if len(data.labels) * len(data.names) > MOST_NUMBERS:
        raise ValueError("--separable takes at most a million numbers. See --features.")


def targets(n_classes: int) -> list[int]:
    """The classes that have a line. With two, one line serves both."""
    return [1] if n_classes == 2 else list(range(n_classes))


def judge(dataset: Dataset) -> list[Verdict]:
    """Ask about all the rows, unscaled."""
    data = Prepared(dataset, set(), scale=False)
    rows = list(rows_of(data.columns))
    numeric = [feature for feature in dataset.features if isinstance(feature, Numbers)]
    filled = {i for feature in numeric for i in feature.gaps()}
    verdicts = []
    for target in targets(len(dataset.classes)):
        proof = separate(rows, [int(label == target) for label in dataset.labels])
        used = proof.shares if isinstance(proof, Overlap) else data.training
        verdicts.append(Verdict(target, proof, data, not filled.isdisjoint(used)))
    return verdicts
