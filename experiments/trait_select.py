"""`mootcourt/TraitSelect-v0`: choose one side's traits, and a whole trial is played with them.

Actions
    The index of a team in `teams`: by default, one of the 84 of three traits.
Observations
    A dict: `case`, 16 features of the case's text, and `opponent`, which of `traits` the other side has. The
    info holds both as text.
Rewards
    The judge's confidence, positive for a win and negative for a loss, less `cost_weight` for each 1,000 tokens.
    With another `env`, the role's value of `measure`, less the same.
End
    After one step. A trial with no verdict is played again, `REPLAYS` times, and then `step` raises `NoVerdict`.
Arguments
    Most keys of `mootcourt run`, with `side`, `reward`, `cost_weight` and `usd_weight`. With no model, the court is
    simulated.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.policies.features import DIMENSIONS, CaseFeatures
from mootcourt.errors import InputError, NoVerdict
from mootcourt.experiments.config.schema import TraitSelectConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.on_demand import OnDemand
from mootcourt.experiments.jobs.selection import against_every_team, check_prices_known, reward_in, selection
from mootcourt.experiments.learning.briefs import Match, brief_of, text_for
from mootcourt.experiments.learning.matches import Schedule
from mootcourt.experiments.learning.orchestrator import opposing
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.records import Completion, Cost, Episode, Request

REPLAYS = 2
Observed = dict[str, np.ndarray]


class _SelectJob(GameJob):
    """It plans no trial, since the env's user chooses each."""

    kind = "select"
    config: TraitSelectConfig

    def __init__(self, keys: Mapping[str, object]) -> None:
        given = validate(TraitSelectConfig, keys)
        given.refuse(["dry_run"], "an env, whose user chooses each trial")
        if not given.orchestrator:
            given.refuse(["learner"], "an env with no opposing orchestrator")
        config, study = selection(against_every_team(given), "TraitSelect")
        self.opponent = opposing(study, config.side, config.orchestrator, given.lineups)
        facts = {"orchestrator": self.opponent.fingerprint} if self.opponent else {}
        super().__init__(config, study, "select", side=config.side, **facts)
        self.endpoints += self.opponent.endpoints if self.opponent else []
        self.total, self.reward = 0, reward_in(study, config, "confidence")
        check_prices_known(study, self.reward)


class TraitSelect(gymnasium.Env[Any, Any]):
    def __init__(self, render_mode: None = None, **keys: Any) -> None:
        seated = any("model" in seat for seat in keys.get("seats", {}).values())
        if not (seated or keys.get("model") or keys.get("judge")):
            keys["model"] = "sim"
        self._job = job = _SelectJob({"live": False} | keys)
        job.check_models()
        self._config, self._study, self._reward = job.config, job.study, job.reward
        study, side = job.study, job.config.side
        self._features = CaseFeatures.fit([text_for(study, side, case) for case in study.cases])
        self.teams = [tuple(trait.name for trait in team) for team in study.teams[side]]
        opposing_traits = {trait.name for team in study.opponents(side) for trait in team}
        self.traits = sorted(job.opponent.setting.traits if job.opponent else opposing_traits)
        self.action_space = spaces.Discrete(len(self.teams))
        case, opponent = spaces.Box(-2, 2, (DIMENSIONS,)), spaces.MultiBinary(max(len(self.traits), 1))
        self.observation_space = spaces.Dict({"case": case, "opponent": opponent})
        self._match: Match | None = None
        self._court = OnDemand(job)

    def _observe(self, match: Match) -> tuple[Observed, dict[str, object]]:
        brief = brief_of(self._study, self._config.side, match)
        opponent = np.array([trait in brief.opponent for trait in self.traits or [""]], np.int8)
        info = {"case_id": match.case.id, "case": brief.case, "opponent": "+".join(brief.opponent)}
        observed: Observed = {"case": self._features(brief.case).astype(np.float32), "opponent": opponent}
        return observed, info | {"simulated": self._study.simulated}

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observed, dict[str, object]]:
        super().reset(seed=seed)
        cases, pool = self._study.cases, self._study.opponents(self._config.side)
        case, opponent, repeat = self.np_random.integers([len(cases), len(pool), 2**31]).tolist()
        self._match = self._answered(Match(cases[case], pool[opponent], repeat))
        return self._observe(self._match)

    def _answered(self, match: Match) -> Match:
        if not self._job.opponent:
            return match
        for answered in Schedule(self._study, self._config.side, self._job.opponent).answered(
            self._court.runner, [match]
        ):
            return answered
        raise NoVerdict("The opposing orchestrator wrote no usable team. Train it for longer.")

    def step(self, action: int) -> tuple[Observed, float, bool, bool, dict[str, object]]:
        if (match := self._match) is None:
            raise gymnasium.error.ResetNeeded("The trial is over. Call reset() to start another.")
        if not self.action_space.contains(action):
            raise InputError(f"The action is {action!r}. Give a team's index, from 0 to {len(self.teams) - 1}.")
        side = self._config.side
        team = self._study.teams[side][int(action)]
        spec = self._study.against(side, team, match.case, match.opponent, match.repeat, {"orchestrated": side})
        for _ in range(1 + REPLAYS):
            episode, cost = self._play(spec)
            if self._reward.is_earned(episode):
                self._match = None
                observation, info = self._observe(match)
                info |= {"trial_id": spec.id, "tokens": int(cost.tokens)}
                info |= {"won": episode.outcome["winner"] == side} if self._config.is_court else {}
                return observation, self._reward(episode, cost), True, False, info
            if episode.status != "failed":  # its replies are stored, so only a new seed can end otherwise
                spec = replace(spec, repeat=spec.repeat + 1)
        raise NoVerdict(f"The trial was {episode.status} {1 + REPLAYS} times ({episode.reason}): {episode.error}")

    def _play(self, spec: GameSpec) -> tuple[Episode, Cost]:
        config = self._config
        session, used = self._court.session, []
        free = all(endpoint.kind == "simulated" for endpoint in spec.setup.endpoints)
        if free and not (config.out or config.workers or config.budget.model_fields_set or config.usd_weight):

            async def call(endpoint: Endpoint, request: Request) -> Completion:
                used.append(await session.models[endpoint].complete(request))
                return used[-1]

            return session.wait(spec.play(call)), Cost(0, sum(reply.usage.tokens for reply in used))
        (episode,) = self._court.play([spec])
        return episode, self._court.runner.store.cost_alone(spec.id)

    def close(self) -> None:
        self._court.close()
