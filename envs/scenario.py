"""A scenario is to any game what a case is to the court: what one game is about, and the unit of every interval."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from mootcourt.envs.declaration import metadata_of
from mootcourt.errors import InputError, require
from mootcourt.tables import Row, Source, read_rows, user_path
from mootcourt.text import digest, jsonable, printable, seed_of

DEFAULT_COUNT = 20
MAX_COUNT = 100_000


@dataclass(frozen=True)
class Scenario:
    id: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What the env is reset with. They may hold every seat's secrets."""
    group: str = ""
    """Scenarios of one group count as one in statistics. By default, each is a group of its own."""
    seed: int = 0
    """The env draws from it whatever the facts leave open."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "group", self.group or self.id)

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def fingerprint(self) -> str:
        return digest(self.id, self.facts, self.seed)

    @property
    def text(self) -> str:
        """For a reader of the results, and never for a seat."""
        listed = {name: "; ".join(map(str, fact)) for name, fact in self.facts.items() if isinstance(fact, list)}
        return "\n".join(f"{name}: {fact}" for name, fact in {**self.facts, **listed}.items() if fact != "")

    @property
    def record(self) -> dict[str, Any]:
        return {**asdict(self), "fingerprint": self.fingerprint, "text": self.text}

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> Self:
        return cls(record["id"], record["facts"], record["group"], record["seed"])

    def start(self, env: Any) -> None:
        env.reset(seed=self.seed, options=dict(self.facts) or None)


Placed = tuple[str, Scenario]
"""A scenario after the place in its file, for messages."""


def load_scenarios(env: Any, source: Source | int | None = None, seed: int = 0) -> list[Scenario]:
    """A game's scenarios: its own, a number of them drawn by `seed`, or the rows of a file or a DataFrame.

    Each has an `id`, a `group` and `facts`, and its method `start(env)` resets the env to it.
    """
    metadata = metadata_of(env)
    if isinstance(source, str) and source.removeprefix("-").isdecimal():
        source = int(source)
    if isinstance(source, int):
        require(0 < source <= MAX_COUNT, f"cases={source} must be a file, or a number from 1 to {MAX_COUNT:,}.")
        return metadata.get("draw_scenarios", drawn)(source, seed)
    if source is None or (isinstance(source, str) and source == "builtin"):
        return metadata.get("draw_scenarios", drawn)(None, seed)
    if isinstance(source, str) and re.fullmatch(r"\w+(:\d+)?", source) and not user_path(source).exists():
        raise InputError(f"cases={source} is no file, and only the court has named sets. Give a number, or a file.")
    return _checked(env, metadata.get("read_scenarios", _read)(source))


def drawn(count: int | None, seed: int, facts_of: Callable[[int], Mapping[str, Any]] | None = None) -> list[Scenario]:
    """A larger count keeps the earlier scenarios, and another seed gives others."""
    seeds = [seed_of("scenario", seed, number) % 2**32 for number in range(count or DEFAULT_COUNT)]
    return [
        Scenario(f"scenario-{seed}-{number}", facts_of(own) if facts_of else {}, seed=own)
        for number, own in enumerate(seeds)
    ]


def from_row(row: Row, number: int, facts: Mapping[str, Any]) -> Scenario:
    """A row's columns `id` and `group` name its scenario. One with no id is named by its number."""
    name, group = (row.cells.get(column) or "" for column in ("id", "group"))
    require(isinstance(name, str) and isinstance(group, str), f"{row.where}: 'id' and 'group' must be plain text.")
    name = printable(name).strip() or f"row-{number}"
    return Scenario(name, jsonable(facts), printable(group).strip(), seed_of("scenario", name) % 2**32)


def _read(source: Source) -> Iterable[Placed]:
    for number, row in enumerate(read_rows(source, ("id", "group")), 1):
        row.check(row.faults)
        facts = {name: cell for name, cell in row.cells.items() if name not in ("id", "group")}
        yield row.where, from_row(row, number, facts)


def _checked(env: Any, placed: Iterable[Placed]) -> list[Scenario]:
    """Starts the game on each, so that a bad row shows before any call."""
    by_id: dict[str, Scenario] = {}
    for where, scenario in placed:
        require(scenario.id not in by_id, f"{where}: the id {scenario.id!r} is given twice. Make each id different.")
        by_id[scenario.id] = scenario
        try:
            scenario.start(env)
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        except KeyError as error:
            raise InputError(f"{where}: the game needs {error}, which this row lacks. Add that column.") from None
        except Exception as error:
            raise InputError(
                f"{where}: the game cannot start from this row ({type(error).__name__}: {error}). Mend the row. "
                "Each cell reaches the game as text."
            ) from None
    return list(by_id.values())
