"""Which model does best: ratings of a tournament's entries, and how each fared against each other."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from mootcourt.analysis.metrics.rating import SCALE
from mootcourt.analysis.metrics.standings import SPENT, Standings
from mootcourt.analysis.stats.inference import NAN, Estimate
from mootcourt.analysis.stats.levels import LEVEL, joined_notes, level, titled
from mootcourt.analysis.stats.measures import is_tie
from mootcourt.analysis.stats.roles import game_of, is_court, two_roles
from mootcourt.analysis.stats.skills import Skills
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.analysis.stats.tables import Chart, result
from mootcourt.wording import counted

_COUNTS = ("trials", "cases", "hung", "invalid", "failed", "silent", "left_out")
_BESIDE_A_LEAD = ("mean", "concedes", "concedes_low", "concedes_high")


def _caveats(standings: Standings, place: int, own: pd.DataFrame) -> Iterator[str]:
    if strangers := standings.named((standings.islands != standings.islands[place]) & standings.have_met.any(axis=0)):
        yield f"never compared with {', '.join(strangers)}, so their ratings are on another scale"
    if own.dropna(subset="win")["side"].nunique() == 1 and len(standings.roles) > 1:
        yield "took only one side, so its skill is mixed up with that side's edge"
    if count := own["is_left_out"].sum():
        yield f"leaves out {counted(count, 'ruling')} from meetings that were not complete"
    if not standings.is_elo and (count := own["contest"][own["status"] != "complete"].nunique()):
        yield f"leaves out {counted(count, 'lost trial')}"


def _judges_itself(own: pd.DataFrame) -> bool:
    benches = own["judge_model"].dropna().unique() if "judge_model" in own else ()
    judges = {model for bench in benches for model in bench.rpartition(": ")[2].split(", ")}
    return bool(judges & set(own["served_by"]))


def _counts(own: pd.DataFrame) -> list[int]:
    """An entry that meets itself appears twice in one trial."""
    silent, own = own["contest"][own["is_silent"]].nunique(), own.drop_duplicates("contest")
    ruled = own.dropna(subset="win")
    lost = [int((own["status"] == status).sum()) for status in ("invalid", "failed")]
    return [
        len(ruled),
        ruled["cluster"].nunique(),
        is_tie(own).sum(),
        *lost,
        silent,
        own["is_left_out"].sum(),
    ]


@splits_by
def model_ratings(trials: pd.DataFrame, measure: str | None = None, check: str | None = None) -> pd.DataFrame:
    """Each entry's Elo, apart from the side's edge and the case's lean, best first. The entries average 1500.

    `tied_with` names those that it cannot be told apart from, after correcting for all pairs. `never_met` names those
    that it did not face, and `is_judge` says whether its model also judged. `tokens`, `cost` and `words` are those of
    its own speeches in a trial. A tie, such as a hung jury, is half a win for both, and is counted in `hung`.
    `silent` counts the invalid trials in which it gave no usable speech. Only ratings of one `scale` can be compared.

    Entries are rated on the meetings whose trials are all complete. `left_out` counts the rulings of the others.

    `check` may be `"second judge"`, `"equal length"` or `"other order"`, to rate the trials that were judged so again.

    Elo needs two roles and a zero-sum measure with a known range. For any other, `lead` takes the place of `elo`: what
    the entry earns over the average entry, with the opponent, the role and the scenario held fixed. `mean` is what it
    earned, and `concedes` is what an opponent earns against it, over what it would against the average entry.
    """
    standings, rows = Standings(trials, measure, check), []
    for place, (name, own) in enumerate(standings.appearances.groupby("entry")):
        rating, low, high, _, note = standings.rating(place)
        notes = [note] if np.isnan(rating) else [note, *_caveats(standings, place, own)]
        never_met = tuple(other for other in standings.named(~standings.have_met[place]) if other != name)
        company = (standings.tied_with(place), never_met, _judges_itself(own))
        spent = own[own["status"] == "complete"][list(SPENT)].astype(float).mean(skipna=False)
        scale = standings.islands[place] if pd.notna(rating) else NAN
        more = () if standings.is_elo else (own["win"].mean(), *standings.concession(place).with_interval)
        rows.append((name, rating, low, high, joined_notes(*notes), *more, *company, *_counts(own), *spent, scale))
    value, unit, beside = ("elo", "Elo", ()) if standings.is_elo else ("lead", "points", _BESIDE_A_LEAD)
    columns = ("model", value, "low", "high", "note", *beside, "tied_with", "never_met", "is_judge", *_COUNTS, *SPENT)
    title = "Leaderboard" if is_court(trials) else f"Leaderboard by {standings.measure.name}"
    chart = Chart(title + (f", {check}" if check else ""), ["model"], value, unit)
    table = result(rows, (*columns, "scale"), standings.contests, chart, standings.measure)
    table = table.sort_values(
        ["scale", value], ascending=[True, False], key=lambda each: each.astype(float).round(6), ignore_index=True
    )
    if isinstance(standings.model, Skills):
        table.attrs["side_edge"] = [SCALE * end for end in standings.model.edge.with_interval]
    return table


@splits_by
def head_to_head(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Each entry's raw win rate, or its mean, against each opponent that it met, with the two sides together.

    `gap` is its lead over that opponent from all the trials, in Elo or as `model_ratings` gives a `lead`. `gap_p` is
    corrected for the number of pairs.
    Both rest on the meetings whose trials are all complete, and `left_out` counts the rulings of the others.
    """
    two_roles(game_of(trials).roles)
    standings, rows = Standings(trials, measure), []
    read, frame = standings.measure, standings.contests
    for (name, opponent), met in standings.appearances.groupby(["entry", "opponent"]):
        if not met["win"].count():
            continue
        found = level(met["win"], met["cluster"], read)
        gap = standings.gaps.get((standings.names.index(name), standings.names.index(opponent)), Estimate())
        counts = (met["contest"][met["win"].notna()].nunique(), met["is_left_out"].sum())
        rows.append((name, opponent, *found, *gap.with_interval, gap.p, *counts))
    columns = ("model", "opponent", "rate", *LEVEL, "gap", "gap_low", "gap_high", "gap_p", "trials")
    title = f"{titled(read.level_of('each model'))} against each opponent"
    chart = Chart(title, ["model", "opponent"], "rate", "share", grid=True)
    return result(rows, (*columns, "left_out"), frame, chart, measure)
