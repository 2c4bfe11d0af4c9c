"""Say what was decided and what was learned, for a person to read."""

import math

from network import standard_scale
from perceptron import inclusive_step
from playground.learning.evaluation import Confusion, Result
from playground.learning.linear import Linear
from playground.learning.prepare import Prepared
from playground.reading import count
from playground.reporting.advice import advice
from playground.reporting.figures import final_lines, percent
from playground.reporting.layout import grid, wrap
from playground.reporting.notes import description, named, notes_on, preparation
from playground.reporting.proofs import proof_of

MOST_CLASSES, MOST_INPUTS, MOST_INFLUENTIAL = 10, 12, 6  # In a table of the text.


def as_text(data: Prepared, result: Result, with_proofs: bool) -> str:
    sections = [summary(data, result), accuracies(result), confusion(result)]
    sections.append(weights(result))
    if with_proofs:
        sections += [proof_of(verdict) for verdict in result.verdicts]
    sections.append(advice(result))
    return "\n\n".join(["\n".join(lines) for lines in sections if lines])


def summary(data: Prepared, result: Result) -> list[str]:
    dataset = data.dataset
    header = "with a header" if dataset.table.header else "with no header"
    label = f"{named(dataset.label_columns)}, with classes {named(dataset.classes, 10)}"
    rows = count(dataset.table.n_rows_read, "row")
    if len(dataset.labels) < dataset.table.n_rows_read:
        rows += f" ({len(dataset.labels):,} with a label)"
    lines = [
        *wrap(f"{dataset.table.name}: {rows}, {header}"),
        *wrap(label, "Label:    "),
        *wrap(named([feature.name for feature in dataset.features], 10), "Features: "),
        *wrap(preparation(data, result.plan), "Prepared: "),
        *wrap(description(result), "Model:    "),
    ]
    for note in notes_on(data, result):
        lines += wrap(note, "- ")
    return lines


def accuracies(result: Result) -> list[str]:
    guess, held_out, new = result.commonest_class, result.held_out, result.new
    rows = [["", "rows", "accuracy", f"always guessing {result.data.classes[guess]}"]]
    rows.append(accuracy("training", result.training, guess))
    if not held_out:
        return grid(rows)
    rows[0].append("95% interval")
    rows[1].append("")
    # Rows that training has mostly seen say nothing about rows to come.
    is_mostly_new = 2 * new.rows() >= held_out.rows()
    rows.append(accuracy("held out", held_out, guess))
    rows[2].append(interval(held_out) if is_mostly_new else "")
    repeats = held_out.rows() - new.rows()
    if not repeats:
        return grid(rows)
    others = "none tests anything new"
    if new:
        rows.append([*accuracy("held out, new", new, guess), interval(new)])
        others = '"new" is the others'
    note = f"Held-out rows that repeat a training row: {repeats}; {others}."
    return grid(rows) + wrap(note)


def accuracy(name: str, counts: Confusion, guess: int) -> list[str]:
    total = counts.rows()
    guessed = percent(counts.size_of(guess), total)
    return [name, str(total), percent(counts.right(), total), guessed]


def interval(counts: Confusion) -> str:
    low, high = counts.interval()
    return f"{math.floor(100 * low)}% to {math.ceil(round(100 * high, 9))}%"


def confusion(result: Result) -> list[str]:
    counts, classes = result.confusion, result.data.true_classes
    rows_of = "Held-out rows" if result.held_out else "Training rows"
    if len(classes) > MOST_CLASSES:
        mistakes = [(pair, n) for pair, n in counts.most_common() if pair[0] != pair[1]]
        rows = [[classes[a], classes[b], str(n)] for (a, b), n in mistakes[:5]]
        title = f"{rows_of}: the commonest mistakes (--json has every count):"
        return [title, *grid([["true", "predicted", "rows"], *rows])] if rows else []
    rows = [["true \\ predicted", *result.data.classes, "recall"]]
    for true, row in enumerate(result.confusion_rows()):
        recall = percent(counts[true, true], sum(row))
        rows.append([classes[true], *[str(n) for n in row], recall])
    return [f"{rows_of} by class (recall is the part of a class found):", *grid(rows)]


def weights(result: Result) -> list[str]:
    model, data = result.trained.model, result.data
    if not isinstance(model, Linear):
        return []
    if len(data.classes) > MOST_CLASSES:
        return ["The weights are in --json."]
    shown, title = list(range(len(data.names))), "Weights, in the file's units."
    if len(shown) > MOST_INPUTS:
        shown = most_influential(model, result)
        title = (
            f"Weights, in the file's units, of the {len(shown)} inputs that move the "
            f"score most (--json has all {len(data.names):,})."
        )
    lines = final_lines(model, data)
    rows = [["input", "weight"] if len(lines) == 1 else ["input", *data.classes]]
    for i in shown:
        rows.append([data.names[i], *[line[i] for line in lines]])
    rows.append(["(bias)", *[line[-1] for line in lines]])
    return wrap(f"{title} {decision_rule(model, data.classes)}:") + grid(rows)


def decision_rule(model: Linear, classes: list[str]) -> str:
    if len(model.lines) > 1:
        return "The class with the highest score wins"
    edge = "of 0 or more" if model.lines[0].activation is inclusive_step else "above 0"
    return f"A score {edge} means class {classes[1]}, and any other {classes[0]}"


def most_influential(model: Linear, result: Result) -> list[int]:
    """An input's influence is its weight times how much it varies."""
    ranked = []
    for i, column in enumerate(result.data.sample):
        spread = standard_scale(column).spread if min(column) < max(column) else 0
        weights = [line.weights[i] for line in model.lines]
        if len(weights) == 1:  # The other class always scores 0.
            weights.append(0.0)
        ranked.append(((min(weights) - max(weights)) * spread, i))
    return [i for _, i in sorted(ranked)[:MOST_INFLUENTIAL]]
