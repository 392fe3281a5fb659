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

from dataclasses import replace
from typing import Any

from gymnasium import spaces

from mootcourt.errors import NoVerdict
from mootcourt.experiments.config.schema import TraitSelectConfig
from mootcourt.experiments.gym.base import HostedEnv, Options, Reset, Stepped, copies_of
from mootcourt.experiments.gym.briefing import Briefing
from mootcourt.experiments.gym.host import Host, Playing, config_of
from mootcourt.experiments.jobs.selection import against_every_team, check_prices_known, reward_in, selection

REPLAYS = 2


class TraitSelect(HostedEnv):
    def __init__(self, render_mode: None = None, **keys: Any) -> None:
        given = config_of(TraitSelectConfig, keys)
        config, study = selection(against_every_team(given), "TraitSelect")
        self._reward, self._is_court = reward_in(study, config, "confidence"), config.is_court
        check_prices_known(study, self._reward)
        self.host = Host(config, study, "select", config.side, given)
        self._briefing = Briefing(self.host)
        self.teams = [tuple(trait.name for trait in team) for team in study.teams[config.side]]
        self.traits = self._briefing.traits
        self.action_space, self.observation_space = spaces.Discrete(len(self.teams)), self._briefing.space

    def _observe(self) -> Reset:
        info = {**self._briefing.in_words(self._match), "simulated": self.host.study.simulated}
        return self._briefing.observe(self._match), info

    def resetting(self, options: Options) -> Playing[Reset]:
        yield from ()
        self._match = self.host.match(self.np_random, options)
        return self._observe()

    def stepping(self, action: int) -> Playing[Stepped]:
        study, side, match = self.host.study, self.host.side, self._match
        team = study.teams[side][action]
        spec = study.against(side, team, match.case, match.opponent, match.repeat, {"orchestrated": side})
        for _ in range(1 + REPLAYS):
            episode, cost = yield spec
            if self._reward.is_earned(episode):
                observation, info = self._observe()
                info |= {"trial_id": spec.id, "tokens": int(cost.tokens)}
                info |= {"won": episode.outcome["winner"] == side} if self._is_court else {}
                return observation, self._reward(episode, cost), True, False, info
            if episode.status != "failed":  # its replies are stored, so only a new seed can end otherwise
                spec = replace(spec, repeat=spec.repeat + 1)
        raise NoVerdict(f"The trial was {episode.status} {1 + REPLAYS} times ({episode.reason}): {episode.error}")


copies = copies_of(TraitSelect)
