"""The functions that an exported model is made of. export.py copies those it needs.

They must run on any MicroPython: no f-strings, and no import but math. The copy loses
its annotations, and the part of a name from "__" on, which tells alternatives apart.
"""

import math
from typing import Any

from playground.reading.cells import plain

# An exported file has its own numbers under these names.
FEATURES: list[str] = []
CLASSES: list[Any] = []
WORDS: dict[str, list[str]] = {}
OTHER_SPELLINGS: dict[str, str] = {}
MEDIANS: dict[str, float] = {}
GAPS: list[str] = []
MEANS: list[float] = []
SPREADS: list[float] = []
WEIGHTS: list[list[float]] = []
BIASES: list[float] = []
LAYERS: list[tuple[list[list[float]], list[float]]] = []
PLACES: int = 0


def predict(row: Any) -> Any:
    """The class with the highest score. In a tie, the first."""
    scores = scores_of(row)
    return CLASSES[scores.index(max(scores))]


def predict__above_zero(row: Any) -> Any:
    """The second class if the score is above 0, and otherwise the first."""
    return CLASSES[1] if scores_of(row)[0] > 0 else CLASSES[0]


def predict__from_zero(row: Any) -> Any:
    """The second class if the score is 0 or more, and otherwise the first."""
    return CLASSES[1] if scores_of(row)[0] >= 0 else CLASSES[0]


def predict__likeliest(row: Any) -> Any:
    """The most likely class."""
    chances = probabilities(row)
    return CLASSES[chances.index(max(chances))]


def probabilities(row: Any) -> list[float]:
    """How likely each class is, in the order of CLASSES."""
    return softmax(scores_of(row))


def probabilities__of_two(row: Any) -> list[float]:
    """How likely each class is. The one score is the second's lead over the first."""
    return softmax([0.0] + scores_of(row))


def scores_of(row: Any) -> list[float]:
    return weighted_sums(inputs_of(row), WEIGHTS, BIASES)


def scores_of__pencil(row: Any) -> list[float]:
    """Rounded to PLACES, so that a score which is 0 on paper is 0 here."""
    scores = weighted_sums(inputs_of(row), WEIGHTS, BIASES)
    return [round(score, PLACES) for score in scores]


def scores_of__network(row: Any) -> list[float]:
    """Scale the inputs, and feed them through the layers."""
    values = []
    for x, mean, spread in zip(inputs_of(row), MEANS, SPREADS):
        values.append((x - mean) / spread)
    for weights, biases in LAYERS[:-1]:
        values = [activation(score) for score in weighted_sums(values, weights, biases)]
    weights, biases = LAYERS[-1]
    return weighted_sums(values, weights, biases)


def weighted_sums(inputs: Any, weight_lists: Any, biases: Any) -> list[float]:
    """Each neuron's score: each input times its weight, plus the bias."""
    scores = []
    for weights, bias in zip(weight_lists, biases):
        total = 0.0
        for x, weight in zip(inputs, weights):
            total += weight * x
        scores.append(total + bias)
    return scores


def activation(score: float) -> float:
    return math.tanh(score)


def activation__relu(score: float) -> float:
    return 0.0 if score <= 0 else score


def activation__sigmoid(score: float) -> float:
    if score >= -50:
        return 1 / (1 + math.exp(-score))
    return softmax([score, 0.0])[0]  # The same value, with no exp that overflows.


def softmax(scores: Any) -> list[float]:
    """Turn scores into probabilities. The shift keeps exp from overflowing."""
    shift = 0.0 if 0 <= max(scores) <= 50 else max(scores)
    powers = [math.exp(score - shift) for score in scores]
    total = 0.0
    for power in powers:
        total += power
    return [power / total for power in powers]


def inputs_of(row: Any) -> list[float]:
    require_row(row)
    return [number_in(value, name) for name, value in zip(FEATURES, row)]


def inputs_of__with_words(row: Any) -> list[float]:
    """A word is one-hot encoded. One that training never saw is all 0s."""
    require_row(row)
    inputs = []
    for name, value in zip(FEATURES, row):
        if name in WORDS:
            word = word_in(value)
            for known in WORDS[name]:
                inputs.append(1.0 if word == known else 0.0)
        else:
            inputs.append(number_in(value, name))
    return inputs


def word_in(value: Any) -> str:
    """A gap is the word ""."""
    word = "" if value is None or value != value else plain(str(value))
    for spelling in OTHER_SPELLINGS:
        if plain(spelling) == word:
            return OTHER_SPELLINGS[spelling]
    return word


def number_in(value: Any, name: str) -> float:
    return finite(value, name)


def number_in__or_gap(value: Any, name: str) -> float:
    """A gap is filled with the median of the training rows."""
    if value is None or plain(str(value)) in GAPS:
        return MEDIANS[name]
    number = finite(value, name)
    return MEDIANS[name] if plain(str(number)) in GAPS else number


def finite(value: Any, name: str) -> float:
    try:
        if math.isfinite(float(value)):
            return float(value)
    except (TypeError, ValueError):
        pass
    raise ValueError(name + " must be a finite number, not " + repr(value))


def finite__with_commas(value: Any, name: str) -> float:
    """Text may have a decimal comma, as the training file did. So 1.234 is unclear."""
    try:
        if not isinstance(value, str) or value.strip()[-4:-3] != ".":
            number = float(value.replace(",", ".") if isinstance(value, str) else value)
            if math.isfinite(number):
                return number
    except (TypeError, ValueError):
        pass
    raise ValueError(name + " must be a finite number, not " + repr(value))


def require_row(row: Any) -> None:
    is_list = not isinstance(row, (str, dict, set)) and not hasattr(row, "columns")
    if not is_list or len(row) != len(FEATURES):
        raise ValueError("expected a list of " + repr(FEATURES) + ", not " + repr(row))
