"""The exercises in order, each with its hint, and the mistakes that people make."""

from typing import NamedTuple

HINTS = {
    "lesson1.py": {
        "and_gate": "Make the weights differ. Only both together may beat the bias.",
        "bias_for_or": "(0, 0) must not fire, but the smaller weight alone must.",
        "xor_gates": "XOR is 'not both' and 'at least one'. NOT ignores its x1.",
    },
    "lesson2.py": {
        "predict": "Start from the bias, and loop over zip(weights, inputs).",
        "trick": "Work out label - prediction once. It is 1, -1 or 0.",
        "train": "Epochs outside, rows inside. Keep what `trick` returns.",
        "third_input": "Find something that is 0 for three corners of the square.",
        "many_class_trick": "scores.index(max(scores)) is the first of the highest.",
        "averaged": "Add the weights to running totals after every row.",
        "dual_form": "A mistake adds 1 to that row's count, and its sign to the bias.",
        "kernel_classifier": "Copy dual_form, and make the score an inner function.",
    },
    "lesson3.py": {
        "my_sigmoid": "Below 0, multiply the top and the bottom by exp(score).",
        "my_softmax": "Subtract the largest score, take exp, and divide by the total.",
        "scores_for": "What undoes exp?",
        "my_cross_entropy": "Only the true class's probability matters.",
    },
    "lesson4.py": {
        "one_hot": "Start with sorted(set(values)).",
        "ducks_only": "Just one input is 1, so the score is that weight plus the bias.",
    },
    "lesson5.py": {
        "parity_sizes": "3 inputs, a hidden layer, 2 classes. If stuck, widen it.",
        "backward_step": "The hidden blame is the last blame * w2 * tanh's slope.",
    },
    "lesson6.py": {
        "parity_proof": "Hold the first input at 0. Which gate is left?",
        "centred": "Each input has a mean of its own, taken down all the rows.",
        "updates_and_bound": "Turn the rows into arrows. An update adds an arrow.",
    },
}

# These are optional, and are offered when all the others are solved.
HARDER = [
    "averaged",
    "dual_form",
    "kernel_classifier",
    "backward_step",
    "updates_and_bound",
]

GAVE_NONE = "Your function gave None. Does every path `return` its answer?"
NEARLY = "That is very near. If you round a number, or add a tiny one, do not."


class Mistake(NamedTuple):
    """Work that behaves like the answer with `right` changed to `wrong` gets `hint`."""

    exercise: str
    right: str
    wrong: str
    hint: str


REVERSED = "The sign is reversed: "
OVERFLOW = "exp overflows on a large number. "
MISTAKES = [
    Mistake("predict", "score > 0", "score >= 0", "Here a score of exactly 0 gives 0."),
    Mistake("predict", "score > 0", "score >= 1", "Any score above 0 gives 1."),
    Mistake(
        "predict", "score = bias", "score = 0", "The bias is missing from the score."
    ),
    Mistake(
        "trick",
        "label - predict(weights, bias, inputs)",
        "predict(weights, bias, inputs) - label",
        REVERSED + "a score that is too low needs the inputs added.",
    ),
    Mistake(
        "trick",
        "    bias += rate",
        "        bias += rate",
        "The bias moves once for each weight. Take it out of the loop over them.",
    ),
    *[
        Mistake(
            "trick",
            "rate * error * x\n",
            f"rate * (label - predict(weights, bias, inputs)) * x\n{then}",
            "The error is worked out again after a weight has moved. Work it out "
            "once, before changing anything.",
        )
        for then in ["", "    error = label - predict(weights, bias, inputs)\n"]
    ],
    Mistake("trick", "    bias += rate * error\n", "", "The bias has to move too."),
    Mistake(
        "trick", "bias += rate * error", "bias += error", "The bias needs the rate."
    ),
    Mistake("trick", "error * x", "error * abs(x)", "An input keeps its sign."),
    Mistake(
        "trick",
        "label - predict(weights, bias, inputs)",
        "label - predict(weights, bias + 1e-9 * (1 - label), inputs)",
        "A score of exactly 0 predicts 0, so for label 0 it is already right.",
    ),
    Mistake(
        "train", "range(epochs)", "range(1)", "Go over the rows once in each epoch."
    ),
    Mistake(
        "many_class_trick",
        "lines[chosen][i] -= x",
        "pass",
        "The class that was wrongly chosen has to be lowered too.",
    ),
    Mistake(
        "many_class_trick",
        "scores.index(max(scores))",
        "lines.index(max(lines))",
        "Choose by each class's score for these inputs, and not by its weights.",
    ),
    Mistake("averaged", "/ steps", "/ 8", "Count the steps: one a row, each epoch."),
    Mistake(
        "dual_form", "<= 0", "< 0", "A score of 0 is a mistake, or nothing starts."
    ),
    Mistake(
        "my_sigmoid", "score >= 0", "True", OVERFLOW + "Treat scores below 0 apart."
    ),
    Mistake(
        "my_softmax", "max(scores)", "0", OVERFLOW + "Shift the scores down first."
    ),
    *[
        Mistake("my_softmax", "max(scores)", other, OVERFLOW + "Shift by the largest.")
        for other in ["min(scores)", "scores[0]"]
    ],
    Mistake(
        "my_cross_entropy", "-math", "math", REVERSED + "a loss is never negative."
    ),
    *[
        Mistake("my_cross_entropy", "math.log(", other, "Use math.log, to base e.")
        for other in ["math.log2(", "math.log10("]
    ],
    Mistake(
        "my_cross_entropy",
        "math.log(probabilities[target.index(1)])",
        "sum([t * math.log(p) for t, p in zip(target, probabilities)])",
        "There is no log of 0. Take the log of the true class's probability alone.",
    ),
    Mistake("backward_step", "- rate", "+ rate", REVERSED + "move against the slope."),
    Mistake(
        "backward_step",
        " * (1 - hidden * hidden)",
        "",
        "The hidden blame needs tanh's slope, 1 - hidden * hidden.",
    ),
    Mistake(
        "backward_step",
        "blame * w2",
        "blame * (w2 - rate * blame * hidden)",
        "Pass the blame back through w2 before w2 moves.",
    ),
]
