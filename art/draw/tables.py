"""Named tuples of arrays, as tables with a row for each thing."""

from typing import TypeVar

from ..arrays import Flags, Integers, Numbers

Table = TypeVar("Table", bound=tuple[Numbers, ...])


def rows_of(table: Table, chosen: Integers | Flags) -> Table:
    return type(table)(*(column[chosen] for column in table))
