"""`mootcourt score`: scores the speeches of a stored run, into a folder inside it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import NO_MODEL
from mootcourt.agents.players.client import Seat
from mootcourt.agents.scorers import Checklist, Function, load_scorer
from mootcourt.analysis.frames import is_own_column
from mootcourt.analysis.stored_scores import name_in_sweep, scores_folder
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import RunOptions
from mootcourt.experiments.config.schema import ScoreConfig
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.resolve import prepare_workers, seating_of
from mootcourt.experiments.jobs.source import reachable, with_stored_models
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.scoring import Scoring, scoring_setup, speeches_in, version_of
from mootcourt.experiments.trials.stored import StoredRun, check_urls_given, stored_runs, studies_in
from mootcourt.measures import COURT
from mootcourt.records import Episode
from mootcourt.store import run_folder
from mootcourt.tables import user_path
from mootcourt.text import seed_of
from mootcourt.wording import agreeing

FOR_ANY_GAME = ["in_character"]


class ScoreJob(Job):
    kind = "score"
    topics = ("scores",)
    unit = "scores"
    accumulates = True

    def __init__(self, config: ScoreConfig) -> None:
        prepare_workers(config)
        self._folders = studies_in(config.source, any_game=True)
        self._is_court = all(run.is_court for run in stored_runs(self._folders))
        are_usual = self._is_court or "scorers" in config.model_fields_set
        self._scorers = _scorers(config.scorers if are_usual else FOR_ANY_GAME, self._is_court)
        given = user_path(config.source)
        self._source = run_folder(given)
        config, seat = self._seat(config)
        super().__init__(config, scoring_setup(seat, config.prompts, config.asks))
        self.running = config.part(RunOptions, out=str(scores_folder(self._source)))
        self.identity = {"command": self.kind}
        self._chosen = self._sample(config.limit, config.seed)
        self.total = sum(1 for _ in self._sampled())
        if not self.total:
            raise InputError(
                f"{config.source} has no speech that these scorers apply to. Choose another run or scorer."
            )
        self._try_functions()

    @property
    def reported(self) -> Path:
        return self._source

    def _seat(self, config: ScoreConfig) -> tuple[ScoreConfig, Seat]:
        """The model that answers checklists: `model`, or else that of the run's judge, or of all its seats."""
        if not any(isinstance(scorer, Checklist) for scorer in self._scorers):
            return config, Seat(Endpoint(NO_MODEL, "functions", price=FREE), max_tokens=0)
        setups = [(run.reader.folder, setup) for run in stored_runs(self._folders) for setup in run.setups.values()]
        if not setups:
            raise InputError(f"{config.source} has no trial yet. Resume that run first.")
        folder, setup = setups[0]
        sitting = {name: seat for name, seat in setup.seats.items() if self._may_score(name, seat)}
        seats = [(name, seat) for _, each in setups for name, seat in each.seats.items()]
        models = {seat.endpoint.model for name, seat in seats if self._may_score(name, seat)}
        if config.model:
            seat = seating_of(config).named_seat("judge", "judge", setup.prompter)
        elif len(models) != 1 or not sitting:
            raise InputError("A checklist needs a model, and this run was not judged by a single one. Give model=.")
        else:
            name = min(sitting)
            bench = replace(setup, seats={name: sitting[name]})
            stored = with_stored_models(config, folder, bench)
            config, extra = config.with_keys_of(stored), reachable(stored, bench, name).extra
            seat = replace(seating_of(stored).named_seat(name, "judge", setup.prompter), extra=extra)
            check_urls_given(self._folders, [seat.endpoint])
        if seat.endpoint.kind == "simulated" and not all(run.simulated for run in stored_runs(self._folders)):
            raise InputError("model=sim would put simulated scores on real speeches. Name a real model.")
        return config, seat.unfitted

    def _may_score(self, name: str, seat: Seat) -> bool:
        return (name == "judge" or not self._is_court) and seat.endpoint.kind not in ("human", "none")

    def _sample(self, limit: int | None, seed: int) -> set[str] | None:
        if limit is None:
            return None
        ids = {scoring.trial for scoring in self._every_scoring()}
        return set(sorted(ids, key=lambda name: seed_of(seed, name))[:limit])

    def _try_functions(self) -> None:
        """A function's first mistake is reported before any checklist is paid for."""
        speech = next(self._sampled()).speech
        for scorer in [each for each in self._scorers if isinstance(each, Function)]:
            try:
                scorer.score(speech)
            except Exception as error:
                problem = f"{type(error).__name__}: {error}"
                raise InputError(f"scorers: {scorer.reference} failed on a speech ({problem}). Correct it.") from None

    def plan(self) -> Iterator[Scoring]:
        """Each knows which of its prompts came earlier, so that an estimate counts them once."""
        seen: set[str] = set()
        for scoring in self._sampled():
            prompts = scoring.prompts().keys()
            yield replace(scoring, asked_elsewhere=frozenset(seen.intersection(prompts)))
            seen.update(prompts)

    def _sampled(self) -> Iterator[Scoring]:
        return (each for each in self._every_scoring() if self._chosen is None or each.trial in self._chosen)

    def _every_scoring(self) -> Iterator[Scoring]:
        for run in stored_runs(self._folders):
            job = name_in_sweep(run.reader.folder)
            for episode in run.reader.episodes():
                if episode.status != "failed" and not episode.is_baseline:
                    yield from self._scorings(run, job, episode)

    def _scorings(self, run: StoredRun, job: str, episode: Episode) -> Iterator[Scoring]:
        for number, speech in speeches_in(episode, run.case_of(episode), run.traits, run.type or COURT):
            for scorer in self._scorers:
                if isinstance(scorer, Function) or scorer.about(speech):
                    yield Scoring(self.setup, scorer, speech, job, episode.id, number)

    def play(self, runner: Runner) -> list[str]:
        versions = {scorer.name: version_of(scorer, self.setup) for scorer in self._scorers}
        shown = versions | (runner.store.part("meta", "scorers") or {})
        runner.store.put("meta", "scorers", shown)

        def show_version(scoring: Scoring, episode: Episode) -> None:
            """Only once it has a score, so that a mistyped model does not hide the scores of the last one."""
            name = scoring.scorer.name
            if episode.status == "complete" and shown[name] != versions[name]:
                shown[name] = versions[name]
                runner.store.put("meta", "scorers", shown)

        runner.note_answers(each for each in self._every_scoring() if isinstance(each.scorer, Checklist))
        runner.play(self.plan(), show_version)
        if runner.gate.stopped:
            return []
        columns = agreeing(len(versions), "column")
        return [f"The run's trials and speeches now have the {columns} {', '.join(versions)}."]


def _scorers(names: list[str], is_court: bool) -> list[Checklist | Function]:
    scorers = [load_scorer(name) for name in dict.fromkeys(names)]
    for name, count in Counter(scorer.name for scorer in scorers).items():
        if count > 1 or is_own_column(name):
            raise InputError(f"scorers: the column {name!r} is taken. Rename the function or the file.")
    for scorer in () if is_court else scorers:
        if isinstance(scorer, Checklist) and scorer.needs_verdicts:
            raise InputError(f"scorers: {scorer.name} asks about a verdict, and this game has none. Remove it.")
    return scorers
