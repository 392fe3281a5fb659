"""The contests of a tournament, the model that is fitted to them, and what it says of each pair of entries."""

from functools import cached_property
from itertools import combinations, permutations

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from mootcourt.analysis.metrics.rating import CENTER, SCALE
from mootcourt.analysis.stats.inference import ALPHA, NAN, Estimate, holm
from mootcourt.analysis.stats.measures import Named, as_share, measure_of, measured
from mootcourt.analysis.stats.payoffs import Payoffs
from mootcourt.analysis.stats.prepare import need, tidy
from mootcourt.analysis.stats.roles import game_of
from mootcourt.analysis.stats.skills import Skills, fit_skills
from mootcourt.errors import InputError
from mootcourt.measures import Measure
from mootcourt.rehearings import REHEARINGS

SPENT = ("tokens", "cost", "words")
_OF_A_MEETING = ("case_id", "repeat", "seed", "mode", "rounds", "judge_model")


def is_rated_in_elo(trials: pd.DataFrame, measure: Measure) -> bool:
    return measure.opposed and measure.bounds is not None and len(game_of(trials).roles) == 2


def is_tournament(trials: pd.DataFrame) -> bool:
    return f"{game_of(trials).roles[-1]}_entry" in trials


def contests(trials: pd.DataFrame, measure: Named, check: str | None = None) -> pd.DataFrame:
    """The trials that rank the entries, with the first role's result `won`. Outside a tournament, models are entries.

    A trial that `is_left_out` has a ruling but no `won`, because Elo needs its meeting whole.
    """
    if check not in (None, *REHEARINGS):
        raise InputError(f"check is {check!r}. Use {' or '.join(map(repr, REHEARINGS))}.")
    frame, roles, read = tidy(trials, probes=bool(check)), game_of(trials).roles, measure_of(trials, measure)
    if check:
        frame = frame[frame.reindex(columns=["probe"])["probe"] == check]
    if not is_tournament(trials):
        need(frame, [f"{role}_model" for role in roles])
        frame = frame.assign(**{f"{role}_entry": frame[f"{role}_model"] for role in roles})
    frame = frame.dropna(subset=[f"{role}_entry" for role in roles])
    if not is_rated_in_elo(trials, read):
        return frame.assign(won=measured(frame, read, roles[0]), is_left_out=False)
    frame = frame[frame[f"{roles[0]}_entry"] != frame[f"{roles[1]}_entry"]]
    won = as_share(measured(frame, read, roles[0]), read)
    is_whole = _in_whole_meetings(frame, won.isna(), is_tournament(trials))
    return frame.assign(won=won.where(is_whole), is_left_out=won.notna() & ~is_whole)


def _in_whole_meetings(frame: pd.DataFrame, is_lost: pd.Series, is_tournament: bool) -> pd.Series:
    """A meeting is two entries on one case, from both sides.

    Half of one is no fair contest: an entry that refuses the weak side would be rated on the strong side alone.
    """
    roles = game_of(frame).roles
    first, second = (frame[f"{role}_entry"].astype(str) for role in roles)
    in_order = first < second
    shared = [name for name in (*_OF_A_MEETING, *(() if is_tournament else roles)) if name in frame]
    meeting = [first.where(in_order, second), second.where(in_order, first), *(frame[name] for name in shared)]
    is_whole = ~is_lost.groupby(meeting, dropna=False).transform("any").astype(bool)
    if is_tournament:  # a half may also be absent, as a lost trial is from those that were judged again
        seating = in_order.map({True: 1, False: -1})
        is_whole &= seating.groupby(meeting, dropna=False).transform("sum").eq(0)
    return is_whole


def _appearances(frame: pd.DataFrame, measure: Measure) -> pd.DataFrame:
    """A row for each role of each trial, as its entry saw it."""
    roles, seen = game_of(frame).roles, []
    errors = frame.reindex(columns=["error"])["error"].astype("string").fillna("")
    for side, other in zip(roles, reversed(roles), strict=True):
        own = {name: frame.get(f"{side}_{name}", NAN) for name in SPENT}
        entries = {"entry": frame[f"{side}_entry"], "opponent": frame[f"{other}_entry"]}
        own["is_silent"] = (frame["status"] == "invalid") & errors.str.startswith(side)
        own["win"] = measured(frame, measure, side).mask(frame["is_left_out"])
        served_by = frame.get(f"{side}_model", frame[f"{side}_entry"])
        seen.append(frame.assign(**own, **entries, contest=frame.index, side=side, served_by=served_by))
    return pd.concat(seen, ignore_index=True)


class Standings:
    """The fitted skills of a frame's entries: in Elo where the measure allows that, and otherwise in its own units."""

    def __init__(self, trials: pd.DataFrame, measure: Named, check: str | None = None) -> None:
        self.measure, self.roles = measure_of(trials, measure), game_of(trials).roles
        self.is_elo, self.contests = is_rated_in_elo(trials, self.measure), contests(trials, self.measure, check)
        entries = [f"{role}_entry" for role in self.roles]
        self.names = sorted({name for column in entries for name in self.contests[column].unique()})
        self._center: float = CENTER if self.is_elo else 0
        self._scale: float = SCALE if self.is_elo else 1
        ruled = self.contests.dropna(subset="won")
        self.model: Skills | Payoffs
        if self.is_elo:
            results = list(zip(*(ruled[name].tolist() for name in (*entries, "case_id", "won")), strict=True))
            self.model = fit_skills(self.names, results, ruled["cluster"])
        else:
            self.model = Payoffs(self.names, self.appearances.dropna(subset="win"), self.roles, self.measure)
        # Where one role competes, entries meet by playing the same scenario.
        met = ruled.groupby("case_id")[entries[0]].agg(frozenset) if len(entries) == 1 else ruled[entries].to_numpy()
        self.have_met = np.zeros((len(self.names), len(self.names)), bool)
        for company in set(map(frozenset, met)):
            for first, second in permutations(map(self.names.index, company), 2):
                self.have_met[first, second] = True
        self.islands = connected_components(self.have_met)[1]
        """Entries of one island are linked by trials. Nothing can be said across islands."""
        self.gaps = self._gaps()

    @cached_property
    def appearances(self) -> pd.DataFrame:
        return _appearances(self.contests, self.measure)

    def gap(self, first: int, second: int) -> Estimate | None:
        """The first entry's rating minus the second's. None across islands."""
        if self.islands[first] != self.islands[second]:
            return None
        unit = np.eye(len(self.names))
        return self.model.estimate(unit[first] - unit[second]).times(self._scale)

    def _gaps(self) -> dict[tuple[int, int], Estimate]:
        """With `p` corrected over all the pairs."""
        found = {pair: gap for pair in combinations(range(len(self.names)), 2) if (gap := self.gap(*pair))}
        gaps = {}
        for ((a, b), gap), p in zip(found.items(), holm([gap.p for gap in found.values()]), strict=True):
            gaps[a, b] = gap._replace(p=p)
            gaps[b, a] = Estimate(-gap.value, -gap.high, -gap.low, p, gap.note)
        return gaps

    def _over_its_island(self, place: int) -> np.ndarray:
        island = self.islands == self.islands[place]
        return np.eye(len(island))[place] - island / island.sum()

    def rating(self, place: int) -> Estimate:
        """The mean of its island is at the center."""
        if not (weights := self._over_its_island(place)).any():
            alone = "none of its meetings was ruled on from both sides"
            return Estimate(note=alone if self.is_elo else "no complete trial compares it with another entry")
        found = self.model.estimate(weights)
        rating, low, high = (self._center + self._scale * end for end in found.with_interval)
        return Estimate(rating, low, high, note=found.note)

    def concession(self, place: int) -> Estimate:
        """What an opponent earns against it, minus what it would against the average entry."""
        weights = self._over_its_island(place)
        return self.model.of_opponents(weights) if isinstance(self.model, Payoffs) and weights.any() else Estimate()

    def named(self, are_chosen: np.ndarray) -> tuple[str, ...]:
        return tuple(name for name, is_chosen in zip(self.names, are_chosen, strict=True) if is_chosen)

    def tied_with(self, place: int) -> tuple[str, ...]:
        gaps = (self.gaps.get((place, other)) for other in range(len(self.names)))
        return self.named(np.array([gap is not None and not gap.p < ALPHA for gap in gaps]))
