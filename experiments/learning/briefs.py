"""A match, and what an orchestrator is told of it."""

from dataclasses import dataclass
from typing import Any

from mootcourt.agents.policies.base import Brief
from mootcourt.agents.traits import Team
from mootcourt.envs.case import Case, bullets
from mootcourt.experiments.trials.game import Game, Scenario
from mootcourt.text import digest, seed_of


@dataclass(frozen=True)
class Match:
    """A case, an opponent and a seed. The teams that meet one match can be compared."""

    case: Any
    opponent: Team
    repeat: int
    number: int = 0
    fold: int = 0
    """Counted from 1, in a training that has folds."""


def case_text(case: Case, side: str) -> str:
    private = getattr(case, f"{side}_private")
    return case.text + (f"\nOnly your side knows:\n{bullets(private)}" if private else "")


def text_for(study: Game, side: str, case: Scenario) -> str:
    """All that the side knows of a case or a scenario before the first move."""
    return case_text(case, side) if isinstance(case, Case) else study.brief(side, case)


def mark_of(case: Scenario) -> str:
    """By this, a saved policy knows the cases that it was trained on. A scenario may be no more than a seed."""
    return digest(case.text or case.fingerprint)


def brief_of(study: Game, side: str, match: Match, *salt: str | int) -> Brief:
    names = tuple(trait.name for trait in match.opponent)
    seed = seed_of(study.design.seed, match.case.id, match.repeat, *names, *salt)
    return Brief(text_for(study, side, match.case), study.visible(side, match.case, match.opponent, match.repeat), seed)


def team_for(study: Game, side: str, match: Match) -> Team:
    """Where a side's teams are given and not chosen, each match draws one of them."""
    pool = study.teams[side]
    return pool[seed_of(study.design.seed, "own team", match.case.id, match.repeat) % len(pool)]
