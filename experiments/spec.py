"""A trial's whole specification. It pickles, and a worker builds the env and players from it alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Endpoint
from mootcourt.agents.players import Advocate, Call, Judge, Player, ScoredJudge, Script, Seat, Voice
from mootcourt.agents.prompts import Prompter
from mootcourt.agents.traits import Team
from mootcourt.envs import courtroom
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.case import Case
from mootcourt.envs.procedure import JUDGE, rotations, speaking_order
from mootcourt.experiments.playing import Playable, Watch, play
from mootcourt.experiments.seating import describe
from mootcourt.records import MALFORMED, SIDES, Episode, Step
from mootcourt.text import digest, seed_of

TOKENS_PER_WORD = 1.35
RULING_TOKENS = 100


@dataclass(frozen=True)
class Setup:
    """What many trials share."""

    seats: Mapping[str, Seat]
    prompter: Prompter
    max_issues: int | None
    asks: int

    @cached_property
    def record(self) -> dict[str, Any]:
        return {
            "seats": {role: describe(seat) for role, seat in self.seats.items()},
            "prompts": dict(self.prompter.templates),
            "words": self.prompter.words,
            "persona_first": self.prompter.persona_first,
            "max_issues": self.max_issues,
            "asks": self.asks,
            "procedure": "rounds",
        }

    @property
    def endpoints(self) -> list[Endpoint]:
        return [seat.endpoint for seat in self.seats.values()]

    def judged_by(self, judge: Seat) -> "Setup":
        """For trials whose speeches are given."""
        return replace(self, seats={"judge": judge})

    @cached_property
    def name(self) -> str:
        return digest(self.record)


@dataclass(frozen=True)
class Spec(Playable):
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
    tags: Mapping[str, Any] = field(default_factory=dict)
    """Further columns for `load_trials`, such as an audit's probe."""
    malformed: str | None = None
    """What an orchestrator wrote in place of a team. Such a trial is invalid, and costs no call."""

    @property
    def title(self) -> str:
        return self.case.title or self.case.id

    @cached_property
    def id(self) -> str:
        teams = [[(trait.name, trait.text) for trait in team] for team in (self.prosecution, self.defense)]
        conditions = (self.mode, self.rounds, self.repeat, self.study_seed, self.first)
        unplayed = () if self.malformed is None else (self.malformed,)
        return digest(self.setup.name, self.case.fingerprint, teams, conditions, self.script, self.tags, *unplayed)

    @cached_property
    def seed(self) -> int:
        """The same for every pairing on a case, so that their trials are matched."""
        return seed_of(self.study_seed, self.case.id)

    @property
    def sizes(self) -> tuple[int, int]:
        first, second = (max(len(team), 1) if self.mode == "team" else 1 for team in (self.prosecution, self.defense))
        return first, second

    @cached_property
    def lineups(self) -> tuple[list[Team], list[Team]]:
        """The traits of each advocate, by side.

        A shuffle keeps the alphabet out of the speaking order, and repeats move each trait through every seat.
        """
        teams = (self.prosecution, self.defense)
        places = rotations((max(len(teams[0]), 1), max(len(teams[1]), 1)), self.repeat)

        def lineup(side: str, team: Team, place: tuple[int, ...]) -> list[Team]:
            salt: tuple[str | int, ...] = (self.study_seed, self.case.id, side, *(trait.name for trait in team))
            shuffled = sorted(team, key=lambda trait: seed_of(*salt, trait.name))
            seated = tuple(shuffled[i] for i in place if team)
            return [(trait,) for trait in seated] if team and self.mode == "team" else [seated]

        return lineup(SIDES[0], teams[0], places[0]), lineup(SIDES[1], teams[1], places[1])

    @cached_property
    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "env": "mootcourt/courtroom-v0",
            "setup": self.setup.name,
            "case_id": self.case.id,
        }
        order = speaking_order(self.sizes, self.seed)
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            advocates = [lineup[int(seat.rpartition("_")[2])] for seat in order[side]]
            record[side] = [trait.name for trait in getattr(self, side)]
            record[f"{side}_order"] = [trait.name for traits in advocates for trait in traits]
        conditions = {
            "mode": self.mode,
            "rounds": self.rounds,
            "repeat": self.repeat,
            "seed": self.study_seed,
        }
        return record | conditions | {"first": self.first, **self.tags}

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        if self.malformed is not None:
            wrote = f"The orchestrator wrote {self.malformed[:300]!r}"
            return Episode("", {}, "invalid", reason=MALFORMED, error=wrote)
        return await play(*self.stage(call), watch)

    def stage(self, call: Call) -> tuple[GameEnv, dict[str, Player]]:
        """The env, reset, and a player for each seat."""
        setup = self.setup
        env = courtroom.env(
            [self.case], self.rounds, advocates=self.sizes, max_issues=setup.max_issues, first=self.first
        )
        env.reset(seed=self.seed)
        voices = {
            role: Voice(call, seat, setup.prompter, self.id, self.seed + self.repeat, setup.asks)
            for role, seat in setup.seats.items()
        }
        scored = setup.seats["judge"].endpoint.provider == "hf"
        players: dict[str, Player] = {JUDGE: (ScoredJudge if scored else Judge)(voices["judge"])}
        for side, lineup in zip(SIDES, self.lineups, strict=True):
            script = Script(iter(self.script[side])) if self.script else None
            for index, traits in enumerate(lineup):
                players[f"{side}_{index}"] = script or Advocate(voices[side], traits)
        return env, players

    def rehearsal(self) -> Episode:
        """Stands in for its episode in an estimate, with speeches of the length asked for."""
        speech = "word" * round(self.setup.prompter.words * TOKENS_PER_WORD)
        turns = 2 + self.rounds * courtroom.issues_argued(self.case, self.setup.max_issues)
        return Episode(self.id, {}, "complete", tuple(Step(side, "", speech) for side in SIDES * turns))

    def calls(self, longest: bool = False) -> Iterator[tuple[Seat, int, int]]:
        if self.malformed is not None:
            return
        setup, templates = self.setup, self.setup.prompter.templates
        prompt = (len(templates["system"]) + len(self.case.text) + len(templates["judge"])) // CHARS_PER_TOKEN
        turns = 2 + self.rounds * courtroom.issues_argued(self.case, setup.max_issues)
        for turn in range(turns):
            for side, lineup in zip(SIDES, self.lineups, strict=True):
                if self.script:
                    prompt += len(self.script[side][turn]) // CHARS_PER_TOKEN + 10
                    continue
                seat = setup.seats[side]
                asked = round(setup.prompter.words * TOKENS_PER_WORD)
                output = seat.max_tokens if longest else min(asked, seat.max_tokens)
                own = [*(trait.text for trait in lineup[0]), *getattr(self.case, f"{side}_private")]
                yield seat, prompt + sum(map(len, own)) // CHARS_PER_TOKEN, output
                prompt += output + 10
        judge = setup.seats["judge"]
        yield judge, prompt, judge.max_tokens if longest else min(RULING_TOKENS, judge.max_tokens)
