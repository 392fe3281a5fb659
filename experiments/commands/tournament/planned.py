"""`mootcourt tournament hypotheses=...`: each arm is an entry, and the claim is that it wins their meetings."""

from collections.abc import Mapping
from typing import Any

from mootcourt.analysis.finding.hypotheses import ARMS, CORRECT, flat
from mootcourt.errors import InputError
from mootcourt.experiments.commands.tournament.entries import Meeting
from mootcourt.experiments.commands.tournament.job import TournamentJob
from mootcourt.experiments.config.schema import TournamentConfig
from mootcourt.experiments.jobs.planned import PlannedJob, check_planned_size
from mootcourt.experiments.learning.sequential import Wave
from mootcourt.experiments.trials.game import GameSpec


class PlannedTournamentJob(PlannedJob, TournamentJob):
    """Every pair meets on each case, until the planned pairs are decided."""

    def __init__(self, config: TournamentConfig) -> None:
        if config.trials:
            raise InputError("trials= picks meetings by their results, which a plan cannot do. Remove it.")
        super().__init__(config)
        check_planned_size(self.total // (1 + self.rehearing.rulings_a_trial))
        self._pairs, tests = [], []
        for number, hypothesis in enumerate(config.hypotheses, 1):
            name = f"Hypothesis {number}"
            treated, control = (_entry(config, getattr(hypothesis, arm), f"{name}, {arm}") for arm in ARMS)
            if treated == control:
                raise InputError(f"{name} sets {treated} against itself. Name two entries.")
            hypothesis.check_in(self.study.type)
            measure = self.study.measure(hypothesis.measure or config.measure)
            if hypothesis.side or measure.joint or (config.is_court and measure.name == CORRECT):
                raise InputError(
                    f"{name}: entries take both sides of each case. Use a side's own measure, and no side."
                )
            hypothesis.refuse(["statistic"] * (hypothesis.statistic != "mean"), "a tournament", "hypotheses.")
            self._pairs.append((treated, control))
            tests.append({"measure": measure.name, "side": None, **hypothesis.rule})
        self.fix_plan(config, tests, self._wave_of, courts={})

    def _wave_of(self, cases: list[Any]) -> Wave:
        pairs, repeats = self._fixtures.pairs, range(self.config.repeats)
        specs = list(self._trials(Meeting(*pair, case.id, n) for case in cases for n in repeats for pair in pairs))
        return Wave(specs, [[self._against(a, b, specs), self._against(b, a, specs)] for a, b in self._pairs])

    def _against(self, entry: str, opponent: str, specs: list[GameSpec]) -> dict[str, list[str]]:
        """By the role that the entry takes, its trials against the opponent."""
        found, roles = {}, self._fixtures.roles
        for role in roles:
            seating = {f"{each}_entry": entry if each == role else opponent for each in roles}
            found[role] = sorted(spec.id for spec in specs if seating.items() <= spec.tags.items())
        return found


def _entry(config: TournamentConfig, arm: Mapping[str, Any], name: str) -> str:
    """An arm is an entry's name, or keys that only one entry has."""
    wanted = dict(flat(arm))
    found = []
    for entry, keys in config.roster.items():
        own = dict(flat(keys.model_dump(exclude_unset=True))) | {"entry": entry}
        if all(own.get(key) == value for key, value in wanted.items()):
            found.append(entry)
    if len(found) != 1:
        raise InputError(f"{name} is no one entry of the roster. Name one of these: {', '.join(config.roster)}.")
    return found[0]


def tournament_job(config: TournamentConfig) -> TournamentJob:
    return PlannedTournamentJob(config) if config.hypotheses else TournamentJob(config)
