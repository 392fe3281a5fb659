"""Builds prompts from templates and a seat's observation, and from nothing else."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Any

from mootcourt.agents.traits import DATA, LATEST_EDITION, Trait, packaged
from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES, Prompt
from mootcourt.tables import read_document
from mootcourt.text import printable

FEATURES = {"poll", "jury", "teams", "debate", "game", "selfplay", "logprobs"}
BLANK = " ?___"
"""In a form, what a local model fills in. Its first token brings its own space."""


def _slots(template: str) -> set[str]:
    """A slot with a conversion or a format is returned with a mark, so that it matches no known one."""
    parsed = Formatter().parse(template)
    return {name + "!" * bool(spec or how) for _, name, spec, how in parsed if name is not None}


def load_templates(path: str | Path | None = None, edition: int = LATEST_EDITION) -> dict[str, str]:
    """The built-in templates, with those in the user's file in their place."""
    templates: dict[str, str] = read_document(DATA / "prompts.yaml")
    if edition != LATEST_EDITION:
        templates |= read_document(packaged("prompts.yaml", edition))
    own = read_document(path) if path else {}
    if not isinstance(own, dict):
        raise InputError(f"{path}: expected lines such as `opening: Give your opening statement.`")
    for key, template in own.items():
        if key not in templates:
            raise InputError(f"{path}: there is no template {key!r}. {suggest(key, templates)}")
        allowed = _slots(templates[key])
        try:
            fits = isinstance(template, str) and _slots(template) <= allowed
        except ValueError:
            fits = False
        if not fits:
            names = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise InputError(f"{path}: {key!r} must be text with these slots at most: {names}. Double other braces.")
        if re.search(BLANK, templates[key]) and re.search(f'{BLANK}[^\n".]', template):
            raise InputError(f"{path}: in {key!r}, each blank (___) must end its line, sentence or quotes.")
        templates[key] = printable(template)
    return templates


def templates_for(templates: Mapping[str, str], features: Collection[str]) -> dict[str, str]:
    """Those that a run uses. They are part of each trial's id, so a new feature's must stay out of older runs."""
    return {key: text for key, text in templates.items() if key.partition("_")[0] not in FEATURES - set(features)}


@dataclass(frozen=True)
class Prompter:
    templates: Mapping[str, str]
    words: int
    persona_first: bool = False
    persona_last: bool = False
    """A trait shows far more when it is the last thing that the model reads."""

    def fill(self, key: str, /, **slots: Any) -> str:
        return self.templates[key].format(**slots)

    def advocate(self, view: Mapping[str, Any], traits: Sequence[Trait], again: bool) -> Prompt:
        side = SIDES.index(view["side"])
        task = self.fill(view["phase"], issue=view["issue"] or self.fill("whole_case"))
        party, verdict = view["parties"][side], view["verdicts"][side]
        asked = self.fill("advocate", party=party, verdict=verdict, task=task, words=self.words)
        return self.for_side(view, traits, [asked, self.fill("advocate_again") if again else ""])

    def judge(self, view: Mapping[str, Any], preface: Sequence[str], task: str, *closing: str) -> Prompt:
        """`closing` names the templates that follow the task."""
        first, second = view["verdicts"]
        private = [
            self.fill("recap", evidence=view["evidence"]) + "\n" if task == "scored_judge" and view["evidence"] else "",
            *preface,
            self.fill("poll_ask") if view["phase"] == "poll" and task != "scored_judge" else "",
            self.fill(task, first=first, second=second),
            *(self.fill(key, first=first, second=second) for key in closing),
        ]
        return self.for_bench(view, private)

    def for_side(self, view: Mapping[str, Any], traits: Sequence[Trait], asked: Sequence[str]) -> Prompt:
        persona = [self.fill("persona", name=trait.name.partition("@")[0], text=trait.text) for trait in traits]
        facts = self.fill("private", facts=view["private"]) if view["private"] else ""
        known = [facts, *view.get("aside", ())]
        if self.persona_first:
            return self._prompt(view, [*known, *asked], persona)
        closing = [*asked, *persona] if self.persona_last else [*persona, *asked]
        return self._prompt(view, [*known, *closing], ())

    def for_bench(self, view: Mapping[str, Any], asked: Sequence[str]) -> Prompt:
        return self._prompt(view, [*view.get("aside", ()), *asked], ())

    def _prompt(self, view: Mapping[str, Any], private: Sequence[str], persona: Sequence[str]) -> Prompt:
        system, shared = "\n".join([*persona, self.fill("system")]), (view["case"], *view["record"])
        return Prompt(system, (*view.get("examples", ()), *shared), "\n".join(filter(None, private)))
