"""Put lesson 6's question to a whole dataset."""

from collections.abc import Collection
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


def judge(data: Examples, filled: Collection[int] = ()) -> list[Verdict]:
    """Ask about all the rows, unscaled. `filled` is those that had gaps."""
    rows, verdicts = list(rows_of(data.columns)), []
    for target in targets(len(data.classes)):
        proof = separate(rows, [int(label == target) for label in data.labels])
        used = proof.shares if isinstance(proof, Overlap) else data.training
        verdicts.append(Verdict(target, proof, data, any([i in filled for i in used])))
    return verdicts


def judge_dataset(dataset: Dataset) -> list[Verdict]:
    numeric = [feature for feature in dataset.features if isinstance(feature, Numbers)]
    filled = {i for feature in numeric for i in feature.gaps()}
    return judge(Prepared(dataset, set(), scale=False), filled)
