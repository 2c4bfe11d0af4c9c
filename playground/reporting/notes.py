"""Word what was done to the rows, and how training went."""

from playground.learning.evaluation import Result
from playground.learning.prepare import FEWEST_TO_HOLD_OUT, Prepared, Recipe
from playground.learning.training import Trained
from playground.reading import count, listed
from playground.reading.columns import Column, Numbers
from playground.reporting.layout import clip_all, in_full

STYLES = {
    "usual": "shuffled every epoch",
    "textbook": "as in article one: a random start, and raw rows in file order",
    "by hand": "as by hand: a start at zero, and raw rows in file order",
}
AT_ZERO = {
    "wrong": "While learning, a score of exactly 0 is a mistake for either class.",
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


def notes_on(result: Result) -> list[str]:
    notes = notes_on_data(result.data)
    tested = {true for true, _ in result.held_out}
    untested = [c for i, c in enumerate(result.dataset.classes) if i not in tested]
    if tested and untested:
        notes.append(f"Too few rows to hold any out, so untested: {named(untested)}.")
    return notes


def notes_on_cells(recipes: list[Recipe], columns: list[Column]) -> list[str]:
    filled, unseen = [], []
    for recipe, column in zip(recipes, columns):
        if not isinstance(column, Numbers):
            words = sorted(column.spellings.keys() - set(recipe.categories))
            spelled = [word and column.spellings[word][0] or "a gap" for word in words]
            unseen += [f"{named(spelled, 4)} in {recipe.name}"] * bool(words)
        elif column.gaps():
            cells = count(len(column.gaps()), "cell")
            filled.append(
                f"{cells} of {recipe.name} with its median ({in_full(recipe.median)})"
            )
    notes = [f"Filled {listed(filled, 4)}."] if filled else []
    if unseen:
        notes.append(f"Training never saw {listed(unseen, 4)}: those inputs are all 0.")
    return notes


def preparation(result: Result) -> str:
    if result.plan.style != "usual":
        return "Nothing scaled, and nothing held out."
    split = "Held out a quarter of the rows, to test on."
    if not result.held_out:
        split = f"With under {FEWEST_TO_HOLD_OUT} rows, none were held out to test on."
    is_scaled = not all([recipe.categories for recipe in result.data.recipes])
    return "Scaled numbers to mean 0 and spread 1. " * is_scaled + split


def description(result: Result) -> str:
    plan, n_classes = result.plan, len(result.dataset.classes)
    if plan.model == "perceptron":
        what = "A perceptron" + " with a line for each class" * (n_classes > 2)
        how = f"{what}, at rate {plan.rate:g}, {STYLES[plan.style]}."
        if plan.style == "by hand" and n_classes == 2:
            how += " " + AT_ZERO[plan.at_zero or "wrong"]
    else:
        sizes = plan.sizes(result.data)
        what = (
            f"A {plan.activation} network of sizes {'-'.join([str(n) for n in sizes])}"
        )
        penalties = [f", {n} {x:g}" for n, x in [("L1", plan.l1), ("L2", plan.l2)] if x]
        what = what if plan.hidden else "Logistic regression"
        how = f"{what}, at rate {plan.rate:g}{''.join(penalties)}."
    return f"{how} {ending(result.trained)}"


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
