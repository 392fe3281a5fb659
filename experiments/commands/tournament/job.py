"""`mootcourt tournament`: the entries of a roster meet on the same cases, from both sides, and are rated."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, cycle, islice
from typing import Any

from mootcourt.errors import InputError
from mootcourt.experiments.commands.tournament.entries import Fixtures, Meeting, court_of, entries_of
from mootcourt.experiments.commands.tournament.pairing import Pairing
from mootcourt.experiments.config.schema import StudyConfig, TournamentConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import resolve, seating_of, with_default_cases
from mootcourt.experiments.learning.loop import Learner, learn
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.seats import role_of
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import SIDES, Episode

MANY_ENTRIES = 7
WAVES = 25
MAX_WAVE = 10_000
"""A wave's meetings are chosen one by one, before any of them is played."""


class TournamentJob(CheckedJob, Learner[Spec]):
    kind = "tournament"
    topics = None
    config: TournamentConfig

    def __init__(self, config: TournamentConfig) -> None:
        _check_keys(config)
        config = _with_defaults(config)
        study = resolve(config.part(StudyConfig, prosecution=[], defense=[]), planned=frozenset({"entries", "drafts"}))
        court = court_of(study)
        _check_sides_meet(court)
        entries = entries_of(study)
        super().__init__(config, replace(study, setup=court), "tournament")
        self._fixtures = Fixtures(study, entries)
        self.members = {f"roster.{name}": entry.record for name, entry in entries.items()}
        self.endpoints += [
            seat.endpoint for entry in entries.values() for seat in (entry.seat, *entry.helpers.values())
        ]
        self._meetings = math.comb(len(entries), 2) * len(study.cases) * config.repeats
        if config.trials:
            self._meetings = max(config.trials // self._fixtures.trials_a_meeting, 1)
        self.adaptive = bool(config.trials)
        self.total = self._meetings * self._fixtures.trials_a_meeting
        usual = ["length"] if court.outline.is_exchange else []
        self.add_checks(usual if config.checks is None else config.checks, trials=self.total)

    @property
    def _trials_with_checks(self) -> int:
        return self._fixtures.trials_a_meeting * (1 + self.rehearing.rulings_a_trial)

    def _round_robin(self) -> Iterator[Meeting]:
        """Pairs change fastest, so that they share a case while it is in a cache."""
        for repeat in range(self.config.repeats):
            for case in self.study.cases_in_order:
                yield from (Meeting(*pair, case.id, repeat) for pair in combinations(self._fixtures.entries, 2))

    def _trials(self, meetings: Iterable[Meeting]) -> Iterator[Spec]:
        return (spec for meeting in meetings for spec in self._fixtures.trials(meeting))

    def plan(self) -> Iterator[EpisodeSpec]:
        meetings = islice(cycle(self._round_robin()), self._meetings) if self.adaptive else self._round_robin()
        return self.with_checks(self._trials(meetings))

    def play(self, runner: Runner) -> list[str]:
        config, self._runner = self.config, runner
        is_capped = config.trials or config.budget.usd is not None or config.budget.tokens is not None
        if is_capped or len(self._fixtures.entries) >= MANY_ENTRIES:
            held = self._least_certain_first()
            runner.spare((self._meetings - len(held)) * self._trials_with_checks)
            self.play_checks(runner, self._trials(held))
        else:
            runner.play(self._trials(self._round_robin()))
            self.play_checks(runner, self._trials(self._round_robin()))
        return []

    def _least_certain_first(self) -> list[Meeting]:
        config, names = self.config, list(self._fixtures.entries)
        repeats = None if config.trials else config.repeats
        self._pairing = Pairing(names, list(self._fixtures.cases), repeats, config.seed)
        self._wave_size = max(len(names), min(self._meetings // WAVES, MAX_WAVE))
        learn(self._runner, self, self._steps())
        return sorted(self._pairing.held, key=lambda meeting: (meeting.case_id, meeting))

    def _steps(self) -> Iterator[int]:
        """Step 0 takes up all that earlier starts began."""
        step = 0
        while step == 0 or len(self._pairing.held) < self._meetings:
            yield step
            step += 1

    def wave(self, step: int) -> list[Spec]:
        store = self._runner.store
        if step == 0:
            begun = {*map(_meeting_of, store.begun()), *map(Meeting._make, store.part("choice", "wave") or ())}
            meetings = sorted(filter(self._is_planned, begun))
            self._pairing.held.update(meetings)
        else:
            meetings = self._pairing.choose(min(self._wave_size, self._meetings - len(self._pairing.held)))
            store.put("choice", "wave", meetings)
        return list(self._trials(meetings))

    def _is_planned(self, meeting: Meeting) -> bool:
        has_entries = {meeting.first, meeting.second} <= self._fixtures.entries.keys()
        has_repeat = self.adaptive or meeting.repeat < self.config.repeats
        return has_entries and has_repeat and meeting.case_id in self._fixtures.cases

    def update(self, step: int, played: Sequence[tuple[Spec, Episode]]) -> None:
        for spec, episode in played:
            if (won := episode.measured(self.config.measure)) is not None:
                prosecution, defense = (str(spec.tags[f"{side}_entry"]) for side in SIDES)
                self._pairing.observe(prosecution, defense, spec.case.id, won)


def _meeting_of(record: Mapping[str, Any]) -> Meeting:
    first, second = sorted(record[f"{side}_entry"] for side in SIDES)
    return Meeting(first, second, record["case_id"], record["repeat"])


def _check_keys(config: TournamentConfig) -> None:
    if len(config.roster) < 2:
        raise InputError("A tournament needs two entries or more. List them, as in roster=[MODEL,MODEL].")
    config.refuse(["env"], "a tournament")
    if config.trials:
        config.refuse(["repeats"], "a tournament with trials=, which repeats a meeting where that tells most")
    if isinstance(config.rounds, list) or config.mode == "both":
        raise InputError("A tournament has one mode and one number of rounds. Sweep over them with -m.")
    for seat in (*config.human, *config.players, *config.seats.model_dump(exclude_defaults=True)):
        if role_of(seat) in SIDES:
            raise InputError(f"In a tournament the entries take the seat {seat}. Give its keys under roster.NAME.")


def _with_defaults(config: TournamentConfig) -> TournamentConfig:
    """The length of a speech follows the judge, so that it stays as it is when an entry is added."""
    words = seating_of(config).prompter({}, speakers=["judge"]).words
    return with_default_cases(config).model_copy(update={"words": words})


def _check_sides_meet(court: Setup) -> None:
    if SIDES[0] not in court.outline.seats or court.outline.is_one_sided:
        raise InputError(f"In {court.procedure} the two sides do not meet. Use another procedure, such as debate.")
