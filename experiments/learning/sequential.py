"""Plays a plan's cases look by look, and stops when every hypothesis is decided."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mootcourt.analysis.finding.hypotheses import Members, stored_plan
from mootcourt.analysis.finding.planned_tests import is_decided
from mootcourt.analysis.frames import load_trials
from mootcourt.analysis.stats.prepare import tidy
from mootcourt.analysis.stats.sequential import FIRST_LOOK, look_sizes
from mootcourt.errors import InputError
from mootcourt.experiments.learning.loop import Learner, learn
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.independence import groups_of
from mootcourt.measures import COURT
from mootcourt.records import Episode
from mootcourt.wording import counted


class Wave(NamedTuple):
    """What one look adds."""

    specs: Sequence[GameSpec]
    members: Sequence[Sequence[Members]]
    """For each hypothesis, the trials of its treatment and of its control."""


def cases_by_look(game: Game, looks: int) -> tuple[tuple[int, ...], list[list[Any]]]:
    """The independent cases that have been played at each look, and the cases that each adds. Twins go together."""
    group_of, groups = groups_of(game.cases), defaultdict(list)
    for case in sorted(game.cases, key=lambda case: case.id):
        groups[group_of[case.id]].append(case)
    if len(groups) < (least := FIRST_LOOK + looks - 1):
        fewer = " or ask for fewer looks" if len(groups) >= FIRST_LOOK else ""
        many = "generated:100" if game.type == COURT else "100"
        raise InputError(
            f"A plan with {counted(looks, 'look')} needs {least} independent cases or more, since no look comes before "
            f"{FIRST_LOOK}, and this one has {len(groups)}. Give more, as with cases={many}{fewer}."
        )
    # One case stands for its group, or the large groups would come first.
    order = [groups[group_of[case.id]] for case in game.in_order([own[0] for own in groups.values()])]
    sizes = look_sizes(len(order), looks)
    steps = zip((0, *sizes), sizes, strict=False)
    return sizes, [[case for own in order[start:end] for case in own] for start, end in steps]


class Sequential(Learner[GameSpec]):
    def __init__(self, runner: Runner, waves: Sequence[Wave]) -> None:
        self._runner, self._waves = runner, waves
        self._taken_before = len(runner.store.parts("look"))
        self._taken, self._has_ended = 0, False

    def play(self) -> int:
        """Returns how many looks it took."""
        learn(self._runner, self, self._steps())
        return self._taken

    def _steps(self) -> Iterator[int]:
        while not self._has_ended:
            self._taken += 1
            yield self._taken

    def wave(self, step: int) -> Sequence[GameSpec]:
        return self._waves[step - 1].specs

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        """The last look of an earlier start is decided again, since one of its failed trials may now have ended."""
        if step < self._taken_before:
            return
        store = self._runner.store
        look = {"look": step, "members": self._waves[step - 1].members, "is_last": False}
        store.put("look", str(step), look)
        plan = stored_plan(store)
        assert plan
        self._has_ended = step == len(self._waves) or is_decided(plan, tidy(load_trials(store.folder)))
        store.put("look", str(step), look | {"is_last": self._has_ended})
        store.commit()
