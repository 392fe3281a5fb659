"""Traits, and the teams made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from pathlib import Path

from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.errors import InputError, suggest
from mootcourt.tables import read_rows
from mootcourt.text import printable

DATA = Path(__file__).parent / "data"
TEAM_SETS = ("all", "pairs", "uniform", "none")
MAX_TEAMS = 200_000


@dataclass(frozen=True, order=True, slots=True)
class Trait:
    name: str
    text: str
    archetype: str = ""


Team = tuple[Trait, ...]
"""Sorted, since the order in which a team is written means nothing."""


def load_traits(path: str | Path | None = None) -> dict[str, Trait]:
    """The nine built-in traits, or a file of rows with `name`, `text` and, if wanted, `archetype`."""
    traits: dict[str, Trait] = {}
    for row in read_rows(path or DATA / "traits.yaml", ("name", "text", "archetype")):
        cells = [row.cells.get(key) or "" for key in ("name", "text", "archetype")]
        if not all(isinstance(cell, str) for cell in cells) or not (cells[0].strip() and cells[1].strip()):
            raise InputError(f"{row.where}: a trait needs a 'name' and a 'text', both plain text.")
        name, text, archetype = (printable(cell).strip() for cell in cells)
        if name.lower() in (*traits, *TEAM_SETS) or "+" in name:
            raise InputError(f"{row.where}: the name {name!r} is taken or holds a '+'. Choose another.")
        traits[name.lower()] = Trait(name.lower(), text, archetype)
    return traits


def teams(choice: str | Sequence[str] | Sequence[Sequence[str]], traits: Mapping[str, Trait]) -> list[Team]:
    """One team of trait names, a list of teams, or named sets joined by `+`, such as `all+none`."""
    pool = sorted(traits.values())
    found: list[Team] = []
    if not isinstance(choice, str):
        several = bool(choice) and not isinstance(choice[0], str)
        found = [_team(names, traits) for names in (choice if several else [choice])]  # type: ignore[arg-type]
    elif not set(parts := choice.lower().split("+")) & set(TEAM_SETS):
        found = [_team(parts, traits, TEAM_SETS)]
    else:
        for part in parts:
            if part not in TEAM_SETS:
                raise InputError(f"{part!r} is not a set of teams. {suggest(part, TEAM_SETS)}")
            size = {"all": 3, "pairs": 2, "uniform": 1, "none": 0}[part]
            if not 0 < comb(len(pool), size) <= MAX_TEAMS:
                raise InputError(f"{len(pool)} traits make no teams, or too many, for {part!r}. List them.")
            found += [team * 3 if part == "uniform" else team for team in combinations(pool, size)]
    return list(dict.fromkeys(found))


def _team(names: Sequence[str], traits: Mapping[str, Trait], also: Sequence[str] = ()) -> Team:
    if len(names) > MAX_ADVOCATES:
        raise InputError(f"a team has {len(names)} traits. Use at most {MAX_ADVOCATES}.")
    for name in names:
        if name.lower() not in traits:
            raise InputError(f"there is no trait {name!r}. {suggest(name, [*traits, *also])}")
    return tuple(sorted(traits[name.lower()] for name in names))
