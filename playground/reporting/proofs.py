"""Word lesson 6's proof that a line separates a class from the others, or none does."""

from fractions import Fraction

from playground.learning.examples import Examples
from playground.learning.verdict import Verdict
from playground.reporting.layout import WIDEST_CELL, grid, wrap
from separable import Line, Overlap


def proof_of(verdict: Verdict) -> list[str]:
    data = verdict.data
    target = data.classes[verdict.target]
    others = f"class {data.classes[0]}" if len(data.classes) == 2 else "the rest"
    question = f"class {target} from {others} in all {len(data.labels)} rows"
    if isinstance(verdict.proof, Line):
        text = the_line(verdict.proof, data, question, target)
    else:
        text = the_overlap(verdict.proof, data, question)
    if verdict.rests_on_fills:
        text += wrap("This rests on missing cells, filled here from all the rows.")
    return text


def the_line(line: Line, data: Examples, question: str, target: str) -> list[str]:
    numbers = [str(x) for x in [*line.weights, line.bias]]
    claim = f"A line separates {question}"
    if max([len(number) for number in numbers]) > WIDEST_CELL:
        return wrap(f"{claim}, but its weights are too long to print.")
    cells = [["input", "exact weight"]]
    cells += [[name, x] for name, x in zip([*data.names, "(bias)"], numbers)]
    return wrap(f"{claim}. This one scores {target} above 0:") + grid(cells)


def the_overlap(overlap: Overlap, data: Examples, question: str) -> list[str]:
    text = wrap(
        f"No line separates {question}. Mix these rows of each side in these "
        "shares, and both mixtures are the same point:"
    )
    exact = all([is_short(share) for share in overlap.shares.values()])
    cells = [["class", "file line", "share" if exact else "share, rounded"]]
    for label, i in sorted([(data.labels[i], i) for i in overlap.shares]):
        share = str(overlap.shares[i]) if exact else f"{float(overlap.shares[i]):.6g}"
        cells.append([data.classes[label], str(data.file_lines[i]), share])
    point = ", ".join([f"{float(x):.6g}" for x in overlap.point])
    return text + grid(cells) + wrap(f"The point is ({point}).")


def is_short(number: Fraction) -> bool:
    return max(abs(number.numerator), number.denominator) < 10**9
