"""What an exported file must know of the table: its words, its gaps, and an example."""

import math
from collections import Counter
from typing import Any

from playground.exporting.layers import Numbers
from playground.learning.prepare import Prepared, Recipe
from playground.reading.cells import number_in
from playground.reading.columns import Words


def words_and_medians(data: Prepared) -> Numbers:
    """What to put in words_and_gaps.py."""
    words, medians = {}, {}
    gaps = data.dataset.table.gaps
    stated = sorted(gaps.spellings) if gaps.stated else []
    for recipe in data.recipes:
        if recipe.categories:
            words[recipe.name] = spellings_of(recipe, stated)
        else:
            medians[recipe.name] = recipe.median
    numbers = sorted([x for x in gaps.numbers if x is not None and math.isfinite(x)])
    return {"WORDS": words, "MEDIANS": medians, "GAPS": numbers}


def has_words_or_gaps(data: Prepared) -> bool:
    features = data.dataset.features
    is_plain = [not isinstance(each, Words) and not each.gaps() for each in features]
    return data.dataset.table.gaps.stated or not all(is_plain)


def spellings_of(recipe: Recipe, gap_words: list[str]) -> list[list[Any]]:
    """For each word: the file's spellings, and any other that could only mean it."""
    assert isinstance(recipe.feature, Words)
    known: list[list[Any]] = []
    meanings: dict[Any, set[int]] = {}
    for i, word in enumerate(recipe.categories):
        spellings = recipe.feature.spellings[word]
        if not word:
            spellings = sorted({*spellings, *gap_words})
        known.append([*spellings] if word else [None, *spellings])
        for spelling in spellings:
            meanings.setdefault(spelling.lower(), set()).add(i)
            number = number_in(spelling)  # A sensor gives 2, and not "2".
            if number is not None and math.isfinite(number):
                meanings.setdefault(number, set()).add(i)
    for spelling, (i, *others) in meanings.items():
        if not others and spelling not in known[i]:
            known[i].append(spelling)
    return known


def made_up_row(data: Prepared) -> tuple[list[Any], list[float]]:
    """A row that is not in the table: as the file takes it, and as the model does."""
    features = data.dataset.features
    values: list[Any] = []
    for feature in features:
        if isinstance(feature, Words):
            values.append(Counter(feature.values).most_common(1)[0][0])
        else:
            numbers = [x for x in feature.values[:1000] if not math.isnan(x)] or [0]
            values.append(float(f"{sum(numbers) / len(numbers):.3g}"))
    while tuple(values) in zip(*[feature.values for feature in features]):
        if isinstance(values[0], str):
            values[0] += " or other"
        else:
            values[0] = float(f"{values[0] * 1.01 or 0.01:.4g}")
    row, inputs = [], []
    for recipe, value in zip(data.recipes, values):
        spelled = {**dict(zip(recipe.categories, recipe.spelled)), "": None}
        row.append(spelled.get(value, value))
        inputs += [float(value == word) for word in recipe.categories] or [value]
    return row, inputs
