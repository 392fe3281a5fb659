"""What the copies of an env share: one job, one store and one set of models.

A copy's `reset` or `step` is a generator that yields each spec that it needs played. So the host can play those of
many copies together, with no thread or process for any of them.
"""

import logging
from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.base import all_of
from mootcourt.errors import InputError, NoVerdict, suggest
from mootcourt.experiments.config.schema import LearnerConfig
from mootcourt.experiments.config.validation import validate, with_experiment
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.gym.stretch import PAUSED, Stretch
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.on_demand import OnDemand
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.learning.orchestrator import opposing
from mootcourt.experiments.trials.game import Game
from mootcourt.records import Completion, Cost, Episode, Request

T = TypeVar("T")
C = TypeVar("C", bound=LearnerConfig)

log = logging.getLogger("mootcourt")


class Played(NamedTuple):
    episode: Episode
    cost: Cost


Playing = Generator[EpisodeSpec, Played, T]


def config_of(kind: type[C], keys: Mapping[str, Any]) -> C:
    """With no model, the game is simulated."""
    keys = with_experiment({"live": False, **keys})
    config = validate(kind, keys)
    config.refuse(["dry_run"], "an env, whose user chooses each trial")
    if not config.orchestrator:
        config.refuse(["learner"], "an env with no opposing orchestrator")
    seats = config.seats.model_dump().values()
    if config.model or config.judge or any(seat.get("model") for seat in seats):
        return config
    return validate(kind, keys | {"model": "sim"})


class _EnvJob(GameJob):
    """It plans no trial, since the env's user chooses each."""

    def __init__(self, config: LearnerConfig, study: Game, kind: str, **facts: object) -> None:
        super().__init__(config, study, kind, **facts)
        self.kind, self.total = kind, 0


class Host:
    def __init__(
        self, config: LearnerConfig, study: Game, kind: str, side: str, given: LearnerConfig, **facts: object
    ) -> None:
        """`given` is the config as the user gave it. `facts` may not change within a folder."""
        self.study, self.side = study, side
        self.opponent = opposing(study, side, config.orchestrator, given.lineups)
        facts |= {"orchestrator": self.opponent.fingerprint} if self.opponent else {}
        job = _EnvJob(config, study, kind, side=side, **facts)
        job.endpoints += self.opponent.endpoints if self.opponent else []
        job.check_models()
        self.court = OnDemand(job)
        is_free = all(endpoint.kind in ("simulated", "none") for endpoint in study.setup.endpoints)
        is_accounted = (
            config.out or config.workers or config.budget.model_fields_set or getattr(config, "usd_weight", 0)
        )
        self._is_stored = bool(is_accounted) or not is_free
        self._cases = {case.id: case for case in study.cases}
        self._known_options = {"case", "reset_mask"}

    def match(self, rng: np.random.Generator, options: Mapping[str, Any] | None) -> Match:
        """The option `case` fixes the case. Others cannot be refused, since PettingZoo's own tests pass one."""
        for option in (options or {}).keys() - self._known_options:
            log.warning("reset ignores the option %r. Its one option is 'case', which is an id from `cases`.", option)
            self._known_options.add(option)
        cases, pool = self.study.cases, self.study.opponents(self.side)
        case, opponent, repeat = rng.integers([len(cases), len(pool), 2**31]).tolist()
        name = (options or {}).get("case", cases[case].id)
        if name not in self._cases:
            raise InputError(f"No case is called {name!r}. {suggest(str(name), self._cases)}")
        match = Match(self._cases[name], pool[opponent], repeat)
        if not self.opponent:
            return match
        for answered in Schedule(self.study, self.side, self.opponent).answered(self.court.runner, [match]):
            return answered
        raise NoVerdict("The opposing orchestrator wrote no usable team. Train it for longer.")

    def run(self, copies: Sequence[Playing[T]]) -> list[T]:
        """What each returns. In each round, the specs that they wait for are played at the same time."""
        results: dict[int, T] = {}
        answers: dict[int, Any] = dict.fromkeys(range(len(copies)))
        while answers:
            wanted = {}
            for number, answer in answers.items():
                try:
                    wanted[number] = copies[number].send(answer)
                except StopIteration as end:
                    results[number] = end.value
            answers = dict(zip(wanted, self._play(list(wanted.values())), strict=True)) if wanted else {}
        return [results[number] for number in range(len(copies))]

    def _play(self, specs: Sequence[EpisodeSpec]) -> list[Played]:
        if not self._is_stored:
            return self.court.session.wait(all_of([self._unstored(spec) for spec in specs]))
        return [
            Played(episode, self.court.runner.store.cost_alone(spec.id))
            for spec, episode in zip(specs, self.court.play(specs, self._file), strict=True)
        ]

    def _file(self, spec: EpisodeSpec, episode: Episode) -> None:
        if isinstance(spec, Stretch) and episode.reason != PAUSED:
            self.court.runner.adopt(spec.trial, episode, spec.id)

    async def _unstored(self, spec: EpisodeSpec) -> Played:
        models, used = self.court.session.models, []

        async def call(endpoint: Endpoint, request: Request) -> Completion:
            used.append(await models[endpoint].complete(request))
            return used[-1]

        return Played(await spec.play(call), Cost(0, sum(reply.usage.tokens for reply in used)))
