"""The critic, which reads lost trials and writes tactics, and what any model's written advice has to pass."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mootcourt.agents.policies.writing import fill
from mootcourt.agents.tactics import one_line
from mootcourt.envs.case import Case, indented
from mootcourt.envs.trial import quoted
from mootcourt.experiments.learning.single_call import Adviser, SingleCall
from mootcourt.experiments.trials.game import Scenario
from mootcourt.records import Episode, Prompt, Step
from mootcourt.replies import public_text

WORDS = 25
MAX_WORDS = 3 * WORDS
CASE_CHARS = SPEECH_CHARS = 2000
QUOTATION_MARKS = '"“”'
SHARED_WORDS = 6
RARE_IN, RARE_LETTERS = 2, 5
"""A word is peculiar to a case if no more cases than this have it, and it has this many letters or more."""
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
        return fill("lost", side=self.side, case=indented(case.text[:CASE_CHARS]), speeches=transcript(episode.steps))


def transcript(steps: Sequence[Step]) -> str:
    public = [step for step in steps if not step.notes.get("private")]
    return "\n".join(f"{step.label}:\n{quoted(step.action[:SPEECH_CHARS])}" for step in public)


def read_advice(reply: str) -> str:
    """Empty if the reply is no short piece of advice."""
    advice = one_line(re.sub(r"(?m)^>", "", public_text(reply))).strip("*- ")
    if not set(QUOTATION_MARKS) & set(bare := advice.strip(QUOTATION_MARKS)):  # or the outer ones may close inner ones
        advice = bare.strip("*- ")
    return advice if any(map(str.isalpha, advice)) and len(advice.split()) <= MAX_WORDS else ""


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


class CaseFacts:
    """Cases can have much in common, so a fact that a model read in one may be a held-out case's too."""

    def __init__(self, cases: Sequence[Scenario]) -> None:
        self._facts = {fact for case in cases for text in _texts_of(case) for fact in _facts_in(text)}
        for case in cases:
            names = (case.defendant, *(each.name for each in case.witnesses)) if isinstance(case, Case) else ()
            self._facts.update(word for name in names for word in re.findall(r"\w{3,}", name) if word.istitle())
        counts = Counter(word for case in cases for word in words_in(case.text))
        self._rare = {word for word, count in counts.items() if count <= RARE_IN and len(word) >= RARE_LETTERS}

    def are_in(self, advice: str, read: Sequence[str] = ()) -> bool:
        """Advice that was written from these cases also may not take up the words that are peculiar to one."""
        peculiar = words_in(advice) & self._rare
        if any(peculiar & words_in(case) for case in read):
            return True
        return not self._facts.isdisjoint([*_facts_in(advice), *re.findall(r"\w+", advice)])


def _texts_of(case: Scenario) -> Sequence[str]:
    if isinstance(case, Case):
        return [case.text, case.passage, *case.prosecution_private, *case.defense_private]
    return [case.text]


def _facts_in(text: str) -> Iterator[str]:
    """Its numbers, the names that stand inside its sentences, and each run of a few words."""
    yield from re.findall(r"\d(?:[\d,.:]*\d)?", text)
    yield from re.findall(r"(?<=[a-z,] )[A-Z]\w{2,}", text)
    words = re.findall(r"\w+", text.casefold())
    yield from (" ".join(words[start : start + SHARED_WORDS]) for start in range(len(words) - SHARED_WORDS + 1))
