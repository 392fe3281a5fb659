"""Advocates: a model that gives one side's speeches."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mootcourt.agents.players.base import Move, Observation, notes_on
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.traits import Trait
from mootcourt.records import SIDES, Completion, Prompt
from mootcourt.text import printable, visible


@dataclass(frozen=True, slots=True)
class Advocate:
    client: SeatClient
    traits: tuple[Trait, ...]

    async def act(self, observation: Observation) -> Move:
        def prompt(attempt: int) -> Prompt:
            return self.client.prompter.advocate(observation.view, self.traits, attempt > 0)

        return await spoken(self.client, observation, self.traits, "lead_in", prompt)


async def spoken(
    client: SeatClient, observation: Observation, traits: Sequence[Trait], cue_key: str, prompt: Callable[[int], Prompt]
) -> Move:
    """Free text from one side. A seat with a lead-in continues the template `cue_key`."""
    view, names = observation.view, [trait.name for trait in traits]
    verdict = view["verdicts"][SIDES.index(view["side"])]
    cue = client.prompter.fill(cue_key, verdict=verdict) if client.seat.lead_in else ""

    def read(reply: Completion, attempt: int) -> Move | None:
        speech = printable(reply.text).strip()
        if client.scored and not cue and speech.startswith(">"):  # it has copied the way that the record quotes
            speech = re.sub(r"(?m)^> ?", "", speech).strip()
        if reply.finish == "refusal" or not any(map(str.isalnum, visible(speech))):
            return None
        space = " " if cue and speech[0] not in ",.:;" else ""
        return Move(cue + space + speech, notes_on(reply, attempt, traits=names))

    told = {**view, "traits": names}
    return await client.ask_until(observation.step, prompt, read, "empty_speech", cue=cue, view=told)
