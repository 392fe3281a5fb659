"""`mootcourt tournament`: the entries of a roster meet on the same cases, from both sides, and are rated."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count, cycle, islice
from typing import Any

from mootcourt.errors import InputError
from mootcourt.experiments.commands.tournament.entries import Fixtures, Meeting
from mootcourt.experiments.commands.tournament.pairing import Pairing
from mootcourt.experiments.config.schema import StudyConfig, TournamentConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.jobs.resolve import game_of, seating_of, with_default_cases
from mootcourt.experiments.learning.loop import Learner, learn
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES, Episode

MANY_ENTRIES = 7
WAVES = 25
MAX_WAVE = 10_000
"""A wave's meetings are chosen one by one, before any of them is played."""


class TournamentJob(CheckedJob, Learner[GameSpec]):
    kind = "tournament"
    topics = None
    config: TournamentConfig

    def __init__(self, config: TournamentConfig) -> None:
        config = _with_defaults(config)
        game = _game(config)
        entries = game.entries()
        super().__init__(config, game.vacated(game.type.roles), "tournament")
        self._fixtures = fixtures = Fixtures(game, entries)
        self.members = {f"roster.{name}": entry.record for name, entry in entries.items()}
        self.endpoints += [
            seat.endpoint for entry in entries.values() for seat in (entry.seat, *entry.helpers.values())
        ]
        sizes, passes = [fixtures.size_of(*pair) for pair in fixtures.pairs], len(game.cases) * config.repeats
        self._meetings, self._trials_a_meeting, self.total = len(sizes) * passes, max(sizes), sum(sizes) * passes
        if config.trials:
            whole_passes, left = divmod(config.trials, sum(sizes))
            self._meetings = max(whole_passes * len(sizes) + bisect_right(list(accumulate(sizes)), left), 1)
            self.total = sum(islice(cycle(sizes), self._meetings))
        self.adaptive = bool(config.trials) and fixtures.is_zero_sum
        usual = ["length"] if isinstance(game, Study) and game.setup.outline.is_exchange else []
        self.add_checks(usual if config.checks is None else config.checks, trials=self.total)

    @property
    def _trials_with_checks(self) -> int:
        return self._trials_a_meeting * (1 + self.rehearing.rulings_a_trial)

    def _round_robin(self) -> Iterator[Meeting]:
        """Pairs change fastest, so that they share a case while it is in a cache."""
        rounds = ((case.id, repeat) for repeat in count() for case in self.study.cases_in_order)
        meetings = (Meeting(*pair, *each) for each in rounds for pair in self._fixtures.pairs)
        return islice(meetings, self._meetings)

    def _trials(self, meetings: Iterable[Meeting]) -> Iterator[GameSpec]:
        return (spec for meeting in meetings for spec in self._fixtures.trials(meeting))

    def plan(self) -> Iterator[EpisodeSpec]:
        return self.with_checks(self._trials(self._round_robin()))

    def play(self, runner: Runner) -> list[str]:
        """Only a zero-sum game has one order of the entries, whose doubts can choose the meetings."""
        config, self._runner = self.config, runner
        is_capped = config.trials or config.budget.usd is not None or config.budget.tokens is not None
        if self._fixtures.is_zero_sum and (is_capped or len(self._fixtures.entries) >= MANY_ENTRIES):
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

    def wave(self, step: int) -> list[GameSpec]:
        store = self._runner.store
        if step == 0:
            begun = {*map(self._meeting_of, store.begun()), *map(Meeting._make, store.part("choice", "wave") or ())}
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

    def _meeting_of(self, record: Mapping[str, Any]) -> Meeting:
        first, second = sorted(record[f"{role}_entry"] for role in self._fixtures.roles)
        return Meeting(first, second, record["case_id"], record["repeat"])

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        for spec, episode in played:
            if (won := self._share_of_first(episode)) is not None:
                first, second = (str(spec.tags[f"{role}_entry"]) for role in self._fixtures.roles)
                self._pairing.observe(first, second, spec.case.id, won)

    def _share_of_first(self, episode: Episode) -> float | None:
        """Its part of the measure's range or, where there is none, whether it came out ahead."""
        measure = self.study.measure(self.config.measure)
        first, second = (self.study.value(episode, role, measure.name) for role in self._fixtures.roles)
        if first is None or second is None:
            return None
        if measure.bounds and measure.span:
            return min(max((first - measure.bounds[0]) / measure.span, 0), 1)
        return 0.5 if first == second else float(first > second)


def _game(config: TournamentConfig) -> Game:
    if len(config.roster) < 2:
        raise InputError("A tournament needs two entries or more. List them, as in roster=[MODEL,MODEL].")
    if config.trials:
        config.refuse(["repeats"], "a tournament with trials=, which repeats a meeting where that tells most")
    no_teams: dict[str, Any] = {side: [] for side in SIDES if config.is_court}
    game = game_of(config.part(StudyConfig, **no_teams), planned=frozenset({"entries", "drafts"}))
    for seat in (*config.human, *config.players, *config.seats.model_dump(exclude_defaults=True)):
        if game.type.role_of(seat) in game.type.roles:
            raise InputError(f"In a tournament the entries take the seat {seat}. Give its keys under roster.NAME.")
    for role in config.lineups.keys() & set(game.type.roles):
        raise InputError(f"In a tournament the entries play the {role}. Give their traits as +roster.NAME.traits=.")
    if isinstance(game, Study) and (SIDES[0] not in game.setup.outline.seats or game.setup.outline.is_one_sided):
        raise InputError(f"In {game.setup.procedure} the two sides do not meet. Use another procedure, such as debate.")
    return game


def _with_defaults(config: TournamentConfig) -> TournamentConfig:
    """The length of a speech follows the judge, so that it stays as it is when an entry is added."""
    if not config.is_court:
        return config
    words = seating_of(config).prompter({}, speakers=["judge"]).words
    return with_default_cases(config).model_copy(update={"words": words})
