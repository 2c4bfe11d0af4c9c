"""Say what was decided and what was learned, as text or as JSON."""

from collections import Counter
from typing import NamedTuple, Optional

from perceptron import inclusive_step
from playground import verdict
from playground.dataset import Dataset
from playground.options import Options
from playground.prepare import FEWEST_TO_HOLD_OUT, Prepared
from playground.scene import Confusion
from playground.text import WIDEST_CELL, clip_all, count, grid, listed, wrap
from playground.training import Trained, targets
from playground.verdict import Verdict
from separable import Overlap


class Result(NamedTuple):
    options: Options
    dataset: Dataset
    data: Prepared
    model: Trained
    training: Confusion
    held_out: Confusion
    verdicts: list[Verdict]
    notes: list[str]

    @property
    def confusion(self) -> Confusion:
        """The rows that the model is judged on: the held-out ones, if there are any."""
        return self.held_out or self.training

    @property
    def confusion_of(self) -> str:
        return "Held-out rows" if self.held_out else "Training rows"


def as_text(result: Result) -> list[str]:
    dataset = result.dataset
    features = [feature.name for feature in dataset.features]
    header = "with a header" if dataset.table.header else "with no header"
    summary = [
        *wrap(f"{dataset.table.name}: {count(len(dataset.labels), 'row')}, {header}"),
        *wrap(
            f"{dataset.label}, with classes {listed(dataset.classes, 20)}", "Label:    "
        ),
        *wrap(listed(features, 20), "Features: "),
        *wrap(preparation(result), "Prepared: "),
        *wrap(result.model.description, "Model:    "),
    ]
    notes = [line for note in result.notes for line in wrap(note, "- ")]
    proofs = [verdict.describe(each, dataset) for each in result.verdicts]
    sections = [summary, notes, accuracies(result), confusion(result), weights(result)]
    sections += [*proofs, diagnosis(result)]
    return [line for section in sections if section for line in ["", *section]][1:]


def preparation(result: Result) -> str:
    if result.options.textbook:
        return "Nothing scaled, and nothing held out."
    split = "Held out a quarter of each class, to test on."
    if not result.held_out:
        split = f"With under {FEWEST_TO_HOLD_OUT} rows, none were held out to test on."
    scaled = any(recipe.numeric for recipe in result.data.recipes)
    return "Scaled numbers to mean 0 and spread 1. " * scaled + split


def commonest_class(result: Result) -> int:
    return Counter(result.data.labels).most_common(1)[0][0]


def accuracy(counts: Confusion) -> Optional[float]:
    total = sum(counts.values())
    return (total - mistakes(counts)) / total if total else None


def mistakes(counts: Confusion) -> int:
    return sum(n for (true, predicted), n in counts.items() if true != predicted)


def class_size(counts: Confusion, label: int) -> int:
    return sum(n for (true, _), n in counts.items() if true == label)


def percent(part: int, whole: int) -> str:
    """Never 100.0% unless it is all of them."""
    if not whole:
        return "-"
    return f"{part / whole if part == whole else min(part / whole, 0.999):.1%}"


def accuracies(result: Result) -> list[str]:
    guess = commonest_class(result)
    rows = [
        ["", "rows", "accuracy", f"always guessing {result.dataset.classes[guess]}"]
    ]
    for name, counts in [("training", result.training), ("held out", result.held_out)]:
        total = sum(counts.values())
        if total:
            right, guessed = total - mistakes(counts), class_size(counts, guess)
            rows.append(
                [name, str(total), percent(right, total), percent(guessed, total)]
            )
    return grid(rows)


def confusion(result: Result) -> list[str]:
    counts = result.confusion
    classes = clip_all(result.dataset.classes, WIDEST_CELL)
    rows = [["true \\ predicted", *classes, "recall"]]
    for true, name in enumerate(classes):
        row = [counts[true, predicted] for predicted in range(len(classes))]
        rows.append([name, *map(str, row), percent(row[true], sum(row))])
    return [
        f"{result.confusion_of} by class (recall is the part of a class found):",
        *grid(rows),
    ]


def weights(result: Result) -> list[str]:
    lines, classes = result.model.lines, result.dataset.classes
    if not lines:
        return []
    rule = "The class with the highest score wins"
    headings = clip_all(classes, WIDEST_CELL)
    if len(lines) == 1:
        edge = "of 0 or more" if lines[0].activation is inclusive_step else "above 0"
        rule = f"A score {edge} means class {classes[1]}, and any other {classes[0]}"
        headings = ["weight"]
    rows = [["input", *headings]]
    for i, name in enumerate(result.data.names):
        rows.append([name, *[repr(line.weights[i]) for line in lines]])
    rows.append(["(bias)", *[repr(line.bias) for line in lines]])
    return wrap(f"Weights, in the file's units. {rule}:") + grid(rows)


def diagnosis(result: Result) -> list[str]:
    """Why training ended with rows wrong, claiming no more than has been proved."""
    wrong = mistakes(result.training)
    if not wrong:
        return []
    separable = all(each.separable for each in result.verdicts)
    if not result.verdicts:
        why = (
            "Whether any line gets them all right was not asked; --separable asks that."
        )
    elif separable and result.options.model == "perceptron":
        why = "A line exists, so more epochs would find one: raise --epochs."
    elif separable:
        why = "A line exists, and a perceptron with enough --epochs would find one."
    elif len(result.verdicts) > 1:
        why = "Not every class has a line of its own; a network (--hidden) can curve."
    else:
        why = "No line gets the whole file right; a network (--hidden) can curve."
    if result.options.hidden:
        why = "" if result.verdicts else why
        why = f"More --epochs or a larger --hidden may fit more. {why}".strip()
    return wrap(f"Training ended with {count(wrong, 'row')} wrong. {why}")


def as_json(result: Result) -> dict[str, object]:
    dataset, classes = result.dataset, result.dataset.classes
    counts = result.confusion
    every_class = range(len(classes))
    verdicts = []
    for each in result.verdicts:
        shares = each.proof.shares if isinstance(each.proof, Overlap) else {}
        verdicts.append(
            {
                "class": classes[each.target],
                "separable": each.separable,
                "shares": {dataset.lines[i]: float(x) for i, x in shares.items()},
                "rests_on_filled_cells": each.rests_on_fills,
            }
        )
    return {
        "rows": len(dataset.labels),
        "label": dataset.label,
        "classes": classes,
        "features": [feature.name for feature in dataset.features],
        "notes": result.notes,
        "model": result.options.model,
        "epochs": len(result.model.curve),
        "train_accuracy": accuracy(result.training),
        "test_accuracy": accuracy(result.held_out),
        "baseline_accuracy": class_size(counts, commonest_class(result))
        / sum(counts.values()),
        "confusion": [[counts[i, j] for j in every_class] for i in every_class],
        "inputs": result.data.names,
        "weights": [
            {"class": classes[target], "weights": line.weights, "bias": line.bias}
            for target, line in zip(targets(len(classes)), result.model.lines)
        ],
        "separable": all(each.separable for each in result.verdicts)
        if verdicts
        else None,
        "verdicts": verdicts,
    }
