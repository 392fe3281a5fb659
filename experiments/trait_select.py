"""`mootcourt/TraitSelect-v0`: choose one side's traits, and a whole trial is played with them.

Actions
    The index of a team in `teams`: by default, one of the 84 of three traits.
Observations
    A dict: `case`, 16 features of the case's text, and `opponent`, which of `traits` the other side has. The
    info holds both as text.
Rewards
    The judge's confidence, positive for a win and negative for a loss, less `cost_weight` for each 1,000 tokens.
End
    After one step. A trial with no verdict is played again, `REPLAYS` times, and then `step` raises `NoVerdict`.
Arguments
    The keys of `mootcourt run`, with `side`, `reward`, `cost_weight` and `usd_weight`. With no model, the court is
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
from mootcourt.experiments.config.schema import SelectConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.on_demand import OnDemand
from mootcourt.experiments.jobs.resolve import resolve_selection
from mootcourt.experiments.learning.orchestrator import Match, case_text
from mootcourt.experiments.trials.endpoints import check_priced
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import Completion, Cost, Episode, Request, other_side
from mootcourt.rewards import Reward

REPLAYS = 2
Observed = dict[str, np.ndarray]


class _SelectJob(StudyJob):
    """It plans no trial, since the env's user chooses each."""

    kind = "select"

    def __init__(self, keys: Mapping[str, object]) -> None:
        config = validate(SelectConfig, keys)
        config.refuse(["dry_run"], "an env, whose user chooses each trial")
        self.keys, study = resolve_selection(config, "TraitSelect")
        super().__init__(self.keys, study, "select", side=config.side)
        self.total = 0
        for endpoint in self.endpoints if config.usd_weight else ():
            check_priced(endpoint, "usd_weight", "use cost_weight=")


class TraitSelect(gymnasium.Env[Any, Any]):
    def __init__(self, render_mode: None = None, **keys: Any) -> None:
        seated = any("model" in seat for seat in keys.get("seats", {}).values())
        if not (seated or keys.get("model") or keys.get("judge")):
            keys["model"] = "sim"
        self._job = _SelectJob({"live": False} | keys)
        self._job.check_models()
        self._config = config = self._job.keys
        self._study = study = self._job.study
        self._reward = Reward(config.side, config.reward or "confidence", config.cost_weight, config.usd_weight)
        self._features = CaseFeatures.fit([case_text(case, config.side) for case in study.cases])
        self.teams = [tuple(trait.name for trait in team) for team in study.teams[config.side]]
        self.traits = sorted({trait.name for team in study.teams[other_side(config.side)] for trait in team})
        self.action_space = spaces.Discrete(len(self.teams))
        case, opponent = spaces.Box(-2, 2, (DIMENSIONS,)), spaces.MultiBinary(max(len(self.traits), 1))
        self.observation_space = spaces.Dict({"case": case, "opponent": opponent})
        self._match: Match | None = None
        self._court = OnDemand(self._job)

    def _observe(self, match: Match) -> tuple[Observed, dict[str, object]]:
        side = self._config.side
        text, seen = case_text(match.case, side), self._study.visible(side, match.case, match.opponent, match.repeat)
        opponent = np.array([trait in seen for trait in self.traits or [""]], np.int8)
        info = {"case_id": match.case.id, "case": text, "opponent": "+".join(seen), "simulated": self._study.simulated}
        return {"case": self._features(text).astype(np.float32), "opponent": opponent}, info

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observed, dict[str, object]]:
        super().reset(seed=seed)
        cases, pool = self._study.cases, self._study.teams[other_side(self._config.side)]
        case, opponent, repeat = self.np_random.integers([len(cases), len(pool), 2**31]).tolist()
        self._match = Match(cases[case], pool[opponent], repeat)
        return self._observe(self._match)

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
            if episode.status == "complete":
                self._match = None
                observation, info = self._observe(match)
                info |= {"trial_id": spec.id, "won": episode.outcome["winner"] == side, "tokens": int(cost.tokens)}
                return observation, self._reward(episode, cost), True, False, info
            if episode.status == "invalid":  # its replies are stored, so only a new seed can end otherwise
                spec = replace(spec, repeat=spec.repeat + 1)
        raise NoVerdict(f"The trial was {episode.status} {1 + REPLAYS} times ({episode.reason}): {episode.error}")

    def _play(self, spec: Spec) -> tuple[Episode, Cost]:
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
