"""Decide which of a table's columns is the label, and which are the features."""

import math
import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple, Optional

from onehot import categories_of
from playground.columns import Column, Feature, Numbers, Words
from playground.layout import find_layout, full_rows
from playground.numerals import MISSING
from playground.options import Options
from playground.source import Source
from playground.table import Table, column_names, lines, require_small
from playground.text import count, listed

ID_NAME = (
    r"(?i:(.*[\W_])?(id|index|idx|no|nr|num|number|row)\.?|#|unnamed: \d+|id[\W_].*)"
    r"|.*[a-z](Id|ID|No)|.*(编号|序号|番号)|№|Row(Number|Num|Index|Names?)"
)


class Dataset(NamedTuple):
    table: Table
    lines: Sequence[int]  # Each row's line in the file.
    label: str
    classes: list[str]
    labels: list[int]  # Each row's position in `classes`.
    features: list[Feature]
    notes: list[str]


def read_dataset(source: Source, options: Options) -> Dataset:
    layout = find_layout(source, options.header)
    if layout.width < 2:
        raise ValueError(
            f"{source.name} has only one column. Separate the features and the label "
            "with commas, semicolons, tabs or spaces."
        )
    names = column_names(layout)
    chosen = positions(options.features, names, "--features")
    ignored = positions(options.ignore, names, "--ignore")
    allowed = [i for i in range(layout.width) if i not in ignored]
    head = full_rows(source, layout.width)
    in_use = sum(any(row.cells[i] for row in head) for i in allowed)
    table = Table(source, layout, len(chosen) or in_use - 1)

    notes = table.notes()
    label = choose_label(table, allowed, chosen, options.label, notes)
    labelled = [cell not in MISSING for cell in table.cells(label)]
    if not all(labelled):
        skipped = [line for line, kept in zip(table.lines, labelled) if not kept]
        notes.append(
            f"Skipped {count(len(skipped), 'row')} with no label: {lines(skipped)}."
        )
    classes, labels = read_labels(Column(table, label, labelled), bool(options.label))
    kept_lines = array("l", compress(table.lines, labelled))
    notes += lookalikes(names[label], classes)
    lone = [labels.index(i) for i, size in Counter(labels).items() if size == 1]
    if lone and len(labels) > 4:
        where = lines([kept_lines[i] for i in lone])
        notes.append(f"Check {where}: no other row has the same label.")

    candidates = chosen or [i for i in allowed if i != label]
    columns = [Column(table, i, labelled) for i in candidates]
    features = choose_features(columns, bool(chosen), notes)
    widths = [
        len(set(f.values) - {""}) if isinstance(f, Words) else 1 for f in features
    ]
    require_small(table.name, len(labels) * sum(widths))
    return Dataset(table, kept_lines, names[label], classes, labels, features, notes)


def positions(wanted: Optional[list[str]], names: list[str], option: str) -> list[int]:
    """Find comma-separated lists of columns, by name in any case or by number."""
    known = {str(i + 1): i for i in range(len(names))}
    known.update({name.casefold(): i for i, name in enumerate(names)})
    parts = []
    for text in wanted or []:
        parts += [text] if text.casefold() in known else text.split(",")
    found = []
    for part in parts:
        if part.strip().casefold() not in known:
            raise ValueError(
                f"{option}: there is no column '{part}'. Give a number from 1 to "
                f"{len(names)}, or one of: {listed(names, 15)}."
            )
        found.append(known[part.strip().casefold()])
    return sorted(set(found))


def choose_label(
    table: Table,
    allowed: list[int],
    chosen: list[int],
    wanted: Optional[str],
    notes: list[str],
) -> int:
    if wanted is None:
        with_values = (
            i for i in reversed(allowed) if not MISSING.issuperset(table.cells(i))
        )
        found = [next(with_values, -1)]
    else:
        found = positions([wanted], table.names, "--label")
    if len(found) != 1 or found[0] not in allowed or found[0] in chosen:
        raise ValueError(
            "the label must be one column that is not in --features or --ignore. "
            "Choose it with --label."
        )
    if wanted is None:
        name = table.names[found[0]]
        notes.append(
            f"Took the last column ({name}) as the label; --label changes that."
        )
    return found[0]


def read_labels(column: Column, chosen: bool) -> tuple[list[str], list[int]]:
    """The classes, sorted and spelled as in the file, and each row's class."""
    feature = column.read()
    values = categories_of(set(feature.values))
    numeric = isinstance(feature, Numbers)
    where = f"{column.table.name}: the label, {column.name},"
    if len(values) < 2:
        raise ValueError(
            f"{where} has {'only one class' if values else 'no values'}, and "
            "learning takes two. Choose another column with --label."
        )
    mostly_distinct = 2 * len(values) > len(feature.values)
    if numeric and not all(value.is_integer() for value in values):
        measured = len(values) > (2 if mostly_distinct else 10)
    else:
        measured = mostly_distinct and len(values) > 4
        measured = measured or (numeric and not chosen and len(values) > 20)
    if measured:
        raise ValueError(
            f"{where} has {len(values)} different values, so it looks like a "
            "measurement or a name. Choose the label with --label."
        )
    spelling: dict[object, str] = {}
    for value, cell in zip(feature.values, column.cells()):
        spelling.setdefault(value, cell)
    number = {value: i for i, value in enumerate(values)}
    return [spelling[v] for v in values], [number[v] for v in feature.values]


def choose_features(
    columns: list[Column], chosen: bool, notes: list[str]
) -> list[Feature]:
    """Read the columns, leaving out any that cannot help and were not chosen."""
    present = []
    for column in columns:
        if not MISSING.issuperset(column.cells()):
            present.append(column)
        elif column.table.header and column.table.header[column.position] or chosen:
            notes.append(f"Left out {column.name}, which is empty.")
    if not present:
        raise ValueError(
            "no column is left to learn from. See --features and --ignore."
        )

    features: list[Feature] = []
    for column in present:
        feature = column.read()
        reason = reason_to_leave_out(feature, column)
        is_only_one = not features and column is present[-1]
        if reason and not chosen and not is_only_one:
            notes.append(
                f"Left out {column.name}, which {reason}; --features overrules."
            )
            continue
        features.append(feature)
        if counts_rows(feature, column):
            notes.append(
                f"Kept {column.name}, though it counts the rows; --ignore drops it."
            )
        if isinstance(feature, Words):
            notes += lookalikes(feature.name, sorted(set(feature.values)))
    return features


def reason_to_leave_out(feature: Feature, column: Column) -> Optional[str]:
    if isinstance(feature, Words):
        words = [word for word in feature.values if word]
        distinct = len(set(words))
        if distinct > max(4, len(words) / 2) or distinct == len(words) > 2:
            return "looks like free text or codes"
        return None
    header = column.table.header
    name = header[column.position] if header else ""
    if name and not re.fullmatch(ID_NAME, name):
        return None
    if counts_rows(feature, column):
        return "counts the rows"
    values = feature.values
    if (
        header
        and all(map(float.is_integer, values))
        and len(set(values)) == len(values) > 4
    ):
        return "looks like an id"
    return None


def counts_rows(feature: Feature, column: Column) -> bool:
    if isinstance(feature, Words) or len(feature.values) < 3:
        return False
    row_numbers = compress(range(len(column.table.lines)), column.wanted or [])
    offsets = (value - row for value, row in zip(feature.values, row_numbers))
    first = next(offsets)
    return math.isfinite(first) and first % 1 == 0 and all(x == first for x in offsets)


def lookalikes(name: str, words: list[str]) -> list[str]:
    """A note on the first two words that may be one word, typed two ways."""
    seen: dict[str, str] = {}
    for word in words:
        key = unicodedata.normalize("NFKC", word).casefold().rstrip(".")
        if seen.setdefault(key, word) != word:
            return [f"In {name}, '{seen[key]}' and '{word}' count as different values."]
    return []
