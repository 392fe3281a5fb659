"""Builds prompts from templates and a seat's observation, and from nothing else."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any

from mootcourt.agents.traits import DATA, Trait
from mootcourt.envs.case import bullets
from mootcourt.envs.evidence.quotes import QuoteRules
from mootcourt.envs.heard import Plea
from mootcourt.envs.trial import TrialView
from mootcourt.errors import InputError, suggest
from mootcourt.migrations import with_unread_lead_in
from mootcourt.records import SIDES, Prompt
from mootcourt.tables import read_document
from mootcourt.text import printable

if TYPE_CHECKING:
    from mootcourt.agents.steering import Vectors

FEATURES = {
    *("poll", "jury", "teams", "debate", "game", "selfplay", "logprobs"),
    *("question", "quotes", "witness", "objection", "score", "tactics", "arithmetic", "confidence"),
    *("weigh", "bench"),
}
TEMPLATES = """
    system persona private advocate opening argument rebuttal summary whole_case judge judge_again advocate_again
    lead_in recap scored_judge cue other_cue poll_ask logprobs_answer logprobs_again jury_persona jury_trait
    jury_heard jury_vote teams_team teams_opponent teams_heard teams_book teams_drafts teams_private teams_draft
    teams_redraft teams_huddle teams_notebook teams_assign teams_proposal teams_again teams_pick_cue teams_assign_cue
    teams_note_cue debate_question debate_opening debate_rebuttal debate_cross_examination debate_response
    debate_closing debate_earlier debate_advocate debate_again debate_plan debate_plan_cue debate_predict
    debate_direct debate_reasoned debate_think debate_think_cue debate_thought debate_example game_system game_move
    selfplay_system selfplay_typed selfplay_choice selfplay_skill selfplay_tools selfplay_case selfplay_level
    selfplay_recent selfplay_source selfplay_verify selfplay_solve_question selfplay_solve_tool_call
    selfplay_solve_case selfplay_briefly_question selfplay_briefly_tool_call selfplay_briefly_case selfplay_form_typed
    selfplay_form_choice selfplay_form_skill selfplay_form_tools selfplay_form_case selfplay_reply_question
    selfplay_reply_options selfplay_reply_tool_call selfplay_reply_case selfplay_playbook selfplay_mistake
    selfplay_revise selfplay_refine selfplay_extend question_advocate question_judge question_cue quotes_passage
    quotes_ask quotes_checked quotes_lead_in witness_question witness_cue witness_answer objection_ask
    objection_decide objection_again score_system score_passage score_known score_written score_again score_sentence
    tactics_given arithmetic_ask arithmetic_list arithmetic_form confidence_defined confidence_again
    weigh_check weigh_speech weigh_ask weigh_written weigh_again bench_ask bench_cue
"""
"""Those that the code fills. One whose name starts with a feature's is used only with that feature."""
CONFIDENCE_DEFINED = "confidence_defined"
BLANK = " ?___"
"""In a form, what a local model fills in. Its first token brings its own space."""


def _slots(template: str) -> set[str]:
    """A slot with a conversion or a format is returned with a mark, so that it matches no known one."""
    parsed = Formatter().parse(template)
    return {f"{name}!" if spec or how else name for _, name, spec, how in parsed if name is not None}


def has_only_slots(template: str, allowed: Collection[str]) -> bool:
    try:
        return _slots(template) <= set(allowed)
    except ValueError:  # a brace that is never closed
        return False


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
        if not (isinstance(template, str) and has_only_slots(template, allowed)):
            names = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise InputError(f"{path}: {key!r} must be text with these slots at most: {names}. Double other braces.")
        if re.search(BLANK, templates[key]) and re.search(f'{BLANK}[^\n".?]', template):
            raise InputError(f"{path}: in {key!r}, each blank (___) must end its line, sentence or quotes.")
        templates[key] = printable(template)
    return templates


def templates_for(templates: Mapping[str, str], features: Collection[str]) -> dict[str, str]:
    """Those that a run uses. They are part of each trial's id, so a new feature's must stay out of older runs.

    A run whose advocates read `lead_in` puts that one back.
    """
    unused = FEATURES - set(features)
    used = {key for key in TEMPLATES.split() if key.partition("_")[0] not in unused}
    chosen = {key: text for key, text in templates.items() if key in used}
    return with_unread_lead_in(chosen, built_in=load_templates()["lead_in"])


@dataclass(frozen=True)
class Prompter:
    templates: Mapping[str, str]
    words: int
    persona_first: bool = False
    persona_last: bool = False
    """A trait shows far more when it is the last thing that the model reads."""
    quotes: QuoteRules = field(default_factory=QuoteRules)
    tactics: tuple[str, ...] = ()
    """What an orchestrator tells the side whose prompts these are."""
    conditioning: str = "prompt"
    """How an advocate gets its traits: by `prompt`, by `steering` with the vectors, or by `both`."""
    vectors: "Vectors | None" = None

    @property
    def defines_confidence(self) -> bool:
        """A user's own prompts may leave the definition empty."""
        return bool(self.templates.get(CONFIDENCE_DEFINED))

    def fill(self, key: str, /, **slots: Any) -> str:
        template = self.templates[key]
        return template.format_map(slots) if "{" in template or "}" in template else template

    def advocate(self, view: TrialView, traits: Sequence[Trait], again: bool) -> Prompt:
        side = SIDES.index(view["side"])
        task = view["task"] or self.fill(view["phase"], issue=view["issue"] or self.fill("whole_case"))
        slots = {"party": view["parties"][side], "verdict": view["verdicts"][side], "task": task, "words": self.words}
        if view["witness"]:
            asked = self.fill("witness_question", **slots, witness=view["witness"])
        elif view["question"]:
            asked = self.fill("question_advocate", **slots, question=view["question"])
        else:
            asked = self.fill("advocate", **slots)
        return self.for_side(view, traits, [asked, self.fill("advocate_again") if again else ""])

    def judge(self, view: Mapping[str, Any], preface: Sequence[str], task: str, *closing: str) -> Prompt:
        """`closing` names the templates that follow the task."""
        asked = list(preface)
        if task == "scored_judge" and view["evidence"]:
            asked.insert(0, self.fill("recap", evidence=view["evidence"]) + "\n")
        if task != "scored_judge" and view["phase"] == "poll":
            asked.append(self.fill("poll_ask"))
        if view["quotable"] and view["record"] and self.quotes.check:
            asked.append(self.fill("quotes_checked", sources=view["quotable"]))
        if task == "scored_judge" and view["question"]:
            task = "question_judge"
        first, second = view["verdicts"]
        asked += [self.fill(key, first=first, second=second, question=view["question"]) for key in (task, *closing)]
        return self.for_bench(view, asked)

    def weighing(
        self, view: Mapping[str, Any], testimony: Sequence[str], plea: Plea, preface: Sequence[str], *asked: str
    ) -> Prompt:
        """The case file and one speech. `asked` names the templates that follow them."""
        speech = self.fill("weigh_speech", speech=plea.text)
        verdict = view["verdicts"][SIDES.index(plea.side)]
        findings = (
            self.fill("quotes_checked", sources=view["quotable"]) if view["quotable"] and self.quotes.check else ""
        )
        blocks = filter(None, (*testimony, *preface, findings, self.fill("weigh_check"), plea.question, speech))
        return self._prompt({**view, "record": tuple(blocks)}, [self.fill(key, verdict=verdict) for key in asked], ())

    def for_side(self, view: Mapping[str, Any], traits: Sequence[Trait], asked: Sequence[str]) -> Prompt:
        told = () if self.conditioning == "steering" else traits
        persona = [self.fill("persona", name=trait.base, text=trait.text) for trait in told]
        facts = self.fill("private", facts=view["private"]) if view["private"] else ""
        known = [facts, *view.get("aside", ())]
        if view["quotable"] and not view["witness"] and view["phase"] != "objection":
            known.append(self.fill("quotes_ask", sources=view["quotable"], words=self.quotes.words))
        if self.tactics:
            asked = [*asked, self.fill("tactics_given", tactics=bullets(self.tactics))]
        if self.persona_first:
            return self._prompt(view, [*known, *asked], persona)
        closing = [*asked, *persona] if self.persona_last else [*persona, *asked]
        return self._prompt(view, [*known, *closing], ())

    def for_bench(self, view: Mapping[str, Any], asked: Sequence[str]) -> Prompt:
        return self._prompt(view, [*view.get("aside", ()), *asked], ())

    def _prompt(self, view: Mapping[str, Any], private: Sequence[str], persona: Sequence[str]) -> Prompt:
        system = "\n".join([*persona, self.fill("system")])
        file = view["case"]
        if view["passage"]:
            file += "\n" + self.fill("quotes_passage", passage=view["passage"])
        shared = (*view.get("examples", ()), file, *view["record"])
        return Prompt(system, shared, "\n".join(filter(None, private)))
