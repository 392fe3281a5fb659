"""The players of the teams game: captains, and advocates who confer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from mootcourt.agents.players.advocates import Advocate, spoken
from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.traits import Trait, trait_named
from mootcourt.envs.case import bullets, inert
from mootcourt.envs.teamwork import KEEP, PRIVATE, read_picks, read_speaker
from mootcourt.records import SIDES, Completion, Prompt
from mootcourt.replies import public_text

View = Mapping[str, Any]


def _known(client: SeatClient, view: View) -> list[str]:
    """What the team knows in private."""
    fill = client.prompter.fill
    team = ", ".join(f"advocate {i} ({trait or 'no trait'})" for i, trait in enumerate(view["team"], 1))
    # Where steering alone gives the traits, no advocate reads their names.
    is_told = client.prompter.conditioning != "steering" or bool(view["choices"])
    parts = (
        ("teams_team", "team", inert(team) * is_told),
        ("teams_opponent", "traits", inert(", ".join(view["opponent"])) * is_told),
        ("teams_heard", "notes", "\n".join(view["huddle"])),
        ("teams_book", "notebook", view["notebook"]),
        ("teams_drafts", "drafts", "\n".join(view["proposals"])),
    )
    return [fill(key, **{slot: text}) for key, slot, text in parts if text]


def _prompt(client: SeatClient, view: View, traits: Sequence[Trait], task: str, attempt: int = 0) -> Prompt:
    fill, side = client.prompter.fill, SIDES.index(view["side"])
    asked = fill("teams_private", party=view["parties"][side], verdict=view["verdicts"][side], task=task)
    told = {**view, "aside": _known(client, view)}
    return client.prompter.for_side(told, traits, [asked, fill("teams_again") if attempt else ""])


async def _decide(client: SeatClient, seen: Observation, task: str, readable: Callable[[str], bool]) -> Move:
    def read(reply: Completion, attempt: int) -> Move | None:
        return Move(reply.text) if reply.finish == "stop" and readable(reply.text) else None

    return await client.ask_until(seen.step, partial(_prompt, client, seen.view, (), task), read, view=seen.view)


async def _ranked(client: SeatClient, seen: Observation, task: str, cue: str, options: Sequence[str]) -> list[str]:
    """A local model is scored on its options, since a small one seldom writes a readable choice."""
    prompt = _prompt(client, seen.view, (), task)
    reply = await client.ask(seen.step, 0, prompt, choices=tuple(options), cue=client.prompter.fill(cue))
    return [option for _, option in sorted(zip(reply.scores, options, strict=True), reverse=True)]


@dataclass(frozen=True)
class Captain:
    client: SeatClient
    traits: Mapping[str, Trait]

    async def act(self, observation: Observation) -> Move:
        view, client = observation.view, self.client
        listed = bullets(tuple(f"{trait.name}: {trait.text}" for trait in self.traits.values()))
        task = client.prompter.fill(f"teams_{view['phase']}", due=view["due"], traits=listed)
        if client.scored:
            best = await _ranked(client, observation, task, "teams_pick_cue", list(self.traits))
            fresh = [name for name in best if view["phase"] == "redraft" or name not in view["team"]]
            return Move(", ".join((fresh + best * view["due"])[: view["due"]]))

        def readable(text: str) -> bool:
            if view["phase"] == "redraft" and public_text(text).lower().strip('".*') == KEEP:
                return True
            named = read_picks(text, view["choices"])
            return len(named) == view["due"] and all(name.partition("@")[0] in self.traits for name in named)

        told = Observation(observation.step, {**view, "choices": list(self.traits)})
        return await _decide(client, told, task, readable)


@dataclass(frozen=True)
class PlannedCaptain:
    """Names a team that was chosen beforehand, by the user or by an orchestrator."""

    team: Sequence[Trait]

    async def act(self, observation: Observation) -> Move:
        view = observation.view
        names = [trait.in_round(view["round"]) for trait in self.team]
        drafted = list(filter(None, view["team"]))
        if view["phase"] == "draft":
            return Move(", ".join(names[len(drafted) :][: view["due"]]) or "pass")
        return Move(KEEP if names == drafted else ", ".join(names))


@dataclass(frozen=True)
class Teammate:
    """An advocate whose trait is whatever the draft gave its seat."""

    client: SeatClient
    traits: Mapping[str, Trait]

    async def act(self, observation: Observation) -> Move:
        view, client = observation.view, self.client
        is_steered, phase = bool(client.prompter.vectors), view["phase"]
        own = tuple(trait_named(name, self.traits, steered=is_steered) for name in view["traits"])
        if phase not in PRIVATE:
            told = {**view, "aside": _known(client, view)}
            return await Advocate(client, own).act(replace(observation, view=told))
        slots = {"words": client.prompter.words, "next": view["next"], "issue": view["issue"]}
        task = client.prompter.fill(f"teams_{phase}", **slots)
        if phase == "assign" and client.scored:
            numbers = [str(i + 1) for i in range(len(view["team"]))]
            return Move((await _ranked(client, observation, task, "teams_assign_cue", numbers))[0])
        if phase == "assign":
            return await _decide(client, observation, task, lambda t: read_speaker(t, len(view["team"])) is not None)
        cue = "lead_in" if phase == "proposal" else "teams_note_cue"
        return await spoken(client, observation, own, cue, partial(_prompt, client, view, own, task))
