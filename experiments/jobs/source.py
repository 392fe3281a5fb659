"""For commands that go on from a stored run: finds a trial in it, and lets its seats reach their models again."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import NO_MODEL, TRAINED
from mootcourt.agents.players.client import Seat
from mootcourt.agents.traits import Trait
from mootcourt.errors import InputError
from mootcourt.experiments.config.keys import ReachKeys
from mootcourt.experiments.config.schema import Config, ExplainConfig, RunConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.jobs.resolve import prepare_workers, seating_of
from mootcourt.experiments.trials.game import GameSpec
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.seats import role_of, roster_seat
from mootcourt.experiments.trials.stored import check_urls_given, stored_runs, studies_in
from mootcourt.masking import NOT_STORED, without_secrets
from mootcourt.measures import GameType
from mootcourt.plugins import load_reference
from mootcourt.records import Episode
from mootcourt.store import reading
from mootcourt.text import digest

_CARRIED = ("price", "limits", "max_tokens")
"""The model keys that a stored setup does not settle."""


class StoredTrial(NamedTuple):
    folder: Path
    spec: GameSpec
    episode: Episode
    traits: list[Trait]
    game: GameType | None


def find_trial(source: str, name: str, ruled: bool) -> StoredTrial:
    """The one episode whose id starts with `name`. If it must be `ruled` on, it has the teams that the judge heard."""
    found: dict[str, StoredTrial] = {}
    for run in stored_runs(studies_in(source, any_game=not ruled)):
        for episode in run.reader.episodes(name):
            if found.keys() - {episode.id}:
                raise InputError(f"{source} has several trials whose id starts with {name!r}. Give more of the id.")
            if episode.is_baseline or "transcript" in episode.spec or not episode.steps:
                raise InputError(f"The trial {name} was not argued. Choose one of `mootcourt show {source}` that was.")
            spec = run.spec(episode, drafted=True) if ruled and episode.status == "complete" else run.afresh(episode)
            trial = StoredTrial(run.reader.folder, spec, episode, list(run.traits.values()), run.type)
            found.setdefault(episode.id, trial)
    if not found:
        raise InputError(f"{source} has no trial whose id starts with {name!r}. `mootcourt show {source}` lists them.")
    return found.popitem()[1]


def with_stored_models(config: Config, folder: Path, setup: SeatSetup) -> RunConfig:
    """The keys of a study with the setup's models, and with the source's prices and limits where it gives none."""
    with reading(folder) as reader:
        old = reader.part("meta", "config")
    given = config.part(RunConfig).model_dump(exclude_unset=True)
    own_keys = old["seats"] | {roster_seat(entry): keys for entry, keys in old.get("roster", {}).items()}
    seats = {}
    for name, seat in setup.seats.items():
        if seat.endpoint.can.learns:
            raise InputError(
                f"The {name} was played by a model in the middle of its training, whose weights are not kept. Choose "
                "a trial of the test."
            )
        if seat.endpoint.provider != NO_MODEL:
            stored = {key: setup.record["seats"][name][key] for key in ("model", "sim")}
            if seat.endpoint.name.endswith(f" ({TRAINED})"):
                stored["model"] = f"hf/{folder / 'adapter'}"
            seats[name] = _set(own_keys.get(name, {}), _CARRIED) | stored | given.get("seats", {}).get(name, {})
    if unknown := given.get("seats", {}).keys() - seats.keys():
        raise InputError(f"seats.{unknown.pop()} is not called here. The seats are {', '.join(seats)}.")
    carried = _set(old, (*_CARRIED, "model", "judge", "precision", "measure", "env"))
    return validate(RunConfig, {**carried, **given, "seats": seats})


def _set(keys: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: keys[name] for name in names if keys.get(name) is not None}


def reachable(config: Config, setup: SeatSetup, name: str) -> Seat:
    """A stored seat that can be called. A run may come from anyone, so code that it names is imported only if asked."""
    seat = setup.seats[name]
    if seat.endpoint.provider == NO_MODEL:
        return replace(seat, endpoint=replace(seat.endpoint, price=FREE))
    if seat.endpoint.kind == "custom":
        load_reference(seat.endpoint.name, "model", may_import=False)
    live = seating_of(config).named_seat(name, role_of(name), setup.prompter)
    if NOT_STORED in str(seat.extra) and not live.extra:
        raise InputError(f"The {name} had a secret in extra, which is not stored. Give its extra.* keys again.")
    if live.extra and without_secrets(live.extra) != without_secrets(seat.extra):
        raise InputError(f"extra.* differs from what the {name} had, and can only give its secrets again. Correct it.")
    return replace(seat, endpoint=live.endpoint, may_grow=live.may_grow, extra=live.extra or seat.extra)


class OneTrialJob(Job):
    """Plays versions of one stored trial, by default into a folder inside its run."""

    topics = None

    def __init__(self, config: ExplainConfig, trial: StoredTrial, setup: SeatSetup, **facts: object) -> None:
        """`setup` has the stored seats that are called. `facts` may not change within the folder."""
        where = f"{self.kind}, which keeps the trial's own seats and rules"
        for name in config.seats.model_fields_set:
            own = config.seats.of(name)
            own.refuse(sorted(own.model_fields_set - ReachKeys.model_fields.keys()), where, f"seats.{name}.")
        prepare_workers(config)
        self.trial = trial
        self.identity = {"command": self.kind, "trial": trial.episode.id, **facts}
        if not config.out:
            config = config.model_copy(update={"out": str(trial.folder / f"{self.kind}-{digest(self.identity)[:6]}")})
        stored = with_stored_models(config, trial.folder, setup)
        players = {seat: named.partition(" ")[0] for seat, named in setup.players.items()}
        for reference in players.values():
            load_reference(reference, "player", may_import=False)
        seats = {name: reachable(stored, setup, name) for name in setup.seats}
        super().__init__(config.with_keys_of(stored), replace(setup, seats=seats, players=players))
        check_urls_given([trial.folder], self.endpoints)
        self.cases, self.traits = [trial.spec.case], trial.traits
        self.game = trial.game

    def draws(self, config: ExplainConfig, only_the_judge: bool) -> range:
        """A scored local judge gives the same answer every time, so by default it is asked once."""
        bench = [seat for name, seat in self.setup.seats.items() if role_of(name) == "judge"]
        is_exact = not self.setup.players and all(seat.endpoint.local and seat.judged_by_scores for seat in bench)
        asked_for = "repeats" in config.model_fields_set
        return range(1 if only_the_judge and is_exact and not asked_for else config.repeats)
