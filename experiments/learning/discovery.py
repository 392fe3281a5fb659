"""How traits are discovered. The waves scout the given teams, race written traits, and select among them.

Nothing is saved on the way. A resume finds it all again, from the writer's stored replies and the trials.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import cycle, islice, zip_longest
from typing import cast

import numpy as np

from mootcourt.agents.policies.base import Choice, Names
from mootcourt.agents.traits import Team, Trait
from mootcourt.experiments.learning.briefs import Match, brief_of, text_for
from mootcourt.experiments.learning.invention import Heard
from mootcourt.experiments.learning.policy_learner import Group, PolicyLearner
from mootcourt.experiments.learning.race import FINAL, HEAT, SCOUT, SELECTION, Race, Round
from mootcourt.experiments.learning.rewards import Result
from mootcourt.experiments.learning.vetting import Vetting
from mootcourt.experiments.learning.writer import Commission, Contrast, Played, Writer
from mootcourt.experiments.trials.beginnings import branched
from mootcourt.experiments.trials.game import GameSpec, Scenario
from mootcourt.experiments.trials.spec import Spec
from mootcourt.measures import COURT
from mootcourt.records import Episode
from mootcourt.stored_calls import StoredCalls, seat_at
from mootcourt.text import seed_of

KEPT = "kept"
SHOWN = 2
CONTRASTS_READ, CLEAREST = 3, 6
"""The writer reads a few matches, drawn from those in which the teams fared most differently."""
NO_TRAIT: Team = ()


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


@dataclass(eq=False)
class Meeting:
    """A match, with the trial of each team that has played it."""

    match: Match
    specs: dict[Team, GameSpec] = field(default_factory=dict)
    episodes: dict[Team, Episode] = field(default_factory=dict)


@dataclass(kw_only=True)
class DiscoveryLearner(PolicyLearner):
    """Its `cases` are those of the discovery. The writer reads no other."""

    rounds: Sequence[Round]
    given: Sequence[Team]
    selection: Sequence[Scenario]
    writer: Writer
    vetting: Vetting | None
    turn: int
    """Its place among the trainings of a run with folds."""
    candidates: dict[Team, Candidate] = field(default_factory=dict)
    best_fixed: Team = NO_TRAIT
    _race: Race = field(default_factory=Race)
    _meetings: dict[tuple[bool, int], Meeting] = field(default_factory=dict)
    _open: Sequence[Meeting] = ()
    _entrants: Sequence[Team] = ()

    @property
    def steps(self) -> range:
        return range(len(self.rounds))

    def trials_after(self, step: int) -> int:
        return sum(each.trials for each in self.rounds[: step + 1] if each.kind != SCOUT)

    @property
    def kept(self) -> list[Team]:
        """The best first."""
        return self._race.ranked([team for team, each in self.candidates.items() if each.status == KEPT])

    def wave(self, step: int) -> list[GameSpec]:
        round_ = self.rounds[step]
        is_selection = round_.kind == SELECTION
        schedule, cases = (SELECTION, self.selection) if is_selection else ("train", self.cases)
        self._entrants = self._next_entrants(step)
        self._open = [
            self._meetings.setdefault((is_selection, match.number), Meeting(match))
            for match in self.schedule.matches(self.runner, schedule, cases, round_.matches)
        ]
        stage = SCOUT if round_.kind == SCOUT else schedule
        self.groups = [self._group(meeting, stage=stage, wave=step) for meeting in self._open]
        specs = [spec for group in self.groups for spec in group.specs]
        self.runner.spare(round_.trials - len(specs))
        return sorted(specs, key=lambda spec: bool(spec.beginning))

    def _next_entrants(self, step: int) -> Sequence[Team]:
        kind, count, _ = self.rounds[step]
        if kind == SCOUT:
            return self._race.ranked(self._entrants or self.given)[:count]
        if kind == HEAT:
            return self._written(step, count)
        return self._race.ranked(list(self.candidates))[:count] if kind == FINAL else self._varied(count)

    def _varied(self, count: int) -> list[Team]:
        """Among the candidates that have got through a heat."""
        heat = next(len(each.matches) for each in self.rounds if each.kind == HEAT)
        proven = [team for team in self.candidates if len(self._race.rewards.get(team, ())) > heat]
        return self._race.varied(proven, count)

    def _group(self, meeting: Meeting, **tags: object) -> Group:
        """The trials that a match still lacks. Each begins as the one with no trait, whenever that was played."""
        orchestrator, match, specs = self.orchestrator, meeting.match, meeting.specs
        new = [team for team in (NO_TRAIT, *self._entrants) if team not in specs]
        choices = [Choice(names_of(team)) for team in new]
        for team, choice in zip(new, choices, strict=True):
            spec = orchestrator.spec(self.runner, match, choice, **tags, match=match.number, drawn=1)
            specs[team] = branched([specs[NO_TRAIT], spec])[1] if team else spec
        brief = brief_of(orchestrator.study, orchestrator.side, match)
        return Group(match, brief, choices, [specs[team] for team in new])

    def _written(self, step: int, count: int) -> list[Team]:
        """All of a generation read the same matches, for the cache."""
        setting = self.orchestrator.setting
        earlier = sum(each.kind == HEAT for each in self.rounds[:step])
        read = self._contrasts(seed_of(setting.seed, step))
        wanted = [
            Commission(read, parent, number, seed_of(setting.seed, "trait", number))
            for number, parent in zip_longest(range(earlier * count, (earlier + 1) * count), self._parents(count))
        ]
        traits = self.writer.write(self.runner, wanted, list(setting.traits.values()), self._names_of_earlier_folds())
        new: dict[Team, Candidate] = {
            (trait,): Candidate(trait, earlier + 1, each.parent.name if each.parent else "")
            for each, trait in zip(wanted, traits, strict=True)
            if trait
        }
        if not (new or self.candidates):
            self.runner.halt(
                "The writer wrote no usable trait. Its replies were refused, cut off, too long, or held a case's "
                "facts. In a new folder, try another learner.model or a higher learner.max_tokens."
            )
        self.candidates |= new
        for name in _by_name(new):
            self.runner.store.put("written", name, self.turn)
        self.orchestrator.start_anew(replace(setting, traits={**setting.traits, **_by_name(new)}))
        return list(new)

    def _parents(self, count: int) -> list[Trait]:
        """Half of a generation revises earlier traits. In the first, a quarter revises the best fixed team's."""
        return [trait for (trait,) in self._varied(count // 2)] or list(islice(cycle(self.best_fixed), count // 4))

    def _names_of_earlier_folds(self) -> list[str]:
        """A folder has one text for each name."""
        return sorted(name for name, turn in self.runner.store.parts("written").items() if turn < self.turn)

    def _contrasts(self, seed: int) -> list[Contrast]:
        """Each is a match's best trial beside its worst."""
        ends = {}
        for meeting in self._meetings.values():
            played = sorted(self._played(meeting), key=lambda each: -each.reward)
            if len(played) > 1:
                ends[meeting] = played[0], played[-1]
        clearest = sorted(ends, key=lambda meeting: ends[meeting][1].reward - ends[meeting][0].reward)[:CLEAREST]
        drawn = [clearest[place] for place in np.random.default_rng(seed).permutation(len(clearest))[:CONTRASTS_READ]]
        return [Contrast(self._known_in(meeting), *ends[meeting]) for meeting in drawn]

    def _known_in(self, meeting: Meeting) -> str:
        """Outside the court, the moves mean little without the rules. Those are in the side's first prompt."""
        study, side = self.orchestrator.study, self.orchestrator.side
        if study.type != COURT:
            episode = meeting.episodes[NO_TRAIT]
            for call in StoredCalls(self.runner.store).as_stored(episode.id):
                if call.asked and study.type.role_of(seat_at(episode, call.step) or "") == side:
                    return call.asked.prompt.user
        return text_for(study, side, meeting.match.case)

    def _played(self, meeting: Meeting) -> Iterator[Played]:
        for team, episode in meeting.episodes.items():
            if meeting in (rewards := self._race.rewards.get(team, {})):
                yield Played(episode, rewards[meeting])

    def update(self, step: int, played: Sequence[tuple[GameSpec, Episode]]) -> None:
        reward, episodes = self.grader.reward, {spec.id: episode for spec, episode in played}
        for meeting in self._open:
            new = {team: episodes[spec.id] for team, spec in meeting.specs.items() if spec.id in episodes}
            meeting.episodes |= new
            for team, episode in new.items():
                if reward.is_earned(episode):
                    self._race.rewards[team][meeting] = reward(episode, self.runner.store.cost_alone(episode.id))
        if self.rounds[step].kind == SCOUT:
            self.best_fixed = self._race.ranked(self._entrants)[0]
        elif self.rounds[step].kind == SELECTION:
            for team in self._entrants:
                self.candidates[team].status = self._fault_of(team) or KEPT
                self.candidates[team].speeches = [self._moves(each.episodes[team]) for each in self._open[:SHOWN]]
            self._fit_policy()

    def _moves(self, episode: Episode) -> str:
        role_of, side = self.orchestrator.study.type.role_of, self.orchestrator.side
        public = (step for step in episode.steps if not step.notes.get("private"))
        return "\n".join(step.action for step in public if role_of(step.seat) == side)

    def _fault_of(self, team: Team) -> str:
        def heard(meeting: Meeting, own: Team) -> Heard:
            return cast(Spec, meeting.specs[own]), meeting.episodes[own]

        rewards = self._race.rewards
        ruled = [each for each in self._open if each in rewards[team] and each in rewards[NO_TRAIT]]
        pairs = [(heard(each, team), heard(each, NO_TRAIT)) for each in ruled]
        return self.vetting.fault(self.runner, pairs) if self.vetting else ""

    def _fit_policy(self) -> None:
        """It chooses a kept trait, the best fixed team or none, and learns from every match that two of them played."""
        orchestrator, cost = self.orchestrator, self.runner.store.cost_alone
        teams = [NO_TRAIT, self.best_fixed, *self.kept]
        traits = orchestrator.study.traits | _by_name(self.kept)
        orchestrator.start_anew(replace(orchestrator.setting, traits=traits, teams=list(map(names_of, teams))))
        lessons = []
        for meeting in self._meetings.values():
            episodes = {names_of(team): episode for team, episode in meeting.episodes.items() if team in teams}
            results = [Result(Choice(names), episode, cost(episode.id)) for names, episode in episodes.items()]
            lessons.append(self.grader.lesson(brief_of(orchestrator.study, orchestrator.side, meeting.match), results))
        orchestrator.policy().update([lesson for lesson in lessons if lesson])

    def save(self, step: int) -> None:
        self.runner.store.put("meta", "discovery", [asdict(each) for each in self.candidates.values()])
        if self.on_step and step == self.steps[-1]:
            self.on_step(self, step)


def _by_name(written: Iterable[Team]) -> dict[str, Trait]:
    return {trait.name: trait for (trait,) in written}
