"""A trial's whole specification. It pickles, and a worker builds the env and players from it alone."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

from mootcourt.agents.plans import Plan, is_speech_of
from mootcourt.agents.players.base import Player, Script
from mootcourt.agents.players.client import Call
from mootcourt.agents.traits import Team, Trait
from mootcourt.envs import courtroom, teams
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.case import Case
from mootcourt.envs.evidence.quotes import OVER_THE_LIMIT
from mootcourt.envs.procedure import JUDGE, Turn, rotations, speaking_order
from mootcourt.envs.teamwork import PRIVATE
from mootcourt.envs.trial import Trial, TrialView, checked
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.episode import Part, PlannedCall, Watch
from mootcourt.experiments.trials import estimates
from mootcourt.experiments.trials.build_players import Cast
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.scored_beliefs import with_scored_beliefs
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import SIDES, Episode, Step, side_of
from mootcourt.text import digest, seed_of

HEARD_CASE = "heard case"
VERSUS = " v. "


@dataclass(frozen=True, kw_only=True)
class Spec(GameSpec):
    kind = "trial"

    setup: Setup
    case: Case
    prosecution: Team = ()
    defense: Team = ()
    mode: str = "team"
    """Where the sides differ, both of their modes, as in `single v. team`."""
    rounds: int = 0
    first: str = "prosecution"
    script: Mapping[str, tuple[str, ...]] | None = None
    """The stored moves of each side, and of any witnesses and presiding judge. Only the judge is then called."""
    workflows: tuple[str, str] = ("rotation", "rotation")
    plan: Plan | None = None

    @classmethod
    def like(cls, spec: "Spec") -> Self:
        """The same trial, for a subclass that plays it in its own way."""
        return cls(**{each.name: getattr(spec, each.name) for each in fields(spec)})

    def team(self, role: str) -> Team:
        return getattr(self, role)

    def with_team(self, role: str, team: Team) -> Self:
        return replace(self, prosecution=team) if role == SIDES[0] else replace(self, defense=team)

    def role_of(self, seat: str) -> str:
        return side_of(seat)

    def is_at_a_speech(self, env: Any) -> bool:
        return not env.game.private()

    def first_speech(self, role: str) -> int | None:
        return next((step for step, turn in enumerate(self.turns) if is_speech_of(role, turn)), None)

    @property
    def title(self) -> str:
        return self.case.title or self.case.id

    @property
    def own_code(self) -> tuple[str, ...]:
        return tuple(self.setup.players.values())

    @cached_property
    def id(self) -> str:
        named = [[(trait.name, trait.text) for trait in team] for team in (self.prosecution, self.defense)]
        conditions = (self.mode, self.rounds, self.repeat, self.study_seed, self.first)
        more: list[Any] = [self.workflows] if self.setup.teams else []
        more += self._departures
        if self.plan:
            more.append(asdict(self.plan))
        return digest(self.setup.name, self.case.fingerprint, named, conditions, self.script, self.tags, *more)

    @cached_property
    def seed(self) -> int:
        """The same for every pairing on a case, so that their trials are matched."""
        return seed_of(self.study_seed, self.case.id)

    @property
    def seed_of_calls(self) -> int:
        """Trials that are tagged with a `draw` differ in their luck, and not in their speaking order."""
        seed = self.seed + self.repeat
        return seed_of(seed, str(self.tags["draw"])) if "draw" in self.tags else seed

    def _mode_of(self, side: str) -> str:
        return self.mode.split(VERSUS)[-SIDES.index(side)]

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
            return self.setup.seated(side, seated) if self._mode_of(side) == "team" else [seated]

        first, second = lineup(SIDES[0], self.prosecution, places[0]), lineup(SIDES[1], self.defense, places[1])
        sizes = (len(first), len(second))
        return self._in_planned_order(SIDES[0], first, sizes), self._in_planned_order(SIDES[1], second, sizes)

    def _in_planned_order(self, side: str, lineup: list[Team], sizes: tuple[int, int]) -> list[Team]:
        if not (self.plan and self.plan.side == side and self.plan.order):
            return lineup
        traits = {trait.name: trait for trait in getattr(self, side)}
        speakers = dict(zip(speaking_order(sizes, self.seed)[side], self.plan.order, strict=True))
        return [(traits[speakers[f"{side}_{number}"]],) for number in range(len(lineup))]

    @cached_property
    def record(self) -> dict[str, Any]:
        record: dict[str, object] = {"env": TEAMS if self.setup.teams else COURTROOM}
        record |= {"setup": self.setup.name, "case_id": self.case.id}
        order = speaking_order(self.sizes, self.seed)
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            advocates = [lineup[int(seat.rpartition("_")[2])] for seat in order[side]]
            record[side] = [trait.name for trait in getattr(self, side)]
            record[f"{side}_order"] = [trait.name for traits in advocates for trait in traits]
            if VERSUS in self.mode:
                record[f"{side}_mode"] = self._mode_of(side)
            if self.setup.teams:
                record[f"{side}_workflow"] = self.workflows[SIDES.index(side)]
        if self.setup.has_baselines:
            record["method"] = "debate"
        if self.setup.outline.is_one_sided:
            record["unopposed"] = True
        record |= self._record_of_departures
        if self.plan:
            record |= self.plan.record
        conditions = {"mode": self.mode, "rounds": self.rounds, "repeat": self.repeat, "seed": self.study_seed}
        return record | conditions | {"first": self.first, **self.tags}

    def parts(self) -> Iterator[Part]:
        """A rehearing may alter its case, so it stores the one that it hears."""
        yield from super().parts()
        if self.script:
            yield Part(HEARD_CASE, self.case.fingerprint, lambda: asdict(self.case))

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        env, episode = await self.played(call, watch)
        episode = replace(episode, steps=tuple(self._with_findings(episode.steps, env.game)))
        if episode.status != "complete":
            return episode
        notes, captains = episode.steps[-1].notes, self.setup.teams.captains if self.setup.teams else ()
        votes = {name: notes[name] for name in ("votes", "first_votes") if self.setup.panel}
        drafted = {side: episode.outcome[f"{side}_drafted"] for side in captains}
        if votes or drafted:
            episode = replace(episode, outcome={**episode.outcome, **votes, **drafted})
        return with_scored_beliefs(episode)

    def _with_findings(self, steps: tuple[Step, ...], game: object) -> Iterator[Step]:
        """Notes on each step whether it was struck, and which of its quotes are real."""
        struck = game.struck_steps() if isinstance(game, Trial) else ()
        testimony: list[str] = []
        for number, step in enumerate(steps):
            if side_of(step.seat) == "witness" and number not in struck and not step.notes.get("private"):
                testimony.append(step.action)
            findings: dict[str, object] = {}
            if number in struck or "struck" in step.notes:  # a fork may let stand what its source struck
                findings["struck"] = number in struck
            if self.case.sources and side_of(step.seat) in SIDES and not step.notes.get("private"):
                heard = checked(step.action, self.case, self.setup.prompter.quotes, testimony)
                findings["quotes"] = [quote.verified for quote in heard.quotes]
                if OVER_THE_LIMIT in heard.speech:
                    findings["as heard"] = heard.speech
            yield replace(step, notes={**step.notes, **findings}) if findings else step

    def _env(self) -> GameEnv:
        setup, rules = self.setup, self.setup.teams
        trial: dict[str, Any] = {"rounds": self.rounds, "advocates": self.sizes, "max_issues": setup.max_issues}
        trial |= {"first": self.first, "procedure": setup.stored_procedure or setup.procedure, "polls": setup.polls}
        trial |= {"check_quotes": setup.prompter.quotes.check, "quote_words": setup.prompter.quotes.words}
        if rules:
            form = (rules.draft, rules.picks, self.workflows, rules.huddles, rules.redraft)
            env = teams.env(
                [self.case], list(self._traits) or ["none"], *form, without_traits=setup.without_traits, **trial
            )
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

    @property
    def _given_moves(self) -> Mapping[str, tuple[str, ...]] | None:
        if self.script or staging_of(self.setup.procedure).calls_advocates:
            return self.script
        return self.case.speeches or dict.fromkeys(SIDES, ())

    def judges_view(self) -> TrialView:
        """What the judge of a scripted trial reads when it rules."""
        game: Any = self._env().game
        moves = {role: iter(own) for role, own in (self.script or {}).items()}
        while game.turn.phase != "ruling":
            game = game.after("" if game.turn.seat == JUDGE else next(moves[side_of(game.turn.seat)]))
        return game.view(JUDGE)

    def stage(self, call: Call) -> tuple[GameEnv, dict[str, Player]]:
        """The env, reset, and a player for each seat."""
        env: Any = self._env()
        cast = Cast(self.setup, call, self.id, self.seed_of_calls, self.plan, env.game.turns)
        players = {JUDGE: cast.bench("judge", self.case)}
        if script := self._given_moves:
            scripts = {role: Script(iter(moves)) for role, moves in script.items()}
            return env, players | {seat: scripts[side_of(seat)] for seat in env.agents if side_of(seat) in scripts}
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            if side in self.setup.outline.seats:
                players |= cast.side(side, lineup, self.case, self._traits)
        return env, players | {seat: cast.officer(seat) for seat in env.agents if seat not in players}

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        game: Any = self._env().game
        return game.turns

    def rehearsal(self) -> Episode:
        """Stands in for its episode in an estimate, with speeches of the length asked for."""
        speech = "word" * round(self.setup.prompter.words * estimates.TOKENS_PER_WORD)
        spoken = [turn for turn in self.turns if turn.phase not in PRIVATE]
        return Episode(self.id, {}, "complete", tuple(Step(turn.seat, "", speech) for turn in spoken))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        if self.malformed is None:
            trial = (self.setup, self.case, self.turns, self._given_moves, self.plan)
            yield from estimates.calls(*trial, longest, self.steps_not_called)
