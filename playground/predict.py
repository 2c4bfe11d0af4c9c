"""Read a second file's rows just as the training file's were read."""

from playground.columns import Column, Feature
from playground.dataset import Dataset
from playground.layout import Layout, find_layout, full_rows, is_remark, table_width
from playground.numerals import is_word
from playground.prepare import Columns, Recipe, all_input_names, encode
from playground.source import Source
from playground.table import Table
from playground.text import count, listed


def read_inputs(
    source: Source, dataset: Dataset, recipes: list[Recipe]
) -> tuple[Columns, list[str]]:
    """The model's inputs for each row, and notes on what had to be decided."""
    source = with_likely_separator(source, dataset)
    width = table_width(source.head)
    # A row of data mistaken for anything else would put later labels on the wrong line.
    if has_header(source, width, dataset, recipes):
        layout = find_layout(source, True, allow_units=dataset.table.has_units)
    else:
        data = (n for n, c in source.head if len(c) >= width or not is_remark(c, width))
        layout = Layout(width, None, next(data))
    n_inputs = len(all_input_names(recipes))
    table = Table(source, layout, n_inputs, trained_on=dataset.table)
    notes = table.notes()
    if table.header and not dataset.table.header:
        notes.append(
            "Took the first row as a header, and the columns in training order."
        )
    features: list[Feature] = []
    for recipe, position in zip(recipes, find_features(table, dataset)):
        column = Column(table, position)
        if recipe.numeric:
            features.append(column.plain_numbers() or column.numbers())
        else:
            features.append(column.words())
        notes += recipe.notes(features[-1])
    return encode(recipes, features), [f"{table.name}: {note}" for note in notes]


def with_likely_separator(source: Source, dataset: Dataset) -> Source:
    """A file of one feature may have no separator: do not split 1,5 or New York."""
    if len(dataset.features) > 1 or source.separator not in ", ":
        return source
    first = {cell.casefold() for cell in source.head[0].cells}
    if dataset.features[0].name.casefold() in first:
        return source
    return Source(source.name, source.data, source.encoding, dataset.table.separator)


def has_header(
    source: Source, width: int, dataset: Dataset, recipes: list[Recipe]
) -> bool:
    """The file may have just one row, so judge by what training saw."""
    rows = full_rows(source, width)
    first = set(rows[0].cells if rows else []) - {""}
    names = {name.casefold() for name in dataset.table.header}
    values = {*dataset.classes, *[word for r in recipes for word in r.categories]}
    if names and {r.name.casefold() for r in recipes} <= {c.casefold() for c in first}:
        return True
    if any(is_word(cell) and cell.casefold() in names for cell in first - values):
        return True
    all_new_words = (
        bool(first) and all(map(is_word, first)) and first.isdisjoint(values)
    )
    return all_new_words and any(recipe.numeric for recipe in recipes)


def find_features(table: Table, dataset: Dataset) -> list[int]:
    """By name if both files have headers. Otherwise, by the training file's order."""
    wanted = [feature.name for feature in dataset.features]
    if table.header and dataset.table.header:
        found = {name.casefold(): i for i, name in enumerate(table.names)}
        absent = [name for name in wanted if name.casefold() not in found]
        if absent:
            raise ValueError(f"{table.name} has no column named {listed(absent)}.")
        return [found[name.casefold()] for name in wanted]

    trained = dataset.table
    names = [name for i, name in enumerate(trained.names) if any(trained.cells(i))]
    every = list(range(len(table.names)))
    nonempty = [i for i in every if any(table.cells(i))]
    # Where a file has empty columns, try it with them and then without.
    for here, there in [(every, trained.names), (every, names), (nonempty, names)]:
        unlabelled = [name for name in there if name != dataset.label]
        for order in [there, unlabelled, wanted]:
            if len(order) == len(here):
                return [here[order.index(name)] for name in wanted]
    raise ValueError(
        f"{table.name} has {count(len(table.names), 'column')}. It needs the training "
        f"file's {len(names)}, with or without the label, or just {listed(wanted)}."
    )
