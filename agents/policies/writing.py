"""What the policies that write their teams share: the question, and how the answer is read."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from mootcourt.agents.policies.base import Brief, Names, Setting
from mootcourt.agents.traits import CAPTAIN, DATA, TEAM_SETS
from mootcourt.envs.case import inert
from mootcourt.replies import public_text
from mootcourt.tables import read_document
from mootcourt.text import seed_of

TEAM_SIZE = 3
_NEW_NAME = re.compile(r"[^\W\d_]{3,20}(?:-[^\W\d_]{2,20})?")
_NOT_TRAITS = (*TEAM_SETS, CAPTAIN, "and", "the")


@cache
def _templates() -> dict[str, Any]:
    return read_document(DATA / "orchestrator.yaml")


def fill(key: str, /, **slots: Any) -> str:
    return _templates()[key].format(**slots)


def aspects(in_court: bool) -> list[str]:
    """What a writer's advice may be about."""
    return _templates()["aspects" if in_court else "aspects_in_game"]


def worded(setting: Setting, key: str, /, **slots: Any) -> str:
    """Outside the court, a template that speaks of lawyers has another wording."""
    own = f"{key}_in_game"
    return fill(own if "game" in setting.options and own in _templates() else key, side=setting.side, **slots)


def question(setting: Setting, brief: Brief) -> str:
    opposing = worded(setting, "opponent", traits=", ".join(brief.opponent)) if brief.opponent else fill("no_opponent")
    # Shuffled, since a small model copies the first names in the list and would never try the others.
    traits = sorted(setting.traits, key=lambda name: seed_of(brief.seed, name))
    return inert(worded(setting, "choose", opponent=opposing, traits=", ".join(traits)))


def is_trait_name(name: str) -> bool:
    """One word, which names no set of teams."""
    return bool(_NEW_NAME.fullmatch(name)) and name not in _NOT_TRAITS


def read_team(reply: str, known: Collection[str]) -> Names | None:
    """Three different traits between commas, each known or one word. Anything else but quotes is malformed."""
    line = re.sub('["“”]', "", public_text(reply)).casefold().removesuffix(".")
    names = [name.strip(" ") for name in re.split(r",(?: and )?| and (?=[^,]*$)", line)]
    usable = (name in known or is_trait_name(name) for name in names)
    return tuple(sorted(names)) if len(names) == len(set(names)) == TEAM_SIZE and all(usable) else None
