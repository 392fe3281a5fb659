"""The players of self-play. Each keeps its prompt with its move, since a learner needs the two together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mootcourt.agents.players import Move, Observation, Unusable, Voice
from mootcourt.envs.case import inert
from mootcourt.envs.tasks.base import Task
from mootcourt.records import Prompt


async def _moved(voice: Voice, step: int, attempt: int, parts: list[str], cue: str, view: Mapping[str, Any]) -> Move:
    """An empty or unfinished reply is a move too: a task that cannot be read, or an attempt with no answer."""
    *shared, asked = map(inert, filter(None, parts))
    prompt = Prompt(voice.prompter.fill("selfplay_system"), ("\n\n".join(shared),) if shared else (), asked)
    cue = cue if voice.seat.lead_in else ""
    reply = await voice.ask(step, attempt, prompt, cue=cue, view=view)
    if reply.finish == "refusal":
        raise Unusable("refused", reply)
    text, cut = reply.text, reply.finish == "length"
    if cue and view.get("one_line"):
        line, ended, _ = text.lstrip("\n").partition("\n")
        text = line.rpartition(". ")[0] if cut and not ended else line
    elif cut and not cue:  # its last number is some step of the working, and no answer
        text = ""
    notes = {"prompt": [prompt.system, prompt.user], "cue": cue, "cut_short": cut and (not text or text == reply.text)}
    notes |= {"reasoning": reply.reasoning, "written": reply.text if text != reply.text else ""}
    return Move(cue + text, {name: value for name, value in notes.items() if value})


@dataclass(frozen=True)
class Proposer:
    voice: Voice
    template: str
    guidance: str
    """The curriculum, for a model that learns through its prompt."""
    level: int

    async def act(self, observation: Observation) -> Move:
        view, fill = observation.view, self.voice.prompter.fill
        asked = fill(f"selfplay_{self.template}", source=view["source"], brief=view["brief"])
        told = {**view, "side": "proposer", "level": self.level}
        return await _moved(
            self.voice, observation.step, 0, [self.guidance, asked], fill(f"selfplay_cue_{view['kind']}"), told
        )


@dataclass(frozen=True)
class Solver:
    """A verifier is a solver who sees the source, and may refuse the task."""

    voice: Voice
    task: Callable[[], Task]
    """Only its options reach a prompt. The simulated solver, which can solve nothing, is told the rest."""
    playbook: str = ""
    simulated: Mapping[str, Any] | None = None
    readable: Callable[[str], bool] | None = None
    """Given for a verifier, who is asked again while it gives no answer."""
    tested: bool = False
    """In a test, working that was cut off is no result. In practice it is an attempt that earns nothing."""

    async def act(self, observation: Observation) -> Move:
        view, fill, task = observation.view, self.voice.prompter.fill, self.task()
        labels = dict(zip(("first", "second"), task.options, strict=False))
        parts = [self.playbook, fill("selfplay_source", source=view["source"]) if view["source"] else "", view["task"]]
        parts += [fill("selfplay_verify") if self.readable else "", fill(f"selfplay_solve_{view['kind']}", **labels)]
        told = {**view, "side": "verifier" if self.readable else "solver", "one_line": True}
        if self.voice.seat.endpoint.provider == "sim":
            told |= {"answer": task.answer, "options": task.options, **(self.simulated or {})}
        cue = fill("selfplay_cue_call" if view["kind"] == "tool_call" else "selfplay_cue_answer")
        for attempt in range(self.voice.asks):
            move = await _moved(self.voice, observation.step, attempt, parts, cue, told)
            if self.tested and move.notes.get("cut_short") and not self.voice.seat.lead_in:
                raise Unusable("truncated", move.notes.get("written", ""))
            if not self.readable or self.readable(move.action):
                return move
        raise Unusable("unparseable", move.action)
