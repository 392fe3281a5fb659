"""The court as a game: its cases, teams and seats, and the stream of trials that they make."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Self

from mootcourt.agents.prompts import load_templates
from mootcourt.agents.traits import Team
from mootcourt.envs.case import Case
from mootcourt.envs.docket import seeded_order
from mootcourt.errors import InputError, naming
from mootcourt.experiments.trials.entries import Entry
from mootcourt.experiments.trials.game import Game, balanced_pairs
from mootcourt.experiments.trials.openers import Openers
from mootcourt.experiments.trials.procedures import BOTH, modes_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import VERSUS, Spec
from mootcourt.experiments.trials.steered import check_steerable
from mootcourt.measures import COURT, GameType
from mootcourt.records import SIDES, side_of
from mootcourt.store import Reader
from mootcourt.tables import read_document
from mootcourt.text import digest, seed_of

Form = tuple[tuple[str, str], str | None]
"""The sides' workflows, and the side that opens. That is None where it is the case's own opener."""


@dataclass(frozen=True, kw_only=True)
class Study(Game[Case, Spec]):
    type: GameType = COURT
    setup: Setup
    openers: Openers

    @property
    def usual_role(self) -> str:
        return SIDES[1]

    def in_order(self, cases: Sequence[Case]) -> list[Case]:
        return seeded_order(cases, self.design.seed)

    def brief(self, side: str, case: Case) -> str:
        return case.text

    @property
    def rounds(self) -> list[int]:
        rounds = self.design.rounds
        return sorted(set(rounds)) if isinstance(rounds, list) else [rounds]

    @cached_property
    def modes(self) -> tuple[str, ...]:
        pairs = zip(*(modes_of(self.design, side) * 2 for side in SIDES), strict=False)
        return tuple(
            dict.fromkeys(first if first == second else VERSUS.join((first, second)) for first, second in pairs)
        )

    @property
    def workflows(self) -> list[tuple[str, str]]:
        keys = self.design.teams
        first, second = (sorted(set(getattr(keys, f"{side}_workflow") or [keys.workflow])) for side in SIDES)
        return list(product(first, second))

    @property
    def identity(self) -> dict[str, object]:
        """What may not change within one folder. Cases and repeats may grow, and in `run` so may the arms."""
        identity = dict(self.setup.record)
        if "vectors" in identity:
            identity["vectors"] = digest(identity["vectors"])
        for side in SIDES:
            identity[side] = ["+".join(trait.name for trait in team) for team in sorted(self.teams[side])]
        design = self.design
        mode = "both" if self.modes == BOTH else ", ".join(self.modes)
        identity |= {"mode": mode, "rounds": self.rounds, "seed": design.seed, "opponents": design.opponents}
        if self.setup.teams:
            identity["workflows"] = self.workflows
        if self.openers:
            identity["speaking_order"] = "counterbalanced"
        identity["traits"] = {trait.name: trait.text for side in SIDES for team in self.teams[side] for trait in team}
        return identity

    def vacated(self, roles: Collection[str]) -> Self:
        seats = {name: seat for name, seat in self.setup.seats.items() if side_of(name) not in (*roles, "roster")}
        if not any(seat.best_of > 1 for seat in seats.values()):
            seats.pop("preference", None)
        return replace(self, setup=replace(self.setup, seats=seats), teams=self.teams | {role: [()] for role in roles})

    def with_entries(self, entries: Mapping[str, Entry]) -> Self:
        return self._seated(entries, entries)

    def entries(self) -> dict[str, Entry]:
        entries = super().entries()
        for name, entry in entries.items():
            seated = self.with_entries({self.usual_role: entry})
            with naming(f"roster.{name}"):
                check_steerable(seated.setup, self.design, seated.teams)
        return entries

    def own_templates(self, prompts: str) -> dict[str, str]:
        checked, used = load_templates(prompts), self.setup.prompter.templates
        return {name: checked[name] for name in read_document(prompts) if name in used}

    def take_up(self, reader: Reader) -> None:
        """So that a corrected outcome has no case argued again in the other order."""
        if self.openers:
            self.openers.keep(reader.begun())

    def against(
        self, side: str, team: Team, case: Case, opponent: Team, repeat: int, tags: Mapping[str, object]
    ) -> Spec:
        """Of several modes, lengths, workflows or openers, it has those that are drawn for the case and repeat."""
        first, second = (team, opponent) if side == SIDES[0] else (opponent, team)
        is_alone = self.setup.outline.is_one_sided  # so the side must open, or it would not be heard
        forms = [(workflows, side) for workflows in self.workflows] if is_alone else self._forms
        conditions = list(product(self.rounds, self.modes, forms))
        rounds, mode, form = conditions[seed_of(self.design.seed, "form", case.id, repeat) % len(conditions)]
        return replace(next(self._trials(case, rounds, repeat, (first, second, mode), [form])), tags=tags)

    def _trials(
        self, case: Case, rounds: int, repeat: int, pairing: tuple[Team, Team, str], forms: Sequence[Form] = ()
    ) -> Iterator[Spec]:
        prosecution, defense, mode = pairing
        for workflows, opens in forms or self._forms:
            yield Spec(
                setup=self.setup,
                case=case,
                prosecution=prosecution,
                defense=defense,
                mode=mode,
                rounds=rounds,
                repeat=repeat,
                study_seed=self.design.seed,
                first=opens or self.openers.of(case),
                workflows=workflows,
            )

    def on(self, case: Case, repeat: int) -> Iterator[Spec]:
        for rounds in self.rounds:
            for pairing in self._pairings(case, rounds):
                yield from self._trials(case, rounds, repeat, pairing)

    def visible(self, side: str, case: Case, opponent: Team, repeat: int) -> tuple[str, ...]:
        """The opposing traits that an orchestrator knows when it chooses: as a captain, at its first turn."""
        if not (rules := self.setup.teams):
            return tuple(trait.name for trait in opponent)
        if rules.draft == "hidden" or side == SIDES[0]:
            return ()
        drafted = self.against(side, (), case, opponent, repeat, {}).lineups[0][: rules.picks]
        return tuple(sorted(trait.in_round(0) for own in drafted for trait in own))

    def check_planned(self, command: str, side: str) -> None:
        rules = self.setup.teams
        if side not in self.setup.outline.seats:
            raise InputError(f"In {self.setup.procedure} the {side} has no advocate. Use another procedure.")
        if side in self.setup.seats and not self.setup.takes_traits(side):
            raise InputError(f"This {command} directs the {side}'s models. Remove {side} from players and human.")
        if rules and (side in rules.captains or (rules.captains and rules.draft == "open" and side == SIDES[1])):
            raise InputError(
                f"The {side}'s teams are chosen before the game, so it can have no other captain, nor answer one in "
                "an open draft. Remove the captain, or use teams.draft=hidden."
            )

    @cached_property
    def _forms(self) -> list[Form]:
        both_open = self.design.swap or self.setup.outline.both_sides_first
        return list(product(self.workflows, SIDES if both_open else [None]))

    def __len__(self) -> int:
        sizes = [len(self.teams[side]) for side in SIDES]
        opponents = self.design.opponents
        pairings = max(sizes) * min(opponents, *sizes) if opponents else sizes[0] * sizes[1] * len(self.modes)
        return len(self.cases) * len(self.rounds) * pairings * self.design.repeats * len(self._forms)

    def __iter__(self) -> Iterator[Spec]:
        """Cases change fastest, so a run that stops early is still spread over many of them."""
        cases = self.cases_in_order
        for repeat in range(self.design.repeats):
            for start in range(0, len(cases), 64):  # in blocks, so that memory stays flat
                cells = [(case, rounds) for rounds in self.rounds for case in cases[start : start + 64]]
                for pairings in zip(*(self._pairings(*cell) for cell in cells), strict=True):
                    for (case, rounds), pairing in zip(cells, pairings, strict=True):
                        yield from self._trials(case, rounds, repeat, pairing)

    def _pairings(self, case: Case, rounds: int) -> Iterator[tuple[Team, Team, str]]:
        pools, opponents = [self.teams[side] for side in SIDES], self.design.opponents
        if not opponents:
            yield from ((p, d, mode) for p in pools[0] for d in pools[1] for mode in self.modes)
            return
        for first, second, number in balanced_pairs(pools[0], pools[1], opponents, (self.design.seed, case.id, rounds)):
            yield first, second, self.modes[number % len(self.modes)]
