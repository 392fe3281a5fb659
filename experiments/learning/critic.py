"""The critic: a model that reads lost trials and writes tactics. It never sees a held-out case."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mootcourt.agents.policies.writing import fill
from mootcourt.agents.tactics import one_line
from mootcourt.envs.case import Case, indented
from mootcourt.envs.trial import quoted
from mootcourt.experiments.learning.single_call import Adviser, SingleCall
from mootcourt.records import Episode, Prompt
from mootcourt.replies import public_text

WORDS = 25
MAX_WORDS = 3 * WORDS
CASE_CHARS = SPEECH_CHARS = 2000
SHARED_WORDS = 6
Loss = tuple[Case, Episode]


@dataclass(frozen=True)
class Critic:
    adviser: Adviser
    side: str

    def call(self, losses: Sequence[Loss], tried: Sequence[str], failed: str, seed: int) -> SingleCall:
        """It asks for a new tactic, or for one in the place of `failed`."""
        read = [self._account(*loss) for loss in losses]
        if tried:
            read.append(fill("tried", tactics=quoted("\n".join(tried))))
        slots = {"side": self.side, "words": WORDS, "tactic": quoted(failed)}
        prompt = Prompt(
            fill("critic_system"), tuple(read), fill("revise_tactic" if failed else "write_tactic", **slots)
        )
        return SingleCall(self.adviser, prompt, seed, {"side": "critic", "tried": list(tried)})

    def _account(self, case: Case, episode: Episode) -> str:
        public = [step for step in episode.steps if not step.notes.get("private")]
        speeches = "\n".join(f"{step.label}:\n{quoted(step.action[:SPEECH_CHARS])}" for step in public)
        return fill("lost", side=self.side, case=indented(case.text[:CASE_CHARS]), speeches=speeches)


def read_tactic(reply: str) -> str:
    """Empty if the reply is no short piece of advice."""
    tactic = one_line(re.sub(r"(?m)^>", "", public_text(reply))).strip('"“”*- ')
    return tactic if any(map(str.isalpha, tactic)) and len(tactic.split()) <= MAX_WORDS else ""


class HeldOutFacts:
    """Cases can have much in common, so a fact that the critic read in one may be a held-out case's too."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self._facts: set[str] = set()
        for case in cases:
            known = [case.text, case.passage, *case.prosecution_private, *case.defense_private]
            self._facts.update(fact for text in known for fact in _facts_in(text))
            names = (case.defendant, *(witness.name for witness in case.witnesses))
            self._facts.update(word for name in names for word in re.findall(r"\w{3,}", name) if word.istitle())

    def are_in(self, tactic: str) -> bool:
        return not self._facts.isdisjoint([*_facts_in(tactic), *re.findall(r"\w+", tactic)])


def _facts_in(text: str) -> Iterator[str]:
    """Its numbers, the names that stand inside its sentences, and each run of a few words."""
    yield from re.findall(r"\d(?:[\d,.:]*\d)?", text)
    yield from re.findall(r"(?<=[a-z,] )[A-Z]\w{2,}", text)
    words = re.findall(r"\w+", text.casefold())
    yield from (" ".join(words[start : start + SHARED_WORDS]) for start in range(len(words) - SHARED_WORDS + 1))
