"""Any PettingZoo env of text as a game: its scenarios, lineups and seats, and the episodes that they make."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from mootcourt.agents.players.games import brief, game_templates
from mootcourt.agents.traits import Team
from mootcourt.envs.scenario import Scenario
from mootcourt.errors import InputError
from mootcourt.experiments.trials.entries import Entry
from mootcourt.experiments.trials.game import Game, balanced_pairs
from mootcourt.experiments.trials.rules import Rehearsal, Rules
from mootcourt.experiments.trials.text_spec import TextSpec
from mootcourt.migrations import CODE
from mootcourt.text import seed_of


@dataclass(frozen=True, kw_only=True)
class TextGame(Game[Scenario, TextSpec]):
    rules: Rules
    rehearsed: Rehearsal
    seats_of: Mapping[str, Sequence[str]]
    """By role, also for those that do not compete."""
    is_numbered: bool = False
    """It has no scenarios, so each repeat stands in for one."""

    @property
    def identity(self) -> dict[str, object]:
        rules, design = self.rules, self.design
        identity = {**self.setup.record, "env": rules.name, "env_args": rules.arguments, CODE: rules.version}
        identity["seed"] = design.seed
        if traits := {trait.name: trait.text for pool in self.teams.values() for team in pool for trait in team}:
            named = {role: [[trait.name for trait in team] for team in pool] for role, pool in self.teams.items()}
            lineup = {role: sorted(map("+".join, pool)) for role, pool in named.items()}
            identity |= {"lineup": lineup, "traits": traits, "opponents": design.opponents}
        return identity

    def in_order(self, cases: Sequence[Scenario]) -> list[Scenario]:
        return list(cases) if self.is_numbered else in_seeded_order(cases, self.design.seed)

    def _spec(self, case: Scenario, lineup: Mapping[str, Team], repeat: int) -> TextSpec:
        return TextSpec(
            setup=self.setup,
            rules=self.rules,
            rehearsed=self.rehearsed,
            case=case,
            lineup=lineup,
            repeat=int(case.id.rpartition("-")[2]) if self.is_numbered else repeat,
            study_seed=self.design.seed,
        )

    def _lineups(self, case: Scenario) -> Iterator[dict[str, Team]]:
        """With `opponents`, the first two roles meet in a balanced sample."""
        roles, pools = list(self.teams), list(self.teams.values())
        if not self.design.opponents:
            return (dict(zip(roles, teams, strict=True)) for teams in product(*pools))
        pairs = balanced_pairs(pools[0], pools[1], self.design.opponents, (self.design.seed, case.id))
        return (dict(zip(roles, (*pair[:2], *rest), strict=True)) for pair in pairs for rest in product(*pools[2:]))

    @property
    def _repeats(self) -> int:
        return 1 if self.is_numbered else self.design.repeats

    def __len__(self) -> int:
        sizes = [len(pool) for pool in self.teams.values()]
        if opponents := self.design.opponents:
            sizes[:2] = max(sizes[:2]), min(opponents, *sizes[:2])
        return len(self.cases) * self._repeats * math.prod(sizes)

    def __iter__(self) -> Iterator[TextSpec]:
        """Scenarios change fastest, so a run that stops early is still spread over many of them."""
        cases = self.cases_in_order
        for repeat, start in product(range(self._repeats), range(0, len(cases), 64)):
            for specs in zip(*(self.on(case, repeat) for case in cases[start : start + 64]), strict=True):
                yield from specs

    def on(self, case: Scenario, repeat: int) -> Iterator[TextSpec]:
        return (self._spec(case, lineup, repeat) for lineup in self._lineups(case))

    def against(
        self, side: str, team: Team, case: Scenario, opponent: Team, repeat: int, tags: Mapping[str, object]
    ) -> TextSpec:
        """A third role with several teams fields one that is drawn for the scenario and repeat."""
        draw = (self.design.seed, case.id, repeat)
        lineup = {role: pool[seed_of(*draw, role) % len(pool)] for role, pool in self.teams.items()} | {side: team}
        if rival := self.rival_of(side):
            lineup[rival] = opponent
        return replace(self._spec(case, lineup, repeat), tags=tags)

    def vacated(self, roles: Collection[str]) -> Self:
        kept = [seat for role, seats in self.seats_of.items() if role not in roles for seat in seats]
        seats = {name: seat for name, seat in self.setup.seats.items() if name in kept}
        players = {name: player for name, player in self.setup.players.items() if name in kept}
        setup = replace(self.setup, seats=seats, players=players)
        return replace(self, setup=setup, teams=self.teams | {role: [()] for role in roles})

    def with_entries(self, entries: Mapping[str, Entry]) -> Self:
        return self._seated(entries, {seat: entry for role, entry in entries.items() for seat in self.seats_of[role]})

    def seats_for(self, role: str) -> Sequence[str]:
        return self.seats_of[role]

    def own_templates(self, prompts: str) -> dict[str, str]:
        used, own = self.setup.prompter.templates, game_templates(self.rules.make(), prompts)
        return {name: text for name, text in own.items() if text != used.get(name)}

    def brief(self, side: str, case: Scenario) -> str:
        env = self.rules.make()
        case.start(env)
        return brief(env, self.seats_of[side][0])

    def check_planned(self, command: str, side: str) -> None:
        if not all(map(self.setup.takes_traits, self.seats_of[side])):
            raise InputError(f"This {command} directs the {side}'s models. Remove {side} from players and human.")


def in_seeded_order(cases: Sequence[Scenario], seed: int) -> list[Scenario]:
    """Those of one group stay together, so that a sample keeps them so."""
    return sorted(cases, key=lambda case: (seed_of("sample", seed, case.group), case.id))
