"""Say why rows are wrong, claiming no more than is known, and word the proofs."""

import math
from fractions import Fraction

from playground.learning.evaluation import Result
from playground.learning.training import USUAL_RATE
from playground.learning.verdict import Verdict
from playground.reading import count
from playground.reporting.layout import grid, wrap
from separable import Line

CURVE = "a network (--hidden 8) can curve."


def advice(result: Result) -> list[str]:
    wrong = result.training.wrong()
    if not wrong:
        return []
    why = [f"Training ended with {count(wrong, 'row')} wrong."]
    if result.unavoidable:
        first, second = [result.dataset.table.lines[i] for i in result.clash]
        why.append(
            f"No model can avoid {result.unavoidable} of them: some rows have the same "
            f"features and different labels, as on lines {first} and {second}."
        )
    hindrances = [] if result.plan.model == "perceptron" else settings_at_fault(result)
    if not hindrances and wrong > 5 * result.unavoidable:
        hindrances = [room_to_learn(result) if result.plan.hidden else on_lines(result)]
    return wrap(" ".join(why + hindrances))


def settings_at_fault(result: Result) -> list[str]:
    plan, curve, why = result.plan, result.trained.curve, []
    guessing = math.log(len(result.dataset.classes))
    late = curve[len(curve) // 2 :]
    jumps = any([b > 1.05 * a + 0.005 for a, b in zip(late, late[1:])])
    if plan.rate > USUAL_RATE and (jumps or curve[-1] > 1.05 * guessing):
        why.append(f"The loss does not fall steadily: lower --rate from {plan.rate:g}.")
    if plan.rate < USUAL_RATE / 10:
        why.append(f"At --rate {plan.rate:g} the weights move slowly: raise it.")
    for name, strength in [("--l1", plan.l1), ("--l2", plan.l2)]:
        if strength:
            why.append(f"The penalty holds the weights back: lower {name} to fit more.")
    return why


def room_to_learn(result: Result) -> str:
    curve = result.trained.curve
    if len(curve) < 4 or curve[-1] < 0.98 * curve[len(curve) * 3 // 4 - 1]:
        return "The loss is still falling, so more --epochs may fit more."
    return (
        "The loss has levelled off; a larger --hidden or another --seed may fit more."
    )


def on_lines(result: Result) -> str:
    verdicts, is_perceptron = result.verdicts, result.plan.model == "perceptron"
    raw = " (on raw rows it can take very many)" * (result.plan.style != "usual")
    if verdicts and all([verdict.separable for verdict in verdicts]):
        who = "more --epochs" if is_perceptron else "a perceptron with enough --epochs"
        return f"A line gets every row right, and {who} would find one{raw}."
    if len(verdicts) == 1:
        return f"With these features, no line gets every row right; {CURVE}"
    if result.trained.ending == "cycle":
        return f"More epochs cannot help, but {CURVE}"
    if len(result.dataset.classes) > 2:
        return f"More --epochs may fit more{raw}. If no straight lines do, {CURVE}"
    return "Whether any line gets them all right was not asked; --separable asks that."


def is_short(number: Fraction) -> bool:
    return max(abs(number.numerator), number.denominator) < 10**9


def proof_of(verdict: Verdict, result: Result) -> list[str]:
    dataset, proof = result.dataset, verdict.proof
    classes, labels = dataset.classes, dataset.labels
    target = classes[verdict.target]
    others = f"class {classes[0]}" if len(classes) == 2 else "the rest"
    question = f"class {target} from {others} in all {len(labels)} rows"
    if isinstance(proof, Line):
        numbers = [str(x) for x in [*proof.weights, proof.bias]]
        text = wrap(
            f"A line separates {question}, but its weights are too long to print."
        )
        if max([len(number) for number in numbers]) <= 26:
            text = wrap(
                f"A line separates {question}. This one scores {target} above 0:"
            )
            cells = [[n, x] for n, x in zip([*verdict.names, "(bias)"], numbers)]
            text += grid([["input", "exact weight"], *cells])
    else:
        text = wrap(
            f"No line separates {question}. Mix these rows of each side in these "
            "shares, and both mixtures are the same point:"
        )
        exact = all([is_short(share) for share in proof.shares.values()])
        cells = [["class", "file line", "share" if exact else "share, rounded"]]
        for label, i in sorted([(labels[i], i) for i in proof.shares]):
            share = str(proof.shares[i]) if exact else f"{float(proof.shares[i]):.6g}"
            cells.append([classes[label], str(dataset.table.lines[i]), share])
        point = ", ".join([f"{float(x):.6g}" for x in proof.point])
        text += grid(cells) + wrap(f"The point is ({point}).")
    if verdict.rests_on_fills:
        text += wrap("This rests on missing cells, filled here from all the rows.")
    return text
