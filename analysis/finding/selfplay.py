"""What self-play is asked: did the roles learn?"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

import pandas as pd

from mootcourt.analysis.charts import interval, number
from mootcourt.analysis.finding.base import (
    MAIN,
    Contrast,
    Description,
    Found,
    Question,
    between,
    change_in,
    estimate_in,
)
from mootcourt.analysis.finding.outcomes import Columns
from mootcourt.analysis.metrics.selfplay import proposer_gain, solver_gain, task_results
from mootcourt.errors import InputError
from mootcourt.wording import counted

_LEARNED = {
    "proposer": {
        "weights": "The proposer was trained by LoRA weight updates.",
        "prompts": "The proposer was trained through the curriculum in its prompt, with no change to its weights.",
    },
    "solver": {
        "weights": "The solver was trained by LoRA weight updates.",
        "prompts": "The solver was trained through a written playbook, with no change to its weights.",
        "simulation": "The solver is simulated, and its skill grows by a planted rule.",
        "nothing": "The solver was not trained.",
    },
}
FEW_VALID = 0.1
_STRONGER = "Give seats.proposer.model= a stronger model"
_FAULTS = {
    "unsupported": f"the verifier gave another answer. {_STRONGER}, or use recipe=arithmetic, which calculates them",
    "unanswerable": f"the task has no answer. {_STRONGER}",
    "unreadable": f"the reply is no task. {_STRONGER}, or raise seats.proposer.max_tokens= if it was cut short",
    "repeated": "the task was set before. Give the recipe more to draw on, or raise learner.kl= if weights learn",
}


def why_invalid(rule: str) -> str:
    fault = _FAULTS.get(rule, f"the task broke that rule of the gate. {_STRONGER}, or change its prompts=")
    return f"The commonest fault was {rule}, which means that {fault}. `mootcourt show` lists the tasks."


_SUCCESS = Columns("accuracy", ("outcome_success",), bounds=(0, 1))


def questions(learning: Mapping[str, str]) -> Iterator[Question]:
    yield Question(topic="the solver", ask=partial(_solver, learning=learning), outcome=_SUCCESS, weight=MAIN)
    yield Question(topic="the tasks", ask=partial(_tasks, learning=learning), outcome=_SUCCESS)


def lead_over(other: pd.DataFrame, name: str) -> Question:
    """How a run's solver ended against another's, if they sat the same test."""

    def ask(trials: pd.DataFrame) -> Iterator[Found]:
        with suppress(InputError):
            for _, row in solver_gain(trials, against=other).head(1).iterrows():
                opening = f"at its last test, its accuracy minus that of {name} is"
                lead, pull = estimate_in(row, "difference"), _tested(trials, "max").astype(int)
                yield Description(
                    name=f"the lead over {name}", estimate=lead, unit="points", pull=pull, opening=opening
                )

    return Question(topic="the solver", ask=ask, outcome=_SUCCESS)


def _tested(trials: pd.DataFrame, which: str) -> pd.Series:
    """The first (`min`) or the last (`max`) test."""
    waves = trials["wave"].where(trials["stage"] == "test")
    return waves == waves.agg(which)


def _change(what: str, row: pd.Series, name: str, pull: pd.Series | None = None) -> Contrast:
    ends = f", from {number(row['before'], 'share')} to {number(row['after'], 'share')}"
    return change_in(what, ends, name=name, estimate=estimate_in(row, "difference"), unit="points", pull=pull)


def _solver(trials: pd.DataFrame, learning: Mapping[str, str]) -> Iterator[Found]:
    results = task_results(trials).set_index("result")
    if len(results) and results.loc["valid", "rate"] <= FEW_VALID:
        rule = next(name for name in results.index if name.startswith("rejected: ")).removeprefix("rejected: ")
        none = "No practice task was valid, so the solver learned nothing."
        yield f"{'Few practice tasks were valid.' if results.loc['valid', 'tasks'] else none} {why_invalid(rule)}"
    if results.empty or results.loc["valid", "tasks"]:
        yield from (_LEARNED[role][how] for role, how in learning.items() if how in _LEARNED.get(role, ()))
    if (gain := solver_gain(trials)).empty:
        yield "No held-out task was answered both before and after, so no gain is claimed. test=FILE gives your own."
        return
    whole, formed, guess = (row for _, row in gain.iterrows())
    pull = between(_tested(trials, "max"), _tested(trials, "min"))
    yield _change(f"accuracy on {counted(whole['tasks'], 'held-out task')}", whole, "the solver’s gain", pull)
    if whole["low"] > 0:
        more = "is" if formed["low"] > 0 and guess["low"] > 0 else "was not shown to be"
        sizes = [
            interval(*estimate_in(row, "difference").with_interval, "points", row["note"]) for row in (formed, guess)
        ]
        yield (
            f"That {more} more than learning the form of an answer. On tasks with a well-formed answer both times "
            f"the gain is {sizes[0]}, and the lead over always giving the commonest answer is {sizes[1]}."
        )
    if lost := int(((trials["stage"] == "test") & (trials["status"] != "complete")).sum()):
        yield f"Left out: {counted(lost, 'test answer')} refused, cut off or lost."
    if (trials["stage"] == "writing").any():
        yield "The untrained proposer wrote the held-out tasks, so their answers are model-labelled."


def _tasks(trials: pd.DataFrame, learning: Mapping[str, str]) -> Iterator[Found]:
    results = task_results(trials).set_index("result")
    shares = {"valid": "were valid"} if "proposer_model" in trials else {}
    for result, closing in (shares | {"solved: 30% to 70%": "had 30% to 70% of attempts right"}).items():
        if result in results.index:
            rate, opening = estimate_in(results.loc[result], "rate"), "of the practice tasks,"
            yield Description(name=result, estimate=rate, unit="share", opening=opening, closing=f" {closing}")
    if learning["proposer"] != "nothing" and len(own := proposer_gain(trials)):
        valid = "between the first third of the waves and the last, the share of valid tasks"
        yield _change(valid, own.iloc[0], "the gain in valid tasks")
        if pd.notna((edge := own.iloc[-1])["difference"]):
            closeness = "the valid tasks’ closeness to the solver’s edge, where half the attempts succeed,"
            yield _change(closeness, edge, "the gain in closeness to the edge")
    if lost := int(((trials["stage"] == "practice") & (trials["status"] != "complete")).sum()):
        yield f"Left out: {counted(lost, 'practice task')} with a refusal, a fault or no answer from the verifier."
