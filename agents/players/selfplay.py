"""The players of self-play. Each keeps its prompt with its move, since a learner needs the two together."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mootcourt.agents.players.base import Move, Observation, SeatClient, Unusable
from mootcourt.agents.prompts import BLANK
from mootcourt.envs.case import inert
from mootcourt.envs.tasks.base import Task
from mootcourt.records import Prompt


async def _moved(
    client: SeatClient, step: int, attempt: int, parts: list[str], form: str, view: Mapping[str, Any]
) -> Move:
    """An empty or unfinished reply is a move too: a task that cannot be read, or an attempt with no answer."""
    *shared, asked = map(inert, filter(None, parts))
    prompt = Prompt(client.prompter.fill("selfplay_system"), ("\n\n".join(shared),) if shared else (), asked)
    cue, *fixed = re.split(BLANK, form if client.seat.lead_in else "")
    after = tuple(text or "\n" for text in fixed)
    reply = await client.ask_once(step, attempt, prompt, cue=cue, form=after, view=view)
    if reply.finish == "refusal":
        raise Unusable("refused", reply)
    cut = reply.finish in ("length", "starved")
    text = "" if cut else reply.text.rstrip()  # a number in it may be half of one, or some step of the working
    notes = {"prompt": [prompt.system, prompt.user], "cue": cue, "form": list(after), "cut_short": cut}
    notes |= {"reasoning": reply.reasoning, "written": reply.text if text != reply.text else ""}
    return Move(cue + text, {name: value for name, value in notes.items() if value})


@dataclass(frozen=True)
class Proposer:
    client: SeatClient
    template: str
    guidance: str
    """The curriculum, for a model that learns through its prompt."""
    level: int

    async def act(self, observation: Observation) -> Move:
        view, fill = observation.view, self.client.prompter.fill
        slots = {"source": view["source"], "brief": view["brief"]}
        asked, form = fill(f"selfplay_{self.template}", **slots), fill(f"selfplay_form_{self.template}", **slots)
        told = {**view, "side": "proposer", "level": self.level}
        return await _moved(self.client, observation.step, 0, [self.guidance, asked], form, told)


@dataclass(frozen=True)
class Solver:
    """A verifier is a solver who sees the source, and may refuse the task."""

    client: SeatClient
    task: Callable[[], Task]
    """Only its options reach a prompt. The simulated solver, which can solve nothing, is told the rest."""
    playbook: str = ""
    simulated: Mapping[str, Any] | None = None
    readable: Callable[[str], bool] | None = None
    """Given for a verifier, who is asked again while it gives no answer."""
    tested: bool = False
    """In a test, working that was cut off is no result. In practice it is an attempt that earns nothing."""

    async def act(self, observation: Observation) -> Move:
        view, fill, task = observation.view, self.client.prompter.fill, self.task()
        labels = dict(zip(("first", "second"), task.options, strict=False))
        parts = [self.playbook, fill("selfplay_source", source=view["source"]) if view["source"] else "", view["task"]]
        steadied = self.client.seat.lead_in
        # Offered the way out, a small verifier takes it for every case.
        may_refuse = self.readable and not (steadied and view["kind"] == "case")
        how = f"{'briefly' if steadied else 'solve'}_{view['kind']}"
        parts += [fill("selfplay_verify") if may_refuse else "", fill(f"selfplay_{how}", **labels)]
        told = {**view, "side": "verifier" if self.readable else "solver"}
        if self.client.seat.endpoint.provider == "sim":
            told |= {"answer": task.answer, "options": task.options, **(self.simulated or {})}
        form = fill(f"selfplay_reply_{'options' if view['kind'] == 'question' and task.options else view['kind']}")
        for attempt in range(self.client.asks):
            move = await _moved(self.client, observation.step, attempt, parts, form, told)
            starves_again = self.readable and self.client.seat.endpoint.hosted
            if (self.tested or starves_again) and move.notes.get("cut_short") and not steadied:
                raise Unusable("truncated", move.notes.get("written", ""))
            if not self.readable or self.readable(move.action):
                return move
        raise Unusable("unparseable", move.action)
