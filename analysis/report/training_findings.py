"""What a training shows, in plain sentences."""

from collections.abc import Iterator

import pandas as pd

from mootcourt.analysis.charts import interval, number
from mootcourt.analysis.metrics.training import gains, held_out, invented_traits
from mootcourt.analysis.report.findings import compared, counted, listed, said
from mootcourt.analysis.stats.inference import ALPHA

_BASELINES = {"best fixed": "the best fixed team", "untrained": "its untrained self", "random": "a random team"}


def sentences(trials: pd.DataFrame, measure: str) -> Iterator[str]:
    arms = held_out(trials, measure).set_index("arm")
    first = gains(trials, measure=measure).set_index("baseline")
    if "policy" not in arms.index:
        yield "The held-out evaluation has not been played yet, so nothing is claimed."
        return
    own = arms.loc["policy"]
    rate = said(own, "rate", "share")
    if measure == "belief":
        yield f"Over {counted(own['trials'], 'held-out ruling')}, the judge’s belief in the policy’s side was {rate}."
    else:
        yield f"On held-out cases the policy won {rate} of {counted(own['trials'], 'verdict')}."
    for baseline, row in first.iterrows():
        yield f"It {compared(row, _BASELINES[baseline])}."
    if len(wrote := arms[arms["malformed"] > 0]):
        counts = listed([f"{row['malformed']:,} of the {arm} arm" for arm, row in wrote.iterrows()])
        yield f"These figures count well-formed teams only, and leave out {counts}."
    if arms["hung"].any() or arms["no_verdict"].any():
        hung, lost = arms["hung"].sum(), arms["no_verdict"].sum()
        yield f"Over all arms, {hung:,} hung juries count as half a win, and {lost:,} lost trials are left out."
    second = gains(trials, second_judge=True, measure=measure).set_index("baseline")
    if "best fixed" in second.index:
        before, after = first.loc["best fixed"], second.loc["best fixed"]
        yield f"Before the second judge it {compared(after, _BASELINES['best fixed'])}."
        if before["p_adjusted"] < ALPHA and before["difference"] > 0:
            lost = interval(after["shrinkage"], after["shrinkage_low"], after["shrinkage_high"], "points")
            shrinks = after["shrinkage_low"] > 0
            if after["p_adjusted"] < ALPHA and after["difference"] > 0:
                partly = "Part of the gain carries over, and part is peculiar to the first judge"
                ending = partly if shrinks else "The gain carries over"
            else:
                unknown = "This run cannot tell whether the gain carries over"
                ending = "The policy exploits the first judge" if shrinks else unknown
            yield f"{ending}: the first judge's difference less the second's is {lost}."
    if len(kept := invented_traits(trials).query("held_out_share >= 0.1").nlargest(3, "held_out_share")):
        names = [f"{row.trait} ({number(row.held_out_share, 'share')} of teams)" for row in kept.itertuples()]
        yield f"Of the traits that it invented, it fields {listed(names)}."
