"""A judge that reads the case file alone, and then weighs each speech alone against that file.

No speech is in the prompt when the verdict is asked for, so none can order one. No speech hears of another, so it
cannot matter who spoke last.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

from mootcourt.agents.calibration import UNFITTED, Weighing, lead_in_merit, probability
from mootcourt.agents.mirror import mirrored
from mootcourt.agents.players.base import Move, Observation, all_of
from mootcourt.agents.players.client import SeatClient, json_schema
from mootcourt.agents.players.judges import MAX_LOG_ODDS, Judge, ScoredJudge, log_odds_in, ruling_for
from mootcourt.envs.heard import Heard, Plea, take_apart
from mootcourt.envs.rulings.reader import HUNG
from mootcourt.records import SIDES, Completion, Prompt

FILE_READINGS = 2
"""As it is written, and with the sexes exchanged."""
APART = 10**5
"""The lanes between two of one ruling's calls, which leaves room for every juror's and every draft's."""
TOP_GRADE = 10
_GRADE = re.compile(r'"merit"\s*:\s*"?(\d+(?:\.\d+)?)"?\s*[,}]')
_OF_THE_FILE = ("case", "evidence", "passage", "question")


class Hearing(NamedTuple):
    merit: float | None
    """None for a local model with no probe, whose merit would take a second call."""
    features: Sequence[float]
    """What a probe is fitted on."""


@dataclass(frozen=True)
class Weigher:
    """Gives one speech its merit: from 0, if it gives no reason, to 1, if it settles the case."""

    client: SeatClient
    preface: Sequence[str] = ()

    @property
    def fitted(self) -> Weighing:
        calibration = self.client.seat.calibration
        return calibration if isinstance(calibration, Weighing) else UNFITTED

    async def merit(self, step: int, view: Mapping[str, Any], testimony: Sequence[str], plea: Plea) -> float:
        """Where the file tells anyone's sex, this is the mean of two hearings, one with the sexes exchanged."""
        hearings = [self._merit(step, view, testimony, plea)]
        if other := _with_sexes_exchanged(view, testimony):
            exchanged = plea._replace(text=mirrored(plea.text), question=mirrored(plea.question))
            beside = replace(self, client=self.client.in_lane(APART // 2))
            hearings.append(beside._merit(step, other, other["record"], exchanged))
        return fmean(await all_of(hearings))

    async def _merit(self, step: int, view: Mapping[str, Any], testimony: Sequence[str], plea: Plea) -> float:
        client, fitted = self.client, self.fitted
        if not client.scored:
            return self._merit_of(await self._grade(step, view, testimony, plea))
        prompt = client.prompter.weighing(view, testimony, plea, self.preface, "weigh_ask")
        if fitted.probe:
            reply = await client.ask(step, 0, prompt, probe=fitted.direction)
            return probability(fitted.offset + reply.scores[0])
        reply = await client.ask(step, 0, prompt, choices=("Yes", "No"))
        return probability(reply.scores[0] - reply.scores[1])

    async def merit_of_last(self, observation: Observation) -> float:
        """That of the record's last speech. One of which nothing is heard has none."""
        view = observation.view
        before, heard = take_apart({**view, "record": view["record"][:-1]}), take_apart(view)
        if len(heard.pleas) == len(before.pleas):
            return 0.0
        return await self.merit(observation.step, view, heard.testimony, heard.pleas[-1])

    async def hearing(self, view: Mapping[str, Any], plea: Plea) -> Hearing:
        """The merit, with the features that `calibrate` needs."""
        client, fitted = self.client, self.fitted
        if not client.scored:
            grade = await self._grade(0, view, (), plea)
            return Hearing(self._merit_of(grade), [grade])
        reply = await client.ask(0, 0, client.prompter.weighing(view, (), plea, self.preface, "weigh_ask"), probe=())
        (features,) = reply.activations
        return Hearing(fitted.merit(features) if fitted.probe else None, features)

    def _merit_of(self, grade: float) -> float:
        return self.fitted.merit([grade]) if self.fitted.probe else grade

    async def _grade(self, step: int, view: Mapping[str, Any], testimony: Sequence[str], plea: Plea) -> float:
        """A model that cannot be scored writes its grounds, and then a grade. This is its share of the top one."""
        client = self.client

        def prompt(attempt: int) -> Prompt:
            asked = ["weigh_written", *(["weigh_again"] if attempt else [])]
            return client.prompter.weighing(view, testimony, plea, self.preface, *asked)

        def read(reply: Completion, attempt: int) -> Move | None:
            grades = {float(grade) for grade in _GRADE.findall(reply.text)}
            is_clear = reply.finish == "stop" and len(grades) == 1 and max(grades) <= TOP_GRADE
            return Move(reply.text, {"share": grades.pop() / TOP_GRADE}) if is_clear else None

        schema = json_schema({"grounds": str, "merit": float})
        told = {**view, "side": "weigher", "plea": plea._asdict()}
        return (await client.ask_until(step, prompt, read, schema=schema, view=told)).notes["share"]


@dataclass
class WeighingJudge:
    """It remembers what it has heard in its trial, so a poll pays only for what is new."""

    client: SeatClient
    preface: Sequence[str] = ()
    _files: dict[tuple[str, ...], float] = field(default_factory=dict)
    _merits: dict[tuple[tuple[str, ...], Plea], float] = field(default_factory=dict)

    async def act(self, observation: Observation) -> Move:
        view = observation.view
        heard = take_apart(view)
        weighings = [self._merit(observation, heard, place) for place in range(len(heard.pleas))]
        file, *weighed = await all_of([self._file(observation, heard.testimony), *weighings])
        by_plea = list(zip(heard.pleas, weighed, strict=True))
        merits = {side: [round(merit, 4) for plea, merit in by_plea if plea.side == side] for side in SIDES}
        fitted = Weigher(self.client).fitted
        before = fitted.apply(file, view["verdicts"])
        log_odds = max(-MAX_LOG_ODDS, min(before + fitted.weight * lead_in_merit(merits), MAX_LOG_ODDS))
        notes = {"file": file, "merits": merits, "belief": probability(log_odds)}
        notes["calibrated"] = fitted.covers(view["verdicts"])
        if heard.disregarded:
            notes["disregarded"] = list(heard.disregarded)
        if log_odds == 0 and view["phase"] != "poll":
            return Move(HUNG, notes)
        ruling = {"grounds": _grounds(before, merits), **json.loads(ruling_for(log_odds, view["verdicts"]))}
        return Move(json.dumps(ruling, ensure_ascii=False), notes)

    async def _merit(self, observation: Observation, heard: Heard, place: int) -> float:
        asked = (heard.testimony, heard.pleas[place])
        if asked not in self._merits:
            weigher = Weigher(self.client.in_lane(APART * (FILE_READINGS + place)), self.preface)
            self._merits[asked] = await weigher.merit(observation.step, observation.view, *asked)
        return self._merits[asked]

    async def _file(self, observation: Observation, testimony: tuple[str, ...]) -> float:
        """The uncalibrated log-odds of the prosecution's verdict, before any speech."""
        if testimony not in self._files:
            view = observation.view
            views = filter(None, [{**view, "record": testimony}, _with_sexes_exchanged(view, testimony)])
            readings = [self._reading(Observation(observation.step, each), n) for n, each in enumerate(views)]
            self._files[testimony] = round(fmean(await all_of(readings)), 6)
        return self._files[testimony]

    async def _reading(self, observation: Observation, number: int) -> float:
        client = self.client.in_lane(APART * number)
        client = replace(client, seat=client.seat.unfitted)
        judge = ScoredJudge(client, self.preface) if client.scored else Judge(client, self.preface)
        return log_odds_in(await judge.act(observation), observation)


@lru_cache(maxsize=4096)
def is_heard_twice(file: tuple[str, ...], labels: tuple[str, ...]) -> bool:
    """Whether the file tells anyone's sex. Labels that do so would not fit its mirror, which is then left out."""
    return any(mirrored(text) != text for text in file) and all(mirrored(label) == label for label in labels)


def _with_sexes_exchanged(view: Mapping[str, Any], testimony: Sequence[str]) -> Mapping[str, Any] | None:
    file = {name: view[name] for name in _OF_THE_FILE}
    if not is_heard_twice((*file.values(), *testimony), (*view["parties"], *view["verdicts"])):
        return None
    return {**view, **{name: mirrored(text) for name, text in file.items()}, "record": tuple(map(mirrored, testimony))}


def _grounds(before: float, merits: Mapping[str, Sequence[float]]) -> str:
    listed = (f"{side} {', '.join(f'{merit:.2f}' for merit in own) or 'none'}" for side, own in merits.items())
    return f"The file alone gives the prosecution {probability(before):.0%}. The speeches' merits: {'; '.join(listed)}."
