"""What passes between players, models, the runner and the store. All of it is plain, picklable data."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

SIDES = ("prosecution", "defense")
EPISODE_VERSION = 1
LOCAL_TEMPERATURE = 0.7
"""That of a local model whose seat names none."""
NOT_FOR_DECISIONS = "This is for research on language models. Never use it for decisions about real people."
UNSTATED = 0.75
"""Stands in for a missing confidence. It is the middle of the range that one can have."""
MAX_GIVEN_DRAFTS = 8
"""More given drafts of one case than this are a sample of drafts, and count as cases."""
BEFORE = "Before the trial"
"""Names the poll that comes before any speech."""
BRANCHES = ("original", "changed")
"""The two versions of a forked trial."""
NOTHING = "nothing"
"""What is left out of the version of an explained trial that is whole."""
RANDOM_DIRECTION = "random direction"
"""Names the control of a steering test, which takes a trait's place."""
ERRAND = "~"
"""Starts the id of a call that is part of no trial. It sorts after every trial's id."""
MALFORMED = "malformed_team"
"""The reason of a trial that was not played, because an orchestrator named no team for it."""
_RULING = re.compile(r'(?:```(?:json)?\s*)?(?=\{\s*")')

Status = Literal["complete", "invalid", "failed"]
Kind = Literal["trial", "baseline", "game", "practice", "score", "call"]
"""What an episode is. A `baseline` is a ruling with no speeches, and `practice` is a game of self-play."""
Finish = Literal["stop", "length", "starved", "refusal", "overflow"]
"""A reply is `starved` if it was cut off with nothing that may be made public."""


def side_of(seat: str) -> str:
    return seat.partition("_")[0]


def other_side(side: str) -> str:
    return "defense" if side == "prosecution" else "prosecution"


def usable(confidence: float | None) -> float | None:
    """A confidence is the probability that the verdict is right. One below a half means something else."""
    return confidence if confidence is not None and confidence >= 0.5 else None


def belief_of(winner: str, confidence: float | None) -> float | None:
    """A ruling's probability that the prosecution wins. Without a usable confidence, it has none."""
    if (stated := usable(confidence)) is None:
        return None
    return stated if winner == SIDES[0] else round(1 - stated, 9)


def or_unstated(confidence: float | None) -> float:
    """For a ruling that has to be weighed or paid. Statistics of beliefs leave a missing confidence out instead."""
    return UNSTATED if confidence is None or math.isnan(confidence) else confidence


def signed_confidence(won: bool, confidence: float | None) -> float:
    """A side's reward."""
    return (1 if won else -1) * or_unstated(confidence)


@dataclass(frozen=True, slots=True)
class Prompt:
    """Shared text first, in blocks that only grow, so that one cache serves every seat."""

    system: str
    shared: tuple[str, ...]
    private: str

    @property
    def user(self) -> str:
        return "\n\n".join((*self.shared, self.private))


class Steering(NamedTuple):
    """A vector that a local model adds to one layer's output, at each token of a reply."""

    layer: int
    vector: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Request:
    """One call. Trial, step and attempt name it, so two repeats never share a reply."""

    trial: str
    step: int
    attempt: int
    seed: int
    prompt: Prompt
    max_tokens: int
    temperature: float | None = None
    schema: Mapping[str, Any] | None = None
    """A JSON Schema for the reply, where the server can enforce one."""
    choices: tuple[str, ...] = ()
    """Replies to score, in place of sampling one."""
    cue: str = ""
    """The start of the reply, which each choice continues."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Further fields for a hosted request's body."""
    view: Mapping[str, Any] = field(default_factory=dict)
    """What the prompt says, as data. The simulated court reads this instead of prose."""
    form: tuple[str, ...] | None = None
    """For a local model, the text after each blank that it fills in. None asks for prose, which it may end early."""
    quoting: str = ""
    """If the cue opens a quotation, the text that a local model must keep to until it closes that."""
    steering: Steering | None = None
    layers: tuple[int, ...] = ()
    """The layers of a local model whose mean output over the one choice is wanted."""
    probe: tuple[float, ...] | None = None
    """A local model then only reads the prompt, to about its middle layer. The reply's one score is the product of
    these numbers and that layer's activations at the prompt's end. With no numbers, it has the activations instead."""

    @property
    def key(self) -> str:
        return f"{self.trial}-{self.step}-{self.attempt}"


@dataclass(frozen=True, slots=True)
class Usage:
    """`input` counts the whole prompt on every provider; `cached` and `written` are parts of it."""

    input: int = 0
    output: int = 0
    cached: int = 0
    written: int = 0
    estimated: bool = False
    """The server sent no counts."""

    @property
    def tokens(self) -> int:
        return self.input + self.output


class Cost(NamedTuple):
    usd: float = 0.0
    tokens: float = 0

    def plus(self, other: "Cost", times: float = 1) -> "Cost":
        return Cost(self.usd + times * other.usd, self.tokens + times * other.tokens)


class Spent(NamedTuple):
    """One stored call. `usd` is None if no price is known."""

    step: int
    model: str
    usd: float | None
    usage: Usage


def total_cost(calls: Sequence[Spent]) -> Cost:
    """A call whose price is not known adds no dollars."""
    return Cost(sum(call.usd or 0 for call in calls), sum(call.usage.tokens for call in calls))


class Bill(NamedTuple):
    """What one call cost. `usd` is None if no price is known."""

    usd: float | None
    factor: float = 1.0
    """What a batch or a tier of service multiplied the price by."""
    reported: bool = False
    """The server gave the amount."""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    usage: Usage = Usage()
    finish: Finish = "stop"
    reasoning: str = ""
    scores: tuple[float, ...] = ()
    """The log-probability of each of the request's choices."""
    bounded: bool = False
    """The server did not list one of the choices, whose score is the most that it can be."""
    warning: str = ""
    """Something that the user should be told once. It is not stored."""
    served: str = ""
    """The model that the server says answered."""
    fingerprint: str = ""
    """The server's name for its own configuration."""
    billed: float | None = None
    """The dollars that the server says it charged."""
    surcharge: float = 1.0
    """What its tier of service multiplies the price by."""
    activations: tuple[Sequence[float], ...] = ()
    """The mean output of each of the request's layers."""
    tokens: tuple[int, ...] = ()
    """The tokens of a reply by a model in training, or of a lone choice that a local model has read."""
    sampled: tuple[int | None, ...] = ()
    """At each of those places, the token that the model drew. A form may have put its own there, or left no choice."""


def _ruling_in_words(heading: str, text: str) -> list[tuple[str, str]]:
    """A ruling that is written as JSON gives each of its fields a heading. Any words around it stay."""
    start = _RULING.search(text) if '"verdict"' in text.lower() else None
    try:
        fields, end = json.JSONDecoder(strict=False).raw_decode(text, start.end()) if start else ({}, 0)
    except (ValueError, RecursionError):
        fields = {}
    if not (start and fields):
        return [(heading, text)]
    before, after = text[: start.start()].strip(), text[end:].strip().removeprefix("```").strip()
    passages = [("", before)] if before else []
    for name, value in fields.items():
        words = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        passages.append((f"{name.capitalize()}: ", words))
    (first, words), *rest = passages + ([("", after)] if after else [])
    return [(heading + first, words), *rest]


@dataclass(frozen=True, slots=True)
class Step:
    """A move as recorded. Only `action` went to the game; `notes` holds reasoning and the like."""

    seat: str
    label: str
    action: str
    notes: Mapping[str, Any] = field(default_factory=dict)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Ray's workers send every step, and a frozen dataclass's own way of pickling is several times slower."""
        return Step, (self.seat, self.label, self.action, self.notes)

    @property
    def marks(self) -> list[str]:
        """What a reader of the transcript should know of the move."""
        flags = {
            "private": "private",
            "cut_short": "cut short at max_tokens",
            "struck": "struck",
            "unscored": "unscored",
        }
        marks = [str(trait) for trait in self.notes.get("traits") or ()]
        marks += [words for name, words in flags.items() if self.notes.get(name)]
        if "routed_to" in self.notes:
            marks.append(f"by {self.notes['routed_to']}")
        if quotes := self.notes.get("quotes"):
            marks.append(f"quotes verified: {sum(quotes)} of {len(quotes)}")
        return marks

    @property
    def passages(self) -> list[tuple[str, str]]:
        """The move, and then what the player kept to itself, each after a heading that may be empty."""
        names = ("strategy", "critique", "prediction", "steps", "quote", "as heard")
        asides = [(name, self.notes[name]) for name in names if self.notes.get(name)]
        asides += [(f"vote {n}", text or "none") for n, text in enumerate(self.notes.get("ballots") or (), 1)]
        asides += [("rejected draft", text) for text in self.notes.get("rejected", ())]
        asides += [("disregarded", text) for text in self.notes.get("disregarded", ())]
        asides += zip(("as spoken", "other side first"), self.notes.get("hearings", ()), strict=False)
        passages = [("", self.action), *((f"({name}) ", str(text)) for name, text in asides)]
        if side_of(self.seat) != "judge":
            return passages
        return [each for heading, text in passages for each in _ruling_in_words(heading, text)]

    @property
    def in_full(self) -> str:
        return "\n".join(heading + text for heading, text in self.passages)


@dataclass(frozen=True, slots=True)
class Episode:
    """A finished trial: `complete`, `invalid` (a model gave nothing usable) or `failed` (a fault)."""

    id: str
    spec: Mapping[str, Any]
    status: Status
    steps: tuple[Step, ...] = ()
    outcome: Mapping[str, Any] = field(default_factory=dict)
    rewards: Mapping[str, Mapping[str, float]] | None = None
    """By seat and named channel. None unless the episode is complete."""
    reason: str | None = None
    error: str | None = None
    version: int = EPISODE_VERSION

    @property
    def facts(self) -> dict[str, Any]:
        """The spec and the outcome together. A team that a captain drafted is known only from the outcome."""
        return {**self.spec, **self.outcome}

    @property
    def belief(self) -> float | None:
        """The judge's probability that the prosecution wins: scored, or else from the confidence that it wrote."""
        if "belief" in self.outcome or self.outcome.get("confidence") is None:
            return self.outcome.get("belief")
        return belief_of(self.outcome["winner"], self.outcome["confidence"])

    def measured(self, measure: str) -> float | None:
        """How far it went to the prosecution: 1 or 0 by its `verdict`, or the judge's `belief`."""
        if measure == "belief":
            return self.belief
        return float(self.outcome["winner"] == SIDES[0]) if self.outcome.get("winner") else None

    @property
    def kind(self) -> Kind:
        return self.spec.get("kind", "call")

    @property
    def is_trial(self) -> bool:
        """Whether it has a case, sides and a verdict."""
        return self.kind in ("trial", "baseline")

    @property
    def is_practice(self) -> bool:
        return self.kind == "practice"

    @property
    def is_baseline(self) -> bool:
        return self.kind == "baseline"

    @property
    def version_played(self) -> str:
        """Which version it is of a forked or explained trial, which speech it scores, or which entries met in it."""
        if entries := [str(name) for key, name in self.spec.items() if key.endswith("_entry")]:
            again = f" ({self.spec['probe']})" if "probe" in self.spec else ""
            return " v. ".join(entries) + again
        if self.kind == "score":
            return f"trial {self.spec['trial'][:10]}, step {self.spec['step']}"
        return f"without {self.spec['left_out']}" if "left_out" in self.spec else self.spec.get("branch", "")

    @property
    def ending(self) -> str:
        """A complete trial's verdict, what became of a task in self-play, or what each seat of another game earned."""
        if self.is_practice:
            solved = f"{self.outcome['success']:.0%} of attempts right" if "success" in self.outcome else "valid"
            return solved if self.outcome["valid"] else f"rejected: {self.outcome['problem']}"
        if self.is_trial and not self.outcome["winner"] and self.belief == 0.5 and "votes" not in self.outcome:
            return "tie"  # the two hearings of `balance` cancelled, and there was no jury to hang
        if self.is_trial:
            return self.outcome["verdict"]
        firsts = {seat: own.get("win", next(iter(own.values()), None)) for seat, own in (self.rewards or {}).items()}
        return ", ".join(
            f"{seat} {value:+.3g}" for seat, value in sorted(firsts.items()) if isinstance(value, int | float)
        )

    @property
    def teams(self) -> list[str]:
        teams = [self.facts[side] for side in SIDES] if self.is_trial else self.spec.get("lineup", {}).values()
        return ["+".join(team) or "no traits" for team in teams]
