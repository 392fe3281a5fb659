"""Runs as pandas frames."""

import json
import re
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from mootcourt.analysis.pooling import contents, pooled
from mootcourt.analysis.stored_games import columns_of, models_in, players_of
from mootcourt.analysis.stored_ratings import Ratings
from mootcourt.analysis.stored_scores import Scores
from mootcourt.analysis.stored_training import Training
from mootcourt.independence import stored_groups
from mootcourt.masking import NOT_STORED, is_secret
from mootcourt.measures import COURT, GameType
from mootcourt.records import SIDES, Episode, Step, side_of, total_cost
from mootcourt.rehearings import check_of
from mootcourt.store import Among, Reader, find_stores, reading

RunPath = str | PathLike[str]
COLUMNS = (
    *("trial_id", "case_id", "prosecution", "defense", "mode", "rounds", "repeat", "seed", "status", "reason"),
    *("winner", "verdict", "confidence", "outcome", "group", "charge", "prosecution_order", "defense_order", "first"),
    *("prosecution_model", "defense_model", "judge_model", "simulated", "setup"),
    *("calls", "input_tokens", "output_tokens", "cached_tokens", "tokens", "cost", "error", "run"),
    *("belief", "precision", "served_model", "case_content", "case_source", "case_file", "case_speeches", "looks"),
)
_ADDED_COLUMNS = ("procedure", "correct")
"""A sweep's own value of such a key takes their place."""
SPEECH_COLUMNS = (
    *("trial_id", "case_id", "group", "step", "side", "label", "traits", "text", "cut_short", "seat", "private"),
    *("reasoning", "strategy", "critique", "prediction", "confidence", "served_model", "case_content", "run"),
    *("struck", "verified_quotes", "unverified_quotes"),
)
_FOR_POOLING = ("status", "stage", "case_source")
_OTHER_COLUMNS = """
    model order workflow drafted stage method probe check variant match draw branch cluster won beliefs votes
    planned routes drafts tactics target library invents outlook net_reward tokens_alone cost_alone
    entry rating raters drawable sample surprise coherent reused_from game rules game_digest binding
"""
_ADVOCATE = re.compile(r"(?:prosecution|defense)_\d+")


def is_own_column(name: str) -> bool:
    """Whether a frame may already have a column of this name, or of this name after a side's."""
    return name in (*COLUMNS, *_ADDED_COLUMNS, *SPEECH_COLUMNS, *_OTHER_COLUMNS.split())


def folders(*runs: RunPath) -> list[Path]:
    return list({folder.resolve(): folder for run in runs for folder in find_stores(Path(run))}.values())


def _seating(setup: Mapping[str, Any], game: GameType) -> dict[str, Any]:
    """The columns that a stored setup gives its trials."""
    columns = {f"{role}_model": seat["model"] for role, seat in setup["seats"].items()}
    if game != COURT:
        columns |= {f"{role}_model": players for role, players in players_of(setup, game).items()}
    jurors = [model for role, model in columns.items() if role.startswith("juror_")]
    if jurors and "jury" in setup:
        columns["judge_model"] = f"jury of {len(jurors)}: {', '.join(dict.fromkeys(jurors))}"
    if captains := setup.get("teams", {}).get("captains"):
        columns["captained"] = tuple(captains)
    return columns | {"simulated": any(seat["sim"] for seat in setup["seats"].values())}


def _speakers(episode: Episode, seating: Mapping[str, Any]) -> dict[str, str]:
    """Each side's models, where its advocates have their own."""
    found = {}
    for side in SIDES:
        seats = [step.seat for step in episode.steps if _ADVOCATE.fullmatch(step.seat) and side_of(step.seat) == side]
        if models := {seating.get(f"{seat}_model", seating.get(f"{side}_model")) for seat in seats} - {None}:
            found[f"{side}_model"] = ", ".join(sorted(models))
    return found


def _spent_by_side(episode: Episode, reader: Reader, game: GameType) -> dict[str, float | None]:
    """What each side's own turns took, with the rating of any drafts, and the words that it said in public."""
    calls, found = reader.usage_alone(episode.id), dict[str, float | None]()
    for side in game.roles:
        steps = {number: step for number, step in enumerate(episode.steps) if game.role_of(step.seat) == side}
        own = [call for call in calls if call.step in steps]
        cost = total_cost(own)
        found[f"{side}_tokens"] = cost.tokens
        found[f"{side}_cost"] = None if any(call.usd is None for call in own) else cost.usd
        found[f"{side}_words"] = sum(
            len(step.action.split())
            for step in steps.values()
            if not (step.notes.get("private") or step.notes.get("binding"))
        )
    return found


def setting_at(config: Mapping[str, Any], key: str) -> Any:
    """A dotted key's value in a stored config."""
    value: Any = config
    for step in key.split("."):
        value = value.get(step, NOT_STORED) if isinstance(value, dict) else NOT_STORED
    return value


def _swept(reader: Reader) -> dict[str, Any]:
    """A job's value of each key that its sweep varied. One that is not stored is as the folder's name has it."""
    found = {}
    for key, named in re.findall(r"([^,=]*)=([^,]*)", reader.folder.resolve().name):
        value = setting_at(reader.part("meta", "config") or {}, key)
        if value != NOT_STORED or key == "experiment" or is_secret(key):
            found[key] = named if value == NOT_STORED or isinstance(value, list | dict) else value
    return {key: value for key, value in found.items() if key not in COLUMNS}


def precisions(reader: Reader) -> str | None:
    """The arithmetic that a run's local models were loaded in, at any of its starts."""
    starts = reader.part("meta", "starts") or ()
    used = {precision for start in starts for _, precision in start.get("precisions", ())}
    return ", ".join(sorted(used)) or None


def stored_game(reader: Reader) -> GameType:
    stored = reader.part("meta", "game")
    return GameType.restored(stored) if stored else COURT


def _as_a_column(game: GameType, reader: Reader) -> str:
    """In a column, the game survives a CSV. It also names the roles that were given traits and do not compete."""
    given = {role for spec in reader.begun() for role, team in spec.get("lineup", {}).items() if team}
    others = sorted(given - set(game.roles))
    return json.dumps(game.record | ({"others": others} if others else {}))


def _plainly_named(game: GameType) -> dict[str, str]:
    """A measure of the whole game goes by its own name, unless one of our columns has that."""
    names = [measure.name for measure in game.measures if measure.joint]
    return {f"outcome_{name}": name for name in names if not is_own_column(name) and name not in game.roles}


def trial_rows(reader: Reader, among: Among = None) -> Iterator[tuple[Episode, dict[str, Any]]]:
    """Each finished trial with its row or else, for a view of part of a run, those `among`, finished or not."""
    cases, usage, served = reader.parts("case"), reader.usage(among), reader.served_by(among=among)
    content, groups, reused = contents(cases), stored_groups(cases), reader.parts("reused")
    game = stored_game(reader)
    renamed = _plainly_named(game)
    setups = {name: _seating(setup, game) for name, setup in reader.parts("setup").items()}
    # A game between scripted players asks no model, so it is as simulated as the rest of its run.
    is_simulated = any(seating["simulated"] for seating in setups.values())
    for name, setup in reader.parts("setup").items():
        setups[name]["simulated"] |= is_simulated and not models_in(setup)
    procedures = {name: setup.get("procedure") for name, setup in reader.parts("setup").items()}
    swept, scores, ratings = _swept(reader), Scores(reader.folder), Ratings.of_run(reader.folder)
    of_run: dict[str, Any] = {"run": str(reader.folder), "precision": precisions(reader)}
    of_run["looks"] = 1 + len(reader.part("meta", "earlier_sizes") or ())
    if game != COURT and reader.part("meta", "kind") != "selfplay" and among is None:
        of_run["game"] = _as_a_column(game, reader)
    training = Training(reader, game) if reader.part("meta", "kind") == "train" else None
    own_seats = any(_ADVOCATE.fullmatch(name.removesuffix("_model")) for each in setups.values() for name in each)
    is_tournament = reader.part("meta", "kind") == "tournament"
    for episode in reader.episodes(steps=own_seats or is_tournament, unfinished=among is not None, among=among):
        case_id = episode.spec["case_id"]
        case = cases.get(case_id, {})
        seating = setups[episode.spec["setup"]]
        calls, inputs, outputs, cached, cost = usage.get(episode.id, (0, 0, 0, 0, 0.0))
        results = {renamed.get(name, name): value for name, value in columns_of(episode, game).items()}
        row = {"procedure": procedures[episode.spec["setup"]]} | swept | results | seating | of_run
        row |= scores.of_trial(episode.id, game.roles) | ratings.of_trial(episode.id)
        if own_seats and episode.is_trial:
            row |= _speakers(episode, seating)
        if "routes" in row and "transcript" not in row:
            models = {seating[f"roster_{route.partition('=')[2]}_model"] for route in episode.spec["routes"]}
            row[f"{row['planned']}_model"] = ", ".join(sorted(models))
        if training:
            row |= training.of_trial(episode)
        if check := check_of(episode.spec):
            row["check"] = check
        if episode.id in reused:
            row["reused_from"] = reused[episode.id]
        if is_tournament:
            row |= _spent_by_side(episode, reader, game)
        row.update(trial_id=episode.id, status=episode.status, reason=episode.reason, error=episode.error)
        row.update(outcome=case.get("outcome"), charge=case.get("charge"), **groups.get(case_id, {"group": case_id}))
        row.update(served_model=served.get(episode.id), case_content=content.get(case_id), calls=calls, cost=cost)
        row.update(input_tokens=inputs, output_tokens=outputs, cached_tokens=cached, tokens=inputs + outputs)
        row["correct"] = row["winner"] == row["outcome"] if row.get("winner") and row["outcome"] else None
        yield episode, row | {f"group_{column}": level for column, level in case.get("strata", ())}


def load_trials(run: RunPath, *more: RunPath) -> pd.DataFrame:
    """A row for each finished trial of one or more runs or sweeps, invalid and failed ones included.

    `winner` is missing unless `status` is `complete` and the ruling was no tie.
    `belief` is the judge's probability that the prosecution wins, and is missing if it gave none.
    `correct` is whether the verdict matches the known `outcome`, and is missing if either is.
    `cost` is in dollars, and missing if no price is known. `served_model` names the models that really answered.
    Cases of one `group` count as one: those that were given it, copies, and questions on one passage.
    `looks` is 1, and one more for each time that the run was made larger after it could be read.
    In any other game, each role has a column of its traits, and one for each measure, as in `buyer_points`. A measure
    of the whole game has one column, as `deal` has.
    Across runs, a case is known by its content and a trial counts once.
    """
    rows: list[dict[str, Any]] = []
    for folder in folders(run, *more):
        with reading(folder) as reader:
            rows += (row for _, row in trial_rows(reader))
    frame = pd.DataFrame(rows)
    frame = frame.reindex(columns=list(dict.fromkeys([*COLUMNS, *_ADDED_COLUMNS, *frame.columns])))
    frame["correct"] = frame["correct"].astype("boolean")
    return pooled(frame.astype({"confidence": float, "belief": float, "cost": float, "simulated": bool}))


def _move(step: Step, game: GameType) -> dict[str, Any]:
    notes, quotes = step.notes, step.notes.get("quotes", ())
    row = {"side": game.role_of(step.seat), "seat": step.seat, "label": step.label, "text": step.action}
    flags = {name: notes.get(name, False) for name in ("cut_short", "private", "struck")}
    kept = {name: notes.get(name) for name in ("reasoning", "strategy", "critique", "prediction", "confidence")}
    counts = {"verified_quotes": sum(quotes), "unverified_quotes": len(quotes) - sum(quotes)}
    binding = {} if game == COURT else {"binding": notes.get("binding", False)}
    return {**row, **flags, **kept, **counts, "traits": tuple(notes.get("traits", ()))} | binding


def _speech_rows(reader: Reader) -> Iterator[dict[str, Any]]:
    cases, served, scores = reader.parts("case"), reader.served_by(steps=True), Scores(reader.folder)
    content, groups, game = contents(cases), stored_groups(cases), stored_game(reader)
    for episode in reader.episodes():
        name = episode.spec["case_id"]
        own = groups.get(name, {})
        trial = {"trial_id": episode.id, "case_id": name, "group": own.get("group", name)}
        trial |= {"case_source": own.get("case_source")}
        trial |= {"case_content": content.get(name), "run": str(reader.folder)}
        trial |= {"status": episode.status, "stage": episode.spec.get("stage")}
        for number, step in enumerate(episode.steps):
            place = {"step": number, "served_model": served.get((episode.id, number))}
            yield trial | place | _move(step, game) | scores.of_speech(episode.id, number)


def load_speeches(run: RunPath, *more: RunPath) -> pd.DataFrame:
    """A row for each move. `traits` are the speaker's own. The judge never heard a `private` or `struck` move."""
    rows: list[dict[str, Any]] = []
    for folder in folders(run, *more):
        with reading(folder) as reader:
            rows += _speech_rows(reader)
    frame = pd.DataFrame(rows)
    frame = frame.reindex(columns=list(dict.fromkeys([*SPEECH_COLUMNS, *_FOR_POOLING, *frame.columns])))
    return pooled(frame).drop(columns=list(_FOR_POOLING))
