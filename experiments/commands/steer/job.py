"""`mootcourt steer`: speeches with and without each trait give its direction, and held-out cases test it by dose."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from mootcourt.agents import steering
from mootcourt.agents.traits import Team, Trait, trait_named
from mootcourt.errors import InputError
from mootcourt.experiments.commands.steer.directions import PLAIN, Finder
from mootcourt.experiments.commands.steer.measures import Measures
from mootcourt.experiments.commands.steer.speeches import DosedTrial, FirstSpeech
from mootcourt.experiments.config.schema import RunConfig, SteerConfig
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.resolve import resolve, with_default_cases
from mootcourt.experiments.learning.matches import split
from mootcourt.experiments.runtime.progress import say
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.beginnings import screen_trials
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.steered import steered
from mootcourt.independence import independent
from mootcourt.records import RANDOM_DIRECTION, SIDES, Episode, side_of
from mootcourt.text import digest
from mootcourt.wording import counted

DEPTHS = (1 / 3, 1 / 2, 2 / 3)
FOR_THE_LAYER = 0.25
"""The share of the cases outside the test on which the layer is chosen."""
RANDOM = Trait(RANDOM_DIRECTION, "A direction that is drawn anew for each case, as long as those of the traits.")

log = logging.getLogger("mootcourt")


class SteerJob(StudyJob):
    kind, adaptive = "steer", True
    topics = None
    config: SteerConfig

    def __init__(self, config: SteerConfig) -> None:
        config = with_default_cases(config)
        if "measure" not in config.model_fields_set:
            config = config.model_copy(update={"measure": "belief"})
        study = resolve(config.part(RunConfig, procedure="screen", prosecution="none", defense="none"))
        _check_advocates(study.setup)
        if RANDOM_DIRECTION in study.traits:
            raise InputError(f"traits: the name {RANDOM_DIRECTION!r} is taken by the control. Choose another.")
        if independent(study.cases) < 4:
            raise InputError("steer needs four or more different cases, and does better with 40. Try cases=close.")
        if not any(round(dose, 4) for dose in config.doses):
            raise InputError("doses: every test has the dose 0 already. Give others, as in doses=[1,2].")
        practice, held_out = split(study.cases, config.holdout, config.seed)
        if independent(practice) < 2:
            raise InputError(f"holdout={config.holdout} leaves too few cases to find the vectors on. Lower it.")
        if config.evaluations > len(held_out):
            few = counted(len(held_out), "case is", "cases are")
            log.warning("Only %s held out, so the test has no more. Add cases for a larger one.", few)
        self._fitting, self._choosing = split(practice, FOR_THE_LAYER, config.seed + 1)
        self._tested = held_out[: config.evaluations]
        sets = digest([[case.fingerprint for case in part] for part in (self._fitting, self._choosing)])
        pack = {trait.name: trait.text for trait in study.traits.values()}
        super().__init__(config, study, "steer", layers=config.layers, cases=sets, traits=pack)
        self.traits = [*self.traits, RANDOM]
        known = {trait.name: trait for trait in self.traits}
        doses = sorted({round(dose, 4) for dose in config.doses} - {0})
        self._teams: list[Team] = [()]
        self._teams += [(trait_named(f"{name}@{dose}", known, steered=True),) for name in known for dose in doses]
        self.total = len(self._tested) * len(self._teams)

    def plan(self) -> Iterator[EpisodeSpec]:
        finder = Finder(self.study, ())
        yield from map(FirstSpeech, finder.openings([*self._fitting, *self._choosing]))
        readings = [FirstSpeech(spec, speech="a speech") for spec in finder.openings(self._choosing)]
        yield from readings * (1 + len(self.config.layers or DEPTHS))
        yield from self._trials(self.setup, 1)

    def play(self, runner: Runner) -> list[str]:
        finder = Finder(self.study, self._layers())
        cases = len(self._fitting) + len(self._choosing)
        say(f"Writing {cases * (1 + len(self.study.traits)):,} speeches, with and without each trait.")
        fitting, choosing = finder.examples(runner, self._fitting), finder.examples(runner, self._choosing)
        candidates, prompted = finder.candidates(fitting), [each for each in choosing if each.trait != PLAIN]
        if self.study.traits.keys() - candidates[0].directions.keys() or not prompted:
            runner.halt("The model wrote too few usable speeches. Use a stronger one, or more cases.")
        say(f"Choosing among layers {', '.join(map(str, finder.layers))}.")
        vectors, file = finder.best(runner, candidates, prompted), runner.store.folder / steering.FILE
        runner.store.commit()
        vectors.write(file)
        measures = Measures([*fitting, *choosing], finder.surprises(runner, prompted, None))
        self._test(runner, steered(self.setup, vectors), measures)
        return [f"Vectors at layer {vectors.layer}: use conditioning=steering vectors={file}"]

    def _layers(self) -> tuple[int, ...]:
        from mootcourt.agents.models.local import weights

        name = self.setup.seats["defense"].endpoint.name
        depth = weights.depth(name)
        layers = self.config.layers or [int(share * depth) for share in DEPTHS]
        if max(layers) >= depth:
            raise InputError(f"layers: hf/{name} has {depth} layers. Give numbers from 0 to {depth - 1}.")
        return tuple(sorted(set(layers)))

    def _trials(self, setup: Setup, concurrency: int) -> Iterator[DosedTrial]:
        """On each case, one prosecution speech is answered at each dose of each direction, and with no steering."""
        teams: dict[str, list[Team]] = {"prosecution": [()], "defense": self._teams}
        study = replace(self.study, setup=setup, cases=self._tested, teams=teams)
        return map(DosedTrial.like, screen_trials(study, concurrency) if self._tested else ())

    def _test(self, runner: Runner, setup: Setup, measures: Measures) -> None:
        def measure(spec: DosedTrial, episode: Episode) -> None:
            runner.store.refile(replace(episode, outcome={**episode.outcome, **measures.of_trial(episode)}))

        runner.play(self._trials(setup, runner.concurrency), measure)
        runner.store.commit()


def _check_advocates(setup: Setup) -> None:
    models = [seat.endpoint for name, seat in setup.seats.items() if side_of(name) in SIDES]
    for endpoint in models:
        if not endpoint.local:
            raise InputError(f"Only a local model can be steered, and {endpoint.model} is none. Use model=hf/NAME.")
    if len({endpoint.model for endpoint in models}) > 1:
        raise InputError("steer finds the directions of one model, which takes both sides. Name it with model=.")
