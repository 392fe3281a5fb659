"""`mootcourt explain`: has the judge rule on a stored trial again, with each speech and item of evidence left out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import ExplainConfig
from mootcourt.experiments.jobs.source import OneTrialJob, find_trial
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import fully_argued, scripted, scripted_steps
from mootcourt.records import NOTHING, Episode, side_of
from mootcourt.stored_cases import THE_PASSAGE

SILENCE = "(Says nothing.)"
"""Stands in for a speech that is left out, so that the other speeches keep their turns."""
PREVIEW_CHARS = 2000


class Omission(NamedTuple):
    spec: Spec
    name: str
    text: str = ""
    side: str = ""


def _without_evidence(whole: Spec) -> Iterator[Omission]:
    """`CaseFiles` reads these names, to show the case without the item."""
    case = whole.case
    for number, item in enumerate(case.evidence):
        rest = replace(case, evidence=case.evidence[:number] + case.evidence[number + 1 :])
        yield Omission(replace(whole, case=rest), f"Evidence {number + 1}", item)
    for number, exhibit in enumerate(case.exhibits):
        rest = replace(case, exhibits=case.exhibits[:number] + case.exhibits[number + 1 :])
        yield Omission(replace(whole, case=rest), f"Exhibit {number + 1}: {exhibit.name}", exhibit.text)
    if case.passage and "passage" in whole.setup.outline.seats["judge"]:
        yield Omission(replace(whole, case=replace(case, passage="")), THE_PASSAGE, case.passage)


def _without_speeches(whole: Spec, episode: Episode) -> Iterator[Omission]:
    """Only those that the judge heard."""
    assert whole.script
    moves_made = Counter[str]()
    for number in scripted_steps(episode):
        step = episode.steps[number]
        role = side_of(step.seat)
        moves = list(whole.script[role])
        moves[moves_made[role]] = SILENCE
        moves_made[role] += 1
        if not (step.notes.get("private") or step.notes.get("struck")):
            silenced = replace(whole, script={**whole.script, role: tuple(moves)})
            yield Omission(silenced, f"Step {number}: {step.label}", step.action, role)


class ExplainJob(OneTrialJob):
    kind = "explain"

    def __init__(self, config: ExplainConfig) -> None:
        trial = find_trial(config.source, config.trial, ruled=True)
        assert isinstance(trial.spec, Spec)
        if not fully_argued(trial.episode):
            raise InputError(f"The trial {config.trial} ended before its ruling. Choose a complete one.")
        super().__init__(config, trial, trial.spec.setup.judged_by())
        whole = scripted(replace(trial.spec, setup=cast(Setup, self.setup)), trial.episode)
        self._omissions = [
            Omission(whole, NOTHING),
            *_without_evidence(whole),
            *_without_speeches(whole, trial.episode),
        ]
        if len(self._omissions) == 1:
            raise InputError(f"The judge of {config.trial} heard no speech and no evidence. Choose another trial.")
        self._draws = self.draws(config, only_the_judge=True)
        self.total = len(self._omissions) * len(self._draws)

    def plan(self) -> Iterator[Spec]:
        """The latest omission shares the longest start with the whole record, so it goes while that is in a cache."""
        whole, *others = enumerate(self._omissions)
        for draw in self._draws:
            for place, (spec, name, text, side) in (whole, *reversed(others)):
                item = {"left_out": name, "left_out_text": text[:PREVIEW_CHARS], "left_out_side": side, "place": place}
                yield replace(spec, tags={**spec.tags, **item, "draw": draw})
