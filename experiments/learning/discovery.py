"""How traits are discovered. The waves scout the given teams, race written traits, and select among them.

Nothing is saved on the way. A resume finds it all again, from the writer's stored replies and the trials.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np

from mootcourt.agents.policies.base import Choice, Names
from mootcourt.agents.traits import Team, Trait
from mootcourt.experiments.learning.briefs import Match, brief_of, text_for
from mootcourt.experiments.learning.policy_learner import Group, PolicyLearner
from mootcourt.experiments.learning.race import Race, halving
from mootcourt.experiments.learning.rewards import Result
from mootcourt.experiments.learning.vetting import Vetting
from mootcourt.experiments.learning.writer import Commission, Contrast, Played, Writer
from mootcourt.experiments.trials.beginnings import branched
from mootcourt.experiments.trials.game import GameSpec, Scenario
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import Episode
from mootcourt.text import seed_of

SCOUT, HEAT, FINAL, SELECTION = "scout", "heat", "final", "selection"
HEAT_MATCHES, FINAL_MATCHES = 5, 10
SELECTION_SHARE = 1 / 3
CONTRASTS_READ = SPEECHES_SHOWN = 2
CLEAREST = 8
"""The writer reads matches that are drawn from this many, in which the teams fared most differently."""
NO_TRAIT: Team = ()


class Round(NamedTuple):
    kind: str
    teams: int
    """The most that play, beside the one with no trait."""
    matches: range

    @property
    def trials(self) -> int:
        return (self.teams + 1) * len(self.matches)


def _generation(number: int, group: int) -> Iterator[Round]:
    """Each generation's heat has other matches, so that no few cases decide which traits go on."""
    start = number * HEAT_MATCHES
    yield Round(HEAT, group, range(start, start + HEAT_MATCHES))
    yield Round(FINAL, group // 2, range(start + HEAT_MATCHES, start + HEAT_MATCHES + FINAL_MATCHES))


def fewest_trials(group: int) -> int:
    return round(sum(each.trials for each in _generation(0, group)) / (1 - SELECTION_SHARE))


def rounds_of(given: int, scouting: int, trials: int, group: int) -> list[Round]:
    """`given` is the number of fixed teams. What the generations leave of the trials goes to the selection."""
    rounds = [each for number in range(trials // fewest_trials(group)) for each in _generation(number, group)]
    matches = (trials - sum(each.trials for each in rounds)) // (group // 2 + 1)
    scouts = [Round(SCOUT, *each) for each in halving(given, scouting)]
    return [*scouts, *rounds, Round(SELECTION, group // 2, range(matches))]


@dataclass
class Candidate:
    trait: Trait
    generation: int
    revises: str
    status: str = "raced"
    """Or `kept`, or the check that rejected it: `orders`, `length` or `invention`."""
    speeches: Sequence[str] = ()
    """A finalist's moves in its first matches of the selection."""


def names_of(team: Team) -> Names:
    return tuple(trait.name for trait in team)


@dataclass(kw_only=True)
class DiscoveryLearner(PolicyLearner):
    """Its `cases` are those of the discovery. The writer reads no other."""

    rounds: Sequence[Round]
    given: Sequence[Team]
    selection: Sequence[Scenario]
    writer: Writer
    vetting: Vetting | None
    candidates: dict[Team, Candidate] = field(default_factory=dict)
    _races: dict[bool, Race] = field(default_factory=lambda: defaultdict(Race))
    _trials: dict[tuple[bool, int], dict[Team, GameSpec]] = field(default_factory=lambda: defaultdict(dict))
    """By whether they are the selection's, and by match."""
    _matches_met: dict[tuple[bool, int], Match] = field(default_factory=dict)
    _episodes: dict[str, Episode] = field(default_factory=dict)
    _scouted: Sequence[Team] = ()
    _finalists: Sequence[Team] = ()

    @property
    def steps(self) -> range:
        return range(len(self.rounds))

    def trials_after(self, step: int) -> int:
        return sum(each.trials for each in self.rounds[: step + 1] if each.kind != SCOUT)

    @property
    def _race(self) -> Race:
        return self._races[False]

    @cached_property
    def best_fixed(self) -> Team:
        return self._race.ranked(self._scouted)[0]

    @property
    def best_single(self) -> Team:
        """Of the traits that were kept, or no trait if none was."""
        return next(iter(self._races[True].ranked(self._kept)), NO_TRAIT)

    @property
    def _kept(self) -> list[Team]:
        return [team for team in self._finalists if self.candidates[team].status == "kept"]

    def wave(self, step: int) -> list[GameSpec]:
        round_ = self.rounds[step]
        is_selection = round_.kind == SELECTION
        stage = round_.kind if round_.kind in (SCOUT, SELECTION) else "train"
        teams, cases = self._entrants(step), self.selection if is_selection else self.cases
        matches = self.schedule.matches(self.runner, SELECTION if is_selection else "train", cases, round_.matches)
        self.groups = [self._group(match, teams, is_selection, stage=stage, wave=step) for match in matches]
        specs = [spec for group in self.groups for spec in group.specs]
        self.runner.spare(round_.trials - len(specs))
        return sorted(specs, key=lambda spec: bool(spec.beginning))

    def _entrants(self, step: int) -> Sequence[Team]:
        kind, count, _ = self.rounds[step]
        if kind == SCOUT:
            self._scouted = self._race.ranked(self._scouted or self.given)[:count]
            return self._scouted
        if kind == HEAT:
            return self._written(step, count)
        if kind == FINAL:
            return self._race.ranked(list(self.candidates))[:count]
        self._finalists = self._varied(count)
        return self._finalists

    def _varied(self, count: int) -> list[Team]:
        """Among the candidates that have got through a heat."""
        proven = [team for team in self.candidates if len(self._race.rewards.get(team, ())) > HEAT_MATCHES]
        return self._race.varied(proven, count)

    def _group(self, match: Match, teams: Sequence[Team], is_selection: bool, **tags: object) -> Group:
        """The trials that this match still lacks. Each begins as the one with no trait, whenever that was played."""
        orchestrator, met = self.orchestrator, self._trials[is_selection, match.number]
        self._matches_met[is_selection, match.number] = match
        new = [team for team in dict.fromkeys((NO_TRAIT, *teams)) if team not in met]
        choices = [Choice(names_of(team)) for team in new]
        specs = [orchestrator.spec(self.runner, match, each, **tags, match=match.number, drawn=1) for each in choices]
        trunk = [met[NO_TRAIT]] if met else []
        specs = [branched([*(trunk or specs[:1]), spec])[-1] for spec in specs]
        met.update(zip(new, specs, strict=True))
        return Group(match, brief_of(orchestrator.study, orchestrator.side, match), choices, specs)

    def _written(self, step: int, count: int) -> list[Team]:
        """Half of a generation revises a varied set of the earlier ones. Two commissions read the same matches."""
        parents, seed = self._varied(count // 2), seed_of(self.orchestrator.setting.seed, step)
        wanted = []
        for place in range(count):
            parent = parents[place] if place < len(parents) else None
            read = self._contrasts(parent, seed_of(seed, place if parent else place // 2))
            wanted.append(Commission(read, parent[0] if parent else None, seed_of(seed, "trait", place)))
        known = self.orchestrator.setting.traits
        generation = sum(each.kind == HEAT for each in self.rounds[: step + 1])
        new = {}
        for commission, trait in zip(wanted, self.writer.write(self.runner, wanted, list(known.values())), strict=True):
            if trait:
                new[trait,] = Candidate(trait, generation, commission.parent.name if commission.parent else "")
        if not (new or self.candidates):
            self.runner.halt(
                "The writer wrote no usable trait. Its replies were refused, cut off, too long, or held a case's "
                "facts. In a new folder, try another learner.model or a higher learner.max_tokens."
            )
        self.candidates |= new
        traits = {**known, **{trait.name: trait for (trait,) in new}}
        self.orchestrator.start_anew(replace(self.orchestrator.setting, traits=traits))
        return list(new)

    def _contrasts(self, parent: Team | None, seed: int) -> list[Contrast]:
        """A match's best trial beside its worst. For a revision, one of the two is the parent's."""
        study, side, found = self.orchestrator.study, self.orchestrator.side, []
        for (is_selection, number), match in self._matches_met.items():
            played = [] if is_selection else sorted(self._played(number), key=lambda each: -each.reward)
            own = [each for each in played if each.team == parent]
            if len(played) > 1 and (own or not parent):
                worse = own[0] if own and own[0] is not played[0] else played[-1]
                found.append(Contrast(text_for(study, side, match.case), played[0], worse))
        found = sorted(found, key=lambda each: each.worse.reward - each.better.reward)[:CLEAREST]
        return [found[place] for place in np.random.default_rng(seed).permutation(len(found))[:CONTRASTS_READ]]

    def _played(self, number: int) -> Iterator[Played]:
        for team, spec in self._trials[False, number].items():
            if (reward := self._race.rewards.get(team, {}).get(number)) is not None:
                yield Played(team, self._episodes[spec.id], reward)

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        is_selection, reward = self.rounds[step].kind == SELECTION, self.grader.reward
        self._episodes |= {spec.id: episode for spec, episode in played}
        for spec, episode in played:
            if reward.is_earned(episode):
                earned = reward(episode, self.runner.store.cost_alone(spec.id))
                self._races[is_selection].rewards[spec.team(reward.side)][spec.record["match"]] = earned
        if is_selection:
            for team in self._finalists:
                self.candidates[team].status = self._fault_of(team) or "kept"
                self.candidates[team].speeches = [self._moves(team, number) for number in range(SPEECHES_SHOWN)]
            self._fit_policy()

    def _moves(self, team: Team, number: int) -> str:
        spec = self._trials[True, number].get(team)
        steps = self._episodes[spec.id].steps if spec else ()
        role_of, side = self.orchestrator.study.type.role_of, self.orchestrator.side
        return "\n".join(step.action for step in steps if role_of(step.seat) == side and not step.notes.get("private"))

    def _fault_of(self, team: Team) -> str:
        if not self.vetting:
            return ""
        rewards, pairs = self._races[True].rewards, []
        for number in sorted(rewards[team].keys() & rewards[NO_TRAIT].keys()):
            own, plain = (cast(Spec, self._trials[True, number][each]) for each in (team, NO_TRAIT))
            pairs.append(((own, self._episodes[own.id]), (plain, self._episodes[plain.id])))
        return self.vetting.fault(self.runner, pairs)

    def _fit_policy(self) -> None:
        """It chooses a kept trait or none. It learns from the selection alone, since the race flatters them."""
        orchestrator, teams = self.orchestrator, [NO_TRAIT, *self._kept]
        traits = orchestrator.study.traits | {trait.name: trait for (trait,) in self._kept}
        orchestrator.start_anew(replace(orchestrator.setting, traits=traits, teams=list(map(names_of, teams))))
        lessons = []
        for group in self.groups:
            specs, cost = self._trials[True, group.match.number], self.runner.store.cost_alone
            ids = [specs[team].id for team in teams]
            results = map(Result, map(Choice, map(names_of, teams)), map(self._episodes.get, ids), map(cost, ids))
            lessons.append(self.grader.lesson(group.brief, list(results)))
        if self._kept:
            orchestrator.policy().update([lesson for lesson in lessons if lesson])

    def save(self, step: int) -> None:
        written = [asdict(each) for each in self.candidates.values()]
        self.runner.store.put("meta", "discovery", written)
        if self.on_step and step == self.steps[-1]:
            self.on_step(self, step)
