"""`source=`: what a policy can learn from the trials of an earlier run, before it plays any of its own."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from mootcourt.agents import advantages
from mootcourt.agents.models.prices import Price
from mootcourt.agents.policies.base import Brief, Choice, Lesson
from mootcourt.errors import InputError
from mootcourt.experiments.learning.briefs import text_for
from mootcourt.experiments.learning.critic import Loss
from mootcourt.experiments.learning.orchestrator import Orchestrator
from mootcourt.experiments.learning.rewards import Result, leanings
from mootcourt.experiments.trials.game import Game, GameSpec, Scenario
from mootcourt.experiments.trials.stored import StoredRun, stored_runs, studies_in
from mootcourt.measures import COURT
from mootcourt.records import Cost, Episode, Spent, other_side
from mootcourt.rewards import Reward
from mootcourt.text import digest, seed_of

log = logging.getLogger("mootcourt")


class Earlier(NamedTuple):
    lessons: Sequence[Lesson] = ()
    cases: Sequence[Scenario] = ()
    """That of each lesson."""
    studied: Sequence[Scenario] = ()
    simulated: bool = False
    losses: Sequence[Loss] = ()
    """For a critic to read."""

    @property
    def fingerprint(self) -> str:
        taught = [(lesson.brief.seed, lesson.rewards) for lesson in self.lessons]
        return digest([*taught, *(episode.id for _, episode in self.losses)])


def _names(case: Any) -> set[str]:
    """Cases that share one of these count as one."""
    return {name for name in (case.group, case.text, getattr(case, "passage", "")) if name}


def _played(source: str, study: Game, barred: Sequence[Scenario]) -> Iterator[tuple[StoredRun, Episode, GameSpec]]:
    """The complete episodes, each with its run and its spec, in the order of their ids, which no scheduling changes.

    The `barred` cases, their twins, their copies and other questions on their passages are left out.
    """
    names = {name for case in barred for name in _names(case)}
    for run in stored_runs(studies_in(source, any_game=True)):
        if (run.type or COURT) != study.type:
            raise InputError(f"source={source} is of a game with other roles or measures. Name a run of this game.")
        was_steered = run.is_court and any(setup.prompter.vectors for setup in run.setups.values())
        if was_steered != bool(study.setup.prompter.vectors):
            how = "was steered" if was_steered else "was not steered"
            log.warning("source=%s %s, unlike this training, and may be a poor guide to it.", source, how)
        for episode in sorted(run.reader.episodes(steps=False), key=lambda episode: episode.id):
            if episode.status != "complete" or "transcript" in episode.spec or episode.is_baseline:
                continue
            spec = run.spec(episode, drafted=True) if run.is_court else run.game(episode)
            if not _names(spec.case) & names:
                yield run, episode, spec


def read_source(
    source: str,
    orchestrator: Orchestrator,
    reward: Reward,
    held_out: Sequence[Scenario],
    choice_in: Callable[[GameSpec, Episode], Choice | None],
) -> Earlier:
    study, side, studied, simulated = orchestrator.study, reward.side, dict[str, Scenario](), False
    prices, rival = {each.model: each.price for each in study.setup.endpoints if each.price}, study.rival_of(side)
    by_case: dict[str, Mapping[tuple[str, ...], list[Result]]] = defaultdict(lambda: defaultdict(list))
    for run, episode, spec in _played(source, study, held_out):
        if not reward.is_earned(episode) or (episode.is_trial and not episode.outcome["winner"]):
            continue
        if choice := choice_in(spec, episode):
            text, opponent = text_for(study, side, spec.case), spec.team(rival) if rival else ()
            studied[text], simulated = spec.case, simulated or run.simulated
            result = Result(choice, episode, _repriced(run.reader.usage_alone(episode.id), prices))
            by_case[text][tuple(trait.name for trait in opponent)].append(result)
    lessons = [lesson for text, groups in by_case.items() for lesson in _lessons(text, groups, reward)]
    return Earlier(lessons, [studied[lesson.brief.case] for lesson in lessons], list(studied.values()), simulated)


def read_losses(source: str, study: Game, side: str, barred: Sequence[Scenario], most: int) -> Earlier:
    """One lost trial of each case, with its speeches."""
    losses, simulated = dict[str, Loss](), False
    for run, episode, spec in _played(source, study, barred):
        case = spec.case
        if episode.outcome["winner"] == other_side(side) and case.text not in losses and len(losses) < most:
            losses[case.text], simulated = (case, next(run.reader.episodes(episode.id))), simulated or run.simulated
    if not losses:
        raise InputError(f"source={source} has no trial that the {side} lost, but on held-out cases. Name another run.")
    return Earlier(studied=[case for case, _ in losses.values()], simulated=simulated, losses=list(losses.values()))


def _lessons(text: str, groups: Mapping[tuple[str, ...], list[Result]], reward: Reward) -> list[Lesson]:
    """One for each opponent that was met on a case."""
    usual = np.mean([reward(each.episode, each.cost) for group in groups.values() for each in group])
    lessons = []
    for opponent, group in groups.items():
        rewards = tuple(reward(each.episode, each.cost) for each in group)
        found = advantages.dr_grpo(rewards) if len(group) > 1 else np.array(rewards) - usual
        if found.any():
            brief, choices = Brief(text, opponent, seed_of(text, *opponent)), tuple(each.choice for each in group)
            log_odds = leanings(reward, group)
            charges = tuple(reward.charge(each.cost) for each in group)
            lessons.append(Lesson(brief, choices, rewards, tuple(found.tolist()), len(group) > 1, log_odds, charges))
    return lessons


def _repriced(calls: Sequence[Spent], prices: Mapping[str, Price]) -> Cost:
    """At this training's prices, where it has the model."""
    usd = sum(prices[call.model].of(call.usage) if call.model in prices else call.usd or 0 for call in calls)
    return Cost(usd, sum(call.usage.tokens for call in calls))
