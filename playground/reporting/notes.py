"""Word what was done to the rows, and how training went."""

import os

from playground.learning.evaluation import Confusion, Result
from playground.learning.prepare import FEWEST_TO_HOLD_OUT, Prepared, Recipe
from playground.learning.training import Plan, Trained
from playground.reading import count, listed
from playground.reading.columns import Column, Numbers
from playground.reading.dataset import Dataset
from playground.reading.table import Table
from playground.reporting.figures import in_full, percent
from playground.reporting.layout import clip_all, wrap

STYLES = {
    "usual": "shuffled every epoch",
    "textbook": "as in article one: a random start, and raw rows in file order",
    "by hand": "as by hand, on raw rows in file order",
}
AT_ZERO = {
    "wrong": "While learning, a score of 0 is a mistake for either class.",
    "0": "A score of exactly 0 does not fire.",
    "1": "A score of exactly 0 fires.",
}


def named(names: list[str], most: int = 8) -> str:
    return listed(clip_all(names, 40), most)


def notes_on_data(data: Prepared) -> list[str]:
    notes = list(data.dataset.table.notes)
    worded = []
    for recipe in data.recipes:
        if recipe.categories:
            words = [word or "a gap" for word in recipe.spelled]
            worded.append(f"{recipe.name} ({named(words, 4)})")
    if worded:
        notes.append(f"One-hot encoded {listed(worded, 4)}.")
    return notes + notes_on_cells(data.recipes, data.dataset.features)


def notes_on(data: Prepared, result: Result) -> list[str]:
    notes = notes_on_data(data)
    tested = {true for true, _ in result.held_out}
    untested = [c for i, c in enumerate(result.data.classes) if i not in tested]
    if data.test:
        notes += notes_on_test(data, data.test, untested)
    elif tested and untested:
        notes.append(f"Too few rows to hold any out, so untested: {named(untested)}.")
    if result.plan.style == "by hand" and not result.plan.fixed_bias:
        for name, column in zip(data.names, data.columns):
            if abs(column[0]) == 1 and min(column) == max(column):
                notes.append(
                    f"{name} is {column[0]:g} in every row, so its weight acts as a "
                    "second bias. If your course has only that one, add --fixed-bias."
                )
    return notes


def notes_on_test(data: Prepared, test: Dataset, untested: list[str]) -> list[str]:
    notes = notes_on_file(test.table, data.recipes, test.features)
    if untested:
        notes.append(f"{test.table.name} has no row to test {named(untested)} on.")
    strangers = [label for label in test.labels if label >= len(data.classes)]
    if strangers:
        classes = named(test.classes[len(data.classes) :])
        notes.append(
            f"{test.table.name} has {count(len(strangers), 'row')} of a class that "
            f"training never saw ({classes}), counted as wrong."
        )
    return notes


def notes_on_file(
    table: Table, recipes: list[Recipe], columns: list[Column]
) -> list[str]:
    """On a second file, so each note says which."""
    notes = table.notes + notes_on_cells(recipes, columns)
    return [f"{table.name}: {note}" for note in notes]


def notes_on_cells(recipes: list[Recipe], columns: list[Column]) -> list[str]:
    filled, unseen = [], []
    for recipe, column in zip(recipes, columns):
        if not isinstance(column, Numbers):
            words = sorted(column.spellings.keys() - set(recipe.categories))
            spelled = [column.spellings[w][0] if w else "a gap" for w in words]
            if spelled:
                unseen.append(f"{named(spelled, 4)} in {recipe.name}")
        elif column.gaps():
            cells = count(len(column.gaps()), "cell")
            filled.append(
                f"{cells} of {recipe.name} with its median ({in_full(recipe.median)})"
            )
    notes = [f"Filled {listed(filled, 4)}."] if filled else []
    if unseen:
        notes.append(f"Training never saw {listed(unseen, 4)}: those inputs are all 0.")
    return notes


def preparation(data: Prepared, plan: Plan) -> str:
    scaling = "Nothing scaled."
    if data.is_scaled:
        scaling = "Scaled numbers to mean 0 and spread 1."
    if data.test:
        split = f"Learned from every row; the held-out rows are {data.test.table.name}."
    elif data.held_out:
        split = "Held out a quarter of the rows, to test on."
    elif plan.style == "usual":
        split = f"With under {FEWEST_TO_HOLD_OUT} rows, none were held out to test on."
    else:
        split = "Nothing held out."
    return f"{scaling} {split}"


def description(result: Result) -> str:
    plan = result.plan
    if plan.model == "perceptron":
        model = perceptron_settings(plan, len(result.data.classes))
    else:
        model = network_settings(plan, plan.sizes(result.data))
    return f"{model} {ending(result.trained)}"


def perceptron_settings(plan: Plan, n_classes: int) -> str:
    text = (
        "A perceptron" if n_classes == 2 else "A perceptron with a line for each class"
    )
    text += f", at rate {plan.rate:g}, {STYLES[plan.style]}"
    if plan.style != "by hand":
        return text + "."
    text += ", from --start" if plan.start else ", from zero"
    text += ", with the bias fixed." if plan.fixed_bias else "."
    if n_classes == 2:
        text += " " + AT_ZERO[plan.at_zero or "wrong"]
    return text


def network_settings(plan: Plan, sizes: list[int]) -> str:
    text = "Logistic regression"
    if plan.hidden:
        shape = "-".join([str(size) for size in sizes])
        text = f"A {plan.activation} network of sizes {shape}"
    text += f", at rate {plan.rate:g}"
    for name, strength in [("L1", plan.l1), ("L2", plan.l2)]:
        if strength:
            text += f", {name} {strength:g}"
    return text + "."


def ending(trained: Trained) -> str:
    curve, epochs = trained.curve, count(len(trained.curve), "epoch")
    if not trained.ending:
        return f"In {epochs} the loss went from {curve[0]:.3f} to {curve[-1]:.3f}."
    updates = count(int(sum(curve)), "update")
    if trained.ending == "settled":
        return f"Settled at epoch {len(curve)}, after {updates}."
    kept = {
        "mean": ", so these are the mean of the weights after every step.",
        "last": ", so these are the last weights.",
        "cycle": ", and it never will be: the weights go round in a cycle.",
    }
    return f"Not settled after {updates} in {epochs}{kept[trained.ending]}"


def about_export(data: Prepared, result: Result) -> list[str]:
    """A docstring's paragraphs. The file's text never starts a line, as >>> would."""
    label = ", ".join(data.dataset.label_columns)
    file = os.path.basename(data.dataset.table.name)
    record = f"It got {share_right(result.training, 'training row')} right"
    if result.held_out:
        record += f", and {share_right(result.held_out, 'held-out row')}."
    else:
        record += ". No rows were held out to test it."
    story = "\n".join(wrap(f"{description(result)} {record}", room=88))
    return [f"Predicts {label!r}, as learned from {file!r}.", story]


def share_right(counts: Confusion, noun: str) -> str:
    return f"{percent(counts.right(), counts.rows())} of {count(counts.rows(), noun)}"
