"""The command's options, their defaults, and which of them go together."""

import argparse
import itertools
import sys
from collections.abc import Sequence
from typing import NoReturn, Optional

from playground.learning.training import ACTIVATIONS, AT_ZERO, USUAL_RATE, Plan
from playground.reading.cells import readings
from playground.reading.columns import LARGEST
from playground.reading.samples import NAMES

EXAMPLES = """\
examples:
  python -m playground
  python -m playground --textbook --svg lines.svg
  python -m playground spiral --hidden 16,16 --svg spiral.svg
  python -m playground xor --by-hand --trace --replay xor.html
  python -m playground mine.csv --by-hand --trace --start 0.2,-0.1 --fixed-bias
  python -m playground mine.csv --label species --ignore id
  python -m playground mine.csv --predict new.csv
  python -m playground mine.csv --export model.py

Once installed, the same command is perceptron-playground."""

BY_HAND = ["by-hand", "at-zero", "start", "fixed-bias"]  # Each implies the first.
TRACE = ["trace", "every-row"]
CLASHES = [
    (["features"], ["ignore"]),
    (TRACE, ["json", "predict"]),
    (BY_HAND, ["textbook", "seed"]),
]
MAY_START_WITH_A_DASH = ["--start", "--missing", "--positive"]
APPLIES_TO = {
    "textbook": ["perceptron"],
    **dict.fromkeys(BY_HAND + TRACE, ["perceptron"]),
    "hidden": ["network"],
    "activation": ["network"],
    "l1": ["logistic", "network"],
    "l2": ["logistic", "network"],
}


class Options(argparse.Namespace):
    file: Optional[str]
    label: Optional[str]
    features: Optional[list[str]]
    ignore: Optional[list[str]]
    encoding: str
    header: Optional[bool]
    missing: Optional[list[str]]
    positive: Optional[str]
    model: str
    hidden: Optional[list[int]]
    activation: Optional[str]
    l1: Optional[float]
    l2: Optional[float]
    epochs: Optional[int]
    rate: Optional[float]
    seed: Optional[int]
    textbook: bool
    by_hand: bool
    at_zero: Optional[str]
    start: Optional[list[list[float]]]
    fixed_bias: bool
    trace: bool
    every_row: bool
    separable: bool
    svg: Optional[str]
    predict: Optional[str]
    test: Optional[str]
    replay: Optional[str]
    export: Optional[str]
    json: bool

    def plan(self) -> Plan:
        style = "usual"
        if self.by_hand:
            style = "by hand"
        elif self.textbook:
            style = "textbook"
        return Plan(
            model=self.model,
            style=style,
            at_zero=self.at_zero,
            start=self.start or [],
            fixed_bias=self.fixed_bias,
            every_row=self.every_row,
            hidden=self.hidden or ([8] if self.model == "network" else []),
            activation=self.activation or "tanh",
            epochs=self.epochs,
            rate=self.rate or (1.0 if self.by_hand else USUAL_RATE),
            l1=self.l1 or 0.0,
            l2=self.l2 or 0.0,
            seed=self.seed,
        )


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See --help.")


def positive_count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def layer_sizes(text: str) -> list[int]:
    return [positive_count(size) for size in text.split(",")]


def decimal(text: str) -> float:
    if not 0 <= float(text) < LARGEST:
        raise argparse.ArgumentTypeError(f"'{text}' is negative or not finite")
    return float(text)


def numbers(text: str) -> list[float]:
    values = [
        readings(part.strip()).get(".") for part in text.strip(" ()[]").split(",")
    ]
    finite = [x for x in values if x is not None and abs(x) < LARGEST]
    if len(finite) < len(values):
        raise argparse.ArgumentTypeError(f"'{text.strip()}' is not like 0.2,-0.1,3")
    return finite


def make_parser() -> Parser:
    parser = Parser(
        prog="python -m playground",
        usage="%(prog)s [FILE] [options]",
        description="Train a lesson's model on a table, and see what it learned.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument_group("the table").add_argument
    files = f"a file, - for standard input, or {', '.join(NAMES)} (default: data.csv)"
    add("file", metavar="FILE", nargs="?", help=files)
    add("--label", metavar="COLS", help="name, or number from 1 (default: the last)")
    add("--features", action="append", metavar="COLS", help="just these, as in age,3")
    add("--ignore", action="append", metavar="COLS", help="leave these columns out")
    add("--missing", action="append", metavar="WORDS", help="gaps, as in NA,unknown")
    add(
        "--positive", type=str.strip, metavar="CLASS", help="what a score above 0 means"
    )
    add("--encoding", metavar="NAME", help="such as gbk (default: utf-8-sig)")
    add("--header", action=argparse.BooleanOptionalAction, help="row 1 has names")

    add = parser.add_argument_group("the model").add_argument
    models = ["perceptron", "logistic", "network"]
    add("--model", choices=models, help="default: perceptron")
    add("--hidden", type=layer_sizes, metavar="8,8", help="a network's hidden layers")
    add("--activation", choices=list(ACTIVATIONS), help="default: tanh")
    add("--l1", type=decimal, metavar="X", help="penalty that wipes out small weights")
    add("--l2", type=decimal, metavar="X", help="penalty that shrinks large weights")
    add("--epochs", type=positive_count, metavar="N", help="passes over the rows")
    add("--rate", type=decimal, metavar="X", help="default: 0.01, or 1 with --by-hand")
    add("--seed", type=int, metavar="N", help="the same seed gives the same output")
    add("--textbook", action="store_true", help="article one's algorithm, as printed")

    add = parser.add_argument_group("homework (each implies --by-hand)").add_argument
    add("--by-hand", action="store_true", help="the perceptron as courses work it")
    add("--start", type=numbers, action="append", metavar="W1,W2,B", help="default: 0s")
    add("--fixed-bias", action="store_true", help="never move the bias")
    add("--at-zero", choices=list(AT_ZERO), help="what a 0 score is (default: wrong)")

    add = parser.add_argument_group("the output").add_argument
    add("--trace", action="store_true", help="print every perceptron update")
    add("--every-row", action="store_true", help="trace the rows that were right too")
    add("--separable", action="store_true", help="can any line do it? With a proof")
    add("--svg", metavar="PATH", help="save the picture")
    add("--replay", metavar="PATH", help="save the training to watch: .html or .svg")
    add("--export", metavar="PATH", help="save the model as a small .py file")
    add("--test", metavar="FILE", help="learn from every row, and test on these")
    add("--predict", metavar="FILE", help="print only a label for each of its rows")
    add("--json", action="store_true", help="print the result as one JSON object")
    return parser


def with_dashes_hidden(arguments: Sequence[str]) -> list[str]:
    """argparse takes -1,2 for an option and drops --, unless a space comes first.

    >>> with_dashes_hidden(["--start", "-1,2", "--start=--", "--start", "--json"])
    ['--start', ' -1,2', '--start= --', '--start', '--json']
    """
    hidden: list[str] = []
    for before, argument in zip(["", *arguments], arguments):
        name, equals, value = argument.partition("=")
        is_option = argument.startswith("--") and argument[2:3].isalpha()
        if equals and name in MAY_START_WITH_A_DASH:
            argument = f"{name}= {value}"
        elif before in MAY_START_WITH_A_DASH and not is_option:
            argument = f" {argument}"
        hidden.append(argument)
    return hidden


def parse(arguments: Optional[Sequence[str]]) -> Options:
    parser = make_parser()
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parser.parse_args(with_dashes_hidden(arguments), Options())
    given = set()
    for name, value in vars(options).items():
        if value is not None and value is not False:
            given.add(name.replace("_", "-"))
    options.model = options.model or ("network" if options.hidden else "perceptron")
    for name, models in APPLIES_TO.items():
        if name in given and options.model not in models:
            parser.error(
                f"--{name} needs --model {' or '.join(models)}, not {options.model}"
            )
    for some, others in CLASHES:
        for first, second in itertools.product(some, others):
            if {first, second} <= given:
                parser.error(f"--{first} and --{second} do not go together")
    options.by_hand = not given.isdisjoint(BY_HAND)
    options.trace = not given.isdisjoint(TRACE)
    for name in ["separable", "test"]:
        if {name, "predict"} <= given and not options.json:
            parser.error(f"--predict prints only labels, so --{name} needs --json too")
    if [options.file, options.predict, options.test].count("-") > 1:
        parser.error("only one of the files can be standard input")
    if options.file in NAMES and options.header is not None:
        parser.error(f"--header and --no-header do not apply to {options.file}")
    if (
        options.file in NAMES
        and "encoding" in given
        and not given & {"predict", "test"}
    ):
        parser.error(f"--encoding does not apply to {options.file}")
    if options.rate == 0:
        parser.error("--rate must be above 0")

    if options.missing is not None:
        options.missing = [
            w.strip() for each in options.missing for w in each.split(",")
        ]
    options.encoding = options.encoding or "utf-8-sig"
    return options
