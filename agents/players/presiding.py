"""The presiding judge, who decides on objections and puts the bench's questions to the advocates."""

from dataclasses import dataclass

from mootcourt.agents.players.advocates import speech_in
from mootcourt.agents.players.base import Move, Observation, notes_on
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.players.objections import decision
from mootcourt.envs.procedure_file import QUESTION
from mootcourt.records import Completion, Prompt


@dataclass(frozen=True, slots=True)
class Presiding:
    client: SeatClient

    async def act(self, observation: Observation) -> Move:
        if observation.view["phase"] == QUESTION:
            return await self._question(observation)
        return await decision(self.client, observation)

    async def _question(self, observation: Observation) -> Move:
        """A local model is given its first word, and stops at the question mark, or it would answer itself."""
        client, view, prompter = self.client, observation.view, self.client.prompter
        cue = prompter.fill("bench_cue") if client.seat.endpoint.local else ""

        def prompt(attempt: int) -> Prompt:
            asked = prompter.fill("bench_ask", task=view["task"])
            return prompter.for_bench(view, [asked, prompter.fill("advocate_again") if attempt else ""])

        def read(reply: Completion, attempt: int) -> Move | None:
            question = speech_in(reply, copies_quoting=False)
            return Move(f"{cue} {question}".lstrip(), notes_on(reply, attempt)) if question else None

        shape = {"cue": cue, "form": ("?",)} if cue else {}
        told = {**view, "is_speech": True}
        return await client.ask_until(observation.step, prompt, read, "empty_speech", view=told, **shape)
