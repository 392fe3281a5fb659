"""The players of the seven-turn debate, and of the baselines that it is compared with."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mootcourt.agents.players.base import Move, Observation, ScoredJudge, SeatClient, Unusable, json_schema, spoken
from mootcourt.agents.traits import Trait
from mootcourt.envs.rulings.reader import read_ruling
from mootcourt.envs.trial import quoted
from mootcourt.records import SIDES
from mootcourt.replies import json_objects
from mootcourt.text import printable

THOUGHTS = ("strategy", "reasoning", "critique")


def read_turn(reply: str, verdicts: tuple[str, str]) -> tuple[str, dict[str, Any]] | None:
    """The public speech and the private notes. With no clear speech there is none, or the notes could leak."""
    found = [dict(each.pairs) for each in json_objects(reply, loose=False)]
    found += [value for each in found for value in each.values() if isinstance(value, dict)]
    turns = [{key.lower(): value for key, value in each.items()} for each in found]
    turns = [turn for turn in turns if isinstance(turn.get("speech"), str) and turn["speech"].strip()]
    if len(turns) != 1:
        return None
    (turn,) = turns
    notes: dict[str, Any] = {name: printable(turn[name]) for name in THOUGHTS if isinstance(turn.get(name), str)}
    stated = {"verdict": turn.get("prediction"), "confidence": turn.get("confidence")}
    if expected := read_ruling(json.dumps(stated), verdicts):
        notes |= {"prediction": expected.winner, "confidence": expected.confidence}
    return printable(turn["speech"]).strip(), notes


@dataclass
class Debater:
    """Only its speech goes to the game. It remembers its own strategies from turn to turn."""

    client: SeatClient
    traits: tuple[Trait, ...]
    question: str
    strategies: list[str] = field(default_factory=list)

    def _told(self, view: Mapping[str, Any]) -> dict[str, Any]:
        fill, notes = self.client.prompter.fill, "\n".join(map(quoted, self.strategies))
        return {**view, "aside": [fill("debate_earlier", notes=notes) if notes else "", self.question]}

    async def act(self, observation: Observation) -> Move:
        view, side = observation.view, SIDES.index(observation.view["side"])
        slots = {"party": view["parties"][side], "verdict": view["verdicts"][side], "words": self.client.prompter.words}
        slots |= dict(zip(("first", "second"), view["verdicts"], strict=True))
        slots["task"] = self.client.prompter.fill(f"debate_{view['phase'].replace('-', '_')}")
        plain = self.client.scored or self.client.seat.endpoint.provider == "human"
        return await (self._in_steps if plain else self._at_once)(observation, slots)

    async def _at_once(self, observation: Observation, slots: dict[str, Any]) -> Move:
        client, view = self.client, self._told(observation.view)
        fields = {**dict.fromkeys(THOUGHTS, str), "prediction": view["verdicts"], "confidence": float, "speech": str}
        names, schema = [trait.name for trait in self.traits], json_schema(fields) if client.seat.structured else None
        for attempt in range(client.asks):
            asked = [
                client.prompter.fill("debate_advocate", **slots),
                client.prompter.fill("debate_again") * bool(attempt),
            ]
            prompt = client.prompter.for_side(view, self.traits, asked)
            told = {**view, "traits": names, "debating": True}
            reply = await client.ask(observation.step, attempt, prompt, schema=schema, view=told)
            if reply.finish == "stop" and (turn := read_turn(reply.text, view["verdicts"])):
                self.strategies += filter(None, [turn[1].get("strategy")])
                return Move(turn[0], turn[1] | {"traits": names})
        raise Unusable("unparseable", reply)

    async def _in_steps(self, observation: Observation, slots: dict[str, Any]) -> Move:
        """A small model cannot write the JSON, so it is asked for one thing at a time. A person just speaks."""
        notes: dict[str, Any] = {}

        async def say(client: SeatClient, template: str, cue: str) -> Move:
            asked = [client.prompter.fill(template, **slots)]
            prompt = client.prompter.for_side(self._told(observation.view), self.traits, asked)
            return await spoken(client, observation, self.traits, cue, lambda _: prompt)

        if self.client.scored:
            notes["strategy"] = (await say(self.client.in_lane(1), "debate_plan", "debate_plan_cue")).action
            self.strategies = [notes["strategy"]]
        speech = await say(self.client, "advocate", "lead_in")
        if self.client.scored:
            fill, view = self.client.prompter.fill, self._told(observation.view)
            prompt = self.client.prompter.for_side(view, self.traits, [fill("debate_predict", **slots)])
            scored = {"choices": view["verdicts"], "cue": fill("other_cue")}
            first, second = (await self.client.in_lane(2).ask(observation.step, 0, prompt, **scored)).scores
            sure = 1 / (1 + math.exp(-abs(first - second)))
            notes |= {"prediction": SIDES[first < second], "confidence": round(sure, 4)}
        return Move(speech.action, {**speech.notes, **notes})


@dataclass(frozen=True)
class Reasoner:
    """Chain of thought for a local judge: it writes its steps, and is then scored on the verdicts."""

    client: SeatClient
    preface: Sequence[str]
    examples: Sequence[str] = ()

    async def act(self, observation: Observation) -> Move:
        client, fill = self.client, self.client.prompter.fill
        view = {**observation.view, "examples": self.examples}
        prompt, cue = client.prompter.for_bench(view, [*self.preface, fill("debate_think")]), fill("debate_think_cue")
        reply = await client.in_lane(1).ask(observation.step, 0, prompt, cue=cue)
        steps = cue + printable(reply.text)
        judge = ScoredJudge(client, (*self.preface, fill("debate_thought", steps=quoted(steps))))
        ruling = await judge.act(replace(observation, view=view))
        return Move(ruling.action, {**ruling.notes, "steps": steps})
