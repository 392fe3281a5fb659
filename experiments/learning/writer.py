"""The writer: a model that reads how one match went better and worse, and proposes traits."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from mootcourt.agents.policies.writing import aspects, fill, is_trait_name
from mootcourt.agents.traits import Trait
from mootcourt.envs.case import indented
from mootcourt.envs.trial import quoted
from mootcourt.experiments.learning.critic import CASE_CHARS, WORDS, CaseFacts, read_advice, transcript, words_in
from mootcourt.experiments.learning.single_call import Adviser, SingleCall, replies_to
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.measures import COURT, GameType
from mootcourt.records import Episode, Prompt
from mootcourt.replies import public_text
from mootcourt.text import seed_of

DISCOVERED = "discovered"
ASKS = 3
ALIKE = 0.7
"""Two texts that have this share of their words in common are one trait."""


class Played(NamedTuple):
    episode: Episode
    reward: float


class Contrast(NamedTuple):
    case: str
    """As the side knew it."""
    better: Played
    worse: Played


class Commission(NamedTuple):
    """One trait that is wanted. With a `parent`, it is a revision of that one."""

    read: Sequence[Contrast]
    parent: Trait | None
    number: int
    """Commissions that follow each other are about different aspects of play."""
    seed: int


@dataclass(frozen=True)
class Writer:
    adviser: Adviser
    game: GameType
    side: str
    forbidden: CaseFacts

    def write(
        self, runner: Runner, wanted: Sequence[Commission], known: Sequence[Trait], taken: Sequence[str]
    ) -> list[Trait | None]:
        """A trait for each commission, or None where no reply was a short, new text without a fact of any case."""
        texts = [""] * len(wanted)
        for attempt in range(ASKS):
            places = [place for place, text in enumerate(texts) if not text]
            replies = replies_to(runner, [self.call(wanted[place], attempt) for place in places])
            for place, text in zip(places, map(self._text_in, replies), strict=True):
                others = [*(trait.text for trait in known), *texts]
                texts[place] = text if text and self._is_usable(text, wanted[place], others) else ""
        return self._named(runner, texts, wanted, [*taken, *(trait.name for trait in known)])

    def _text_in(self, reply: str) -> str:
        if not self.adviser.seat.endpoint.local:
            return read_advice(reply)
        words = read_advice(reply)
        return words and self._fill("cued_trait", reply=words)

    def _is_usable(self, text: str, commission: Commission, others: Sequence[str]) -> bool:
        words = words_in(text)
        is_new = all(len(words & other) < ALIKE * len(words | other) for other in map(words_in, others))
        return is_new and not self.forbidden.are_in(text, read=[each.case for each in commission.read])

    def _named(
        self, runner: Runner, texts: Sequence[str], wanted: Sequence[Commission], taken: list[str]
    ) -> list[Trait | None]:
        """A speaker is told its trait's name too, so that has to be a word which fits the text."""
        traits: list[Trait | None] = [None] * len(texts)
        for attempt in range(ASKS):
            places = [place for place, text in enumerate(texts) if text and not traits[place]]
            calls = [self.naming(texts[place], seed_of(wanted[place].seed, attempt), taken) for place in places]
            for place, reply in zip(places, replies_to(runner, calls), strict=True):
                if name := next(self._names_in(reply, taken), ""):
                    taken.append(name)
                    traits[place] = Trait(name, texts[place], DISCOVERED)
        return traits

    def _names_in(self, reply: str, taken: Collection[str]) -> Iterator[str]:
        for part in re.split(r"[,\n]", public_text(reply).casefold()):
            name = re.sub(r"^[\W\d]+(and )?|\W+$", "", part)
            if is_trait_name(name) and name not in taken and not self.forbidden.are_in(name.title()):
                yield name

    def _fill(self, key: str, **slots: object) -> str:
        return fill(key if self.game == COURT else f"{key}_in_game", side=self.side, **slots)

    def call(self, commission: Commission, attempt: int) -> SingleCall:
        parent, about = commission.parent, aspects(in_court=self.game == COURT)
        slots = {"aspect": about[commission.number % len(about)], "trait": parent and quoted(parent.text)}
        task = self._fill("revise_trait" if parent else "write_trait", **slots)
        asked = f"{task} {self._fill('trait_form', words=WORDS)}"
        prompt = Prompt(self._fill("writer_system"), tuple(map(self._account, commission.read)), asked)
        cue, end = self._fill("cue_trait"), self._fill("end_trait")
        return SingleCall(self.adviser, prompt, seed_of(commission.seed, attempt), {"side": "writer"}, cue, end)

    def naming(self, text: str, seed: int, taken: Sequence[str]) -> SingleCall:
        prompt = Prompt(self._fill("writer_system"), (), fill("name_trait", trait=quoted(text)))
        return SingleCall(self.adviser, prompt, seed, {"side": "writer", "taken": list(taken)})

    def _account(self, contrast: Contrast) -> str:
        """What both trials began with is given once."""
        pair = (contrast.better, contrast.worse)
        steps = [[step for step in each.episode.steps if self.game.role_of(step.seat) != "judge"] for each in pair]
        shared = len(list(takewhile(lambda both: both[0].action == both[1].action, zip(*steps, strict=False))))
        parts = [fill("match", case=indented(contrast.case[:CASE_CHARS])), transcript(steps[0][:shared])]
        for key, played, own in zip(("went_better", "went_worse"), pair, steps, strict=True):
            parts += [self._fill(key, reward=played.reward), transcript(own[shared:])]
        return "\n".join(filter(None, parts))
