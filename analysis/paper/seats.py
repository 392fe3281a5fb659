"""The sentences of a methods paragraph that say which models played, and how they were called."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from mootcourt.analysis.finding.base import capitalized
from mootcourt.analysis.finding.rehearings import first_hearing
from mootcourt.analysis.paper.places import without_places
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.stored_games import models_in, programs_in
from mootcourt.analysis.terms import whom
from mootcourt.measures import GameType
from mootcourt.records import LOCAL_TEMPERATURE, SIDES
from mootcourt.rehearings import EQUAL_LENGTH, OTHER_ORDER, SECOND_JUDGE
from mootcourt.wording import counted, listed

_ROLES = (*SIDES, "witness", "judge", "preference", "proposer", "solver", "verifier")


def _sampling(seat: Mapping[str, Any], is_judge: bool) -> str:
    is_local = seat["model"].startswith("hf/")
    if is_judge and seat.get("judging") == "weighed":
        by_probe = ", by a fitted probe" if (seat["calibration"] or {}).get("probe") else ""
        return f"reading the case file apart from the speeches, and weighing each speech alone{by_probe}"
    if is_judge and seat.get("judging", "scored" if is_local else "written") == "scored":
        return "scored on the verdicts’ probabilities" + (", calibrated" if seat["calibration"] else "")
    temperature = seat["temperature"] if seat["temperature"] is not None or not is_local else LOCAL_TEMPERATURE
    said = ["default temperature" if temperature is None else f"temperature {temperature:g}"]
    said.append(f"at most {counted(seat['max_tokens'], 'token')}")
    if seat.get("best_of"):
        said.append(f"best of {counted(seat['best_of'], 'draft')}")
    return ", ".join(said)


def _players(setups: Sequence[Mapping[str, Any]], role: str, more_seats: Sequence[str] = ()) -> str:
    """The models of a role, with those that were sampled alike together."""
    prefixes = (role, *more_seats)
    seats = [seat for setup in setups for name, seat in setup["seats"].items() if name.startswith(prefixes)]
    by_sampling: dict[str, set[str]] = defaultdict(set)
    for seat in seats:
        by_sampling[_sampling(seat, role == "judge")].add(without_places(seat["model"]))
    return "; and by ".join(
        f"{listed(sorted(models))} ({sampling})" for sampling, models in sorted(by_sampling.items())
    )


def _subject(role: str, setups: Sequence[Mapping[str, Any]]) -> str:
    juries = [setup["jury"] for setup in setups if "jury" in setup and role == "judge"]
    if not juries:
        return "The chooser of drafts" if role == "preference" else f"The {role}"
    forms = (
        f"{len(jury['traits'])} ({jury['rule']} rule, {counted(jury['deliberation'], 'round')} of deliberation)"
        for jury in juries
    )
    return f"A jury of {' or '.join(dict.fromkeys(forms))}"


def _rehearings(results: Results) -> Iterator[str]:
    stored = {name: setup for run in (*results.runs, *results.audits_inside) for name, setup in run.setups.items()}
    views = [view for subject in results.studied for view in subject.rehearings]
    heard = [view.trials["heard_in"].dropna().unique() for view in views if view.where["check"] == SECOND_JUDGE]
    if heard:
        yield f"The same speeches were judged again by {_players([stored[n] for own in heard for n in own], 'judge')}."
    if any(view.caveat for view in views):
        yield "A local second judge had no calibration."
    if any(view.where["check"] == EQUAL_LENGTH for view in views):
        yield "As a check, speeches were also judged after being cut to equal length."
    if any(view.where["check"] == OTHER_ORDER for view in views):
        yield "As a check, speeches were also judged in the other order."
    if views:
        yield (
            "A rehearing was tested only for what had been claimed at first, with a correction of its own, and its "
            "difference from the first hearing has a jackknife interval over cases."
        )


def _of_a_game(setups: Sequence[Mapping[str, Any]], game: GameType) -> Iterator[str]:
    players: dict[str, dict[str, None]] = defaultdict(dict)
    for setup in setups:
        for name, seat in models_in(setup).items():
            players[game.role_of(name)][f"{without_places(seat['model'])} ({_sampling(seat, is_judge=False)})"] = None
        for name, program in programs_in(setup).items():
            players[game.role_of(name)][f"the program {program}"] = None
    for role, own in players.items():
        yield f"{capitalized(whom(role))} was played by {listed(list(own))}."


def _of_the_court(setups: Sequence[Mapping[str, Any]], trials: pd.DataFrame) -> Iterator[str]:
    routed = trials.reindex(columns=["planned"])["planned"].dropna().unique()
    more_seats = {"judge": ["juror_"]} | {side: ["roster_"] for side in routed}
    players = {role: described for role in _ROLES if (described := _players(setups, role, more_seats.get(role, ())))}
    if "defense" in players and players["defense"] == players.get("prosecution"):
        yield f"Both sides were played by {players.pop('defense')}."
        del players["prosecution"]
    for role, described in players.items():
        yield f"{_subject(role, setups)} was played by {described}."


def models(results: Results) -> Iterator[str]:
    runs, trials = results.runs, results.trials
    stored = {name: setup for run in runs for name, setup in run.setups.items()}
    setups = [stored[name] for name in first_hearing(trials)["setup"].unique()]
    yield from _of_a_game(setups, runs[0].game) if runs[0].is_game else _of_the_court(setups, trials)
    yield from _rehearings(results)
    if any(setup.get("balance") for setup in setups):
        yield "Each record was judged in both speaking orders, and the log-odds were averaged."
    served = {model: names for run in runs for model, names in run.served.items() if names != [model]}
    for model, answered in without_places(served).items():
        yield f"Calls to {model} were answered by {listed(answered)}, as its server reported."
    if precisions := sorted({run.precision for run in runs if run.precision}):
        yield f"Local models ran in {listed(precisions)}."
    if any("game_move" in setup.get("prompts", ()) for setup in setups):
        yield "The game’s own code wrote each prompt, and the templates around it are in the supplementary files."
    else:
        yield "The prompts are in the supplementary files."
