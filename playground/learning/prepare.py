"""Turn features into a model's inputs: hold rows out, fill gaps, one-hot and scale."""

import math
import random
from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress

from network import Scale, standard_scale
from onehot import categories_of, encode_all
from playground.reading.columns import Column, Numbers, Words
from playground.reading.dataset import Dataset

FEWEST_TO_HOLD_OUT = 40
SMALLEST_SPREAD = 1e-90  # Below this, a weight in the file's units is too large.
Columns = list[Sequence[float]]


class Recipe:
    """How one feature becomes inputs, learned from the training rows alone."""

    def __init__(self, feature: Column, is_training: Sequence[bool]) -> None:
        self.feature, self.is_training = feature, is_training
        self.name = feature.name
        self.categories: list[str] = []  # Empty for numbers. A gap is the category "".
        self.spelled: list[str] = []
        if isinstance(feature, Words):
            self.categories = categories_of(compress(feature.values, is_training))
            self.spelled = [c and feature.spellings[c][0] for c in self.categories]

    @cached_property
    def median(self) -> float:
        """What fills a gap among numbers."""
        assert isinstance(self.feature, Numbers)
        values = compress(self.feature.values, self.is_training)
        ordered = sorted([x for x in values if not math.isnan(x)]) or [0.0]
        middle = (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
        return float(f"{middle:.15g}")  # 0.15, and not 0.15000000000000002.

    def input_names(self) -> list[str]:
        return [f"{self.name}={word or '(gap)'}" for word in self.spelled] or [
            self.name
        ]

    def apply(self, column: Column) -> Columns:
        if isinstance(column, Numbers):
            gaps = column.gaps()
            values = array("d", column.values) if gaps else column.values
            for i in gaps:
                values[i] = self.median
            return [values]
        vectors = dict(zip(self.categories, encode_all(self.categories)))
        unseen = [0] * len(self.categories)
        rows = [vectors.get(word, unseen) for word in column.values]
        return [array("d", [row[i] for row in rows]) for i in range(len(unseen))]


class Prepared:
    """A dataset as numbers. `columns` has every row, in the file's units."""

    def __init__(self, dataset: Dataset, held_out: set[int], scale: bool) -> None:
        self.dataset, self.held_out = dataset, held_out
        is_training = [i not in held_out for i in range(len(dataset.labels))]
        self.training = list(compress(range(len(is_training)), is_training))
        self.labels = list(compress(dataset.labels, is_training))
        self.is_training = is_training
        self.recipes = [Recipe(feature, is_training) for feature in dataset.features]
        self.names = [name for each in self.recipes for name in each.input_names()]
        self.columns = self.encode(dataset.features)

        self.scales = []
        numeric = [
            not each.categories for each in self.recipes for _ in each.input_names()
        ]
        for name, column, is_numeric in zip(self.names, self.columns, numeric):
            self.scales.append(Scale())
            if scale and is_numeric:
                self.scales[-1] = standard_scale(list(compress(column, is_training)))
            if self.scales[-1].spread < SMALLEST_SPREAD:
                raise ValueError(f"{name} varies too little to scale. Use --ignore.")

    def encode(self, features: list[Column]) -> Columns:
        pairs = zip(self.recipes, features)
        return [column for recipe, feature in pairs for column in recipe.apply(feature)]

    def training_rows(self) -> Iterator[list[float]]:
        return compress(rows_of(self.columns), self.is_training)


def rows_of(columns: Sequence[Sequence[float]]) -> Iterator[list[float]]:
    return (list(row) for row in zip(*columns))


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
