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
"""

import math


def categories_of(values: "Iterable[Any]") -> "list[Any]":
    """List the distinct values, sorted.

    >>> categories_of(["duck", "walrus", "beaver", "duck"])
    ['beaver', 'duck', 'walrus']

    Sorting matters. A set of strings comes out in a new order each time Python
    starts, so weights learned today would belong to the wrong animals tomorrow.
    """
    if not isinstance(values, set):
        require_ordered(values, "values")
    distinct = list(set(values))
    require_categories(distinct)
    return sorted(distinct)


def encode(value: "Any", categories: "Sequence[Any]") -> list[int]:
    """Make a vector with 1 at this value's category and 0 at every other.

    >>> encode("walrus", ["beaver", "duck", "walrus"])
    [0, 0, 1]

    A value that is not on the list has no position. We say so, and do not guess:

    >>> encode("otter", ["beaver", "duck", "walrus"])
    Traceback (most recent call last):
    ValueError: 'otter' is not one of the categories ['beaver', 'duck', 'walrus']
    """
    require_categories(categories)
    vector = [1 if category == value else 0 for category in categories]
    if 1 not in vector:
        raise ValueError(f"{value!r} is not one of the categories {list(categories)}")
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
    require_ordered(values, "values")
    values = list(values)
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
    require_vector(vector, categories)
    hottest = list(vector).index(max(vector))
    return list(categories)[hottest]


# We now have neurons that learn, probabilities, a loss, and a way in and out for
# categories. What we cannot do yet is learn XOR. Next: network.py.
#
# The lesson ends here. The rest refuses bad input and runs the demonstration.

try:  # Only the type annotations need these, and MicroPython does not have them.
    from collections.abc import Iterable, Sequence
    from typing import Any, Optional
except ImportError:
    pass


def require_ordered(values: object, name: str) -> None:
    """A loop over a dict or a DataFrame gives its keys, and a set has no order."""
    if isinstance(values, (dict, set)) or hasattr(values, "columns"):
        raise TypeError(f"{name} is a {type(values).__name__}: pass its values, a list")


def require_categories(categories: "Sequence[Any]") -> None:
    require_ordered(categories, "categories")
    if len(set(categories)) != len(categories):
        raise ValueError(f"the categories {list(categories)} include one twice")
    for category in categories:
        if category != category:  # Only nan, "not a number", differs from itself.
            raise ValueError("nan is not a category: fill or drop missing values first")


def require_vector(vector: "Sequence[float]", categories: "Sequence[Any]") -> None:
    require_ordered(vector, "vector")
    require_categories(categories)
    has_nan = any([math.isnan(entry) for entry in vector])
    if len(vector) != len(categories) or has_nan or not any(vector):
        raise ValueError(f"expected {len(categories)} numbers, not all 0: {vector}")


def main() -> None:
    animals = ["duck", "beaver", "walrus", "duck"]
    categories = categories_of(animals)
    print("categories:", categories)
    for animal, vector in zip(animals, encode_all(animals)):
        print(f"{animal:6} -> {vector} -> {decode(vector, categories)}")
    print("[0.24, 0.67, 0.09] ->", decode([0.24, 0.67, 0.09], categories))


if __name__ == "__main__":
    main()
