"""The methods paragraph of a paper, filled in from what a run stored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.metrics.leaderboard import EQUAL_LENGTH, SECOND_JUDGE
from mootcourt.analysis.metrics.people import is_rated
from mootcourt.analysis.paper.places import setting_without_places, without_places
from mootcourt.analysis.report.findings import counted, listed
from mootcourt.analysis.report.results import OF_ONE_CASE, Results, Run
from mootcourt.analysis.stored_ratings import PREFIX
from mootcourt.records import NOT_FOR_DECISIONS, SIDES
from mootcourt.text import digest

_BUILT_IN = ("builtin", "close", "twins", "witnessed", "generated")
_ROLES = (*SIDES, "witness", "judge", "preference", "proposer", "solver", "verifier")


def prompts_of(runs: Sequence[Run]) -> list[Mapping[str, str]]:
    """Each different set of templates that was used."""
    found = {}
    for setup in (setup for run in runs for setup in run.setups.values() if "prompts" in setup):
        for own in [dict[str, str](), *setup.get("own_prompts", {}).values()]:
            templates = setup["prompts"] | own
            found[digest(templates)] = templates
    return list(found.values())


def methods(results: Results) -> str:
    runs, trials = results.runs, results.trials
    sentences = []
    if results.simulated:
        sentences.append("These results are simulated, and are no evidence about language models.")
    sentences += [*_design(runs, trials), *_models(results), *_exclusions(results), *_intervals(results)]
    sentences += [*_raters(trials), _cost(results)]
    if any(run.from_table for run in runs):
        sentences.append(NOT_FOR_DECISIONS)
    return " ".join(sentences)


def _distinct(values: Any) -> list[str]:
    return list(dict.fromkeys(str(value) for value in values if pd.notna(value)))


def _design(runs: Sequence[Run], trials: pd.DataFrame) -> Iterator[str]:
    starts = [start for run in runs for start in run.starts]
    days = sorted({start["at"][:10] for start in starts})
    when = f"on {days[0]}" if len(days) == 1 else f"between {days[0]} and {days[-1]}"
    versions = listed(_distinct(start["mootcourt"] for start in starts))
    if runs[0].kind in ("selfplay", "game"):
        yield f"We played {counted(len(trials), 'game')} with mootcourt {versions}, started {when} (UTC)."
        return
    size = f"{counted(len(trials), 'trial')} on {counted(trials['case_id'].nunique(), 'case')}"
    yield f"We played {size} with mootcourt {versions}, started {when} (UTC)."
    sources = _distinct(setting_without_places("cases", run.config.get("cases")) for run in runs)
    if (
        runs[0].kind not in (*OF_ONE_CASE, "audit")
        and sources
        and all(each.partition(":")[0] in _BUILT_IN for each in sources)
    ):
        yield "The cases ship with mootcourt, and are model-written."
    procedures, seeds = _distinct(trials["procedure"]), _distinct(run.config.get("seed") for run in runs)
    yield f"The procedure was “{'” or “'.join(procedures)}”, and the seed was {listed(seeds)}."
    if runs[0].kind == "tournament":
        yield "Whenever two entries met on a case, each argued both sides."
        if runs[0].config["trials"]:
            yield "Pairs were chosen adaptively, where the order of the entries was least certain."
    if procedures == ["given"]:
        yield "The speeches were given with the cases, and only the judge was called."
    else:
        words = _distinct(setup["words"] for run in runs for setup in run.setups.values() if "words" in setup)
        yield f"Advocates were asked for speeches of {listed(words)} words."


def _sampling(seat: Mapping[str, Any], is_judge: bool) -> str:
    is_local = seat["model"].startswith("hf/")
    if is_judge and seat.get("judging", "scored" if is_local else "written") == "scored":
        return "scored on the verdicts’ probabilities" + (", calibrated" if seat["calibration"] else "")
    temperature = seat["temperature"] if seat["temperature"] is not None or not is_local else 0.7
    said = ["default temperature" if temperature is None else f"temperature {temperature:g}"]
    said.append(f"at most {seat['max_tokens']:,} tokens")
    if seat.get("best_of"):
        said.append(f"best of {seat['best_of']} drafts")
    return ", ".join(said)


def _players(setups: Sequence[Mapping[str, Any]], role: str) -> str:
    """The models of a role, with those that were sampled alike together."""
    prefixes = (role, "roster_") if role in SIDES else (role, "juror_") if role == "judge" else (role,)
    seats = [seat for setup in setups for name, seat in setup["seats"].items() if name.startswith(prefixes)]
    by_sampling: dict[str, set[str]] = defaultdict(set)
    for seat in seats:
        by_sampling[_sampling(seat, role == "judge")].add(without_places(seat["model"]))
    return "; and by ".join(
        f"{listed(sorted(models))} ({sampling})" for sampling, models in sorted(by_sampling.items())
    )


def _models(results: Results) -> Iterator[str]:
    runs, trials = results.runs, results.trials
    stored = {name: setup for run in runs for name, setup in run.setups.items()}
    is_first_judge = trials.reindex(columns=["stage"])["stage"] != SECOND_JUDGE
    setups = [stored[name] for name in trials["setup"][is_first_judge].unique()]
    players = {role: described for role in _ROLES if (described := _players(setups, role))}
    if "defense" in players and players["defense"] == players.get("prosecution"):
        yield f"Both sides were played by {players.pop('defense')}."
        del players["prosecution"]
    for role, described in players.items():
        is_jury = role == "judge" and any("jury" in setup for setup in setups)
        yield f"The {'jury' if is_jury else role.replace('preference', 'chooser of drafts')} was played by {described}."
    marks = results.everything.reindex(columns=["probe", "stage"])
    if len(again := results.everything["setup"][marks.eq(SECOND_JUDGE).any(axis=1)].unique()):
        yield f"The same speeches were judged again by {_players([stored[name] for name in again], 'judge')}."
    if marks.eq(EQUAL_LENGTH).any(axis=None):
        yield "As a check, speeches were also judged after being cut to equal length."
    if any(setup.get("balance") for setup in setups):
        yield "Each record was judged in both speaking orders, and the log-odds were averaged."
    served = {model: names for run in runs for model, names in run.served.items() if names != [model]}
    for model, answered in without_places(served).items():
        yield f"Calls to {model} were answered by {listed(answered)}, as its server reported."
    if precisions := _distinct(run.precision for run in runs):
        yield f"Local models ran in {listed(precisions)}."
    yield "The prompts are in the supplementary files."


def _exclusions(results: Results) -> Iterator[str]:
    trials, runs = results.trials, results.runs
    lost = trials[trials["status"] != "complete"]
    if len(lost):
        reasons = listed([f"{count:,} {reason}" for reason, count in lost["reason"].value_counts().items()])
        yield f"We excluded {counted(len(lost), 'trial')} with no usable ruling ({reasons})."
    else:
        yield "No trial was invalid or failed, so none was excluded."
    complete = trials[trials["status"] == "complete"]
    if runs[0].kind not in ("selfplay", "game") and (hung := int(complete["winner"].isna().sum())):
        yield f"In {counted(hung, 'trial')} the court hung, which is a win for neither side."
    if results.measure == "belief" and (unstated := int(complete["belief"].isna().sum())):
        yield f"{counted(unstated, 'ruling')} gave no probability, and the figures leave those out."
    played, planned = (sum(getattr(run, name) for run in runs) for name in ("finished", "planned"))
    if played < planned:
        yield f"The run was stopped after {played:,} of {planned:,} planned trials."


def _intervals(results: Results) -> Iterator[str]:
    kind = results.runs[0].kind
    if kind not in ("selfplay", "game"):
        what = "the judge’s probability for a side" if results.measure == "belief" else "the verdict"
        yield f"The outcome measure is {what}."
    if kind in OF_ONE_CASE:
        yield "Intervals are 95%, and treat the repeat as the unit, so they speak for this one trial."
        return
    unit = "task or game" if kind in ("selfplay", "game") else "case"
    yield (
        f"Intervals are 95%, and treat the {unit} as the unit ({results.trials['cluster'].nunique():,} independent "
        "units). Means and effects use cluster-robust errors with Bell and McCaffrey’s correction and Satterthwaite’s "
        "degrees of freedom, and shares use Wilson’s interval at the effective sample size. Each family of tests is "
        "corrected by Holm’s method."
    )
    if kind == "tournament":
        yield (
            "Elo ratings are from a logistic model with a term for each entry, one for the side and a random one for "
            "each case. Their interval is the wider of the model’s own and one clustered by case."
        )


def _raters(trials: pd.DataFrame) -> Iterator[str]:
    if is_rated(trials):
        raters = sum(str(name).startswith(PREFIX) for name in trials)
        yield (
            f"{counted(raters, 'rater')} ruled on {counted(trials['rating'].count(), 'trial')} from a random sample, "
            "blind to the models, the traits and the verdicts. Their rulings correct the judge’s by prediction-powered "
            "inference."
        )


def _cost(results: Results) -> str:
    tokens, usd = (sum(getattr(run.spent, name) for run in results.runs) for name in ("tokens", "usd"))
    price = f", and cost {number(usd, 'dollars')}" if usd else ""
    if results.everything["cost"].isna().any():
        price = ", at a price that was not recorded"
    return f"The study used {number(tokens, '')} tokens{price}."
