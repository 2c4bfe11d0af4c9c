"""Read the rows of a --predict file, just as the training file's were read."""

from playground.reading import listed
from playground.reading.cells import word_in
from playground.reading.columns import (
    Column,
    Words,
    plain_numbers,
    read_numbers,
    read_words,
)
from playground.reading.dataset import Dataset
from playground.reading.source import Source
from playground.reading.table import Known, Table


def read_new_rows(source: Source, dataset: Dataset) -> tuple[Table, list[Column]]:
    trained, features = dataset.table, dataset.features
    if len(features) == 1 and source.separator in ", ":
        # One column needs no separator: do not split 1,5 or New York.
        cells = (
            "".join(source.top[:5])
            .replace("\n", source.separator)
            .split(source.separator)
        )
        if features[0].name.casefold() not in [c.strip('" ').casefold() for c in cells]:
            source.separator = trained.source.separator
    words = [word for f in features if isinstance(f, Words) for word in f.spellings]
    names = {name.casefold() for name in trained.names}
    known = Known(names, {*words, *[word_in(name) for name in dataset.classes]})
    table = Table(source, trained.gaps, None, known)
    if source.separator == trained.source.separator:
        table.decimal_mark = table.decimal_mark or trained.decimal_mark
    table.read(len(words) + len([f for f in features if not isinstance(f, Words)]))
    columns: list[Column] = []
    for feature, i in zip(features, find_features(table, dataset)):
        if isinstance(feature, Words):
            columns.append(read_words(table, i))
        else:
            columns.append(plain_numbers(table, i) or read_numbers(table, i))
    return table, columns


def find_features(table: Table, dataset: Dataset) -> list[int]:
    """By name if both files have headers. Otherwise, by the training file's order."""
    trained, wanted = dataset.table, [feature.name for feature in dataset.features]
    if table.header:
        found = {name.casefold(): i for i, name in enumerate(table.names)}
        absent = [name for name in wanted if name.casefold() not in found]
        if not absent:
            return [found[name.casefold()] for name in wanted]
        # With no names to match and no numbers, it may be a row of new words.
        if trained.header or all([isinstance(f, Words) for f in dataset.features]):
            problem = f"looks like a header, but has no column named {listed(absent)}"
            raise table.source.refusal(table.head[0], problem)
        table.notes.append("Took the first row as names, and the training order.")

    names = [name for i, name in enumerate(trained.names) if not trained.is_empty(i)]
    every = list(range(table.width))
    nonempty = [i for i in every if any(table.cells(i))]
    # Where a file has empty columns, try it with them and then without.
    for here, there in [(every, trained.names), (every, names), (nonempty, names)]:
        unlabelled = [name for name in there if name not in dataset.label_columns]
        for order in [there, unlabelled, wanted]:
            if len(order) == len(here):
                place = dict(zip(order, here))
                note = f"Took its columns to be {listed(order)}."
                table.notes += [note] * (order[: len(wanted)] != wanted)
                return [place[name] for name in wanted]
    problem = f"needs training's {len(names)} columns, or just {listed(wanted)}"
    raise table.source.refusal(table.head[0], problem)
