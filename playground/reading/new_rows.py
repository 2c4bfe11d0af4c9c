"""Read a second file, for --predict or --test, as the training file was read."""

from playground.reading import columns, listed
from playground.reading.cells import word_in
from playground.reading.columns import Column, Words
from playground.reading.dataset import Dataset
from playground.reading.labels import MOST_CLASSES, class_of, skip_rows
from playground.reading.one_hot import hot_names
from playground.reading.source import Row, Source
from playground.reading.table import Table


class NewRows(Table):
    """It may be too short to judge by itself, and every whole row needs an answer."""

    def __init__(self, source: Source, dataset: Dataset) -> None:
        self.dataset, trained = dataset, dataset.table
        if may_be_one_column(source, dataset.features):
            source.separator = trained.source.separator  # Do not split 1,5 or New York.
        super().__init__(source, trained.gaps, None)
        if source.separator == trained.source.separator:
            self.decimal_mark = self.decimal_mark or trained.decimal_mark
        self.read(sum([columns.n_inputs(feature) for feature in dataset.features]))

    def is_blank(self, cells: list[str]) -> bool:
        return len(cells) != self.width and not any(cells)

    def is_remark(self, cells: list[str]) -> bool:
        if len(cells) == self.width:
            return cells == [""]  # In a single column, a gap if more rows follow.
        return super().is_remark(cells)

    def starts_with_names(self, rows: list[Row]) -> bool:
        """Names are training's names, or else nothing but words that it never saw."""
        cells = rows[0].cells
        names = {name.casefold() for name in self.dataset.table.names}
        if all(cell.casefold() in names for cell in cells if cell):
            return True
        worded = [f for f in self.dataset.features if isinstance(f, Words)]
        seen = {word_in(word) for feature in worded for word in feature.spellings}
        new = [c for c in cells if self.gaps.is_word(c) and word_in(c) not in seen]
        new = [cell for cell in new if class_of(cell, self.dataset.classes) is None]
        return new == cells or any(cell.casefold() in names for cell in new)


def may_be_one_column(source: Source, features: list[Column]) -> bool:
    """Its commas and spaces may be in the cells, unless a header shows otherwise."""
    for line in source.top[:5]:
        cells = [cell.strip('" \n').casefold() for cell in line.split(",")]
        if len(cells) > 1 and features[0].name.casefold() in cells:
            return False
    return len(features) == 1 and source.separator in ", "


def read_new_rows(source: Source, dataset: Dataset) -> tuple[Table, list[Column]]:
    table = NewRows(source, dataset)
    found = find_columns(table, dataset, with_label=False)
    return table, [read_like(f, table, found[f.name]) for f in dataset.features]


def read_test_rows(source: Source, dataset: Dataset) -> Dataset:
    """Its classes are training's, and then any that training never saw."""
    table = NewRows(source, dataset)
    found = find_columns(table, dataset, with_label=True)
    cells = label_cells(table, found, dataset.label_columns)
    classes, known = list(dataset.classes), {}
    for cell in dict.fromkeys(cells):
        label = class_of(cell, classes)
        if label is None and cell not in table.gaps:
            label, classes = len(classes), [*classes, cell]
        if len(classes) > MOST_CLASSES:
            raise ValueError(f"{table.name} makes over 100 classes: check its labels.")
        if label is not None:
            known[cell] = label
    if not known:
        raise ValueError(f"{table.name}: no row has a label. Did you mean --predict?")
    gaps = sorted({cell or "empty" for cell in set(cells) - known.keys()})
    skip_rows(table, [cell not in known for cell in cells], listed(gaps))
    labels = [known[cell] for cell in cells if cell in known]
    features = [read_like(f, table, found[f.name]) for f in dataset.features]
    return Dataset(table, dataset.label_columns, classes, labels, features)


def label_cells(table: Table, found: dict[str, str], names: list[str]) -> list[str]:
    if not found.keys() >= set(names):
        problem = f"has no label column named {listed(names)}"
        raise ValueError(f"{table.name} {problem}. For rows with none, use --predict.")
    if len(names) == 1:
        return list(table.cells(found[names[0]]))
    trainings = {found[name]: name for name in names}
    return [trainings.get(hot, "") for hot in hot_names(table, list(trainings))]


def read_like(feature: Column, table: Table, name: str) -> Column:
    if isinstance(feature, Words) and not feature.are_ticks:
        apart = columns.stay_apart(feature.spellings, table.gaps)
        return columns.read_words(table, name, apart)
    numbers = columns.plain_numbers(table, name) or columns.read_numbers(table, name)
    return columns.as_ticks(table, numbers) if isinstance(feature, Words) else numbers


def find_columns(table: Table, dataset: Dataset, with_label: bool) -> dict[str, str]:
    """This file's name for each of training's features, and any other column it has."""
    trained, wanted = dataset.table, [feature.name for feature in dataset.features]
    if table.header:
        own = {name.casefold(): name for name in table.names}
        found = {n: own[n.casefold()] for n in trained.names if n.casefold() in own}
        absent = [name for name in wanted if name not in found]
        if not absent:
            return found
        # With no names to match and no numbers, it may be a row of new words.
        if trained.header or all([isinstance(f, Words) for f in dataset.features]):
            problem = f"looks like a header, but has no column named {listed(absent)}"
            advice = "Start the file with a row of training's column names."
            raise table.source.refusal(table.head[0], problem, advice)
        table.notes.append("Took the first row as names, and the training order.")

    names = [name for name in trained.names if not trained.is_empty(name)]
    every = table.names
    nonempty = [name for name in every if any(table.cells(name))]
    # Where a file has empty columns, try it with them and then without.
    for here, there in [(every, trained.names), (every, names), (nonempty, names)]:
        for order in bare_orders(there, dataset, with_label):
            if len(order) == len(here):
                table.notes.append(f"Took its columns to be {listed(order)}.")
                return dict(zip(order, here))
    fewest = bare_orders(names, dataset, with_label)[1]
    problem = f"needs training's {len(names)} columns, or just {listed(fewest)}"
    advice = "To match columns by name, give both files a header."
    raise table.source.refusal(table.head[0], problem, advice)


def bare_orders(
    names: list[str], dataset: Dataset, with_label: bool
) -> list[list[str]]:
    """The columns that a file with no header may have. The first that fits is taken."""
    features, label = [f.name for f in dataset.features], dataset.label_columns
    if not with_label:
        return [names, features, [name for name in names if name not in label]]
    earlier = set(names[: names.index(label[0])])  # The label keeps its place.
    place = len(earlier.intersection(features))
    return [names, features[:place] + label + features[place:]]
