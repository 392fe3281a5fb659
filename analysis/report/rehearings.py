"""Joins each rehearing to the trials whose speeches it heard, whether their own run made it or an audit did."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from mootcourt.analysis.finding.base import View
from mootcourt.analysis.finding.rehearings import first_hearing
from mootcourt.analysis.finding.study import is_argued
from mootcourt.analysis.metrics.arms import NO_TRAIT, checked_arm, is_training, target_of
from mootcourt.analysis.report.runs import Run, bench_of, is_uncalibrated
from mootcourt.analysis.stored_training import Training
from mootcourt.rehearings import EQUAL_LENGTH, OTHER_ORDER, REHEARINGS, SECOND_JUDGE
from mootcourt.store import reading
from mootcourt.text import digest

_OF_A_RULING = ("check", "first", "status", "reason", "error", "winner", "verdict", "confidence", "belief", "correct")
_OF_A_REHEARING = (*_OF_A_RULING, "net_reward", "transcript", "probe", "setup", "judge_model", "run")
_WORDS = {SECOND_JUDGE: "", EQUAL_LENGTH: "at equal length", OTHER_ORDER: "in the other order"}
UNCALIBRATED = (
    "That judge has no calibration for these prompts, so it may lean toward one verdict and overstate its beliefs. "
    "That can change its rates, its agreement and the size of an effect."
)


class Audit(NamedTuple):
    run: Run
    trials: pd.DataFrame


def views_of(trials: pd.DataFrame, runs: Sequence[Run], audits: Sequence[Audit]) -> list[View]:
    """For each rehearing, the trials that it heard with its rulings in place of their own."""
    if not runs[0].is_court:
        return []
    first = first_hearing(trials)
    heard_as = first.reindex(columns=["transcript"])["transcript"].astype(object).fillna(first["trial_id"])
    own = trials.drop(first.index).dropna(subset="check") if "check" in trials else trials[:0]
    frames = [own, *(_rehearings_in(audit, runs) for audit in audits if "check" in audit.trials)]
    if not (frames := [frame.reindex(columns=list(_OF_A_REHEARING)) for frame in frames if len(frame)]):
        return []
    again = pd.concat(frames, ignore_index=True)
    again = again[again["transcript"].isin(heard_as)].sort_values(
        "status", key=lambda s: s != "complete", kind="stable"
    )
    again = again.drop_duplicates(["transcript", "check", "setup"])
    setups = {name: setup for run in (*runs, *(each.run for each in audits)) for name, setup in run.setups.items()}
    before = first.set_index(heard_as).groupby(level=0)[["setup", "judge_model"]].first().loc[again["transcript"]]
    probing = [audit.run.name for audit in audits if audit.run.study["probes"]]
    verdicts, views = {verdict for run in runs for verdict in run.verdicts}, []
    for (judge, check), own in _by_judge(again, before.set_index(again.index), setups, probing):
        where = ({"judge": judge} if judge else {}) | {"check": check}
        words = " ".join(filter(None, [_WORDS[check], judge and f"with {judge} as judge"]))
        leans = judge and any(is_uncalibrated(setups[name], verdicts) for name in own["setup"].unique())
        views.append(View(where, words, _with_rulings(first, heard_as, own, judge), UNCALIBRATED if leans else ""))
    return views


def _rehearings_in(audit: Audit, runs: Sequence[Run]) -> pd.DataFrame:
    """Those of a training also get the reward that they would have earned there."""
    again = audit.trials.dropna(subset="check")
    if runs[0].kind != "train":
        return again
    with reading(runs[0].folder) as source, reading(audit.run.folder) as reader:
        training = Training(source)
        episodes = (each for each in reader.episodes(steps=False) if source.lookup(each.spec.get("transcript", "")))
        rewards = {episode.id: training.of_trial(episode).get("net_reward") for episode in episodes}
    return again.assign(net_reward=again["trial_id"].map(rewards).astype(float))


def _by_judge(
    again: pd.DataFrame, before: pd.DataFrame, setups: Mapping[str, Any], probing: Sequence[str]
) -> Iterator[tuple[tuple[str, str], pd.DataFrame]]:
    """By judge and check. The first judge has no name here, and two of one model also go by their runs."""
    benches = {name: digest(bench_of(setup), setup.get("jury")) for name, setup in setups.items()}
    is_first_judge = again["setup"].map(benches) == before["setup"].map(benches)
    is_second_hearing = again["check"] == SECOND_JUDGE
    is_control = is_first_judge & is_second_hearing & again["run"].isin(probing)  # what its probes are compared with
    again = again.assign(judge=again["judge_model"].where(is_second_hearing | ~is_first_judge, ""))[~is_control]
    is_unclear = again.duplicated(["transcript", "check", "judge"]) | again["judge"].eq(
        before["judge_model"][again.index]
    )
    is_renamed = again["judge"].isin(set(again["judge"][is_unclear]) - {""})
    again = again.assign(
        judge=[f"{row.judge} ({row.run})" if is_renamed[row.Index] else row.judge for row in again.itertuples()]
    )
    groups = {key: own.drop_duplicates("transcript") for key, own in again.groupby(["judge", "check"])}
    yield from sorted(groups.items(), key=lambda group: (not group[0][0], group[0][0], REHEARINGS.index(group[0][1])))


def _with_rulings(first: pd.DataFrame, heard_as: pd.Series, again: pd.DataFrame, judge: str) -> pd.DataFrame:
    """A trial that was lost before it could be judged again stays lost. One that a check cannot change is kept."""
    again = again.assign(heard_in=again["setup"])
    columns = [*_OF_A_RULING, "heard_in", *(["net_reward"] if "net_reward" in first else [])]
    is_heard, is_unchanged = heard_as.isin(again["transcript"]), ~is_argued(first)
    if is_training(first) and again["check"].iloc[0] != SECOND_JUDGE:
        arms = first.reindex(columns=["arms"])["arms"]
        checked = {"policy", checked_arm(target_of(first))} | ({NO_TRAIT} & set(arms.explode()))
        arms = arms.map(lambda own: tuple(sorted(checked & set(own))) if isinstance(own, tuple) else ())
        first, is_unchanged = first.assign(arms=arms), arms.map(len) == len(checked)
    rulings = again.set_index("transcript").loc[heard_as[is_heard], columns].set_index(first.index[is_heard])
    is_kept = (is_argued(first) & first["status"].ne("complete")) | (is_unchanged & (not judge))
    kept = first[is_kept & ~is_heard].assign(check=None)
    return pd.concat([first[is_heard].assign(**rulings), *([kept] if len(kept) else [])]).sort_index()
