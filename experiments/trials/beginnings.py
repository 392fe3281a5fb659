"""Shared beginnings: a trial may start from another trial's first steps, whose replies are paid for and stored once.

Such a trial names the other in its `beginning`. The store then adds that trial's early replies to its journal, so
its players go through those steps as they would on a resume, and make no call.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import groupby
from typing import Any

from mootcourt.agents.plans import Plan, turn_name
from mootcourt.envs.procedure import Turn
from mootcourt.experiments.episode import Beginning
from mootcourt.experiments.trials.game import GameSpec, S
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES, other_side, side_of
from mootcourt.text import digest

TRIALS_AT_ONCE = 20_000
"""How many trials of one repeat are put in order together. It keeps memory flat on a large study."""


def screen_trials(study: Study, concurrency: int, trunks: Set[str] = frozenset()) -> Iterator[Spec]:
    """The trials of `procedure=screen`. Those that differ only in who answers share their first speech.

    Cases go in blocks as large as `concurrency`. In each, the trials that pay for a first speech come first. The rest
    follow case by case, while their common prompt is in the model's cache.
    """
    trials_a_case = len(study) // (len(study.cases) * study.design.repeats)
    size = max(min(concurrency, TRIALS_AT_ONCE // trials_a_case), 1)
    cases = study.cases_in_order
    for start in range(0, len(cases), size):
        block = replace(study, cases=cases[start : start + size])
        for _, specs in groupby(block, key=lambda spec: spec.repeat):
            yield from sharing_first_speeches(specs, trunks).values()


def sharing_first_speeches(specs: Iterable[Spec], trunks: Set[str] = frozenset()) -> Mapping[str, Spec]:
    """Each trial as it is played, under the id that it would have alone.

    `trunks` are the digests of the records of the trials that paid for a first speech in an earlier start. They keep
    that place, so that a team which is added later changes no other's trials.
    """
    families = [
        sorted(family, key=lambda spec: (digest(spec.stored) not in trunks, _answering_team(spec)))
        for family in _by_first_speech(specs)
    ]
    played = {trunk.id: trunk for trunk, *_ in families}
    for trunk, *branches in families:
        beginning = Beginning(trunk.id, _steps_before_the_answer(trunk))
        played |= {branch.id: replace(branch, beginning=beginning) for branch in branches}
    return played


def _by_first_speech(specs: Iterable[Spec]) -> list[list[Spec]]:
    families: dict[tuple[object, ...], list[Spec]] = {}
    for spec in specs:
        speakers = tuple(spec.record[f"{spec.first}_order"])
        opening = (spec.setup.name, spec.case.id, spec.repeat, spec.mode, spec.first, speakers)
        families.setdefault(opening, []).append(spec)
    return list(families.values())


def _answering_team(spec: Spec) -> list[str]:
    return spec.record[other_side(spec.first)]


def _steps_before_the_answer(spec: Spec) -> int:
    return [side_of(turn.seat) for turn in spec.turns].index(other_side(spec.first))


def sharing_beginnings(specs: Collection[GameSpec], concurrency: int) -> Mapping[str, GameSpec]:
    """Any episodes as they are played, under the ids that they would have alone.

    Those that begin as no other come first. The rest keep their order, so that a case stays in the model's cache, but
    each is put back far enough for the trial that it waits for to have ended.
    """
    screened, matches = [], defaultdict(list)
    for spec in specs:
        if isinstance(spec, Spec) and staging_of(spec.setup.procedure).shares_opening:
            screened.append(spec)
        else:
            matches[spec.setup.name, spec.case.id, spec.repeat].append(spec)
    played: dict[str, GameSpec] = {}
    for match in matches.values():
        played |= {alone.id: spec for alone, spec in zip(match, branched(match), strict=True)}
    depths = _depths(played.values())
    turns = {spec.id: depths[spec.id] and n + depths[spec.id] * concurrency for n, spec in enumerate(played.values())}
    return {**dict(sorted(played.items(), key=lambda each: turns[each[1].id])), **sharing_first_speeches(screened)}


def branched(specs: Sequence[GameSpec]) -> list[GameSpec]:
    """The trials of one match, each beginning as the earlier one with which it has the most steps in common."""
    tree: dict[object, Any] = {}
    found: dict[str, GameSpec] = {}
    for spec in specs:
        if spec.id in found or not isinstance(spec, Spec) or spec.malformed is not None or spec.setup.players:
            found.setdefault(spec.id, spec)
            continue
        steps, node, beginning = list(_steps(spec)), tree, None
        for shared, step in enumerate(steps, 1):
            if step not in node:
                break
            trunk, node = node[step]
            beginning = Beginning(trunk, shared)
        branch = found[spec.id] = replace(spec, beginning=beginning)
        for step in steps[beginning.steps if beginning else 0 :]:
            _, node = node.setdefault(step, (branch.id, {}))
    return [found[spec.id] for spec in specs]


def _steps(spec: Spec) -> Iterator[tuple[object, ...]]:
    """All that shapes each step of a trial, in so far as trials of one match can differ in it."""
    for turn in spec.turns:
        side = side_of(turn.seat)
        if turn.phase == "objection":  # a turn may be passed over after it, so steps and turns part ways
            return
        if side not in SIDES or _is_unseen_pick(spec, turn):
            yield (turn,)
            continue
        place, speaker = SIDES.index(side), spec.setup.speaker(turn, spec.plan)
        lineup = spec.lineups[place]
        team = (tuple(lineup), spec.workflows[place]) if spec.setup.teams else lineup[int(turn.seat.rpartition("_")[2])]
        plan = spec.plan if spec.plan and spec.plan.side == side else Plan(side)
        yield turn, team, speaker.best_of, dict(plan.routes).get(turn_name(turn)), plan.tactics


def _is_unseen_pick(spec: Spec, turn: Turn) -> bool:
    """A team that is given, and is hidden from the other side, shapes no reply before its own first turn."""
    rules = spec.setup.teams
    return bool(rules and turn.phase == "draft" and rules.draft == "hidden" and not rules.captains)


def trunks_first(specs: Sequence[S]) -> list[S]:
    """A trial waits for the one that it begins as. In this order, as many as can are in flight together."""
    depths = _depths(specs)
    return sorted(specs, key=lambda spec: depths[spec.id])


def _depths(specs: Iterable[GameSpec]) -> dict[str, int]:
    """By id, how many trials each has to wait for in turn."""
    depths: dict[str, int] = {}
    for spec in specs:
        depths[spec.id] = depths[spec.beginning.trial] + 1 if spec.beginning else 0
    return depths
