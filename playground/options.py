"""The command's options, their defaults, and which of them go together."""

import argparse
from collections.abc import Sequence
from typing import NoReturn, Optional

from playground.samples import NAMES

EXAMPLES = """\
examples:
  python -m playground
  python -m playground --textbook --svg lines.svg
  python -m playground spiral --hidden 16,16 --svg spiral.svg
  python -m playground xor --trace --epochs 2
  python -m playground mine.csv --label species --ignore id
  python -m playground mine.csv --predict new.csv

Once installed, the same command is perceptron-playground."""

APPLIES_TO = {
    "textbook": ["perceptron"],
    "trace": ["perceptron"],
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
    model: str
    hidden: list[int]
    activation: Optional[str]
    l1: Optional[float]
    l2: Optional[float]
    epochs: Optional[int]
    rate: float
    seed: Optional[int]
    textbook: bool
    trace: bool
    separable: bool
    svg: Optional[str]
    predict: Optional[str]
    json: bool


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See --help.")


def positive_count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def layer_sizes(text: str) -> list[int]:
    return [positive_count(size) for size in text.split(",")]


def amount(text: str) -> float:
    if not 0 <= float(text) < 1e100:
        raise argparse.ArgumentTypeError(f"'{text}' is negative or not finite")
    return float(text)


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
    add("--label", metavar="COL", help="a name, or a number from 1 (default: the last)")
    add(
        "--features",
        action="append",
        metavar="COLS",
        help="use just these columns, as in age,3",
    )
    add("--ignore", action="append", metavar="COLS", help="leave these columns out")
    add("--encoding", metavar="NAME", help="such as gbk (default: utf-8-sig)")
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="the first row has names",
    )

    add = parser.add_argument_group("the model").add_argument
    add(
        "--model",
        choices=["perceptron", "logistic", "network"],
        help="default: perceptron",
    )
    add(
        "--hidden",
        type=layer_sizes,
        metavar="8,8",
        help="a network's layers (default: 8)",
    )
    add("--activation", choices=["sigmoid", "tanh", "relu"], help="default: tanh")
    add("--l1", type=amount, metavar="X", help="penalty that wipes out small weights")
    add("--l2", type=amount, metavar="X", help="penalty that shrinks large weights")
    add("--epochs", type=positive_count, metavar="N", help="passes over the rows")
    add("--rate", type=amount, default=0.01, metavar="X", help="default: 0.01")
    add("--seed", type=int, metavar="N", help="the same seed gives the same output")
    add("--textbook", action="store_true", help="article one's algorithm, as printed")

    add = parser.add_argument_group("the output").add_argument
    add("--trace", action="store_true", help="print every perceptron update")
    add("--separable", action="store_true", help="can any line do it? With a proof")
    add("--svg", metavar="PATH", help="save the picture")
    add(
        "--predict", metavar="FILE", help="print only a label for each row of this file"
    )
    add("--json", action="store_true", help="print the result as one JSON object")
    return parser


def parse(arguments: Optional[Sequence[str]]) -> Options:
    parser = make_parser()
    options = parser.parse_args(arguments, Options())
    given = {
        n
        for n, value in vars(options).items()
        if value is not None and value is not False
    }
    options.model = options.model or ("network" if options.hidden else "perceptron")
    for name, models in APPLIES_TO.items():
        if name in given and options.model not in models:
            parser.error(
                f"--{name} needs --model {' or '.join(models)}, not {options.model}"
            )
    for first, second in [
        ("features", "ignore"),
        ("trace", "json"),
        ("trace", "predict"),
    ]:
        if {first, second} <= given:
            parser.error(f"--{first} and --{second} do not go together")
    if {"separable", "predict"} <= given and not options.json:
        parser.error("--predict prints only labels, so --separable needs --json too")
    if options.file == options.predict == "-":
        parser.error("standard input can be FILE or the --predict file, but not both")
    if options.file in NAMES and options.header is not None:
        parser.error(f"--header and --no-header do not apply to {options.file}")
    if options.file in NAMES and "encoding" in given and "predict" not in given:
        parser.error(f"--encoding does not apply to {options.file}")
    if options.rate == 0:
        parser.error("--rate must be above 0")

    options.hidden = options.hidden or ([8] if options.model == "network" else [])
    options.encoding = options.encoding or "utf-8-sig"
    return options
