"""Write a trained model as one small Python file that needs nothing."""

import inspect
import math
import os
import re
import textwrap
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from network import RELU, SIGMOID, TANH, Scale, standard_scale
from playground.exporting import template
from playground.learning.by_hand import ByHand
from playground.learning.evaluation import Result
from playground.learning.lesson_models import (
    Names,
    input_names,
    is_network,
    is_perceptron,
)
from playground.learning.linear import Linear
from playground.learning.prepare import Prepared
from playground.reading import count
from playground.reading.cells import word_in
from playground.reading.columns import Words
from playground.reporting.figures import percent
from playground.reporting.notes import description
from playground.saving import Path, require_safe

MARK = "# Exported by plain-perceptron, which replaces it only while unedited: {:08x}\n"
LARGEST_SINGLE, SMALLEST_SINGLE = 1e19, 1e-37  # Two such numbers can be multiplied.
ABOUT = {
    "FEATURES": "What a row holds, in order.",
    "CLASSES": "The answers.",
    "WORDS": "The words that training saw. Each is an input of its own.",
    "OTHER_SPELLINGS": "What these spellings count as.",
    "GAPS": "What marks a gap among numbers.",
    "MEDIANS": "What fills one.",
    "MEANS": "The neurons see each input as (x - mean) / spread.",
    "WEIGHTS": "Each line has a weight for each input, and a bias.",
    "LAYERS": "For each layer: its neurons' weights, and then their biases.",
}


def require_ours(path: Path, option: str, inputs: Sequence[str] = ()) -> None:
    require_safe(path, option, [".py"], inputs)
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
    dataset, table = data.dataset, data.dataset.table
    numbers: dict[str, Any] = {
        "FEATURES": [recipe.name for recipe in data.recipes],
        "CLASSES": dataset.classes,
    }
    functions = ["inputs_of"]
    words = {each.name: each.categories for each in data.recipes if each.categories}
    if words:
        numbers.update(WORDS=words, OTHER_SPELLINGS=other_spellings(data))
        functions = ["inputs_of__with_words", "word_in"]
    medians = {each.name: each.median for each in data.recipes if not each.categories}
    numbers.update(GAPS=sorted(table.gaps.words | {"nan"}), MEDIANS=medians)
    finite = "finite__with_commas" if table.decimal_mark == "," else "finite"
    functions += ["number_in__or_gap", "plain", finite]

    scores = []
    for name, counts in [("training", result.training), ("held-out", result.held_out)]:
        right = percent(counts.rows() - counts.wrong(), counts.rows())
        scores += [f"{right} of {count(counts.rows(), name + ' row')}"] * bool(counts)
    untested = "" if result.held_out else " No rows were held out to test it."
    about = [  # Text from the file never starts a line, where >>> would be run.
        f"Predicts {', '.join(dataset.label_columns)!r}, as learned from "
        f"{os.path.basename(table.name)!r}.",
        textwrap.fill(
            f"{description(result)} It got {' and '.join(scores)} right.{untested}", 86
        ),
    ]
    row = made_up_row(data)
    inputs: list[float] = []
    for recipe, value in zip(data.recipes, row):
        inputs += [float(word_in(value) == c) for c in recipe.categories] or [value]
    has_chances = result.plan.model != "perceptron"
    return program(
        result.trained.model, has_chances, numbers, functions, about, row, inputs
    )


def from_model(model: Any, names: Names, classes: Names) -> str:
    if not is_network(model) and not is_perceptron(model):
        raise TypeError(
            f"cannot export {type(model).__name__}: pass a Perceptron or Network"
        )
    n_inputs = model.n_inputs if is_network(model) else len(model.weights)
    numbers = {
        "FEATURES": input_names(names, n_inputs),
        "CLASSES": [str(c) for c in classes]
        if classes
        else list(range(model.n_classes)),
    }
    scales = getattr(model, "scales", []) or [Scale()] * n_inputs
    row = [float(f"{mean + spread / 3:.4g}") for mean, spread in scales]
    about = [f"A {'network' if is_network(model) else 'perceptron'}, made in Python."]
    functions = ["inputs_of", "number_in", "finite"]
    whole = model if is_network(model) else Linear([model])
    text = program(whole, is_network(model), numbers, functions, about, row, row)
    require_same_answers(text, model, scales, numbers["CLASSES"])
    return text


def require_same_answers(text: str, model: Any, scales: Any, classes: Any) -> None:
    """A model of the user's own may have an activation or a score that is not ours."""
    names: dict[str, Any] = {}
    exec(text, names)
    for k in range(50):
        row = [m + 3 * s * math.sin(k * (i + 1.7)) for i, (m, s) in enumerate(scales)]
        if is_network(model):
            is_same = names["probabilities"](row) == model.probabilities(row)
        else:
            is_same = names["scores_of"](row) == [model.score(row)]
        if not is_same or classes.index(names["predict"](row)) != (
            model.predict(row) or 0
        ):
            raise ValueError(
                "cannot export a model that computes other than the lessons'"
            )


def other_spellings(data: Prepared) -> dict[str, str]:
    """The file has no unicodedata, and MicroPython's lower() knows only A to Z."""
    gaps = data.dataset.table.gaps
    others = {word: "" for word in sorted(gaps.words) if word and gaps.stated}
    for recipe in data.recipes:
        for word, spelled in zip(recipe.categories, recipe.spelled):
            for cased in [word, spelled, word.upper(), word.title(), word.capitalize()]:
                for form in [cased, unicodedata.normalize("NFD", cased)]:
                    if not form.isascii() and form != word == word_in(form):
                        others[form] = word
    return others


def made_up_row(data: Prepared) -> list[Any]:
    """Each feature's mean or commonest word, changed until no real row is like it."""
    features = data.dataset.features
    row: list[Any] = []
    for feature in features:
        if isinstance(feature, Words):
            row.append(Counter(feature.values).most_common(1)[0][0])
        else:
            values = [x for x in feature.values if not math.isnan(x)]
            row.append(float(f"{standard_scale(values).mean:.3g}"))
    numeric = [i for i, value in enumerate(row) if isinstance(value, float)]
    while tuple(row) in zip(*[feature.values for feature in features]):
        if numeric:
            row[numeric[0]] = float(f"{row[numeric[0]] * 1.01 or 0.01:.4g}")
        else:
            row[-1] = f"not {row[-1]}".strip()
    return row


def program(
    model: Any,
    has_chances: bool,
    numbers: dict[str, Any],
    functions: list[str],
    about: list[str],
    row: list[Any],
    inputs: list[float],
) -> str:
    """`row` is for the doctest, and `inputs` is that row as the model takes it."""
    if isinstance(model, Linear):
        own_numbers, own_functions = line_parts(model, has_chances)
    else:
        own_numbers, own_functions = network_parts(model)
    example = f">>> row = {row!r}\n>>> predict(row)\n"
    example += f"{numbers['CLASSES'][model.predict(inputs)]!r}\n"
    about = [*about, "To check a copy on a made-up row, run `python -m doctest` on it:"]
    if not fits_single([*inputs, *own_numbers.values()]):
        about.insert(-1, "Its numbers are too extreme for single-precision floats.")
    docstring = "\n\n".join([*about, example]).replace("\\", "\\\\").replace('"', '\\"')
    sections = [f'"""{docstring}"""', "import math"]
    for name, value in {**numbers, **own_numbers}.items():
        comment = f"# {ABOUT[name]}\n" if name in ABOUT else ""
        sections.append(f"{comment}{name} = {literal(value, '', len(name) + 3)}")
    for name in [*own_functions, *functions, "require_row"]:
        first, rest = inspect.getsource(getattr(template, name)).split("\n", 1)
        first = re.sub(r"__\w+|: \w+| -> .*(?=:)", "", first)
        sections.append(f"\n{first}\n{rest.rstrip()}")
    text = "\n\n".join(sections) + "\n"
    return mark(text) + text


Parts = tuple[dict[str, Any], list[str]]  # Numbers by name, and functions' names.


def line_parts(model: Linear, has_chances: bool) -> Parts:
    first, has_one = model.lines[0], len(model.lines) == 1
    numbers: dict[str, Any] = {
        "WEIGHTS": [[float(weight) for weight in line.weights] for line in model.lines],
        "BIASES": [float(line.bias) for line in model.lines],
    }
    functions = ["predict", "scores_of", "weighted_sums"]
    if has_one:
        functions[0] += "__from_zero" if first.activation(0) == 1 else "__above_zero"
    if isinstance(model, ByHand):
        numbers["PLACES"], functions[1] = model.score_places, "scores_of__pencil"
    if has_chances:
        functions.insert(1, "probabilities" + "__of_two" * has_one)
        functions.append("softmax")
    return numbers, functions


def network_parts(network: Any) -> Parts:
    scales = network.scales or [Scale()] * network.n_inputs
    numbers = {
        "MEANS": [mean for mean, _ in scales],
        "SPREADS": [spread for _, spread in scales],
        "LAYERS": [(layer.weights, layer.biases) for layer in network.layers],
    }
    kinds = {TANH: "", RELU: "__relu", SIGMOID: "__sigmoid"}
    suffixes = {kind.function(0.5): suffix for kind, suffix in kinds.items()}
    activation = "activation" + suffixes.get(network.activation.function(0.5), "")
    functions = ["predict__likeliest", "probabilities", "scores_of__network"]
    return numbers, [*functions, "weighted_sums", activation, "softmax"]


def fits_single(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return all([fits_single(each) for each in value])
    return bool(value == 0 or SMALLEST_SINGLE < abs(value) < LARGEST_SINGLE)


def literal(value: Any, indent: str, used: int = 0) -> str:
    """Python source for a value, on lines of at most 88 characters where it can be."""
    flat, inner = repr(value), indent + "    "
    if len(indent) + used + len(flat) < 88 or not isinstance(
        value, (list, tuple, dict)
    ):
        return flat
    if isinstance(value, dict):
        lines = [
            f"{k!r}: {literal(v, inner, len(repr(k)) + 2)}," for k, v in value.items()
        ]
    elif not isinstance(value[0], (list, tuple)):
        lines = []
        for item in [f"{each!r}," for each in value]:
            fits = lines and len(inner + lines[-1] + item) < 88
            lines.append(f"{lines.pop()} {item}" if fits else item)
    else:
        lines = [literal(each, inner) + "," for each in value]
    return "\n".join([flat[0], *[inner + line for line in lines], indent + flat[-1]])
