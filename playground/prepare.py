"""Turn features into a model's inputs: hold rows out, fill gaps, one-hot and scale."""

import math
import random
import statistics
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onehot import categories_of, encode_all
from playground.columns import Feature, Numbers
from playground.dataset import Dataset
from playground.text import count, listed

FEWEST_TO_HOLD_OUT = 40
SMALLEST_SPREAD = 1e-90  # Below this, a weight in the file's units is too large.
Columns = list[Sequence[float]]


class Recipe(NamedTuple):
    """How one feature becomes inputs, learned from the training rows alone."""

    name: str
    numeric: bool
    median: float = 0.0  # Fills the gaps in numbers.
    commonest: str = ""  # Fills the gaps in words.
    categories: Sequence[str] = ()

    def input_names(self) -> list[str]:
        if self.numeric:
            return [self.name]
        return [f"{self.name}={category}" for category in self.categories]

    def apply(self, feature: Feature) -> Columns:
        if isinstance(feature, Numbers):
            values = array("d", feature.values)
            for i in feature.gaps():
                values[i] = self.median
            return [values]
        vectors = dict(zip(self.categories, encode_all(self.categories)))
        unseen = [0] * len(self.categories)
        rows = [vectors.get(word or self.commonest, unseen) for word in feature.values]
        return [array("d", [row[i] for row in rows]) for i in range(len(unseen))]

    def notes(self, feature: Feature) -> list[str]:
        notes, gaps = [], len(feature.gaps())
        if gaps:
            fill = f"median, {self.median!r}"
            if not self.numeric:
                fill = f"commonest value, {self.commonest}"
            notes.append(
                f"Filled {count(gaps, 'cell')} of {self.name} with its {fill}."
            )
        if not isinstance(feature, Numbers):
            unseen = sorted(set(feature.values) - {"", *self.categories})
            if unseen:
                notes.append(
                    f"Training never saw {listed(unseen)} in {self.name}, so there "
                    f"each of its one-hot inputs is 0."
                )
        return notes


def learn_recipe(feature: Feature, rows: Sequence[int]) -> Recipe:
    if isinstance(feature, Numbers):
        values = [x for x in map(feature.values.__getitem__, rows) if x == x]
        median = statistics.median(values or [0])
        return Recipe(feature.name, True, float(f"{median:.15g}"))  # Not 0.150...02
    counts = Counter(feature.values[i] for i in rows if feature.values[i])
    categories = categories_of(counts)
    commonest = max(categories, key=counts.__getitem__, default="")
    return Recipe(feature.name, False, commonest=commonest, categories=categories)


def all_input_names(recipes: list[Recipe]) -> list[str]:
    return [name for recipe in recipes for name in recipe.input_names()]


def encode(recipes: list[Recipe], features: list[Feature]) -> Columns:
    return [column for r, f in zip(recipes, features) for column in r.apply(f)]


class Scale(NamedTuple):
    """A model sees (value - mean) / spread."""

    mean: float = 0.0
    spread: float = 1.0


def learn_scale(values: Sequence[float]) -> Scale:
    if min(values) == max(values):
        return Scale(values[0])
    mean = math.fsum(values) / len(values)
    return Scale(mean, math.dist(values, [mean] * len(values)) / math.sqrt(len(values)))


class Prepared:
    """A dataset as numbers: `columns` in the file's units, and `rows` to train on."""

    def __init__(
        self, dataset: Dataset, hold_out: bool, scale: bool, seed: int
    ) -> None:
        self.held_out = choose_held_out(dataset.labels, seed) if hold_out else set()
        self.training = [
            i for i in range(len(dataset.labels)) if i not in self.held_out
        ]
        self.labels = [dataset.labels[i] for i in self.training]
        self.recipes = [learn_recipe(f, self.training) for f in dataset.features]
        self.names = all_input_names(self.recipes)
        self.columns = encode(self.recipes, dataset.features)

        is_numeric = [r.numeric for r in self.recipes for _ in r.input_names()]
        self.scales, scaled = [], []
        for name, column, numeric in zip(self.names, self.columns, is_numeric):
            values = [column[i] for i in self.training]
            self.scales.append(learn_scale(values) if scale and numeric else Scale())
            mean, spread = self.scales[-1]
            if spread < SMALLEST_SPREAD:
                raise ValueError(f"{name} varies too little to scale. Use --ignore.")
            scaled.append(array("d", [(x - mean) / spread for x in values]))
        self.rows: list[Sequence[float]] = [array("d", row) for row in zip(*scaled)]

        self.notes = []
        for recipe, feature in zip(self.recipes, dataset.features):
            if not recipe.numeric:
                words = listed(recipe.categories)
                self.notes.append(f"One-hot encoded {recipe.name} ({words}).")
            self.notes += recipe.notes(feature)

    def raw_rows(self) -> Iterator[Sequence[float]]:
        return zip(*self.columns)


def choose_held_out(labels: list[int], seed: int) -> set[int]:
    """A random quarter of each class, or nothing if the table is small."""
    if len(labels) < FEWEST_TO_HOLD_OUT:
        return set()
    by_class: dict[int, list[int]] = {}
    for i, label in enumerate(labels):
        by_class.setdefault(label, []).append(i)
    generator = random.Random(seed)
    held_out: set[int] = set()
    seen = 0
    for rows in by_class.values():
        seen += len(rows)  # Carry each remainder over, so the total is a quarter too.
        share = min(seen // 4 - len(held_out), math.ceil(len(rows) / 4), len(rows) - 1)
        held_out.update(generator.sample(rows, share))
    return held_out
