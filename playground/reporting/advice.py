"""Say why rows are wrong, claiming no more than is known."""

import math

from playground.learning.evaluation import Result
from playground.learning.training import USUAL_RATE
from playground.reading import count
from playground.reporting.layout import wrap
from playground.reporting.notes import named

CURVE = "a network (--hidden 8) can curve."


def advice(result: Result) -> list[str]:
    wrong = result.training.wrong()
    if not wrong:
        return []
    why = [f"Training ended with {count(wrong, 'row')} wrong."]
    if result.unavoidable:
        first, second = [result.data.file_lines[i] for i in result.clash]
        why.append(
            f"No model can avoid {result.unavoidable} of them: some rows have the same "
            f"features and different labels, as on lines {first} and {second}."
        )
    faults = settings_at_fault(result)
    if faults:
        why += faults
    elif wrong > 5 * result.unavoidable:
        why.append(room_to_learn(result) if result.plan.hidden else on_lines(result))
    return wrap(" ".join(why))


def settings_at_fault(result: Result) -> list[str]:
    plan, curve, why = result.plan, result.trained.curve, []
    if plan.model == "perceptron":  # Its rate hardly matters, and it has no penalty.
        return []
    guessing = math.log(len(result.data.classes))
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


def verdict_on(result: Result) -> str:
    """Lesson 6's answer, for the report and for a replay's last frame."""
    lost = [result.data.classes[v.target] for v in result.verdicts if not v.separable]
    proviso = ", if the bias is free to move" if result.plan.fixed_bias else ""
    if len(result.verdicts) == 1 and lost:
        return "With these features, no line gets every row right"
    if len(result.verdicts) == 1:
        return f"There is a line that gets every row right{proviso}"
    if lost:
        return (
            f"These classes have no line that parts them from the rest: {named(lost)}"
        )
    return f"Each class has a line that parts it from the rest{proviso}"


def on_lines(result: Result) -> str:
    verdicts, is_perceptron = result.verdicts, result.plan.model == "perceptron"
    raw = "" if result.plan.style == "usual" else " (on raw rows it can take very many)"
    if len(verdicts) == 1 and not verdicts[0].separable:
        return f"{verdict_on(result)}; {CURVE}"
    if result.plan.fixed_bias and result.trained.ending == "cycle":
        return "More epochs cannot help, but letting the bias move might."
    if result.plan.fixed_bias:
        return "More --epochs may fit more, and so may letting the bias move."
    if verdicts and all([verdict.separable for verdict in verdicts]):
        who = "more --epochs" if is_perceptron else "a perceptron with enough --epochs"
        return f"{verdict_on(result)}, and {who} would find one{raw}."
    if result.trained.ending == "cycle":
        return f"More epochs cannot help, but {CURVE}"
    if len(result.data.classes) > 2:
        return f"More --epochs may fit more{raw}. If no straight lines do, {CURVE}"
    return "Whether any line gets them all right was not asked; --separable asks that."
