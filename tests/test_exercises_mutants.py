"""Change one operator, constant or comparison in an answer: the marker must notice."""

import ast

import pytest
from test_exercises import ANSWER_OF, FILE_OF, intact, marked

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.USub: [ast.UAdd],
    ast.Not: [ast.UAdd],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Gt, ast.Lt],
}
NAMES = {"min": ["max"], "max": ["min"], "sum": ["max"], "AND": ["OR"], "OR": ["AND"]}

# The changes that leave an answer right, each named by a piece of its changed line.
STILL_RIGHT = {
    # These give just the same results.
    "train": ["rows[-1]"],
    "averaged": ["rows[-1]"],
    "centred": ["rows[-1]"],
    "dual_form": ["count / sign"],
    "my_sigmoid": ["> 0:", ">= 1:", ">= -1:", ">= 0.01:"],
    # These are other ways to do what the brief asks.
    "and_gate": ["(1, 3,", "2.01", "3.01", "-5", "-4.01"],
    "bias_for_or": ["/ 1", "/ 3", "/ 2.01"],
    "ducks_only": ["[-1,", "[0.01,", " 2,", "1.01", "-1]", "0.01]", "-0.51"],
    "parity_sizes": ["[3, 7, 2]", "[3, 9, 2]", "[3, 8, 3]"],
    "kernel_classifier": [
        *["score = 1.0", "score = -1.0", "score = 0.01"],  # Another start,
        *["[1] *", "[-1] *", "[0.01] *"],
        *[">= 0", "> 1", "> -1", "> 0.01"],  # another threshold,
        *["+= 2", "+= 1.01", "count / sign"],  # another rate,
        *["** 3", "(2 +", "(1.01 +"],  # or another kernel.
    ],
}


def replacements(node):
    """Yield each field of this node that can be changed, and a new value for it."""
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.AugAssign)):
        for operator in OPERATORS[type(node.op)]:
            yield "op", operator()
    elif isinstance(node, ast.Compare):
        for operator in OPERATORS[type(node.ops[0])]:
            yield "ops", [operator()]
    elif isinstance(node, ast.Name):
        for name in NAMES.get(node.id, []):
            yield "id", name
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "value", not node.value
    elif isinstance(node, ast.Constant):
        for change in [1, -1, 0.01]:
            yield "value", node.value + change


def mutants(name):
    """Yield each changed line, and the body that it is in."""
    body = ast.Module(ast.parse(ANSWER_OF[name]).body[0].body, [])
    lines = ast.unparse(body).splitlines()
    for node in ast.walk(body):
        for field, value in list(replacements(node)):
            original = getattr(node, field)
            setattr(node, field, value)
            text = ast.unparse(body)
            setattr(node, field, original)
            [line] = [new for new, old in zip(text.splitlines(), lines) if new != old]
            yield line.strip(), text


def with_few_rounds(body):
    """End an endless loop with an error, so that no test waits for the clock."""
    body = body.replace("while ", "while next(rounds) and ")
    return f"rounds = iter(range(1, 400))\n{body}"


@pytest.mark.parametrize("name", intact(FILE_OF))
def test_every_change_that_makes_an_answer_wrong_is_caught(tmp_path, name):
    answer = ast.unparse(ast.parse(ANSWER_OF[name]).body[0].body)
    assert marked(tmp_path, name, with_few_rounds(answer)).problem == ""
    passed = []
    for line, body in mutants(name):
        if not marked(tmp_path, name, with_few_rounds(body)).problem:
            passed.append(line)
    pieces = STILL_RIGHT.get(name, [])
    assert [line for line in passed if not any(p in line for p in pieces)] == []
    assert len(passed) == len(pieces)
