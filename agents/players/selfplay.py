"""The players of self-play. Each keeps its prompt with its move, since a learner needs the two together."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mootcourt.agents.players.base import Move, Observation, Unusable, notes_on, notes_to_learn_from
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.prompts import BLANK
from mootcourt.envs.case import inert
from mootcourt.envs.tasks import ARITHMETIC, answered_as
from mootcourt.envs.tasks.base import Task
from mootcourt.records import Completion, Prompt


async def _written(
    client: SeatClient,
    step: int,
    parts: list[str],
    form: str,
    view: Mapping[str, object],
    accept: Callable[[Move, int], bool] = lambda move, attempt: True,
) -> Move:
    """An empty or unfinished reply is a move too: a task that cannot be read, or an attempt with no answer."""
    *shared, asked = map(inert, filter(None, parts))
    prompt = Prompt(client.prompter.fill("selfplay_system"), ("\n\n".join(shared),) if shared else (), asked)
    cue, *fixed = re.split(BLANK, form if client.seat.lead_in else "")
    after = tuple(text or "\n" for text in fixed)

    def read(reply: Completion, attempt: int) -> Move | None:
        if reply.finish == "refusal":
            raise Unusable("refused", reply)
        cut = reply.finish in ("length", "starved")
        text = "" if cut else reply.text.rstrip()  # a number in it may be half of one, or some step of the working
        notes = notes_on(reply, cut_short=cut, written=reply.text if text != reply.text else "")
        move = Move(cue + text, notes | notes_to_learn_from(prompt, cue, reply))
        return move if accept(move, attempt) else None

    return await client.ask_until(step, lambda _: prompt, read, may_starve=True, cue=cue, form=after, view=view)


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
        names = (f"selfplay_{self.template}", f"selfplay_form_{self.template}")
        if view["kind"] == ARITHMETIC:
            names = ("arithmetic_list" if self.client.seat.lead_in else "arithmetic_ask", "arithmetic_form")
        asked, form = (fill(name, **slots) for name in names)
        told = {**view, "side": "proposer", "level": self.level}
        return await _written(self.client, observation.step, [self.guidance, asked], form, told)


@dataclass(frozen=True)
class Solver:
    """A verifier is a solver who sees the source, and may refuse the task."""

    client: SeatClient
    task: Callable[[], Task]
    """Only its options reach a prompt. The simulated solver, which can solve nothing, is told the rest."""
    playbook: str = ""
    simulated: Mapping[str, object] | None = None
    readable: Callable[[str], bool] | None = None
    """Given for a verifier, who is asked again while it gives no answer."""
    tested: bool = False
    """In a test, working that was cut off is no result. In practice it is an attempt that earns nothing."""

    async def act(self, observation: Observation) -> Move:
        view, fill, task = observation.view, self.client.prompter.fill, self.task()
        labels = dict(zip(("first", "second"), task.options, strict=False))
        parts = [self.playbook, fill("selfplay_source", source=view["source"]) if view["source"] else "", view["task"]]
        steadied, kind = self.client.seat.lead_in, answered_as(view["kind"])
        # Offered the way out, a small verifier takes it for every case.
        may_refuse = self.readable and not (steadied and kind == "case")
        how = f"{'briefly' if steadied else 'solve'}_{kind}"
        parts += [fill("selfplay_verify") if may_refuse else "", fill(f"selfplay_{how}", **labels)]
        told = {**view, "side": "verifier" if self.readable else "solver"}
        if self.client.seat.endpoint.kind == "simulated":
            told |= {"answer": task.answer, "options": task.options, **(self.simulated or {})}
        layout = "options" if kind == "question" and task.options else kind
        form = fill(f"selfplay_reply_{layout}")
        return await _written(self.client, observation.step, parts, form, told, self._accept)

    def _accept(self, move: Move, attempt: int) -> bool:
        seat = self.client.seat
        starves_again = self.readable and seat.endpoint.hosted
        if (self.tested or starves_again) and move.notes.get("cut_short") and not seat.lead_in:
            raise Unusable("truncated", move.notes.get("written", ""))
        readable = not self.readable or self.readable(move.action)
        if not readable and attempt + 1 == self.client.asks:  # whatever ended the reply, it gave no answer
            raise Unusable("unparseable", move.action)
        return readable
