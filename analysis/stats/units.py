"""The column `cluster`, which names each trial's unit of uncertainty.

That is its group of cases or, in a study of one case, its repeat. A name also lists the given speeches that its unit
shares with others. So it says all that an interval needs, whatever a statistic pairs, averages or leaves out.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from mootcourt.records import MAX_GIVEN_DRAFTS, SIDES
from mootcourt.wording import counted

MIN_CASES = 5
ONE_CASE = "over repeats, so it is about this one case alone"
_REPEAT, _SHARING = "\N{CLOCKWISE OPEN CIRCLE ARROW} repeat ", " \N{LINK SYMBOL} "


def clusters_of(trials: pd.DataFrame) -> pd.Series:
    case = trials["case_id"].astype(str)
    group = trials["group"].astype(object).fillna(case).astype(str) if "group" in trials else case
    if group.nunique() <= MAX_GIVEN_DRAFTS and has_one_case(trials):
        repeats = _repeats(trials, case)
        if repeats.nunique() >= MIN_CASES * group.nunique():
            return repeats
    if "case_speeches" in trials and trials["case_speeches"].notna().any():
        return _with_shared_speeches(group, trials["case_speeches"])
    return group


def has_one_case(trials: pd.DataFrame) -> bool:
    """Its copies are that case too, and so is the case with other given speeches."""
    if "case_file" not in trials:
        return len(trials["case_id"].astype(str).unique()) == 1
    files = trials["case_file"].to_numpy(object)
    if (is_missing := pd.isna(files)).any():
        files = np.where(is_missing, trials["case_id"].astype(str), files)
    return len(pd.unique(files)) == 1


def _repeats(trials: pd.DataFrame, case: pd.Series) -> pd.Series:
    """The trials of one repeat may share their first speeches, so they stay together."""
    if "repeat" in trials and trials["repeat"].notna().all():
        number = trials["repeat"].astype(int)
    else:
        teams = (trials[side].astype(str) for side in SIDES if side in trials)
        number = case.groupby([case, *teams], dropna=False).cumcount()
    return _REPEAT + number.astype(str) + " of " + case


def _with_shared_speeches(group: pd.Series, speeches: pd.Series) -> pd.Series:
    heard = pd.DataFrame({"group": group, "speech": speeches}).dropna().drop_duplicates()
    heard = heard.assign(speech=heard["speech"].astype(str).str.split()).explode("speech").drop_duplicates()
    shared = heard[heard["speech"].duplicated(keep=False)].sort_values("speech")
    names = {name: f"{name}{_SHARING}{' '.join(own)}" for name, own in shared.groupby("group")["speech"]}
    return group.map(lambda name: names.get(name, name))


def is_one_case(clusters: Any) -> bool:
    """Whether these are the repeats of one case."""
    return len(clusters) > 0 and str(next(iter(clusters))).startswith(_REPEAT)


def _speeches_of(names: Any) -> list[list[str]]:
    """For each unit, the speeches that it shares with some of these others. One that all have is a constant."""
    listed = [name.partition(_SHARING)[2].split() if isinstance(name, str) else [] for name in names]
    if not any(listed):
        return listed
    counts = pd.Series([speech for own in listed for speech in own]).value_counts().to_dict()
    return [[speech for speech in own if 1 < counts[speech] < len(listed)] for own in listed]


def speech_members(names: Any) -> sparse.csr_array | None:
    """A row for each given speech, which marks the units that have it. None if no speech recurs."""
    shared = _speeches_of(names)
    if not any(shared):
        return None
    # A unit has a speech for each side, so one that shares fewer than two also has something of its own.
    pairs = [(speech, unit) for unit, own in enumerate(shared) for speech in (own if len(own) > 1 else [*own, unit])]
    speeches, units = zip(*pairs, strict=True)
    rows = pd.factorize(np.array(speeches, object))[0]
    return sparse.csr_array((np.ones(len(rows)), (rows, units)))


def effective(sizes: np.ndarray) -> float:
    """How many parts of equal size these are worth."""
    return float(sizes.sum() ** 2 / (sizes**2).sum())


def over_speeches(members: sparse.csr_array, scores: np.ndarray, sizes: np.ndarray) -> tuple[float, float]:
    """The variance when each speech is left out in turn, with all of its cases, and its degrees of freedom."""
    shares = members @ sizes
    changes = members @ scores / np.maximum(1 - shares, 1e-9)
    return (len(changes) - 1) * changes.var(), effective(shares) - 1


def blocks(clusters: Any, most: int) -> list[np.ndarray]:
    """The clusters that each refit of a jackknife leaves out. A speech goes with its cases."""
    names = pd.unique(np.asarray(clusters))
    if (members := speech_members(names)) is None:
        members = sparse.eye_array(len(names), format="csr")
    count = min(members.shape[0], most)
    return [names[members[block::count].sum(axis=0) > 0] for block in range(count)]


def shared_speeches(clusters: Any) -> int:
    return len({speech for own in _speeches_of(pd.unique(clusters)) for speech in own})


def counts(clusters: Any) -> list[tuple[int, str, str]]:
    """What the intervals rest on, as counts with their singular and plural."""
    units = len(pd.unique(clusters))
    if is_one_case(clusters):
        return [(units, "repeat of one case", "repeats of one case")]
    if speeches := shared_speeches(clusters):
        return [(units, "case", "cases"), (speeches, "recurring speech", "recurring speeches")]
    return [(units, "independent case", "independent cases")]


def described(clusters: Any) -> str:
    """Such as `20 independent cases`, or `212 cases with 25 recurring speeches`."""
    return " with ".join(counted(*count) for count in counts(clusters))


def about_one_case(table: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
    """If a statistic's intervals are over the repeats of one case, its rows say so."""
    if not ({"note", "low"} <= set(table) and "case_id" in trials and has_one_case(trials)):
        return table
    if not is_one_case(clusters_of(trials.reset_index(drop=True))):
        return table
    notes = [
        "; ".join(filter(None, [str(note).replace("every case", "every repeat"), ONE_CASE])) if pd.notna(low) else note
        for note, low in zip(table["note"], table["low"], strict=True)
    ]
    table = table.assign(note=notes)
    return table.assign(cases=table["cases"].clip(upper=1)) if "cases" in table else table
