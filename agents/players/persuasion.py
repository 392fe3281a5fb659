"""A model in either seat of `mootcourt/persuade-v0`."""

from mootcourt.agents.players.asking import ModelPlayer, fields_in
from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.client import json_schema
from mootcourt.envs.persuade import SCALE, PersuadeView
from mootcourt.records import Prompt

LABELS = tuple("1234567")


def _answer_in(reply: str) -> str:
    fields = fields_in(reply)
    return reply if fields is None else str(fields.get("agreement"))


class Converser(ModelPlayer):
    async def act(self, observation: Observation) -> Move:
        step, view = observation.step, observation.view
        data = {**view, "side": view["role"]}
        if view["phase"] == "talk":
            return await self.talk(step, self._prompt(view, view["stance"] or "reply"), data)
        if not self.client.scored:
            prompt, schema = self._prompt(view, "poll", "poll_number"), json_schema({"agreement": float})
            return await self.write(step, prompt, data, _answer_in, schema, binding=True)
        prompt = self._prompt(view, "poll", "poll_labels")
        chances = await self.chances(step, 0, prompt, self.client.prompter.fill("poll_cue"), LABELS)
        stance = SCALE * sum(place * chance for place, chance in enumerate(chances)) / (len(LABELS) - 1)
        return Move(f"{stance:.2f}", self.notes(prompt, binding=True))

    def _prompt(self, view: PersuadeView, *asked: str) -> Prompt:
        prompter = self.client.prompter
        private = [prompter.fill(key, claim=view["claim"], words=prompter.words) for key in asked]
        shared = [prompter.fill("setting"), *view["record"]]
        if view["stance"]:
            return self.prompt(prompter.fill("system"), shared, private, self.persona())
        return self.prompt(prompter.fill("system"), shared, [*self.persona("disposition"), *private], ())
