"""An advocate's objection, and the presiding judge's decision on it."""

from collections.abc import Callable

from mootcourt.agents.players.base import Move, Observation, notes_on
from mootcourt.agents.players.client import SeatClient
from mootcourt.envs.evidence.objections import (
    GROUNDS,
    NO_OBJECTION,
    OVERRULED,
    SUSTAINED,
    read_decision,
    read_objection,
)
from mootcourt.records import SIDES, Completion, Prompt

OBJECTIONS = (NO_OBJECTION, *(f"Objection, {ground}" for ground in GROUNDS))


async def _one_of(
    client: SeatClient, seen: Observation, asked: str, options: tuple[str, ...], reader: Callable[[str], bool | None]
) -> Move:
    """A local model is scored on the options. Any other is asked until `reader` is sure of its reply."""

    def prompt(attempt: int) -> Prompt:
        reminder = client.prompter.fill("objection_again") if attempt else ""
        return client.prompter.for_bench(seen.view, [asked, reminder])

    def read(reply: Completion, attempt: int) -> Move | None:
        is_clear = reply.finish == "stop" and reader(reply.text) is not None
        return Move(reply.text, notes_on(reply, attempt)) if is_clear else None

    if not client.scored:
        return await client.ask_until(seen.step, prompt, read, view={**seen.view, "options": options})
    reply = await client.ask(seen.step, 0, prompt(0), choices=options)
    return Move(options[reply.scores.index(max(reply.scores))])


async def objection(client: SeatClient, observation: Observation) -> Move:
    view = observation.view
    party = view["parties"][SIDES.index(view["side"])]
    options = "; ".join(f'"{option}"' for option in OBJECTIONS)
    asked = client.prompter.fill("objection_ask", party=party, task=view["task"], options=options)
    return await _one_of(client, observation, asked, OBJECTIONS, read_objection)


async def decision(client: SeatClient, observation: Observation) -> Move:
    asked = client.prompter.fill("objection_decide")
    return await _one_of(client, observation, asked, (OVERRULED, SUSTAINED), read_decision)
