"""Write the template out with a model's numbers in it."""

import math
import os
import textwrap
import zlib
from collections.abc import Sequence
from typing import Any

from network import Scale
from playground.exporting import template, words_and_gaps
from playground.exporting.layers import Numbers, numbers_of, rounding_error
from playground.exporting.spellings import (
    has_words_or_gaps,
    made_up_row,
    words_and_medians,
)
from playground.learning import lesson_models
from playground.learning.evaluation import Result
from playground.learning.prepare import Prepared
from playground.reading.cells import number_in
from playground.reporting.notes import about_export
from playground.saving import Path, require_safe

MARK = "# Exported by plain-perceptron, which replaces it only while unedited: {:08x}\n"
BETWEEN_FUNCTIONS = "\n\n\n"
BOARD_MODULES = """
    array asyncio audio binascii bluetooth board btree builtins cmath collections
    deflate errno esp esp32 framebuf gc hashlib heapq io json log machine math microbit
    microcontroller micropython music neopixel network os platform power pyb radio
    random re rp2 select socket speech ssl storage struct supervisor sys time
""".split()


def require_ours(path: Path, option: str, inputs: Sequence[str] = ()) -> None:
    require_safe(path, option, [".py"], inputs)
    if os.path.basename(path).removesuffix(".py") in BOARD_MODULES:
        raise ValueError(
            f"{option} {path}: a board has its own module of that name, which would "
            "hide this one. Choose another, such as model.py."
        )
    if os.path.exists(path):
        with open(path, encoding="utf-8", errors="replace") as file:
            if file.readline() != mark(file.read()):
                raise ValueError(
                    f"{option} {path} would overwrite a file that it did not write, "
                    "or that was edited since. Choose another name."
                )


def mark(text: str) -> str:
    return MARK.format(zlib.crc32(text.encode()))


def from_result(data: Prepared, result: Result) -> str:
    answers = answers_for(data.classes, data.dataset.table.decimal_mark)
    numbers = numbers_of(result.trained.model, answers)
    numbers["FEATURES"] = [recipe.name for recipe in data.recipes]
    if has_words_or_gaps(data):
        numbers.update(words_and_medians(data))
    row, inputs = made_up_row(data)
    about = about_export(data, result)
    if result.plan.style == "by hand":
        numbers["TIE"] = rounding_error(numbers["LAYERS"][0], data.columns)
        about[-1] += "\nDecimal points may be moved, to make every weight whole."
    docstring = docstring_of(about, row, answers[result.trained.model.predict(inputs)])
    return program(docstring, numbers, result.plan.model != "perceptron")


def from_model(model: Any, names: Any, classes: Any) -> str:
    is_network = lesson_models.is_network(model)
    if not is_network and not lesson_models.is_perceptron(model):
        kind = type(model).__name__
        raise TypeError(f"cannot export {kind}: pass a Perceptron or Network")
    classifier = lesson_models.as_classifier(model)
    answers = answers_for(lesson_models.class_names(classes, model.n_classes))
    numbers = numbers_of(classifier, answers)
    numbers["FEATURES"] = lesson_models.input_names(names, model.n_inputs)
    rows = trial_rows(getattr(model, "scales", []) or [Scale()] * model.n_inputs)
    expected = [answers[classifier.predict(row)] for row in rows]
    about = [f"A {'network' if is_network else 'perceptron'}, made in Python."]
    text = program(docstring_of(about, rows[0], expected[0]), numbers, is_network)
    exported: dict[str, Any] = {}
    exec(text, exported)  # A subclass may score or predict in a way of its own.
    if [exported["predict"](row) for row in rows] != expected:
        raise ValueError("cannot export a model that computes other than the lessons'")
    return text


def trial_rows(scales: Sequence[Scale]) -> list[list[float]]:
    rows = []
    for k in range(1, 51):
        waves = [3 * math.sin(k * (i + 1.7)) for i in range(len(scales))]
        rows.append([mean + spread * x for x, (mean, spread) in zip(waves, scales)])
    return rows


def answers_for(classes: list[str], decimal_mark: str = ".") -> list[Any]:
    """Numbers or booleans if they all are, since the text "0" counts as true.

    >>> answers_for(["-1", "+1.0", "2.5"]), answers_for(["1", "2+"])
    ([-1, 1, 2.5], ['1', '2+'])
    """
    if sorted([name.lower() for name in classes]) == ["false", "true"]:
        return [name.lower() == "true" for name in classes]
    numbers: list[float] = []
    for name in classes:
        number = number_in(name, decimal_mark)
        if number is None or not math.isfinite(number) or number in numbers:
            return classes
        numbers.append(int(number) if number.is_integer() else number)
    return numbers


def docstring_of(paragraphs: list[str], row: list[Any], answer: Any) -> str:
    example = f">>> predict({row!r})  # A made-up row, for `python -m doctest`.\n"
    text = "\n\n".join([*paragraphs, f"{example}{answer!r}\n"])
    return '"""' + text.replace("\\", "\\\\").replace('"', '\\"') + '"""'


def program(docstring: str, numbers: Numbers, has_probabilities: bool) -> str:
    parts = parts_of(template, "FEATURES =", numbers)
    if not has_probabilities:
        parts = [part for part in parts if not part.startswith("def probabilities")]
    if "WORDS" in numbers:  # These take the place of the last function, inputs_of.
        parts[-1:] = parts_of(words_and_gaps, "# Each word", numbers)
    text = f"{docstring}\n\nimport math\n\n{BETWEEN_FUNCTIONS.join(parts)}"
    return mark(text) + text


def parts_of(module: Any, start: str, numbers: Numbers) -> list[str]:
    """A module's numbers and then its functions, with ours in place of its own."""
    with open(module.__file__, encoding="utf-8") as file:
        source = file.read()
    lines = source[source.index(start) :].split("\n")
    for i, line in enumerate(lines):
        name, _, rest = line.partition(" = ")
        if name in numbers:
            _, sign, comment = rest.partition("  # ")
            lines[i] = f"{name} = {literal(numbers[name])}{sign}{comment}"
    return "\n".join(lines).split(BETWEEN_FUNCTIONS)


def literal(value: Any, indent: str = "") -> str:
    """Python source for a value. One that is long is spread over several lines."""
    flat, inner = repr(value), indent + "    "
    if len(indent + flat) <= 76 or not isinstance(value, (list, tuple, dict)):
        return flat
    if isinstance(value, dict):
        items = [f"{key!r}: {literal(each, inner)}," for key, each in value.items()]
    elif all([isinstance(each, (int, float)) for each in value]):
        items = textwrap.wrap(flat[1:-1], 88 - len(inner), break_on_hyphens=False)
    else:
        items = [literal(each, inner) + "," for each in value]
    return "\n".join([flat[0], *[inner + item for item in items], indent + flat[-1]])
