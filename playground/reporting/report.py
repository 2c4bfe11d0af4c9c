"""Say what was decided and what was learned, as text or as JSON."""

import math

from network import standard_scale
from perceptron import inclusive_step
from playground.learning.evaluation import Result
from playground.learning.linear import Linear
from playground.learning.verdict import targets
from playground.reading import count
from playground.reporting.advice import advice, proof_of
from playground.reporting.layout import grid, in_full, percent, wrap
from playground.reporting.notes import description, named, notes_on, preparation
from separable import Overlap

MOST_CLASSES, MOST_INPUTS, MOST_INFLUENTIAL = 10, 12, 6  # In a table of the text.


def as_text(result: Result, with_proofs: bool) -> list[str]:
    dataset = result.dataset
    header = "with a header" if dataset.table.header else "with no header"
    label = f"{named(dataset.label_columns)}, with classes {named(dataset.classes, 10)}"
    rows = count(dataset.table.n_rows_read, "row")
    if len(dataset.labels) < dataset.table.n_rows_read:
        rows += f" ({len(dataset.labels):,} with a label)"
    summary = [
        *wrap(f"{dataset.table.name}: {rows}, {header}"),
        *wrap(label, "Label:    "),
        *wrap(named([feature.name for feature in dataset.features], 10), "Features: "),
        *wrap(preparation(result), "Prepared: "),
        *wrap(description(result), "Model:    "),
        *[line for note in notes_on(result) for line in wrap(note, "- ")],
    ]
    sections = [summary, accuracies(result), confusion(result), weights(result)]
    if with_proofs:
        sections += [proof_of(verdict, result) for verdict in result.verdicts]
    sections.append(advice(result))
    return [line for section in sections if section for line in ["", *section]][1:]


def accuracies(result: Result) -> list[str]:
    guess = result.commonest_class
    rows = [
        ["", "rows", "accuracy", f"always guessing {result.dataset.classes[guess]}"]
    ]
    tested = [("training", result.training), ("held out", result.held_out)]
    repeats = result.held_out.rows() - result.new.rows()
    if repeats:
        tested.append(("held out, new", result.new))
    for name, counts in tested:
        total, right = counts.rows(), counts.rows() - counts.wrong()
        if total:
            guessed = percent(counts.size_of(guess), total)
            rows.append([name, str(total), percent(right, total), guessed])
            # Rows that training has mostly seen say nothing about rows to come.
            if counts is result.training or total > 2 * result.new.rows():
                rows[-1] += [""] * bool(result.held_out)
            else:
                low, high = [100 * end for end in counts.interval()]
                rows[-1].append(f"{math.floor(low)}% to {math.ceil(round(high, 9))}%")
    if result.held_out:
        rows[0].append("95% interval")
    note = []
    if repeats:
        others = '"new" is the others' if result.new else "none tests anything new"
        note = wrap(f"Held-out rows that repeat a training row: {repeats}; {others}.")
    return grid(rows) + note


def confusion(result: Result) -> list[str]:
    counts, classes = result.confusion, result.dataset.classes
    rows_of = "Held-out rows" if result.held_out else "Training rows"
    if len(classes) > MOST_CLASSES:
        mistakes = [(pair, n) for pair, n in counts.most_common() if pair[0] != pair[1]]
        rows = [[classes[a], classes[b], str(n)] for (a, b), n in mistakes[:5]]
        title = f"{rows_of}: the commonest mistakes (--json has every count):"
        return [title, *grid([["true", "predicted", "rows"], *rows])] if rows else []
    rows = [["true \\ predicted", *classes, "recall"]]
    for true, name in enumerate(classes):
        row = [counts[true, predicted] for predicted in range(len(classes))]
        rows.append([name, *[str(n) for n in row], percent(row[true], sum(row))])
    return [f"{rows_of} by class (recall is the part of a class found):", *grid(rows)]


def weights(result: Result) -> list[str]:
    model, classes, names = (
        result.trained.model,
        result.dataset.classes,
        result.data.names,
    )
    if not isinstance(model, Linear) or len(classes) > MOST_CLASSES:
        return ["The weights are in --json."] if isinstance(model, Linear) else []
    rule, headings = "The class with the highest score wins", classes
    if len(model.lines) == 1:
        edge = (
            "of 0 or more" if model.lines[0].activation is inclusive_step else "above 0"
        )
        rule = f"A score {edge} means class {classes[1]}, and any other {classes[0]}"
        headings = ["weight"]
    shown, title = list(range(len(names))), "Weights, in the file's units."
    if len(names) > MOST_INPUTS:
        shown = most_influential(model, result)
        title = (
            f"Weights, in the file's units, of the {len(shown)} inputs that move the "
            f"score most (--json has all {len(names):,})."
        )
    rows = [["input", *headings]]
    for i in shown:
        rows.append([names[i], *[in_full(line.weights[i]) for line in model.lines]])
    rows.append(["(bias)", *[in_full(line.bias) for line in model.lines]])
    return wrap(f"{title} {rule}:") + grid(rows)


def most_influential(model: Linear, result: Result) -> list[int]:
    """An input's influence is its weight times how much it varies."""
    ranked = []
    for i, column in enumerate(result.data.columns):
        column = column[:: 1 + len(column) // 5000]
        spread = standard_scale(column).spread if min(column) < max(column) else 0
        weights = [line.weights[i] for line in model.lines]
        weights += [0.0] * (len(weights) == 1)  # Only differences between scores count.
        ranked.append(((min(weights) - max(weights)) * spread, i))
    return [i for _, i in sorted(ranked)[:MOST_INFLUENTIAL]]


def as_json(result: Result) -> dict[str, object]:
    dataset, classes, model = (
        result.dataset,
        result.dataset.classes,
        result.trained.model,
    )
    counts, every_class = result.confusion, range(len(classes))
    lines = model.lines if isinstance(model, Linear) else []
    is_perceptron = result.plan.model == "perceptron"
    verdicts = []
    for each in result.verdicts:
        shares = each.proof.shares if isinstance(each.proof, Overlap) else {}
        verdicts.append(
            {
                "class": classes[each.target],
                "separable": each.separable,
                "shares": {dataset.table.lines[i]: float(x) for i, x in shares.items()},
                "rests_on_filled_cells": each.rests_on_fills,
            }
        )
    return {
        "rows": len(dataset.labels),
        "label": ", ".join(dataset.label_columns),
        "classes": classes,
        "features": [feature.name for feature in dataset.features],
        "notes": notes_on(result),
        "model": result.plan.model,
        "epochs": len(result.trained.curve),
        "updates": sum(result.trained.curve) if is_perceptron else None,
        "settled": result.trained.ending == "settled" if is_perceptron else None,
        "train_accuracy": result.training.accuracy(),
        "test_accuracy": result.held_out.accuracy(),
        "test_interval": result.held_out.interval() if result.held_out else None,
        "new_row_accuracy": result.new.accuracy(),
        "baseline_accuracy": counts.size_of(result.commonest_class) / counts.rows(),
        "confusion": [[counts[i, j] for j in every_class] for i in every_class],
        "inputs": result.data.names,
        "weights": [
            {"class": classes[target], "weights": line.weights, "bias": line.bias}
            for target, line in zip(targets(len(classes)), lines)
        ],
        "separable": all([v.separable for v in result.verdicts]) if verdicts else None,
        "verdicts": verdicts,
    }
