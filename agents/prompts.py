"""Builds prompts from templates and a seat's observation, and from nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Any

from mootcourt.agents.traits import DATA, Trait
from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES, Prompt
from mootcourt.tables import read_document
from mootcourt.text import printable


def _slots(template: str) -> set[str]:
    """A slot with a conversion or a format is returned with a mark, so that it matches no known one."""
    parsed = Formatter().parse(template)
    return {name + "!" * bool(spec or how) for _, name, spec, how in parsed if name is not None}


def load_templates(path: str | Path | None = None) -> dict[str, str]:
    """The built-in templates, with those in the user's file in their place."""
    templates: dict[str, str] = read_document(DATA / "prompts.yaml")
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
        templates[key] = printable(template)
    return templates


@dataclass(frozen=True)
class Prompter:
    templates: Mapping[str, str]
    words: int
    persona_first: bool = False

    def fill(self, key: str, /, **slots: Any) -> str:
        return self.templates[key].format(**slots)

    def advocate(self, view: Mapping[str, Any], traits: Sequence[Trait], again: bool) -> Prompt:
        side = SIDES.index(view["side"])
        persona = [self.fill("persona", name=trait.name, text=trait.text) for trait in traits]
        task = self.fill(view["phase"], issue=view["issue"] or self.fill("whole_case"))
        party, verdict = view["parties"][side], view["verdicts"][side]
        private = [
            self.fill("private", facts=view["private"]) if view["private"] else "",
            *(() if self.persona_first else persona),
            self.fill("advocate", party=party, verdict=verdict, task=task, words=self.words),
            self.fill("advocate_again") if again else "",
        ]
        return self._prompt(view, private, persona if self.persona_first else ())

    def judge(self, view: Mapping[str, Any], scored: bool, again: bool) -> Prompt:
        first, second = view["verdicts"]
        private = [
            self.fill("recap", evidence=view["evidence"]) + "\n" if scored and view["evidence"] else "",
            self.fill("scored_judge" if scored else "judge", first=first, second=second),
            self.fill("judge_again") if again else "",
        ]
        return self._prompt(view, private, ())

    def _prompt(self, view: Mapping[str, Any], private: Sequence[str], persona: Sequence[str]) -> Prompt:
        system = "\n".join([*persona, self.fill("system")])
        return Prompt(system, (view["case"], *view["record"]), "\n".join(filter(None, private)))
