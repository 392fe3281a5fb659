"""Advocates: a model that gives one side's speeches, and questions witnesses."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mootcourt.agents.players.base import Move, Observation, notes_on, notes_to_learn_from
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.players.objections import objection
from mootcourt.agents.traits import Trait
from mootcourt.records import SIDES, Completion, Prompt, other_side
from mootcourt.text import printable, visible

_USUAL_NAMES = {"prosecution": ("prosecution", "prosecutor"), "defense": ("defense", "defence")}


@dataclass(frozen=True, slots=True)
class Advocate:
    client: SeatClient
    traits: tuple[Trait, ...]

    async def act(self, observation: Observation) -> Move:
        if observation.view["phase"] == "objection":
            return await objection(self.client, observation)

        def prompt(attempt: int) -> Prompt:
            return self.client.prompter.advocate(observation.view, self.traits, attempt > 0)

        return await spoken(self.client, observation, self.traits, "lead_in", prompt)


def _first_words(client: SeatClient, view: Mapping[str, Any], cue_key: str) -> str:
    if not (client.seat.endpoint.local or client.seat.lead_in):
        return ""
    fill, verdict = client.prompter.fill, view["verdicts"][SIDES.index(view["side"])]
    if client.seat.endpoint.local and view["witness"]:
        return fill("witness_cue", witness=view["witness"])
    if client.seat.endpoint.local and view["passage"] and cue_key == "lead_in":
        return fill("quotes_lead_in", verdict=verdict)
    return fill(cue_key, verdict=verdict) if client.seat.lead_in else ""


def _names_of(side: str, view: Mapping[str, Any]) -> tuple[str, ...]:
    if side == "witness":
        return side, view["witness"]
    return *_USUAL_NAMES[side], view["parties"][SIDES.index(side)]


def view_of_speech(client: SeatClient, view: Mapping[str, Any], traits: Sequence[Trait] = ()) -> dict[str, object]:
    """The view of a request for a speech. A model's also names the scaffolding that it may copy from its prompt."""
    asked = {**view, "is_speech": True}
    if client.seat.endpoint.kind == "human":
        return asked
    side, phase = view["side"], view["phase"]
    told = () if client.prompter.conditioning == "steering" else traits
    asked["labels"] = (*_names_of(side, view), phase, f"{phase} of {view['witness']}")
    asked["other_labels"] = _names_of(other_side(side), view) if side in SIDES else ()
    asked["instructions"] = tuple([trait.text for trait in told])
    return asked


def speech_in(reply: Completion, copies_quoting: bool) -> str:
    """Empty if the reply holds no speech. A local model that has no cue may copy the way that the record quotes."""
    speech = printable(reply.text).strip()
    if copies_quoting and speech.startswith(">"):
        speech = re.sub(r"(?m)^> ?", "", speech).strip()
    return speech if reply.finish != "refusal" and any(map(str.isalnum, visible(speech))) else ""


async def spoken(
    client: SeatClient, observation: Observation, traits: Sequence[Trait], cue_key: str, prompt: Callable[[int], Prompt]
) -> Move:
    """Free text from one side. A seat with a lead-in continues the template `cue_key`."""
    view, names = observation.view, [trait.name for trait in traits]
    cue = _first_words(client, view, cue_key)
    is_local, opens_quote = client.seat.endpoint.local, cue.endswith(' "')

    def read(reply: Completion, attempt: int) -> Move | None:
        if not (speech := speech_in(reply, is_local and not cue)):
            return None
        space = " " if cue and speech[0] not in ",.:;" and not opens_quote else ""
        lesson = notes_to_learn_from(prompt(attempt), cue, reply)
        return Move(cue + space + speech, notes_on(reply, attempt, traits=names, **lesson))

    told = view_of_speech(client, view, traits)
    told.update(traits=names, tactics=client.prompter.tactics)
    shape: dict[str, Any] = {"cue": cue} if cue else {}
    if is_local and view["witness"]:
        shape["form"] = ("?",)  # or it would answer its own question
    if opens_quote and client.prompter.quotes.check:
        shape["quoting"] = view["passage"]
    if vectors := client.prompter.vectors:
        shape["steering"] = vectors.steering(traits, client.seed)
    return await client.ask_until(observation.step, prompt, read, "empty_speech", view=told, **shape)
