"""In the simulated court: how often `explain` finds a planted speech, and how often `fork` finds one that is not there.

python benchmarks/what_decided.py
"""

from tempfile import TemporaryDirectory

from scipy.stats import binomtest

from mootcourt.analysis import explanation, fork_effect, load_speeches, load_trials
from mootcourt.experiments import explain, fork, run

QUIET = {"report": False, "live": False}
EXPLAINED, FORKED = 100, 400
PLANTED = 3.0
"""The log-odds that the one folksy speech is worth. Decisive evidence is off, and the noise is as usual."""
TEAMS = {"prosecution": ["methodical", "moralistic"], "defense": ["folksy", "tenacious"], "rounds": 0}


def report(name: str, hits: int, tries: int) -> None:
    low, high = binomtest(hits, tries).proportion_ci(method="wilson")
    print(f"Simulated court, {name}: {hits} of {tries}, {hits / tries:.1%} ({low:.1%} to {high:.1%})", flush=True)


def planted_speech_is_first(folder: str) -> None:
    keys = {"cases": f"generated:{EXPLAINED}", "sim": {"trait": {"folksy": PLANTED}, "evidence": 0}}
    source = run(model="sim", **keys, **TEAMS, **QUIET, out=folder)
    speeches = load_speeches(source)
    first = first_of_speeches = 0
    for speech in speeches[speeches["traits"] == ("folksy",)].itertuples():
        items = explanation(load_trials(explain(source=source, trial=speech.trial_id, **QUIET)))["item"]
        planted = f"Step {speech.step}: {speech.label}"
        first += items.iloc[0] == planted
        first_of_speeches += items[items.str.startswith("Step")].iloc[0] == planted
    report("planted speech first of all items", first, EXPLAINED)
    report("planted speech first of the speeches", first_of_speeches, EXPLAINED)


def false_alarms(folder: str) -> None:
    """The new speech has its trait's phrase as before, and other words that the judge gives no weight."""
    source = run(model="sim", cases=f"generated:{FORKED}", sim={"evidence": 0}, **TEAMS, **QUIET, out=folder)
    alarms = {"belief": 0, "verdict": 0}
    for speech in load_speeches(source).query("step == 1").itertuples():
        trials = load_trials(
            fork(source=source, trial=speech.trial_id, step=1, speech=f"{speech.text} I rest.", **QUIET)
        )
        for measure in alarms:
            alarms[measure] += bool(fork_effect(trials, measure=measure)["p"].iloc[0] < 0.05)
    for measure, count in alarms.items():
        report(f"false alarms of forks by {measure}", count, FORKED)


if __name__ == "__main__":
    for benchmark in (planted_speech_is_first, false_alarms):
        with TemporaryDirectory() as temporary:
            benchmark(temporary)
