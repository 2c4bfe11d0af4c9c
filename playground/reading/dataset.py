"""Decide which of a table's columns is the label, and which are the features."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from playground.reading import listed, odd_rows, one_hot
from playground.reading.cells import Gaps
from playground.reading.columns import Column
from playground.reading.features import read_features
from playground.reading.labels import read_labels, read_one_hot, with_positive_last
from playground.reading.source import PLAIN, Source
from playground.reading.table import Table, filled


class Dataset(NamedTuple):
    table: Table
    label_columns: list[str]  # One name, or those of a one-hot group.
    classes: list[str]
    labels: list[int]  # Each row's position in `classes`.
    features: list[Column]


def read_dataset(
    source: Source,
    label: Optional[str] = None,
    features: Sequence[str] = (),
    ignore: Sequence[str] = (),
    header: Optional[bool] = None,
    missing: Optional[Sequence[str]] = None,
    positive: Optional[str] = None,
) -> Dataset:
    table = Table(source, Gaps(missing), header)
    if table.width < 2:
        advice = "Put commas between the cells, and no quotes around a whole line."
        raise source.refusal(table.head[0], "has only one column", f"{advice} {PLAIN}")
    chosen = find_names(features, table.names, "--features")
    ignored = set(find_names(ignore, table.names, "--ignore"))
    allowed = [name for name in table.names if name not in ignored]
    table.read(len(chosen) or filled(table.head[0].cells) - len(ignored) - 1)

    if label is None:
        found = guess_label(table, allowed, chosen)
    else:
        found = find_names([label], table.names, "--label")
    if not found or set(found) & {*ignored, *chosen}:
        raise ValueError("--label takes a column that is not a feature or ignored.")
    if len(found) > 1:
        classes, labels = read_one_hot(table, found)
    else:
        classes, labels = read_labels(table, found[0], label is not None)
    classes, labels = with_positive_last((classes, labels), positive)
    odd_rows.refuse_totals(table)
    if header is None:
        odd_rows.refuse_second_header(table, labels)
    names = without_empty(table, chosen or [n for n in allowed if n not in found])
    columns = read_features(table, names, bool(chosen))
    odd_rows.note_lone_rows(table, labels)
    return Dataset(table, found, classes, labels, columns)


def guess_label(table: Table, allowed: list[str], chosen: list[str]) -> list[str]:
    """The last column that has values, or a one-hot group that ends there."""
    present = [name for name in allowed if not table.is_empty(name)]
    group = one_hot.last_columns(table, present)
    taken = f"{listed(group)} as a one-hot label"
    if group and set(group).isdisjoint(chosen):
        one_hot.require_certain(table, group)
    else:
        group = present[-1:]
        taken = f"the last column ({listed(group)}) as the label"
    table.notes.append(f"Took {taken}; --label changes that.")
    return group


def without_empty(table: Table, names: list[str]) -> list[str]:
    empty = {name for name in names if table.is_empty(name)}
    named = [name for name in table.header if name in empty]
    if named:
        table.notes.append(f"Left out {listed(named)}: no values.")
    return [name for name in names if name not in empty]


def find_names(wanted: Sequence[str], names: list[str], option: str) -> list[str]:
    """Find comma-separated lists of columns, by name in any case or by number."""
    known = {str(number): name for number, name in enumerate(names, 1)}
    known.update({name.casefold(): name for name in names})
    found = []
    for text in wanted:
        for part in [text] if text.casefold() in known else text.split(","):
            if part.strip().casefold() not in known:
                raise ValueError(
                    f"{option}: there is no column '{part}'. Give a number from 1 to "
                    f"{len(names)}, or one of: {listed(names, 15)}."
                )
            found.append(known[part.strip().casefold()])
    return list(dict.fromkeys(found))  # In the order given, and each once.
