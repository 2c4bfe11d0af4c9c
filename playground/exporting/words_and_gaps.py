"""The template's second part. It replaces `inputs_of` if a table has words or gaps.

>>> inputs_of([None, "Bank"]), inputs_of([3, " WATER"]), inputs_of([-999, "sky"])
([16.2, 1.0, 0.0], [3.0, 0.0, 1.0], [16.2, 0.0, 0.0])
"""

from playground.exporting.template import FEATURES

# Each word is an input of its own, and may have several spellings. None is a gap.
WORDS = {"x2": [["Bank", "bank"], ["water"]]}
# A gap among numbers is filled with the median of the training rows.
MEDIANS = {"x1": 16.2}
GAPS = [-999.0]  # Numbers that mean a gap.


def inputs_of(row: "list[float | str | None]") -> "list[float]":
    inputs = []
    for name, value in zip(FEATURES, row):
        if value != value:  # nan, as pandas marks a gap.
            value = None
        if name in WORDS:
            inputs += one_hot(name, value)
        elif value is None or float(value) in GAPS:
            inputs.append(MEDIANS[name])
        else:
            inputs.append(float(value))
    return inputs


def one_hot(name: str, word: object) -> "list[float]":
    """A word that training never saw is all 0s."""
    is_seen = any([word in spellings for spellings in WORDS[name]])
    if isinstance(word, str) and not is_seen:
        word = word.strip().lower()
    return [1.0 if word in spellings else 0.0 for spellings in WORDS[name]]
