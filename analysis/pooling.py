"""When runs are pooled or compared, a case is known by its content and a trial counts once."""

import logging
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from mootcourt.independence import joined
from mootcourt.text import digest
from mootcourt.wording import counted

_NOT_IN_THE_TEXT = ("passage", "witnesses", "prosecution_speeches", "defense_speeches")
_SPENDING = ("calls", "input_tokens", "output_tokens", "cached_tokens", "tokens", "cost")

log = logging.getLogger("mootcourt")


def contents(cases: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    """A name for what each of one run's cases says. Rows of one table that read alike stay different cases."""
    seen: Counter[str] = Counter()
    names = {}
    for case_id, case in cases.items():
        if "facts" in case:  # a game's scenario
            names[case_id] = case["fingerprint"][:12]
            continue
        unseen = [case[name] for name in _NOT_IN_THE_TEXT if case.get(name)]
        said = digest(case["text"], case["prosecution_private"], case["defense_private"], *unseen)
        names[case_id] = digest(said, seen[said])[:12]
        seen[said] += 1
    return names


def _is_pooled(frame: pd.DataFrame) -> bool:
    return "run" in frame and frame["run"].nunique() > 1


def same_cases_named_alike(frame: pd.DataFrame) -> pd.DataFrame:
    """Each content takes the first id that it had. If another content has that id, it gains a suffix."""
    if not (_is_pooled(frame) and "case_content" in frame and frame["case_content"].notna().any()):
        return frame
    names: dict[str, str] = {}
    taken: set[str] = set()
    known = frame[["case_content", "case_id"]].dropna().drop_duplicates("case_content")
    for content, case_id in known.astype(str).itertuples(index=False):
        names[content] = f"{case_id} ({content[:6]})" if case_id in taken else case_id
        taken.add(names[content])
    renamed = frame["case_content"].map(names).fillna(frame["case_id"])
    if "group" not in frame:
        return frame.assign(case_id=renamed)
    return frame.assign(case_id=renamed, group=_regrouped(frame, renamed))


def _regrouped(frame: pd.DataFrame, renamed: pd.Series) -> list[str]:
    """A group that is named after a case follows its new id. Copies and passages link groups across the runs."""
    runs, ids = frame["run"].tolist(), frame["case_id"].tolist()
    new_id = dict(zip(zip(runs, ids, strict=True), renamed.tolist(), strict=True))
    own = frame["group"].astype(object).fillna(frame["case_id"]).tolist()
    groups = [str(new_id.get((run, group), group)) for run, group in zip(runs, own, strict=True)]
    sources = frame.reindex(columns=["case_source"])["case_source"].astype(object).fillna("").tolist()
    roots = joined(dict.fromkeys(zip(groups, sources, strict=True)))
    return [roots[group] for group in groups]


def counted_once(frame: pd.DataFrame) -> pd.DataFrame:
    """Of the runs that hold one trial, the first in which it is complete keeps it.

    A trial with a `stage` is left to its run, since it measures what that run had learned.
    """
    if not (_is_pooled(frame) and "trial_id" in frame):
        return frame
    frame = frame.reset_index(drop=True)
    plain = frame[frame["stage"].isna()] if "stage" in frame else frame
    if "status" in plain:
        plain = plain.sort_values("status", key=lambda status: status != "complete", kind="stable")
    # Two versions of a user's game may differ only in what their seats see, which is no part of an id.
    same = [plain[name] for name in ("trial_id", "game_digest") if name in plain]
    keeper = plain["run"].groupby(same, dropna=False).transform("first").where(plain["trial_id"].notna())
    repeated = plain[keeper.notna() & (plain["run"] != keeper)]
    if len(repeated):
        trials = counted(repeated["trial_id"].nunique(), "trial is", "trials are")
        log.warning("%s in more than one of these runs. Each counts once.", trials)
    return _paid_once(frame.drop(repeated.index).reset_index(drop=True))


def _paid_once(frame: pd.DataFrame) -> pd.DataFrame:
    """A staged trial that a sweep's job copied is in the frame twice, and its cost stays with the job that paid."""
    if not {"reused_from", "stage"} <= set(frame):
        return frame
    jobs = {Path(run).name for run in frame["run"].dropna().unique()}
    is_copy = frame["stage"].notna() & frame["reused_from"].isin(jobs)
    return frame.assign(**{name: frame[name].mask(is_copy, 0) for name in _SPENDING if name in frame})


def pooled(frame: pd.DataFrame) -> pd.DataFrame:
    return same_cases_named_alike(counted_once(frame))
