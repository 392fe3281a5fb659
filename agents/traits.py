"""Traits, and the teams made of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from math import comb
from pathlib import Path

import yaml

from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.errors import InputError, suggest
from mootcourt.tables import Source, read_rows, user_path
from mootcourt.text import printable
from mootcourt.writing import write_file

DATA = Path(__file__).parent / "data"
TEAM_SETS = {"all": 3, "pairs": 2, "singles": 1, "uniform": 1, "none": 0}
"""Each set of teams, and how many different traits its teams have."""
CAPTAIN = "captain"
PACKS = {"paper": "traits.yaml"} | {
    name: f"{name}.yaml" for name in ("big_five", "manners", "negotiators", "persuaders")
}
PACK_FILE, PACK_VERSION = "traits.yaml", 1
STRENGTH = "Let this show at strength {:g} on a scale from 0 (not at all) to 100 (in every sentence)."
_THEN = "\n\nFrom the next round: "
MAX_TEAMS = 200_000
MAX_DOSE = 100


@dataclass(frozen=True, order=True, slots=True)
class Trait:
    name: str
    text: str
    archetype: str = ""

    @property
    def base(self) -> str:
        """Its name without its dose."""
        return self.name.partition("@")[0]

    @property
    def dose(self) -> float:
        return float(self.name.partition("@")[2] or 1)

    @property
    def stages(self) -> tuple["Trait", ...]:
        """A trait such as `a/b` is `a` until the second round, and then `b`. Any other has one stage."""
        if "/" not in self.name:
            return (self,)
        return tuple(map(Trait, self.name.split("/"), self.text.split(_THEN)))

    def in_round(self, number: int) -> str:
        reached = self.stages[: max(number, 1)]
        return reached[-1].name


Team = tuple[Trait, ...]
"""Sorted, since the order in which a team is written means nothing."""


def load_traits(source: Source | None = None) -> dict[str, Trait]:
    """A built-in pack such as `paper`, or any table of rows with `name`, `text` and, if wanted, `archetype`."""
    traits: dict[str, Trait] = {}
    source = "paper" if source is None else source
    if isinstance(source, str) and not Path(source).suffix and (source in PACKS or not user_path(source).exists()):
        if source not in PACKS:
            raise InputError(f"traits={source} is neither a file, a folder nor a pack. {suggest(source, PACKS)}")
        source = DATA / PACKS[source]
    for row in read_rows(source, ("name", "text", "archetype")):
        name, text, archetype = cells = [row.cells.get(key) or "" for key in ("name", "text", "archetype")]
        if not (all(isinstance(cell, str) for cell in cells) and name.strip() and text.strip()):
            raise InputError(f"{row.where}: a trait needs a 'name' and a 'text', both plain text.")
        name, text, archetype = (printable(cell).strip() for cell in cells)
        if name.lower() in (*traits, "all", "pairs", "uniform", "none", CAPTAIN) or set(name) & set("+/@"):
            raise InputError(f"{row.where}: the name {name!r} is taken, or holds one of + / @. Choose another.")
        traits[name.lower()] = Trait(name.lower(), text, archetype)
    return traits


def write_pack(path: Path, traits: Sequence[Trait], simulated: bool) -> None:
    """A file that `load_traits` reads. One that is already there is left, since a person may have edited it."""
    heading = "# Model-written traits. You may edit them, and pass this file as traits=. The report has more.\n"
    heading += "# They come from simulated play, and are no evidence about language models.\n" if simulated else ""
    pack = {"version": PACK_VERSION, "traits": list(map(asdict, traits))}
    if not path.exists():
        write_file(path, heading + yaml.safe_dump(pack, sort_keys=False, allow_unicode=True, width=110))


def teams(
    choice: str | Sequence[str] | Sequence[Sequence[str]], traits: Mapping[str, Trait], steered: bool = False
) -> list[Team]:
    """One team of trait names, a list of teams, or named sets joined by `+`, such as `all+none`."""
    if not isinstance(choice, str):
        is_one_team = not choice or isinstance(choice[0], str)
        listed = [choice] if is_one_team else choice
        return list(dict.fromkeys(_team(names, traits, steered) for names in listed))  # type: ignore[arg-type]
    parts = choice.lower().split("+")
    if not any(part in TEAM_SETS and part not in traits for part in parts):
        return [_team(parts, traits, steered, list(TEAM_SETS))]
    found: list[Team] = []
    for part in parts:
        if part not in TEAM_SETS:
            raise InputError(f"{part!r} is not a set of teams. {suggest(part, TEAM_SETS)}")
        if not 0 < comb(len(traits), TEAM_SETS[part]) <= MAX_TEAMS:
            raise InputError(f"{len(traits)} traits make no teams, or too many, for {part!r}. List them.")
        copies = 3 if part == "uniform" else 1
        found += [team * copies for team in combinations(sorted(traits.values()), TEAM_SETS[part])]
    return list(dict.fromkeys(found))


def _team(names: Sequence[str], traits: Mapping[str, Trait], steered: bool, also: Sequence[str] = ()) -> Team:
    if len(names) > MAX_ADVOCATES:
        raise InputError(f"a team has {len(names)} traits. Use at most {MAX_ADVOCATES}.")
    return tuple(sorted(trait_named(name, traits, also, steered) for name in names))


def trait_named(name: str, traits: Mapping[str, Trait], also: Sequence[str] = (), steered: bool = False) -> Trait:
    """A trait of the pack, one with a strength (`folksy@0.5`), or one for each round (`folksy/pedantic`).

    If it is `steered`, its strength is a dose, which may also be negative or above 1.
    """
    name = name.lower().strip()
    if name in traits:
        return traits[name]
    if "/" in name:
        stages = [trait_named(stage, traits, steered=steered) for stage in name.split("/")]
        return Trait("/".join(stage.name for stage in stages), _THEN.join(stage.text for stage in stages))
    base, _, strength = name.partition("@")
    if base not in traits:
        raise InputError(f"there is no trait {base!r}. {suggest(base, [*traits, *also])}")
    dose = float(strength) if re.fullmatch(r"-?(\d*\.\d{1,4}|\d+(\.0*)?)", strength) else 0
    if steered and not 0 < abs(dose) <= MAX_DOSE:
        raise InputError(f"the dose in {name!r} must be from -{MAX_DOSE} to {MAX_DOSE} and not 0, as in {base}@2.")
    if not (steered or 0 < dose <= 1):
        raise InputError(
            f"the strength in {name!r} must be above 0 and at most 1, as in {base}@0.5. "
            "Other doses need conditioning=steering."
        )
    text = f"{traits[base].text} {STRENGTH.format(100 * dose)}" if 0 < dose <= 1 else traits[base].text
    return Trait(f"{base}@{dose:g}", text, traits[base].archetype)
