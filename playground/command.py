"""The command: read, prepare, train, report, draw."""

import io
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Optional

import playground
from playground import report, samples
from playground.dataset import read_dataset
from playground.options import Options, parse
from playground.predict import read_inputs
from playground.prepare import Columns, Prepared
from playground.progress import Progress
from playground.report import Result
from playground.scene import Confusion, Scene
from playground.source import TOO_BIG, Source, open_source
from playground.terminal import sketch
from playground.text import safe
from playground.tracing import Tracer
from playground.training import train_network, train_perceptrons
from playground.verdict import is_quick, judge


def main(arguments: Optional[Sequence[str]] = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        run(parse(arguments))
        sys.stdout.flush()
        return 0
    except BrokenPipeError:
        # Python flushes once more as it exits; give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        problem, status = "interrupted.", 130
    except MemoryError:
        problem, status = f"out of memory. {TOO_BIG}", 2
    except OSError as error:
        problem, status = (
            f"cannot write {error.filename or 'the output'}: {error.strerror}.",
            2,
        )
    except ValueError as error:
        problem, status = str(error), 2
    print(f"playground: {safe(problem)}", file=sys.stderr)
    return status


def run(options: Options) -> None:
    if options.svg is not None:
        require_safe_to_write(options.svg, options)
    with Progress(wanted=not options.trace) as progress:
        result, predictions = learn(options, progress)
        scene = scene_of(result)
        if options.svg is not None:
            progress.status = "drawing"
            playground.Picture(scene).save(options.svg)

    if options.json:
        summary = report.as_json(result)
        if options.predict is not None:
            summary["predictions"] = predictions
        print(json.dumps(summary))
    elif options.predict is not None:
        for note in result.notes:
            print(safe(note), file=sys.stderr)
        print("\n".join(map(safe, predictions)))
    else:
        picture = ["", *sketch(scene)] if scene.plane else []
        print("\n".join([""] * options.trace + report.as_text(result) + picture))


def training_source(options: Options) -> Source:
    if options.file is None:
        source = open_source(samples.data_csv(), options.encoding)
        source.name = "data.csv"
        return source
    if options.file in samples.NAMES:
        return samples.sample(options.file)
    return open_source(options.file, options.encoding)


def learn(options: Options, progress: Progress) -> tuple[Result, list[str]]:
    """Train, and return the result with the labels for any --predict file."""
    dataset = read_dataset(training_source(options), options)
    progress.status = "preparing"
    hold_out = not options.textbook and options.predict is None
    data = Prepared(dataset, hold_out, not options.textbook, options.seed or 0)
    notes = dataset.notes + data.notes
    new_inputs: Columns = []
    if options.predict is not None:
        source = open_source(options.predict, options.encoding)
        new_inputs, new_notes = read_inputs(source, dataset, data.recipes)
        notes += new_notes

    n_classes = len(dataset.classes)
    if options.model == "perceptron":
        tracer = Tracer(dataset, data, options.rate) if options.trace else None
        model = train_perceptrons(data, n_classes, options, progress, tracer)
    else:
        model = train_network(data, n_classes, options, progress)
    training: Confusion = Counter()
    held_out: Confusion = Counter()
    for i, outcome in enumerate(zip(dataset.labels, model.predictions)):
        (held_out if i in data.held_out else training)[outcome] += 1

    puzzling = (
        options.model == "perceptron"
        and len(model.lines) == 1
        and report.mistakes(training)
    )
    will_show = options.predict is None or options.json
    verdicts = []
    if options.separable or (
        puzzling and will_show and is_quick(len(dataset.labels), len(data.names))
    ):
        progress.status = "asking whether a line exists"
        verdicts = judge(dataset)
    predictions = [dataset.classes[model.classify(row)] for row in zip(*new_inputs)]
    return Result(
        options, dataset, data, model, training, held_out, verdicts, notes
    ), predictions


def scene_of(result: Result) -> Scene:
    dataset, data, model = result.dataset, result.data, result.model
    is_plane = [recipe.numeric for recipe in data.recipes] == [True, True]
    return Scene(
        title=f"{os.path.basename(dataset.table.name)}: {result.options.model}",
        classes=dataset.classes,
        classify=model.classify,
        names=data.names,
        plane=data.columns if is_plane else [],
        labels=dataset.labels,
        held_out=data.held_out,
        confusion=result.confusion,
        confusion_of=result.confusion_of,
        curve=model.curve,
        curve_name="updates" if result.options.model == "perceptron" else "loss",
        epoch_lines=model.epoch_lines,
        final_line=model.lines[0] if len(model.lines) == 1 else None,
    )


def require_safe_to_write(path: str, options: Options) -> None:
    """Refuse a bad --svg path before any time is spent on training."""
    if (
        os.path.isdir(path)
        or not os.path.isdir(os.path.dirname(path) or ".")
        or not path
    ):
        raise ValueError(
            f"cannot write '{path}': --svg needs a file in a folder that exists."
        )
    if os.path.splitext(path)[1].lower() not in ["", ".svg"]:
        raise ValueError(
            f"--svg {path} is not an .svg file. Name one, as in lines.svg."
        )
    if not os.path.isfile(path):
        return
    for name in [options.file or samples.data_csv(), options.predict]:
        if name == "-" or (name and os.path.exists(name)):
            status = os.fstat(0) if name == "-" else os.stat(name)
            if os.path.samestat(status, os.stat(path)):
                raise ValueError(f"--svg {path} would overwrite an input.")
    if os.path.getsize(path) and not os.path.realpath(path).lower().endswith(".svg"):
        raise ValueError(f"--svg {path} would overwrite a file that is not an .svg.")
