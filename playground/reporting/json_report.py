"""Say what was decided and what was learned, for a program to read."""

from playground.learning.evaluation import Result
from playground.learning.linear import Linear
from playground.learning.prepare import Prepared
from playground.learning.verdict import targets
from playground.reporting.notes import notes_on
from separable import Overlap


def as_json(data: Prepared, result: Result) -> dict[str, object]:
    dataset, classes, model = data.dataset, data.classes, result.trained.model
    counts = result.confusion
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
        "notes": notes_on(data, result),
        "model": result.plan.model,
        "epochs": len(result.trained.curve),
        "updates": sum(result.trained.curve) if is_perceptron else None,
        "settled": result.trained.ending == "settled" if is_perceptron else None,
        "train_accuracy": result.training.accuracy(),
        "test_accuracy": result.held_out.accuracy(),
        "test_interval": result.held_out.interval() if result.held_out else None,
        "new_row_accuracy": result.new.accuracy(),
        "baseline_accuracy": counts.size_of(result.commonest_class) / counts.rows(),
        "confusion": result.confusion_rows(),
        "unseen_classes": data.true_classes[len(classes) :],
        "inputs": result.data.names,
        "weights": [
            {"class": classes[target], "weights": line.weights, "bias": line.bias}
            for target, line in zip(targets(len(classes)), lines)
        ],
        "separable": all([v.separable for v in result.verdicts]) if verdicts else None,
        "verdicts": verdicts,
    }
