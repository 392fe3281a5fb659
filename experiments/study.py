"""A validated config, resolved into cases, teams and seats, and the stream of trials that they make."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mootcourt.agents.prompts import load_templates
from mootcourt.agents.traits import Team, Trait, load_traits, teams
from mootcourt.envs.case import Case
from mootcourt.envs.docket import load_cases, sample
from mootcourt.errors import InputError
from mootcourt.experiments import seating
from mootcourt.experiments.config import RunConfig
from mootcourt.experiments.spec import Setup, Spec
from mootcourt.plugins import load_module
from mootcourt.records import SIDES
from mootcourt.text import seed_of

DEFAULT_TEAMS = {
    "prosecution": ["methodical", "moralistic", "tenacious"],
    "defense": ["charismatic", "quantitative", "transparent"],
}

log = logging.getLogger("mootcourt")


@dataclass(frozen=True)
class Study:
    config: RunConfig
    setup: Setup
    cases: list[Case]
    traits: dict[str, Trait]
    teams: dict[str, list[Team]]

    @property
    def rounds(self) -> list[int]:
        rounds = self.config.rounds
        return sorted(set(rounds)) if isinstance(rounds, list) else [rounds]

    @property
    def modes(self) -> tuple[str, ...]:
        return ("team", "single") if self.config.mode == "both" else (self.config.mode,)

    @property
    def identity(self) -> dict[str, Any]:
        """What may not change within one folder. Cases and repeats may grow."""
        config = self.config
        fielded = {side: ["+".join(t.name for t in team) for team in sorted(self.teams[side])] for side in SIDES}
        texts = {trait.name: trait.text for side in SIDES for team in self.teams[side] for trait in team}
        design = {
            "mode": config.mode,
            "rounds": self.rounds,
            "seed": config.seed,
            "opponents": config.opponents,
        }
        return self.setup.record | fielded | design | {"traits": texts}

    @property
    def simulated(self) -> bool:
        return any(endpoint.provider == "sim" for endpoint in self.setup.endpoints)

    def against(self, side: str, team: Team, case: Case, opponent: Team, repeat: int, tags: dict[str, Any]) -> Spec:
        """One trial, for a command that plans its own."""
        first, second = (team, opponent) if side == SIDES[0] else (opponent, team)
        return Spec(self.setup, case, first, second, self.modes[0], self.rounds[0], repeat, self.config.seed, tags=tags)

    def visible(self, side: str, opponent: Team) -> tuple[str, ...]:
        """The opposing traits that an orchestrator knows when it chooses."""
        return tuple(trait.name for trait in opponent)

    def check_orchestrated(self, side: str) -> None:
        """Refuse what an orchestrator cannot play against."""

    def __len__(self) -> int:
        sizes = [len(self.teams[side]) for side in SIDES]
        opponents = self.config.opponents
        pairings = max(sizes) * min(opponents, *sizes) if opponents else sizes[0] * sizes[1] * len(self.modes)
        return len(self.cases) * len(self.rounds) * pairings * self.config.repeats

    def __iter__(self) -> Iterator[Spec]:
        """Cases change fastest, so a run that stops early is still spread over all of them."""
        for repeat in range(self.config.repeats):
            for start in range(0, len(self.cases), 64):  # in blocks, so that memory stays flat
                cells = [(case, rounds) for rounds in self.rounds for case in self.cases[start : start + 64]]
                for pairings in zip(*(self._pairings(*cell) for cell in cells), strict=True):
                    for (case, rounds), (first, second, mode) in zip(cells, pairings, strict=True):
                        yield Spec(self.setup, case, first, second, mode, rounds, repeat, self.config.seed)

    def _pairings(self, case: Case, rounds: int) -> Iterator[tuple[Team, Team, str]]:
        pools, opponents = [self.teams[side] for side in SIDES], self.config.opponents
        if not opponents:
            yield from ((p, d, mode) for p in pools[0] for d in pools[1] for mode in self.modes)
            return
        # Shuffled alike and matched end to end, two equal pools meet each opponent once on each side.
        salt = (self.config.seed, case.id, rounds)
        first, second = (sorted(pool, key=lambda t: seed_of(*salt, *(x.name for x in t))) for pool in pools)
        size = max(len(first), len(second))
        for shift in range(min(opponents, len(first), len(second))):
            for i in range(size):
                j = size - 1 - i + shift
                if len(first) < len(second):
                    i, j = j, i
                mode = self.modes[(min(i, j % size) + seed_of(*salt)) % len(self.modes)]
                yield first[i % len(first)], second[j % len(second)], mode


def resolve(config: RunConfig, cases: list[Case] | None = None, templates: dict[str, str] | None = None) -> Study:
    """Read every file that the config names. Bad input is refused here, before any call."""
    if config.ray.address and not config.workers:
        raise InputError("ray.address needs workers=N, the number of workers to start on that cluster.")
    if config.batch and config.workers:
        raise InputError("batch=true waits on the provider, and has no use for workers. Remove workers=.")
    for module in config.imports:
        load_module(module, "imports")
    cases = cases or _cases(config)
    traits, fielded = load_traits(config.traits), {}
    for side in SIDES:
        choice = getattr(config, side)
        if choice is None:
            choice = DEFAULT_TEAMS[side] if set(DEFAULT_TEAMS[side]) <= set(traits) else list(traits)[:3]
        try:
            fielded[side] = teams(choice, traits)
        except InputError as error:
            raise InputError(f"{side}: {error}") from None
    prompter = seating.prompter(config, templates or load_templates(config.prompts))
    setup = Setup(seating.seats(config, prompter), prompter, config.max_issues, config.asks)
    judge = setup.seats["judge"]
    if judge.endpoint.provider == "hf" and any(
        judge.calibration is None or judge.calibration.verdicts != case.verdicts for case in cases
    ):
        log.warning(
            "%s has no calibration for these prompts and verdict labels, and may give every case the same "
            "verdict. See `mootcourt calibrate --help`.",
            judge.endpoint.model,
        )
    return Study(config, setup, cases, traits, fielded)


def _cases(config: RunConfig) -> list[Case]:
    if isinstance(config.cases, str):
        labels: dict[str, Any] = {"parties": config.parties, "verdicts": config.verdicts}
        return load_cases(config.cases, columns=config.columns, limit=config.limit, seed=config.seed, **labels)
    name, count = Counter(case.id for case in config.cases).most_common(1)[0]
    if count > 1:
        raise InputError(f"cases: {count} cases have the id {name!r}. Give each its own.")
    return sample(config.cases, config.limit, config.seed)
