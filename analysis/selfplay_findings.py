"""What a run of self-play shows, in plain sentences."""

from collections.abc import Iterator, Mapping

import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.findings import counted, said
from mootcourt.analysis.selfplay import solver_gain, task_results

_LEARNED = {
    ("proposer", "weights"): "The proposer learned by LoRA weight updates.",
    ("solver", "weights"): "The solver learned by LoRA weight updates.",
    (
        "proposer",
        "prompts",
    ): "The proposer learned through the curriculum in its prompt, with no change to its weights.",
    ("solver", "prompts"): "The solver learned through a written playbook, with no change to its weights.",
    ("solver", "simulation"): "The solver is simulated, and its skill grows by a planted rule.",
    ("solver", "nothing"): "The solver did not learn.",
}


def sentences(trials: pd.DataFrame, learning: Mapping[str, str]) -> Iterator[str]:
    yield from filter(None, map(_LEARNED.get, learning.items()))
    if len(gain := solver_gain(trials)):
        whole, formed, lead = (row for _, row in gain.iterrows())
        verb = "rose" if whole["low"] > 0 else "fell" if whole["high"] < 0 else "was not shown to change"
        ends = f"{number(whole['before'], 'share')} before and {number(whole['after'], 'share')} after"
        tasks = counted(whole["tasks"], "held-out task")
        yield f"Accuracy on {tasks} {verb}: {ends}, {said(whole, 'difference', 'points')}."
        if whole["low"] > 0:
            more = "is" if formed["low"] > 0 and lead["low"] > 0 else "was not shown to be"
            yield (
                f"That {more} more than learning the form of an answer. On tasks with a readable answer both times the "
                f"gain is {said(formed, 'difference', 'points')}, and the lead over always giving the commonest "
                f"answer is {said(lead, 'difference', 'points')}."
            )
        if lost := int(((trials["stage"] == "test") & (trials["status"] != "complete")).sum()):
            yield f"{counted(lost, 'test answer')} were refused, cut off or lost, and are left out."
        if (trials["stage"] == "writing").any():
            yield "The untrained proposer wrote the held-out tasks, so their answers are model-labelled."
    else:
        yield "No held-out task was answered both before and after, so no gain is claimed. test=FILE gives your own."
    if len(results := task_results(trials).set_index("result")):
        edge = said(results.loc["solved: 30% to 70%"], "rate", "share")
        yield f"Of the practice tasks, {said(results.loc['valid'], 'rate', 'share')} were valid."
        yield f"At the solver’s edge, with 30% to 70% of attempts right, were {edge}."
