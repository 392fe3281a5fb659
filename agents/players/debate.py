"""The players of the seven-turn debate, and of the baselines that it is compared with."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mootcourt.agents.calibration import probability
from mootcourt.agents.players.advocates import spoken
from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.client import SeatClient, json_schema
from mootcourt.agents.players.judges import ScoredJudge
from mootcourt.agents.traits import Trait
from mootcourt.envs.rulings.reader import read_ruling
from mootcourt.envs.trial import quoted
from mootcourt.records import SIDES, Completion, Prompt, usable
from mootcourt.replies import json_objects, public_text
from mootcourt.text import printable

THOUGHTS = ("strategy", "reasoning", "critique")


def read_turn(reply: str, verdicts: tuple[str, str]) -> Move | None:
    """The public speech and the private notes. With no clear speech there is none, or the notes could leak."""
    found = [dict(each.pairs) for each in json_objects(reply, loose=False)]
    found += [value for each in found for value in each.values() if isinstance(value, dict)]
    turns = [{key.lower(): value for key, value in each.items()} for each in found]
    turns = [turn for turn in turns if isinstance(turn.get("speech"), str) and turn["speech"].strip()]
    if len(turns) != 1:
        return None
    (turn,) = turns
    notes: dict[str, object] = {name: printable(turn[name]) for name in THOUGHTS if isinstance(turn.get(name), str)}
    stated = {"verdict": turn.get("prediction"), "confidence": turn.get("confidence")}
    if expected := read_ruling(json.dumps(stated), verdicts):
        notes |= {"prediction": expected.winner, "confidence": usable(expected.confidence)}
    speech = printable(public_text(turn["speech"])).strip()  # JSON's escapes hid any markers from the cleaner
    return Move(speech, notes) if speech else None


@dataclass
class Debater:
    """Only its speech goes to the game. It remembers its own strategies from turn to turn."""

    client: SeatClient
    traits: tuple[Trait, ...]
    question: str
    strategies: tuple[str, ...] = ()

    async def act(self, observation: Observation) -> Move:
        if self.client.scored:
            return await self._in_steps(observation)
        if self.client.seat.endpoint.kind == "human":
            return await self._say(self.client, observation, "advocate", "lead_in")
        return await self._at_once(observation)

    def _told(self, observation: Observation) -> Observation:
        notes = "\n".join(map(quoted, self.strategies))
        earlier = self.client.prompter.fill("debate_earlier", notes=notes) if notes else ""
        return replace(observation, view={**observation.view, "aside": [earlier, self.question]})

    def _prompt(self, observation: Observation, template: str, reminder: str = "") -> Prompt:
        prompter, view = self.client.prompter, self._told(observation).view
        side, (first, second) = SIDES.index(view["side"]), view["verdicts"]
        task = prompter.fill(f"debate_{view['phase'].replace('-', '_')}")
        slots = {"party": view["parties"][side], "verdict": view["verdicts"][side], "first": first, "second": second}
        asked = prompter.fill(template, **slots, words=prompter.words, task=task)
        return prompter.for_side(view, self.traits, [asked, reminder])

    async def _say(self, client: SeatClient, observation: Observation, template: str, cue: str) -> Move:
        return await spoken(client, observation, self.traits, cue, lambda _: self._prompt(observation, template))

    async def _at_once(self, observation: Observation) -> Move:
        client, verdicts = self.client, observation.view["verdicts"]
        names = [trait.name for trait in self.traits]
        kinds = {**dict.fromkeys(THOUGHTS, str), "prediction": verdicts, "confidence": float, "speech": str}

        def prompt(attempt: int) -> Prompt:
            reminder = client.prompter.fill("debate_again") if attempt else ""
            return self._prompt(observation, "debate_advocate", reminder)

        def read(reply: Completion, attempt: int) -> Move | None:
            return read_turn(reply.text, verdicts) if reply.finish == "stop" else None

        schema = json_schema(kinds)
        told = {**self._told(observation).view, "traits": names, "debating": True}
        move = await client.ask_until(observation.step, prompt, read, schema=schema, view=told)
        if strategy := move.notes.get("strategy"):
            self.strategies += (strategy,)
        return Move(move.action, {**move.notes, "traits": names})

    async def _in_steps(self, observation: Observation) -> Move:
        """A small model cannot write the JSON, so it is asked for one thing at a time."""
        client = self.client
        plan = await self._say(client.in_lane(1), observation, "debate_plan", "debate_plan_cue")
        self.strategies = (plan.action,)
        speech = await self._say(client, observation, "advocate", "lead_in")
        prompt, cue = self._prompt(observation, "debate_predict"), client.prompter.fill("other_cue")
        reply = await client.in_lane(2).ask(observation.step, 0, prompt, choices=observation.view["verdicts"], cue=cue)
        log_odds = reply.scores[0] - reply.scores[1]
        prediction = SIDES[1] if log_odds < 0 else SIDES[0]
        notes = {"strategy": plan.action, "prediction": prediction, "confidence": round(probability(abs(log_odds)), 4)}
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
