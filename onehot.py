"""Lesson 4. How do you give a neuron a word?

A neuron takes numbers, but a value is often a *category*, such as an animal.
It is tempting to number them: beaver 0, duck 1, walrus 2. But a neuron multiplies
and adds, so it would believe that a duck is halfway between the other two:

>>> beaver, duck, walrus = 0, 1, 2
>>> (beaver + walrus) / 2 == duck
True

Whatever the weight, the duck's score then lies between theirs, and no neuron could
fire for ducks alone. The cure is a *vector*, a list of numbers, with a position
for each category. One position is "hot" and the rest are 0, which is why this is
called *one-hot* encoding. Each category now gets a weight of its own:

>>> encode("duck", ["beaver", "duck", "walrus"])
[0, 1, 0]

A class is a category too, and lesson 3's target was a one-hot vector.
Functions named `require_...` only refuse bad input, and you can skip them.
"""

import math
import sys

try:  # Only the type annotations need these, and MicroPython does not have them.
    from collections.abc import Iterable, Sequence
    from typing import Any, Optional
except ImportError:
    pass


def categories_of(values: "Iterable[Any]") -> "list[Any]":
    """List the distinct values, sorted.

    >>> categories_of(["duck", "walrus", "beaver", "duck"])
    ['beaver', 'duck', 'walrus']

    Sorting matters. A set of strings comes out in a new order each time Python
    starts, so weights learned today would belong to the wrong animals tomorrow.

    Python's == decides what is distinct, so 1, 1.0 and True are one category.
    """
    distinct = set(require_values(values, "values"))
    try:
        return sorted(distinct)
    except TypeError as error:
        raise TypeError(
            f"the values cannot be sorted ({error}); pass categories in your own order"
        ) from None


def encode(value: "Any", categories: "Sequence[Any]") -> list[int]:
    """Make a vector with 1 at this value's category and 0 at every other.

    >>> encode("walrus", ["beaver", "duck", "walrus"])
    [0, 0, 1]

    A value that is not on the list has no position. We say so, and do not guess:

    >>> encode("otter", ["beaver", "duck", "walrus"])
    Traceback (most recent call last):
    ValueError: 'otter' is not one of the categories ['beaver', 'duck', 'walrus']
    """
    categories = require_categories(categories)
    require_known(value, categories)
    vector = [0] * len(categories)
    vector[categories.index(value)] = 1
    return vector


def encode_all(
    values: "Iterable[Any]", categories: "Optional[Sequence[Any]]" = None
) -> list[list[int]]:
    """Encode many values. With no categories given, use the ones that occur.

    >>> encode_all(["duck", "walrus", "beaver"])
    [[0, 1, 0], [0, 0, 1], [1, 0, 0]]

    For new data, pass the categories that you trained with. Otherwise a missing
    animal moves the others to new positions:

    >>> encode_all(["duck", "walrus"])
    [[1, 0], [0, 1]]
    >>> encode_all(["duck", "walrus"], ["beaver", "duck", "walrus"])
    [[0, 1, 0], [0, 0, 1]]
    """
    values = require_values(values, "values")
    if categories is None:
        categories = categories_of(values)
    known = {}  # Encode each category once, and hand out copies.
    vectors = []
    for value in values:
        if value not in known:
            known[value] = encode(value, categories)
        vectors.append(list(known[value]))
    return vectors


def decode(vector: "Sequence[float]", categories: "Sequence[Any]") -> "Any":
    """Go back from a vector to the category at its largest entry.

    >>> decode([0, 0, 1], ["beaver", "duck", "walrus"])
    'walrus'

    So it reads the probabilities from lesson 3's softmax too, and gives the most
    likely category. In a tie, the first wins.

    >>> decode([0.24, 0.67, 0.09], ["beaver", "duck", "walrus"])
    'duck'
    """
    categories = require_categories(categories)
    require_vector(vector, len(categories))
    hottest = list(vector).index(max(vector))
    return categories[hottest]


# We now have neurons that learn, probabilities, a loss, and a way in and out for
# categories. What we cannot do yet is learn XOR. Next: network.py.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.


def require_values(values: "Iterable[Any]", place: str) -> "list[Any]":
    values = list(values)
    for i, value in enumerate(values):
        try:
            hash(value)
        except TypeError:
            raise TypeError(f"{place}[{i}] is {value!r}, not a single value") from None
        if value != value:  # Only nan, "not a number", differs from itself.
            raise ValueError(f"{place}[{i}] is nan; fill or drop missing values first")
    return values


def require_categories(categories: "Sequence[Any]") -> "list[Any]":
    if isinstance(categories, (set, frozenset)):
        raise TypeError("categories is a set, whose order can change; pass a list")
    categories = require_values(categories, "categories")
    if len(set(categories)) != len(categories):
        for i, category in enumerate(categories):
            if category in categories[:i]:
                raise ValueError(f"categories[{i}] repeats {category!r}")
    return categories


def require_known(value: "Any", categories: "Sequence[Any]") -> None:
    if value not in categories:
        raise ValueError(f"{value!r} is not one of the categories {categories}")


def require_vector(vector: "Sequence[float]", length: int) -> None:
    if len(vector) != length:
        raise ValueError(f"the vector has {len(vector)} entries, expected {length}")
    for i, entry in enumerate(vector):
        try:
            if math.isnan(entry):
                raise ValueError(f"vector[{i}] is nan, which is not a number")
        except TypeError:
            raise TypeError(f"vector[{i}] is {entry!r}, not a number") from None
    if not any(vector):
        raise ValueError("the vector is all zeros, so it names no category")


def main() -> None:
    animals = ["duck", "beaver", "walrus", "duck"]
    categories = categories_of(animals)
    print("categories:", categories)
    for animal, vector in zip(animals, encode_all(animals)):
        print(f"{animal:6} -> {vector} -> {decode(vector, categories)}")
    print("[0.24, 0.67, 0.09] ->", decode([0.24, 0.67, 0.09], categories))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("onehot.py takes no arguments")
    main()
