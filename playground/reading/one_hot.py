"""A label that is spread over several columns, with one 1 in each row."""

from functools import lru_cache

from playground.reading import listed
from playground.reading.cells import number_in
from playground.reading.table import Table

BITS = {"": 0, "false": 0, "true": 1}


@lru_cache
def bit_in(cell: str) -> int:
    """0 or 1, however it is spelled. Any other cell counts as 2, which is too many."""
    value = BITS.get(cell.lower(), number_in(cell))
    return int(value) if value in (0, 1) else 2


def last_columns(table: Table, names: list[str]) -> list[str]:
    """The last of these columns, if they put one 1 in each row. A few may have none."""
    group: list[str] = []
    ones = [0] * len(table.lines)
    for name in reversed(names[1:]):
        pairs = zip(ones, table.cells(name))
        if 0 not in ones or any(n + bit_in(cell) > 1 for n, cell in pairs):
            break
        ones = [n + bit_in(cell) for n, cell in zip(ones, table.cells(name))]
        group.insert(0, name)
    return group if len(group) > 1 and ones.count(0) <= len(ones) / 20 else []


def require_certain(table: Table, group: list[str]) -> None:
    """Two columns, or under 20 rows, could be a truth table."""
    if len(group) < 3 or len(table.lines) < 20:
        numbers = [str(table.names.index(name) + 1) for name in group]
        typed = group if all(name.isidentifier() for name in group) else numbers
        raise ValueError(
            f"{table.name}, from line {table.lines[0]}: {listed(group)} have one 1 in "
            f"each row. If the last alone is the label, give --label {typed[-1]}. If "
            f"they are one label together, give --label {','.join(typed)}."
        )


def hot_names(table: Table, group: list[str]) -> list[str]:
    """For each row, the name of the column that has its 1, or "" if none has."""
    names = []
    for line, *cells in zip(table.lines, *[table.cells(name) for name in group]):
        bits = [bit_in(cell) for cell in cells]
        if sum(bits) > 1:
            problem = "--label takes one column, or several with one 1 in each row"
            raise ValueError(f"{table.name}, line {line}: {problem}.")
        names.append(group[bits.index(1)] if 1 in bits else "")
    return names
