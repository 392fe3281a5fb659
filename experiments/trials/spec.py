"""A trial's whole specification. It pickles, and a worker builds the env and players from it alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from mootcourt.agents.players.base import Player, Script
from mootcourt.agents.players.client import Call
from mootcourt.agents.traits import Team, Trait
from mootcourt.envs import courtroom, teams
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.case import Case
from mootcourt.envs.procedure import JUDGE, Turn, rotations, speaking_order
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.episode import Beginning, EpisodeSpec, PlannedCall, Watch, play
from mootcourt.experiments.trials import estimates
from mootcourt.experiments.trials.build_players import Cast
from mootcourt.experiments.trials.procedures import PROCEDURES
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import MALFORMED, SIDES, Episode, Step
from mootcourt.text import digest, seed_of


@dataclass(frozen=True)
class Spec(EpisodeSpec):
    setup: Setup
    case: Case
    prosecution: Team
    defense: Team
    mode: str
    rounds: int
    repeat: int
    study_seed: int
    first: str = "prosecution"
    script: Mapping[str, tuple[str, ...]] | None = None
    """Each side's stored speeches. Only the judge is then called."""
    tags: Mapping[str, object] = field(default_factory=dict)
    """Further columns for `load_trials`, such as an audit's probe."""
    workflows: tuple[str, str] = ("rotation", "rotation")
    malformed: str | None = None
    """What an orchestrator wrote in place of a team. Such a trial is invalid, and costs no call."""
    beginning: Beginning | None = None

    @property
    def title(self) -> str:
        return self.case.title or self.case.id

    @cached_property
    def id(self) -> str:
        named = [[(trait.name, trait.text) for trait in team] for team in (self.prosecution, self.defense)]
        conditions = (self.mode, self.rounds, self.repeat, self.study_seed, self.first)
        more: list[Any] = [self.workflows] if self.setup.teams else []
        if self.malformed is not None:
            more.append([self.malformed])
        if self.beginning:
            more.append(self.beginning._asdict())
        return digest(self.setup.name, self.case.fingerprint, named, conditions, self.script, self.tags, *more)

    @cached_property
    def seed(self) -> int:
        """The same for every pairing on a case, so that their trials are matched."""
        return seed_of(self.study_seed, self.case.id)

    @property
    def sizes(self) -> tuple[int, int]:
        return len(self.lineups[0]), len(self.lineups[1])

    @cached_property
    def lineups(self) -> tuple[list[Team], list[Team]]:
        """The traits of each advocate, by side.

        A shuffle keeps the alphabet out of the speaking order, and repeats move each trait through every seat.
        """
        places = rotations((max(len(self.prosecution), 1), max(len(self.defense), 1)), self.repeat)

        def lineup(side: str, team: Team, place: tuple[int, ...]) -> list[Team]:
            if (rules := self.setup.teams) and side in rules.captains:
                return [()] * rules.size
            salt: tuple[str | int, ...] = (self.study_seed, self.case.id, side, *(trait.name for trait in team))
            shuffled = sorted(team, key=lambda trait: seed_of(*salt, trait.name))
            seated = tuple(shuffled[i] for i in place if team)
            return [(trait,) for trait in seated] if team and self.mode == "team" else [seated]

        return lineup(SIDES[0], self.prosecution, places[0]), lineup(SIDES[1], self.defense, places[1])

    @cached_property
    def record(self) -> dict[str, Any]:
        record: dict[str, object] = {"env": TEAMS if self.setup.teams else COURTROOM}
        record |= {"setup": self.setup.name, "case_id": self.case.id}
        order = speaking_order(self.sizes, self.seed)
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            advocates = [lineup[int(seat.rpartition("_")[2])] for seat in order[side]]
            record[side] = [trait.name for trait in getattr(self, side)]
            record[f"{side}_order"] = [trait.name for traits in advocates for trait in traits]
            if self.setup.teams:
                record[f"{side}_workflow"] = self.workflows[SIDES.index(side)]
        if PROCEDURES[self.setup.procedure].is_debate:
            record["method"] = "debate"
        if self.beginning:
            record |= {"begins_as": self.beginning.trial, "shared_steps": self.beginning.steps}
        conditions = {"mode": self.mode, "rounds": self.rounds, "repeat": self.repeat, "seed": self.study_seed}
        return record | conditions | {"first": self.first, **self.tags}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        if self.malformed is not None:
            wrote = f"The orchestrator wrote {self.malformed[:300]!r}"
            return Episode("", {}, "invalid", reason=MALFORMED, error=wrote)
        episode = await play(*self.stage(call), watch)
        if episode.status != "complete":
            return episode
        notes, captains = episode.steps[-1].notes, self.setup.teams.captains if self.setup.teams else ()
        votes = {name: notes[name] for name in ("votes", "first_votes") if self.setup.panel}
        drafted = {side: episode.outcome[f"{side}_drafted"] for side in captains}
        belief = {name: notes[name] for name in ("belief", "belief_is_bound") if name in notes}
        return replace(episode, outcome={**episode.outcome, **votes, **drafted, **belief})

    def _env(self) -> GameEnv:
        setup, rules = self.setup, self.setup.teams
        trial: dict[str, Any] = {"rounds": self.rounds, "advocates": self.sizes, "max_issues": setup.max_issues}
        trial |= {"first": self.first, "procedure": setup.procedure, "polls": setup.polls}
        if rules:
            form = (rules.draft, rules.picks, self.workflows, rules.huddles, rules.redraft)
            env = teams.env([self.case], list(self._traits) or ["none"], *form, **trial)
        else:
            env = courtroom.env([self.case], **trial)
        env.reset(seed=self.seed)
        return env

    @cached_property
    def _traits(self) -> dict[str, Trait]:
        """All that may be drafted."""
        fielded = [stage for trait in (*self.prosecution, *self.defense) for stage in trait.stages]
        pack = self.setup.teams.pack if self.setup.teams else ()
        return {trait.name: trait for trait in (*pack, *fielded)}

    def stage(self, call: Call) -> tuple[GameEnv, dict[str, Player]]:
        """The env, reset, and a player for each seat."""
        cast = Cast(self.setup, call, self.id, self.seed + self.repeat)
        players = {JUDGE: cast.bench("judge", self.case)}
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            if self.script:
                players |= dict.fromkeys((f"{side}_{i}" for i in range(len(lineup))), Script(iter(self.script[side])))
            else:
                players |= cast.side(side, lineup, self.case, self._traits)
        return self._env(), players

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        game: Any = self._env().game
        return game.turns

    def rehearsal(self) -> Episode:
        """Stands in for its episode in an estimate, with speeches of the length asked for."""
        speech = "word" * round(self.setup.prompter.words * estimates.TOKENS_PER_WORD)
        heard = [turn for turn in self.turns if "judge" in turn.audience]
        return Episode(self.id, {}, "complete", tuple(Step(turn.seat, "", speech) for turn in heard))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        if self.malformed is None:
            shared_steps = self.beginning.steps if self.beginning else 0
            yield from estimates.calls(self.setup, self.case, self.turns, self.script, longest, shared_steps)
