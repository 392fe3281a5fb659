"""The state of one game of self-play: a proposal, its gate, and the attempts at it."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from mootcourt.envs.aec import Outcome
from mootcourt.envs.tasks import KINDS
from mootcourt.envs.tasks.answers import canonical, final_answer
from mootcourt.envs.tasks.base import Rejected, Task, words
from mootcourt.envs.trial import quoted

PROPOSER, VERIFIER = "proposer_0", "verifier_0"
UNANSWERABLE = "unanswerable"
INVALID_REWARD = -0.1
ALIKE = 0.85
"""Two tasks with one answer are the same task if they share this much of their words."""
Signature = tuple[str, ...]


def variance(p: float, attempts: int) -> float:
    return math.exp(-((p * (1 - p) - 0.25) ** 2) / 0.02)


def band(p: float, attempts: int) -> float:
    return 0.0 if p < 1 / attempts else math.exp(-(max(0.25 - p, p - 0.75, 0) ** 2) / (2 * 0.12**2))


REWARDS: dict[str, Callable[[float, int], float]] = {
    "variance": variance,
    "band": lambda p, attempts: 2 + band(p, attempts),  # 1 for the format and 1 for validity
    "half": lambda p, attempts: 1 - abs(2 * p - 1),
    "teachable": lambda p, attempts: float(0.2 <= p <= 0.8),
}


@dataclass(frozen=True)
class Source:
    text: str = ""
    """For the proposer and the verifier."""
    brief: str = ""
    """For the proposer alone: the answer that its task must have."""
    document: bool = False
    """A task must be about the text."""
    task: Task | None = None
    """A task that needs neither a proposer nor a gate, such as a procedural or a held-out one."""


@dataclass(frozen=True)
class Rules:
    kind: str
    attempts: int
    reward: str
    verify: bool
    majority: bool


class TaskView(TypedDict):
    kind: str
    source: str
    brief: str
    task: str


def signature(task: Task) -> Signature:
    """The answer's value, and then the words of the question, whatever their order and that of the options."""
    return (canonical(task.answer), *sorted(set(words(task.data.get("stem", task.question)))))


def repeats(new: Signature, seen: Sequence[Signature]) -> bool:
    own = set(new[1:])
    with_same_answer = (old[1:] for old in seen if old[0] == new[0])
    return any(len(own.intersection(old)) >= ALIKE * len(own.union(old)) for old in with_same_answer)


@dataclass(frozen=True)
class Proposal:
    rules: Rules
    source: Source
    seed: int
    seen: Sequence[Signature] = ()
    task: Task | None = None
    problem: str = ""
    verified: bool = False
    replies: tuple[str, ...] = ()
    minutes: tuple[str, ...] = ()

    @property
    def to_move(self) -> str | None:
        if self.problem:
            return None
        if self.task is None:
            return PROPOSER
        if self.rules.verify and not self.verified:
            return VERIFIER
        return f"solver_{len(self.replies)}" if len(self.replies) < self.rules.attempts else None

    def label(self) -> str:
        role, _, number = (self.to_move or "").partition("_")
        return f"Attempt {int(number) + 1}" if role == "solver" else role.capitalize()

    def private(self) -> bool:
        return False

    def view(self, seat: str) -> TaskView:
        """The verifier answers the task itself, so it does not see the proposer's answer either."""
        return {
            "kind": self.rules.kind,
            "source": self.source.text if seat in (PROPOSER, VERIFIER) else "",
            "brief": self.source.brief if seat == PROPOSER else "",
            "task": self.task.question if self.task and not self.problem else "",
        }

    def after(self, action: str) -> "Proposal":
        state = replace(self, minutes=(*self.minutes, f"{self.label()}:\n{quoted(action)}"))
        if self.task is None:
            return state._proposed(action)
        if self.to_move != VERIFIER:
            return replace(state, replies=(*self.replies, action))
        if UNANSWERABLE in final_answer(action).lower():
            return replace(state, verified=True, problem=UNANSWERABLE)
        grade = KINDS[self.rules.kind].grade(self.task, action)
        if grade == 1:
            return replace(state, verified=True)
        return replace(state, verified=True, problem="unverified" if grade is None else "unsupported")

    def _proposed(self, action: str) -> "Proposal":
        kind, task = KINDS[self.rules.kind], None
        try:
            task = kind.read(kind.fields(action), self.seed)
            kind.check(task, self.source.text if self.source.document else "")
            if self.source.brief not in ("", task.answer):
                raise Rejected("off_the_brief")
        except Rejected as rule:
            return replace(self, task=task, problem=str(rule))
        return replace(self, task=task, problem="repeated" if repeats(signature(task), self.seen) else "")

    def _key(self, task: Task) -> Task:
        """What the attempts are graded against."""
        votes = Counter(filter(None, (KINDS[self.rules.kind].stated(task, reply) for reply in self.replies)))
        return replace(task, answer=votes.most_common(1)[0][0]) if self.rules.majority and votes else task

    def outcome(self) -> Outcome:
        if self.problem == "unverified":  # the verifier's failure is nobody's result
            return Outcome({}, None)
        task, rules = self.task, self.rules
        rewards = {seat: {"win": 0.0} for seat in seats(rules.attempts)}
        result: dict[str, str | float | None] = {"valid": not self.problem, "problem": self.problem or None}
        if task:
            result |= {"question": task.question, "answer": task.answer}
        if self.problem:
            rewards[PROPOSER]["win"] = INVALID_REWARD
        elif task and self.replies:
            key = self._key(task)
            grades = [KINDS[rules.kind].grade(key, reply) for reply in self.replies]
            p = grades.count(1) / len(grades)
            rewards |= {f"solver_{i}": {"win": grade or 0.0} for i, grade in enumerate(grades)}
            rewards[PROPOSER]["win"] = 0.0 if self.source.task else REWARDS[rules.reward](p, len(grades))
            formed = sum(KINDS[rules.kind].formed(task, reply) for reply in self.replies)
            result |= {"success": p, "answered": formed / len(grades)}
        return Outcome(result, rewards)

    def transcript(self) -> str:
        given = [self.source.task.question] if self.source.task else []
        rejection = [f"Rejected: {self.problem}"] if self.problem else []
        return "\n\n".join([*given, *self.minutes, *rejection])


def seats(attempts: int) -> tuple[str, ...]:
    return (PROPOSER, VERIFIER, *(f"solver_{i}" for i in range(attempts)))


def opened(rules: Rules, source: Source, seed: int, seen: Sequence[Signature] = ()) -> Proposal:
    return Proposal(rules, source, seed, seen, source.task, verified=bool(source.task))
