"""The command: read, learn, show."""

import errno
import io
import json
import os
import sys
from collections.abc import Sequence
from typing import Optional

from playground.drawing.text_plot import text_plot
from playground.learning import verdict
from playground.learning.evaluation import Result
from playground.learning.examples import Columns, rows_of
from playground.learning.loops import Watcher
from playground.learning.prepare import Prepared, choose_held_out
from playground.learning.recording import Recording
from playground.learning.training import Plan, train
from playground.options import Options, parse
from playground.reading.dataset import read_dataset
from playground.reading.new_rows import read_new_rows, read_test_rows
from playground.reading.samples import data_csv, open_file, open_table
from playground.reading.source import TOO_BIG
from playground.reporting.json_report import as_json
from playground.reporting.layout import safe
from playground.reporting.notes import notes_on, notes_on_file
from playground.reporting.progress import Progress
from playground.reporting.report import as_text
from playground.reporting.trace import Trace
from playground.saving import require_safe, save


def main(arguments: Optional[Sequence[str]] = None) -> int:
    for stream in [sys.stdout, sys.stderr]:
        if isinstance(stream, io.TextIOWrapper):  # A pipe or a file gets UTF-8.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        run(parse(arguments))
        sys.stdout.flush()
        return 0
    except KeyboardInterrupt:
        problem, status = "interrupted.", 130
    except MemoryError:
        problem, status = f"out of memory. {TOO_BIG}", 2
    except OSError as error:
        if is_closed_pipe(error):
            # Python flushes once more as it exits; give that somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        target = error.filename or "the output"
        problem, status = f"cannot write {target}: {error.strerror}.", 2
    except ValueError as error:
        problem, status = str(error), 2
    print(f"playground: {safe(problem)}", file=sys.stderr)
    return status


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls that EINVAL, as it does a bad file name."""
    is_windows_pipe = error.errno == errno.EINVAL and error.filename is None
    return is_windows_pipe or isinstance(error, BrokenPipeError)


def run(options: Options) -> None:
    require_safe_outputs(options)
    plan = options.plan()
    data = prepare(options, plan)
    new_inputs, new_notes = read_rows_to_predict(options, data)
    recording = Recording(plan.sizes(data))
    result = learn(options, data, plan, recording)
    model = result.trained.model
    predictions = [data.classes[model.predict(row)] for row in rows_of(new_inputs)]
    save_outputs(options, data, result, recording)

    if options.json:
        summary = as_json(data, result)
        if options.predict is not None:
            summary["predictions"] = predictions
            summary["notes"] = notes_on(data, result) + new_notes
        print(json.dumps(summary))
    elif options.predict is not None:
        for note in notes_on(data, result) + new_notes:
            print(safe(note), file=sys.stderr)
        print("\n".join([safe(label) for label in predictions]))
    else:
        if options.trace:
            print()
        print(as_text(data, result, with_proofs=options.separable))
        if data.is_plane:
            print("\n".join(["", *text_plot(data, model)]))


def learn(options: Options, data: Prepared, plan: Plan, recording: Recording) -> Result:
    watchers: list[Watcher] = []
    if options.replay:
        watchers.append(recording)
    if options.trace:
        watchers.append(Trace(data, plan))
    progress = Progress(wanted=not options.trace)
    try:
        result = Result(data, plan, train(data, plan, watchers, progress.on_epoch))
        if options.separable:
            progress.show("asking whether a line exists")
        will_show = options.predict is None or options.json or options.replay
        if options.separable or (will_show and result.is_puzzling):
            result.verdicts = verdict.judge_dataset(data.dataset)
        return result
    finally:
        progress.clear()


def prepare(options: Options, plan: Plan) -> Prepared:
    dataset = read_dataset(
        open_table(options.file, options.encoding),
        options.label,
        options.features or [],
        options.ignore or [],
        options.header,
        options.missing,
        options.positive,
    )
    held_out: set[int] = set()
    if plan.style == "usual" and options.predict is None and options.test is None:
        held_out = choose_held_out(dataset.labels, plan.seed or 0)
    data = Prepared(dataset, held_out, scale=plan.style == "usual")
    if options.separable:
        verdict.require_small(data)
    if options.test is not None:
        data.hold_out(
            read_test_rows(open_file(options.test, options.encoding), dataset)
        )
    return data


def read_rows_to_predict(options: Options, data: Prepared) -> tuple[Columns, list[str]]:
    if options.predict is None:
        return [], []
    source = open_file(options.predict, options.encoding)
    table, columns = read_new_rows(source, data.dataset)
    return data.encode(columns), notes_on_file(table, data.recipes, columns)


def require_safe_outputs(options: Options) -> None:
    inputs = [options.file or data_csv(), options.predict or "", options.test or ""]
    if options.svg is not None:
        require_safe(options.svg, "--svg", [".svg", ""], inputs)
    if options.replay is not None:
        require_safe(options.replay, "--replay", [".html", ".svg"], inputs)
        if os.path.realpath(options.svg or "") == os.path.realpath(options.replay):
            raise ValueError("--svg and --replay need a file each.")
    if options.export is not None:
        from playground.exporting.python_file import require_ours

        require_ours(options.export, "--export", inputs)


def save_outputs(
    options: Options, data: Prepared, result: Result, recording: Recording
) -> None:
    """Each of these is imported only if it is wanted, to keep start-up short."""
    title = f"{os.path.basename(data.dataset.table.name)}: {result.plan.model}"
    if options.export:
        from playground.exporting.python_file import from_result

        save(options.export, from_result(data, result))
    if options.svg:
        from playground.drawing.picture import Picture

        Picture(result, title).save(options.svg)
    if options.replay:
        from playground.drawing.replay import Replay

        Replay(result, recording, title).save(options.replay)
