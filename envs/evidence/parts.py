"""A case's exhibits and witnesses, from the shapes in which people write them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mootcourt.errors import InputError, require
from mootcourt.records import SIDES

MAX_EXHIBITS = 1000
MAX_WITNESSES = 100


class Exhibit(NamedTuple):
    """A document that every seat can read, and that a speech can quote."""

    name: str
    text: str


class Witness(NamedTuple):
    """A person who can be examined. No other seat sees what the witness `knows`."""

    name: str
    knows: str
    side: str = SIDES[0]
    """The side that calls the witness. The other side cross-examines."""


def exhibits_from(given: Any) -> tuple[Exhibit, ...]:
    exhibits = tuple(Exhibit(*record) for record in _records(given, Exhibit))
    require(len(exhibits) <= MAX_EXHIBITS, f"it has more than {MAX_EXHIBITS:,} exhibits. Merge some.")
    return exhibits


def witnesses_from(given: Any) -> tuple[Witness, ...]:
    witnesses = tuple(Witness(*record) for record in _records(given, Witness))
    require(len(witnesses) <= MAX_WITNESSES, f"it has more than {MAX_WITNESSES} witnesses. Call fewer.")
    for name, _, side in witnesses:
        require(side in SIDES, f"the witness {name!r} has the side {side!r}. Use 'prosecution' or 'defense'.")
    return witnesses


def _records(given: Any, kind: type[Exhibit] | type[Witness]) -> list[tuple[str, ...]]:
    """From `{name: text}`, or from a list whose items are tuples, or mappings with the fields' names."""
    shape = f"Give each {kind.__name__.lower()} as text under {' and '.join(kind._fields[:2])}."
    records = []
    for item in given.items() if isinstance(given, Mapping) else given:
        try:
            record = kind(**item) if isinstance(item, Mapping) else kind(*item)
        except TypeError:
            record = None
        is_whole = record and all(isinstance(text, str) and text.strip() for text in record)
        if isinstance(item, str) or not (record and is_whole):
            raise InputError(f"{str(item)[:80]!r} is incomplete, or has an unknown field. {shape}")
        records.append(tuple(record))
    return records
