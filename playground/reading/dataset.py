"""Decide which of a table's columns is the label, and which are the features."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from playground.reading import labels, listed
from playground.reading.cells import Gaps
from playground.reading.columns import Column
from playground.reading.features import read_features
from playground.reading.source import Source
from playground.reading.table import Table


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
) -> Dataset:
    table = Table(source, Gaps(missing), header, None)
    if table.width < 2:
        raise source.refusal(table.head[0], "has only one column")
    chosen = positions(features, table.names, "--features")
    ignored = positions(ignore, table.names, "--ignore")
    allowed = sorted(set(range(table.width)) - set(ignored))
    used = {i for _, cells in table.head for i, cell in enumerate(cells) if cell}
    table.read(len(chosen) or len(used.intersection(allowed)) - 1)

    if label is None:
        present = [i for i in allowed if not table.is_empty(i)]
        group = labels.one_hot_group(table, present)
        found = group if group and set(group).isdisjoint(chosen) else present[-1:]
    else:
        found = positions([label], table.names, "--label")
    if not found or (label and len(found) > 1) or found[0] in [*ignored, *chosen]:
        raise ValueError("--label takes one column that is not a feature or ignored.")
    names = [table.names[i] for i in found]
    if len(found) > 1:
        classes, numbers = labels.read_one_hot(table, found)
    else:
        note = f"Took the last column ({names[0]}) as the label; --label changes that."
        table.notes += [note] * (label is None)
        classes, numbers = labels.read_labels(table, found[0], label is not None)
    columns = read_features(
        table, chosen or sorted({*allowed} - {*found}), bool(chosen)
    )
    labels.check_odd_rows(table, numbers, columns, header)
    return Dataset(table, names, classes, numbers, columns)


def positions(wanted: Sequence[str], names: list[str], option: str) -> list[int]:
    """Find comma-separated lists of columns, by name in any case or by number."""
    known = {str(i + 1): i for i in range(len(names))}
    known.update({name.casefold(): i for i, name in enumerate(names)})
    found = set()
    for text in wanted:
        for part in [text] if text.casefold() in known else text.split(","):
            if part.strip().casefold() not in known:
                raise ValueError(
                    f"{option}: there is no column '{part}'. Give a number from 1 to "
                    f"{len(names)}, or one of: {listed(names, 15)}."
                )
            found.add(known[part.strip().casefold()])
    return sorted(found)
