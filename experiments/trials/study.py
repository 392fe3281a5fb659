"""A validated config, resolved into cases, teams and seats, and the stream of trials that they make."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from mootcourt.agents.prompts import load_templates
from mootcourt.agents.traits import CAPTAIN, Team, Trait, load_traits, teams
from mootcourt.envs.case import Case
from mootcourt.envs.docket import GENERATED, load_cases, sample
from mootcourt.envs.table import load_table
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import DebateKeys
from mootcourt.experiments.config.schema import RunConfig
from mootcourt.experiments.trials.build_setup import arrange, captained
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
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
    docket: list[Case]
    """Every case in the source, before `limit`."""

    @property
    def rounds(self) -> list[int]:
        rounds = self.config.rounds
        return sorted(set(rounds)) if isinstance(rounds, list) else [rounds]

    @property
    def modes(self) -> tuple[str, ...]:
        return ("team", "single") if self.config.mode == "both" else (self.config.mode,)

    @property
    def workflows(self) -> list[tuple[str, str]]:
        keys = self.config.teams
        first, second = (sorted(set(getattr(keys, f"{side}_workflow") or [keys.workflow])) for side in SIDES)
        return list(product(first, second))

    @property
    def identity(self) -> dict[str, Any]:
        """What may not change within one folder. Cases and repeats may grow."""
        config = self.config
        fielded = {side: ["+".join(t.name for t in team) for team in sorted(self.teams[side])] for side in SIDES}
        texts = {trait.name: trait.text for side in SIDES for team in self.teams[side] for trait in team}
        design: dict[str, Any] = {
            "mode": config.mode,
            "rounds": self.rounds,
            "seed": config.seed,
            "opponents": config.opponents,
        }
        design |= {"workflows": self.workflows} if self.setup.teams else {}
        return self.setup.record | fielded | design | {"traits": texts}

    @property
    def simulated(self) -> bool:
        return any(endpoint.provider == "sim" for endpoint in self.setup.endpoints)

    def against(self, side: str, team: Team, case: Case, opponent: Team, repeat: int, tags: dict[str, Any]) -> Spec:
        """One trial, for a command that plans its own."""
        first, second = (team, opponent) if side == SIDES[0] else (opponent, team)
        conditions = (self.modes[0], self.rounds[0], repeat, self.config.seed)
        return Spec(self.setup, case, first, second, *conditions, tags=tags, workflows=self.workflows[0])

    def visible(self, side: str, case: Case, opponent: Team, repeat: int) -> tuple[str, ...]:
        """The opposing traits that an orchestrator knows when it chooses: as a captain, at its first turn."""
        if not (rules := self.setup.teams):
            return tuple(trait.name for trait in opponent)
        if rules.draft == "hidden" or side == SIDES[0]:
            return ()
        drafted = self.against(side, (), case, opponent, repeat, {}).lineups[0][: rules.picks]
        return tuple(sorted(trait.in_round(0) for own in drafted for trait in own))

    def check_planned(self, command: str, side: str) -> None:
        """Refuse what does not fit a command that chooses one side's teams itself."""
        config, rules = self.config, self.setup.teams
        several = isinstance(config.rounds, list) or config.mode == "both" or len(self.workflows) > 1
        if command != "run" and (several or config.repeats != 1 or config.opponents or config.swap):
            raise InputError(
                f"{command} plans its own trials. Give one mode, workflow and rounds, "
                "and no repeats, opponents or swap."
            )
        if rules and (side in rules.captains or (rules.captains and rules.draft == "open" and side == SIDES[1])):
            raise InputError(
                f"The {side}'s teams are chosen before the game, so it can have no other captain, nor answer one in "
                "an open draft. Remove the captain, or use teams.draft=hidden."
            )

    @property
    def _forms(self) -> list[tuple[tuple[str, str], str]]:
        return list(product(self.workflows, SIDES if self.config.swap else SIDES[:1]))

    def __len__(self) -> int:
        sizes = [len(self.teams[side]) for side in SIDES]
        opponents = self.config.opponents
        pairings = max(sizes) * min(opponents, *sizes) if opponents else sizes[0] * sizes[1] * len(self.modes)
        return len(self.cases) * len(self.rounds) * pairings * self.config.repeats * len(self._forms)

    def __iter__(self) -> Iterator[Spec]:
        """Cases change fastest, so a run that stops early is still spread over all of them."""
        forms = self._forms
        for repeat in range(self.config.repeats):
            for start in range(0, len(self.cases), 64):  # in blocks, so that memory stays flat
                cells = [(case, rounds) for rounds in self.rounds for case in self.cases[start : start + 64]]
                for pairings in zip(*(self._pairings(*cell) for cell in cells), strict=True):
                    for (case, rounds), (first, second, mode) in zip(cells, pairings, strict=True):
                        trial = (self.setup, case, first, second, mode, rounds, repeat, self.config.seed)
                        yield from (Spec(*trial, opens, workflows=workflows) for workflows, opens in forms)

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
    debate = config.procedure == "seven_turn"
    misplaced_rounds = config.procedure != "rounds" and {"rounds", "max_issues"} & config.model_fields_set
    if misplaced_rounds or not (debate or config.debate == DebateKeys()):
        raise InputError("rounds= and max_issues= are for procedure=rounds, and debate.* for seven_turn. Remove them.")
    for module in config.imports:
        load_module(module, "imports")
    docket = cases or _docket(config)
    cases = cases or sample(docket, config.limit, config.seed)
    traits, fielded = load_traits(config.traits, config.edition), {}
    for side in SIDES:
        choice = getattr(config, side)
        if side in captained(config):
            if choice not in (None, CAPTAIN):
                raise InputError(f"The {side}'s captain drafts its traits. Remove {side}=.")
            choice = []
        elif choice is None and debate:
            choice = []
        elif choice is None:
            choice = DEFAULT_TEAMS[side] if set(DEFAULT_TEAMS[side]) <= set(traits) else list(traits)[:3]
        try:
            fielded[side] = teams(choice, traits)
        except InputError as error:
            raise InputError(f"{side}: {error}") from None
    setup = arrange(config, traits, fielded, load_templates(config.prompts, config.edition) | (templates or {}))
    judge = setup.seats["judge"]
    uncalibrated = any(judge.calibration is None or judge.calibration.verdicts != case.verdicts for case in cases)
    if judge.endpoint.provider == "hf" and judge.judged_by_scores and uncalibrated:
        log.warning(
            "%s has no calibration for these prompts and verdict labels, and may give every case the same "
            "verdict. See `mootcourt calibrate --help`.",
            judge.endpoint.model,
        )
    return Study(config, setup, cases, traits, fielded, docket)


def _docket(config: RunConfig) -> list[Case]:
    source = config.cases
    if config.table:
        if "cases" not in config.model_fields_set or isinstance(source, list):
            raise InputError("table.* describes a file or a DataFrame. Add cases=FILE.")
        if config.columns or config.parties or config.verdicts:
            raise InputError("With table.*, each row is a yes-or-no case. Remove columns, parties and verdicts.")
        return load_table(source, **config.table.model_dump())
    if isinstance(source, list):
        name, count = Counter(case.id for case in source).most_common(1)[0]
        if count > 1:
            raise InputError(f"cases: {count} cases have the id {name!r}. Give each its own.")
        return source
    if isinstance(source, str) and source == "generated":
        source = f"generated:{max(GENERATED, config.limit or 0)}"
    return load_cases(source, columns=config.columns, parties=config.parties, verdicts=config.verdicts)
