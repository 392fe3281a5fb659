"""What a methods paragraph says of the judge's beliefs, and of the order in which it heard the sides."""

from collections.abc import Iterator, Sequence

from mootcourt.analysis.report.runs import Run, bench_of
from mootcourt.store import reading


def beliefs_in_words(runs: Sequence[Run]) -> str:
    """A number that a judge writes is not the probability that its model gives a verdict."""
    bench = [seat for run in runs for setup in run.setups.values() for seat in bench_of(setup).values()]
    ways = {seat.get("judging", "scored" if seat["model"].startswith("hf/") else "written") for seat in bench}
    if "weighed" in ways:
        return "the judge’s probability for a side, from the case file and the merits that it gave the speeches"
    if "written" not in ways:
        return "the judge’s probability for a side"
    if "scored" not in ways:
        return "the judge’s self-reported confidence, read as a probability for a side"
    return "the judge’s probability for a side, which for a judge that writes its ruling is a self-reported confidence"


def speaking_order(runs: Sequence[Run]) -> Iterator[str]:
    if any("speaking_order" in run.study and _has_both_orders(run) for run in runs):
        yield (
            "On questions and given speeches, the side that spoke first was drawn by seed for each case, and was "
            "counterbalanced within each known outcome."
        )


def _has_both_orders(run: Run) -> bool:
    with reading(run.folder) as reader:
        return len({trial.get("first") for trial in reader.begun() if "transcript" not in trial}) > 1
