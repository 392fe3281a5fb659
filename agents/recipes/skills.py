"""Skill self-play: the proposer writes for a skill, and a controller keeps the library at the solver's edge."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any, TypedDict

from mootcourt.agents.recipes.base import Consult, Drawn, Feedback, Ingredients, Recipe, topics
from mootcourt.agents.recipes.spice import PROSE
from mootcourt.envs.proposal import Source
from mootcourt.errors import InputError
from mootcourt.replies import public_text
from mootcourt.tables import read_text, user_path

EVIDENCE = 6
"""Tasks written for a skill before the controller acts on it."""
MASTERED, HOPELESS, MIN_VALID = 0.9, 0.1, 0.5
MAX_SKILLS, MAX_CHARS = 30, 300


class SkillRecord(TypedDict):
    results: list[float | None]
    refined: bool


def _listed(given: Sequence[str]) -> Sequence[str]:
    """The skills themselves, or one text file with a skill on each line."""
    if len(given) != 1 or not re.search(r"\.[a-z]{2,5}$", given[0], re.I):
        return given
    if not given[0].lower().endswith(PROSE):
        raise InputError(f"skills={given[0]}: save it as a .txt file, with a skill on each line.")
    lines = (line.strip("-* \t") for line in read_text(user_path(given[0])).splitlines())
    if not (skills := list(filter(None, lines))):
        raise InputError(f"skills={given[0]} is empty. Write a skill on each line.")
    return skills


class Syllabus(Recipe):
    """Skills that stay as they are given. CPMobius's coach writes for these."""

    def __init__(self, ingredients: Ingredients) -> None:
        super().__init__(ingredients)
        self.first = list(dict.fromkeys(_listed(ingredients.skills) or topics("skills")))
        self.skills = {skill: SkillRecord(results=[], refined=False) for skill in self.first}
        self.changes: list[str] = []

    def draw(self, seed: int, held_out: bool) -> Drawn:
        pool = self.first if held_out else list(self.skills)
        skill = pool[seed % len(pool)]
        return Drawn(Source(skill), skill, "skill")

    def state(self) -> Any:
        return {"skills": self.skills, "changes": self.changes}

    def restore(self, state: Any) -> None:
        self.skills, self.changes = state["skills"], state["changes"]


def _assessed(results: Sequence[float | None]) -> str:
    """Why a skill should leave the library, if it should."""
    valid = [success for success in results if success is not None]
    if len(valid) < MIN_VALID * len(results):
        return "mostly invalid"
    if fmean(valid) < HOPELESS:
        return "too hard"
    return "mastered" if fmean(valid) > MASTERED else ""


class Library(Syllabus):
    def update(self, results: Sequence[Feedback], consult: Consult) -> None:
        for result in results:
            self.skills[result.topic]["results"].append(result.success)
        for skill, record in list(self.skills.items()):
            if len(record["results"]) >= EVIDENCE:
                self._review(skill, consult)

    def _review(self, skill: str, consult: Consult) -> None:
        fill, record = self.given.prompter.fill, self.skills[skill]
        reason = _assessed(record["results"])
        record["results"] = []
        in_trouble = reason in ("mostly invalid", "too hard")
        if in_trouble and not record["refined"]:
            record["refined"] = True
            reply = consult(fill("selfplay_refine", trouble=reason, skill=skill), {"task": "skill"})
            if self._add(reply, f"Refined, as {reason}: {skill} → ", refined=True):
                del self.skills[skill]
            return
        staying = len(self.skills) - 1 if reason else len(self.skills)
        if not in_trouble and staying < MAX_SKILLS:
            listed = "\n".join(f"- {each}" for each in self.skills)
            self._add(consult(fill("selfplay_extend", skills=listed), {"task": "skill"}), "Added: ", refined=False)
        if reason and len(self.skills) > 1:
            del self.skills[skill]
            self.changes.append(f"Pruned, as {reason}: {skill}")

    def _add(self, reply: str, change: str, refined: bool) -> bool:
        skill = " ".join(public_text(reply).split()).strip("-* ")
        if not skill or len(skill) > MAX_CHARS or skill in self.skills:
            return False
        self.skills[skill] = SkillRecord(results=[], refined=refined)
        self.changes.append(change + skill)
        return True
