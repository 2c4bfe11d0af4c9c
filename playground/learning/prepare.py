"""Turn features into a model's inputs: hold rows out, fill gaps, one-hot and scale."""

import math
import random
from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import Optional

from network import Scale, standard_scale
from onehot import categories_of, encode_all
from playground.learning.examples import Columns, Examples
from playground.reading.columns import Column, Numbers, Words
from playground.reading.dataset import Dataset

FEWEST_TO_HOLD_OUT = 40
SMALLEST_SPREAD = 1e-90  # Below this, a weight in the file's units is too large.


class Recipe:
    """How one feature becomes inputs, learned from the training rows alone."""

    def __init__(self, feature: Column, is_training: Sequence[bool]) -> None:
        self.feature, self.is_training = feature, is_training
        self.name = feature.name
        self.categories: list[str] = []  # Empty for numbers. A gap is the category "".
        self.spelled: list[str] = []
        if isinstance(feature, Words):
            self.categories = categories_of(compress(feature.values, is_training))
            for word in self.categories:
                self.spelled.append(feature.spellings[word][0] if word else "")

    @cached_property
    def median(self) -> float:
        """What fills a gap among numbers."""
        assert isinstance(self.feature, Numbers)
        values = compress(self.feature.values, self.is_training)
        ordered = sorted([x for x in values if not math.isnan(x)]) or [0.0]
        middle = (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2
        return float(f"{middle:.15g}")  # 0.15, and not 0.15000000000000002.

    def input_names(self) -> list[str]:
        if not self.categories:
            return [self.name]
        return [f"{self.name}={word or '(gap)'}" for word in self.spelled]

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

    def scales(self, columns: Columns) -> list[Scale]:
        """For the columns that `apply` made. One-hot inputs stay as they are."""
        if self.categories:
            return [Scale()] * len(columns)
        scale = standard_scale(list(compress(columns[0], self.is_training)))
        if scale.spread < SMALLEST_SPREAD:
            raise ValueError(f"{self.name} varies too little to scale. Use --ignore.")
        return [scale]


class Prepared(Examples):
    """A dataset as examples, with the recipes that made it so."""

    def __init__(self, dataset: Dataset, held_out: set[int], scale: bool) -> None:
        is_training = [i not in held_out for i in range(len(dataset.labels))]
        self.dataset = dataset
        self.test: Optional[Dataset] = None
        self.recipes = [Recipe(feature, is_training) for feature in dataset.features]
        names, columns, scales = [], [], []
        for recipe in self.recipes:
            inputs = recipe.apply(recipe.feature)
            names += recipe.input_names()
            columns += inputs
            scales += recipe.scales(inputs) if scale else [Scale()] * len(inputs)
        super().__init__(names, columns, dataset.classes, dataset.labels, held_out)
        self.scales, self.file_lines = scales, dataset.table.lines
        if any([recipe.categories for recipe in self.recipes]):
            self.is_plane = False

    def hold_out(self, test: Dataset) -> None:
        """Add another file's rows below these, as the held-out ones."""
        pairs = zip(self.columns, self.encode(test.features))
        self.columns = [array("d", ours) + array("d", more) for ours, more in pairs]
        self.labels = self.labels + test.labels
        self.held_out = range(len(self.training), len(self.labels))
        self.test, self.true_classes = test, test.classes

    def encode(self, features: list[Column]) -> Columns:
        """Make another file's features into inputs, in the same way."""
        columns = []
        for recipe, feature in zip(self.recipes, features):
            columns += recipe.apply(feature)
        return columns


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
