"""`mootcourt fork`: plays a stored trial on from one step, as it was and with another speech in that place."""

from collections.abc import Iterator
from dataclasses import replace

from mootcourt.envs.evidence.objections import read_decision, read_objection
from mootcourt.envs.procedure import PRESIDING
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import ForkConfig
from mootcourt.experiments.episode import Beginning
from mootcourt.experiments.jobs.source import OneTrialJob, find_trial
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import BRANCHES, ERRAND, Bill, Step, Usage, side_of
from mootcourt.store import Store, reading
from mootcourt.text import printable, trimmed


def _check_readable(speech: str, replaced: Step) -> None:
    """The env takes any other words for "no objection" or "overruled"."""
    if replaced.seat == PRESIDING and read_decision(speech) is None:
        raise InputError('That step is a decision on an objection. Give "Sustained" or "Overruled" as the speech.')
    if ", objection" in replaced.label and replaced.notes.get("private") and read_objection(speech) is None:
        raise InputError('That step is an objection. Give "No objection", or a speech such as "Objection, hearsay".')


class ForkJob(OneTrialJob):
    kind = "fork"

    def __init__(self, config: ForkConfig) -> None:
        trial = find_trial(config.source, config.trial, drafted=False)
        steps = trial.episode.steps
        spoken = [number for number, step in enumerate(steps) if side_of(step.seat) != "judge"]
        if config.step not in spoken:
            shown = f"`mootcourt show {config.source} {config.trial}` numbers them"
            raise InputError(f"step={config.step} is no speech of this trial. Choose one that is: {shown}.")
        speech = trimmed(printable(config.speech))
        if not speech:
            raise InputError("speech is empty. Give the words, or use `mootcourt explain` to leave a speech out.")
        _check_readable(speech, steps[config.step])
        super().__init__(config, trial, trial.spec.setup, step=config.step, speech=speech)
        *before, replaced = steps[: config.step + 1]
        self._versions = [(*before, replaced), (*before, replace(replaced, action=speech, notes={}))]
        self._beginning = Beginning(ERRAND + trial.episode.id, config.step + 1)
        is_last = config.step == spoken[-1] and trial.episode.status == "complete"
        self._draws = self.draws(config, only_the_judge=is_last)
        self.total = len(BRANCHES) * len(self._draws)

    def plan(self) -> Iterator[Spec]:
        """The two branches of one draw share their seeds, so that they are a matched pair."""
        spec = replace(self.trial.spec, setup=self.setup, beginning=self._beginning)
        for draw in self._draws:
            for branch, given in zip(BRANCHES, self._versions, strict=True):
                tags = {"transcript": self.trial.episode.id, "branch": branch, "draw": draw}
                yield replace(spec, given=given, tags=tags)

    def play(self, runner: Runner) -> list[str]:
        if not runner.store.lookup(self._beginning.trial):
            self._copy_beginning(runner.store)
        runner.play(self.plan())
        return []

    def _copy_beginning(self, store: Store) -> None:
        """The source paid for these replies, so here they cost nothing."""
        with reading(self.trial.folder) as reader:
            number, _ = reader.lookup(self.trial.episode.id) or (0, None)
            journal = reader.replies(number)
        copy = store.begin(self._beginning.trial, {"kind": "call", "setup": self.setup.name})
        for (step, attempt), reply in journal.items():
            if step < self._beginning.steps:
                store.add_reply(copy, step, attempt, "stored", replace(reply, usage=Usage()), Bill(0.0))
        store.commit()
