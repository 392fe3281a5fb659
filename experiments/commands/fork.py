"""`mootcourt fork`: plays a stored trial or game on from one step, as it was and with another speech in that place."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from mootcourt.envs.aec import GameEnv
from mootcourt.envs.checks import listed_moves
from mootcourt.envs.evidence.objections import read_decision, read_objection
from mootcourt.envs.procedure import PRESIDING
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.schema import ForkConfig
from mootcourt.experiments.episode import Beginning
from mootcourt.experiments.jobs.source import OneTrialJob, StoredTrial, find_trial
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.replay import check_asked_alike
from mootcourt.experiments.trials.rules import made, rehearse
from mootcourt.experiments.trials.text_spec import TextSpec
from mootcourt.records import BRANCHES, ERRAND, Bill, Step, Usage, side_of
from mootcourt.store import reading
from mootcourt.store_writer import Store
from mootcourt.stored_calls import COPIED, StoredCalls
from mootcourt.text import printable, trimmed


def _check_readable(speech: str, replaced: Step) -> None:
    """The env takes any other words for "no objection" or "overruled"."""
    if replaced.seat == PRESIDING and read_decision(speech) is None:
        raise InputError('That step is a decision on an objection. Give "Sustained" or "Overruled" as the speech.')
    if ", objection" in replaced.label and replaced.notes.get("private") and read_objection(speech) is None:
        raise InputError('That step is an objection. Give "No objection", or a speech such as "Objection, hearsay".')


def _playable(spec: TextSpec, trial: StoredTrial, imports: Sequence[str]) -> TextSpec:
    """A run may come from anyone, so an env that it names is imported only if asked, and must still play as it did."""
    module, is_named, _ = spec.rules.name.partition(":")
    if is_named and module not in sys.modules:
        raise InputError(f"This game's env is {spec.rules.name}. If you trust that code, add imports=[{module}].")
    rules = replace(spec.rules, imports=tuple(imports))
    with closing(made(rules)) as env:
        spec = replace(spec, rules=rules, rehearsed=rehearse(rules, env, spec.case, spec.setup.prompter.words))
    with reading(trial.folder) as reader:
        check_asked_alike(reader, [(spec, trial.episode)])
    return spec


def _check_legal(spec: TextSpec, steps: Sequence[Step]) -> None:
    with closing(spec.rules.make()) as env:
        spec.case.start(env)
        if isinstance(game := env.unwrapped, GameEnv):
            for step in steps[:-1]:
                game.step(step.action)
            if problem := game.problem_with(steps[-1].action):
                moves = listed_moves(game.observe(game.agent_selection))
                choices = f" {suggest('', moves)}" if moves else ""
                raise InputError(f"speech is no legal move at that step. {problem}{choices}")


class ForkJob(OneTrialJob):
    kind = "fork"

    def __init__(self, config: ForkConfig) -> None:
        trial = find_trial(config.source, config.trial, ruled=False)
        if "agent" in trial.episode.spec:
            raise InputError("An agent outside the run took a seat in that trial. Play it again in its env, by seed.")
        steps, is_trial = trial.episode.steps, trial.episode.is_trial
        spoken = [number for number, step in enumerate(steps) if not (is_trial and side_of(step.seat) == "judge")]
        if config.step not in spoken:
            shown = f"`mootcourt show {config.source} {config.trial}` numbers them"
            raise InputError(f"step={config.step} is no speech of this trial. Choose one that is: {shown}.")
        speech = trimmed(printable(config.speech))
        if not speech:
            raise InputError("speech is empty. Give the words, or use `mootcourt explain` to leave a speech out.")
        if is_trial:
            _check_readable(speech, steps[config.step])
        super().__init__(config, trial, trial.spec.setup, step=config.step, speech=speech)
        *before, replaced = steps[: config.step + 1]
        kept = {name: note for name, note in replaced.notes.items() if name == "binding"}
        self._versions = [(*before, replaced), (*before, replace(replaced, action=speech, notes=kept))]
        self._spec = replace(trial.spec, setup=self.setup)
        if isinstance(self._spec, TextSpec):
            self._spec = _playable(self._spec, trial, config.imports)
            _check_legal(self._spec, self._versions[1])
        self._beginning = Beginning(ERRAND + trial.episode.id, config.step + 1)
        is_last = is_trial and config.step == spoken[-1] and trial.episode.status == "complete"
        self._draws = self.draws(config, only_the_judge=is_last)
        self.total = len(BRANCHES) * len(self._draws)

    def plan(self) -> Iterator[GameSpec]:
        """The two branches of one draw share their seeds, so that they are a matched pair."""
        spec = replace(self._spec, beginning=self._beginning)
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
            journal, calls = reader.replies(number), StoredCalls(reader).as_stored(self.trial.episode.id)
        copy = store.begin(self._beginning.trial, {"kind": "call", "setup": self.setup.name})
        for (step, attempt), reply in journal.items():
            if step < self._beginning.steps:
                store.add_reply(copy, step, attempt, COPIED, replace(reply, usage=Usage()), Bill(0.0))
        for call in calls:
            if call.sent and call.step < self._beginning.steps:
                store.add_prompts([call.sent._replace(place=(copy, call.step, call.attempt), is_copy=True)])
        store.commit()
