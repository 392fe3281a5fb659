"""The one reader of stored runs: it gives back their cases, traits and trials as they were specified."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.plans import Plan
from mootcourt.agents.traits import Team, Trait, trait_named
from mootcourt.envs.case import Case
from mootcourt.envs.scenario import Scenario
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import TEAMS
from mootcourt.experiments.episode import Beginning, EpisodeSpec
from mootcourt.experiments.trials.baseline import Baseline
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.rules import Rehearsal, Rules
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import HEARD_CASE, Spec
from mootcourt.experiments.trials.text_spec import TextSpec, numbered
from mootcourt.measures import COURT, GameType
from mootcourt.migrations import rules_of_earlier_game
from mootcourt.records import SIDES, Episode, side_of
from mootcourt.store import Reader, find_stores, reading

OTHER_KINDS = ("audit", "fork", "explain", "score", "selfplay")
"""Runs that are no study of a game."""


class StoredRun:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    @cached_property
    def cases(self) -> dict[str, Case]:
        return {name: _case(record) for name, record in self.reader.parts("case").items()}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return {name: Trait(**record) for name, record in self.reader.parts("trait").items()}

    @cached_property
    def setups(self) -> dict[str, Setup]:
        """They can reach no model. The setup of a single call has no prompts, and is left out."""
        records = self.reader.parts("setup")
        return {name: Setup.restored(record) for name, record in records.items() if "prompts" in record}

    @cached_property
    def seat_setups(self) -> dict[str, SeatSetup]:
        records = self.reader.parts("setup")
        return {name: SeatSetup.restored(record) for name, record in records.items() if "prompts" in record}

    @cached_property
    def type(self) -> GameType | None:
        """Its game's roles and measures. Self-play, scores and the like have none."""
        record = self.reader.part("meta", "game")
        return GameType.restored(record) if record else None

    @property
    def is_court(self) -> bool:
        return self.type in (COURT, None)

    @property
    def simulated(self) -> bool:
        return any(seat["sim"] for setup in self.reader.parts("setup").values() for seat in setup["seats"].values())

    @cached_property
    def _heard_cases(self) -> dict[str, list[Case]]:
        """By id, the versions of each case that rehearings heard."""
        versions = defaultdict(list)
        for case in map(_case, self.reader.parts(HEARD_CASE).values()):
            versions[case.id].append(case)
        return versions

    def _team(self, names: Iterable[str]) -> Team:
        return tuple(trait_named(name, self.traits, steered=True) for name in names)

    def spec(self, episode: Episode, drafted: bool = False) -> Spec:
        """A trial, to be played afresh. If `drafted`, it has the teams that its captains went on to choose."""
        record = episode.facts if drafted else episode.spec
        first, second = (record.get(f"{side}_workflow", "rotation") for side in SIDES)
        return Spec(
            setup=self.setups[record["setup"]],
            case=self.cases[record["case_id"]],
            prosecution=self._team(record["prosecution"]),
            defense=self._team(record["defense"]),
            mode=record["mode"],
            rounds=record["rounds"],
            repeat=record["repeat"],
            study_seed=record["seed"],
            first=record["first"],
            workflows=(first, second),
            plan=Plan.restored(record),
        )

    def game(self, episode: Episode) -> TextSpec:
        """An episode of a game other than the court, to be played afresh."""
        record = episode.spec
        rules = self.reader.part("rules", record["rules"]) if "rules" in record else None
        return TextSpec(
            setup=self.seat_setups[record["setup"]],
            rules=Rules(**rules or rules_of_earlier_game(self.reader.part("meta", "study"))),
            rehearsed=Rehearsal(views=record.get("game_digest", "")),
            case=self._scenario_of(record),
            lineup={role: self._team(names) for role, names in record["lineup"].items()},
            repeat=record["repeat"],
            study_seed=record["seed"],
        )

    def _scenario_of(self, record: Mapping[str, Any]) -> Scenario:
        scenario = self.reader.part("case", record["case_id"])
        return Scenario.restored(scenario) if scenario else numbered(record["seed"], record["repeat"])

    def case_of(self, episode: Episode) -> Case | Scenario:
        return self._scenario_of(episode.spec) if episode.kind == "game" else self.cases[episode.spec["case_id"]]

    def afresh(self, episode: Episode) -> GameSpec:
        return self.game(episode) if episode.kind == "game" else self.spec(episode)

    def restored(self, episode: Episode) -> EpisodeSpec:
        """A trial, baseline or game just as it was specified, so that it has its own id."""
        specs = self._baselines(episode) if episode.is_baseline else self._versions(episode)
        if found := next((spec for spec in specs if spec.id == episode.id), None):
            return found
        raise InputError(f"{self.reader.folder} does not hold all that the trial {episode.id[:10]} was made from.")

    def _baselines(self, episode: Episode) -> Iterator[Baseline]:
        spec, how = self.spec(episode), self.reader.part("baseline", episode.id) or {}
        if how:
            how["examples"] = tuple(self.reader.part("examples", how["examples"]))
        yield Baseline(spec.setup, spec.case, episode.spec["method"], spec.repeat, spec.study_seed, **how)

    def _versions(self, episode: Episode) -> Iterator[GameSpec]:
        """Moves that were given are stored only in the transcript. The id tells which of them those were."""
        record, afresh = episode.spec, self.afresh(episode)
        beginning = Beginning(record["begins_as"], record["shared_steps"]) if "begins_as" in record else None
        spec = replace(afresh, beginning=beginning, malformed=record.get("written_team"))
        untagged = spec.stored
        spec = replace(spec, tags={name: value for name, value in record.items() if name not in untagged})
        yield spec
        if isinstance(spec, Spec):
            for case in (spec.case, *self._heard_cases[spec.case.id]):
                yield _with_script(replace(spec, case=case), episode)
        yield from (replace(spec, given=episode.steps[:count]) for count in range(1, len(episode.steps) + 1))


def _case(record: Mapping[str, Any]) -> Case:
    return Case(**{field.name: record[field.name] for field in fields(Case) if field.name in record})


def stored_runs(folders: list[Path]) -> Iterator[StoredRun]:
    """Each is open until the next is asked for."""
    for folder in folders:
        with reading(folder) as reader:
            yield StoredRun(reader)


def studies_in(source: str, any_game: bool = False) -> list[Path]:
    """The folders under `source` that hold a study of the court or, if wanted, of any game."""
    runs = (run for run in stored_runs(find_stores(source)) if run.reader.part("meta", "kind") not in OTHER_KINDS)
    in_court = {run.reader.folder: run.is_court for run in runs}
    if not in_court:
        raise InputError(f"source={source} holds no study, but an audit or the like. Name the folder of a study.")
    if not (any_game or any(in_court.values())):
        raise InputError(
            f"This needs a judge's rulings, and source={source} holds a game with no judge. Name a court's."
        )
    return [folder for folder, is_court in in_court.items() if is_court or any_game]


def scripted_steps(episode: Episode) -> list[int]:
    """The steps that a rehearing repeats: all but the judge's, and the conferring of teams."""
    has_teams = episode.spec.get("env") == TEAMS
    others = [(number, step) for number, step in enumerate(episode.steps) if side_of(step.seat) != "judge"]
    return [number for number, step in others if not (has_teams and step.notes.get("private"))]


def check_urls_given(folders: list[Path], endpoints: Iterable[Endpoint]) -> None:
    """A run stores no URL. A model that it reached at one must not now go to its provider unasked."""
    own_servers = {model for run in stored_runs(folders) for model in run.reader.part("meta", "own_servers") or ()}
    for endpoint in endpoints:
        if endpoint.model in own_servers and not endpoint.base_url:
            raise InputError(f"The source reached {endpoint.model} at a URL that is not stored. Give base_url=.")


def _with_script(spec: Spec, episode: Episode) -> Spec:
    script: dict[str, tuple[str, ...]] = dict.fromkeys(SIDES, ())
    for number in scripted_steps(episode):
        step = episode.steps[number]
        script[side_of(step.seat)] = (*script.get(side_of(step.seat), ()), step.action)
    setup = replace(spec.setup, teams=None, polls=False) if spec.setup.teams or spec.setup.polls else spec.setup
    return replace(spec, setup=setup, script=script)


def scripted(spec: Spec, episode: Episode, **tags: str) -> Spec:
    """The spec with this episode's speeches given, so that only the judge is called."""
    return replace(_with_script(spec, episode), tags={**spec.tags, **tags, "transcript": episode.id}, beginning=None)


def fully_argued(episode: Episode) -> bool:
    """True also when only the ruling was unusable, since another judge may do better."""
    if episode.is_baseline or "transcript" in episode.spec:
        return False
    return episode.status == "complete" or (episode.status == "invalid" and (episode.error or "").startswith("judge"))
