"""`procedure=seven_turn`: the debates, and beside each the baselines on the same row."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Call, Judge, Player, ScoredJudge, Script, Seat
from mootcourt.agents.players.debate import Reasoner
from mootcourt.agents.players.jury import Jury
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.case import Case, indented
from mootcourt.envs.courtroom import observations
from mootcourt.envs.procedure import JUDGE, Turn
from mootcourt.envs.trial import Trial
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import DebateKeys
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.episode import EpisodeSpec, Watch, play
from mootcourt.experiments.jobs.execute import Job
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials import estimates
from mootcourt.experiments.trials.build_players import LANES, Cast
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study, resolve
from mootcourt.records import SIDES, Episode
from mootcourt.text import digest, seed_of

STATISTICAL = ("majority", "logistic")
RULING_ALONE = (Turn(JUDGE, "ruling"),)

log = logging.getLogger("mootcourt")


@dataclass(frozen=True)
class Baseline(EpisodeSpec):
    """A ruling on the row alone, with no advocate."""

    setup: Setup
    case: Case
    method: str
    repeat: int
    study_seed: int
    samples: int = 1
    examples: tuple[str, ...] = ()
    predicted: float | None = None

    @cached_property
    def id(self) -> str:
        how = (self.method, self.repeat, self.study_seed, self.samples, self.examples, self.predicted)
        return digest(self.setup.name, self.case.fingerprint, how)

    @property
    def record(self) -> dict[str, Any]:
        record = Spec(self.setup, self.case, (), (), "single", 0, self.repeat, self.study_seed).record
        return record | {"method": self.method}

    @property
    def title(self) -> str:
        return f"{self.case.title or self.case.id} ({self.method})"

    def _player(self, cast: Cast) -> Player:
        if (p := self.predicted) is not None:
            ruling = {"verdict": self.case.verdicts[p <= 0.5], "confidence": round(max(p, 1 - p), 4)}
            return Script(iter([json.dumps(ruling, ensure_ascii=False)]))
        client, preface = cast.client("judge"), [cast.question(self.case)]
        if self.method == "direct":
            return (
                ScoredJudge(client, preface)
                if client.seat.judged_by_scores
                else Judge(client, preface, "debate_direct")
            )
        clients = [client.in_lane(LANES * sample) for sample in range(self.samples)]
        thinkers: list[Player] = [
            Reasoner(each, preface, self.examples)
            if each.scored and each.seat.judged_by_scores
            else Judge(each, preface, "debate_reasoned", self.examples)
            for each in clients
        ]
        return Jury([thinkers], self.setup.prompter) if self.samples > 1 else thinkers[0]

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        env = GameEnv([JUDGE], lambda *_: Trial(self.case, RULING_ALONE, (JUDGE,)), observations)
        env.reset(seed=0)
        cast = Cast(self.setup, call, self.id, seed_of(self.study_seed, self.case.id, self.repeat, self.method))
        return await play(env, {JUDGE: self._player(cast)}, watch)

    def calls(self, longest: bool = False) -> Iterator[tuple[Seat, int, int]]:
        for seat, prompt, reply in estimates.calls(self.setup, self.case, RULING_ALONE, None, longest):
            reasons_first = seat.endpoint.provider == "hf" and seat.judged_by_scores and self.method != "direct"
            each = 2 if reasons_first else 1
            size = prompt + sum(map(len, self.examples)) // CHARS_PER_TOKEN
            yield from [(seat, size, reply)] * (each * self.samples if self.predicted is None else 0)


class Debates:
    def __init__(self, study: Study) -> None:
        self._study, keys, seed = study, study.config.debate, study.config.seed
        self._setup = study.setup.judged_by(study.setup.seats["judge"])
        asks_nobody = self._setup.seats["judge"].endpoint.provider in ("human", "player")
        self.methods = [name for name in dict.fromkeys(keys.baselines) if name in STATISTICAL or not asks_nobody]
        known = sorted((case for case in study.docket if case.outcome), key=lambda c: seed_of("shot", seed, c.id))
        by_side = [[case for case in known if case.outcome == side][: keys.shots + 10] for side in SIDES]
        self._solved = [case for pair in zip_longest(*by_side) for case in pair if case]
        self._predicted: dict[str, dict[str, float]] = {}
        if set(self.methods) & set(STATISTICAL):
            from mootcourt.experiments.commands.run.predictors import predictions

            self._predicted = predictions(study.docket, study.cases, seed)
        if not all(len(side) > 1 for side in by_side) and set(self.methods) & {"few_shot", *STATISTICAL}:
            log.warning("few_shot, majority and logistic need several rows with each outcome, and may be left out.")

    def _examples(self, case: Case) -> tuple[str, ...]:
        """The same for nearly every row, so that a cache holds them. Never the row itself, a twin or a copy."""
        others = [o for o in self._solved if o.text != case.text and (o.group or o.id) != (case.group or case.id)]
        return tuple(
            self._setup.prompter.fill(
                "debate_example", verdict=o.verdicts[o.outcome != SIDES[0]], case=indented(o.text)
            )
            for o in others[: self._study.config.debate.shots]
        )

    def _baselines(self, case: Case, repeat: int) -> Iterator[Baseline]:
        for method in self.methods:
            baseline = Baseline(self._setup, case, method, repeat, self._study.config.seed)
            if method in STATISTICAL:
                if not repeat and case.id in self._predicted[method]:
                    yield replace(baseline, predicted=self._predicted[method][case.id])
            elif method == "few_shot":
                if examples := self._examples(case):
                    yield replace(baseline, examples=examples)
            else:
                yield replace(
                    baseline, samples=self._study.config.debate.samples if method == "self_consistency" else 1
                )

    def __iter__(self) -> Iterator[EpisodeSpec]:
        """A row's baselines follow its first debate, so a run that stops early is still paired."""
        done: dict[str, int] = {}
        for spec in self._study:
            yield spec
            if done.get(spec.case.id) != spec.repeat:
                done[spec.case.id] = spec.repeat
                yield from self._baselines(spec.case, spec.repeat)

    def play(self, runner: Runner) -> list[str]:
        runner.play(self)
        return []


def debate_job(config: RunConfig) -> Job:
    if not config.debate.samples % 2:
        raise InputError("debate.samples is even, so its votes could tie. Use an odd number.")
    study = resolve(config)
    debates = Debates(study)
    users = {"shots": "few_shot", "samples": "self_consistency"}
    sizes = config.debate.model_dump(include=set(users))
    unused = [key for key, baseline in users.items() if baseline not in config.debate.baselines]
    config.debate.ignore(unused, "a debate without that baseline", "debate.")
    if config.edition > 1:  # the first edition's folders were named with them
        sizes |= DebateKeys().model_dump(include=set(unused))
    identity = {"command": "run", **study.identity, **sizes}
    return Job("run", study, identity, study.setup.endpoints, sum(1 for _ in debates), lambda: debates, debates.play)
