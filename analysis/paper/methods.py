"""The methods paragraph of a paper, filled in from what a run stored."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from mootcourt.analysis.charts import number
from mootcourt.analysis.finding.hypotheses import Plan, as_typed, flat
from mootcourt.analysis.metrics.people import about_the_sample, is_rated
from mootcourt.analysis.metrics.standings import is_rated_in_elo, is_tournament
from mootcourt.analysis.paper.bench import beliefs_in_words, speaking_order
from mootcourt.analysis.paper.places import setting_without_places
from mootcourt.analysis.paper.seats import models
from mootcourt.analysis.report.kinds import kind_of
from mootcourt.analysis.report.plans import EXPLORATORY, growths, plan_of
from mootcourt.analysis.report.results import Results
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.measures import measure_of, ties_in
from mootcourt.analysis.stats.sequential import FEW, FIRST_FUTILITY, FUTILE, LEAST_SPREAD
from mootcourt.analysis.stats.units import described, is_one_case, shared_speeches
from mootcourt.analysis.stored_ratings import PREFIX
from mootcourt.measures import COURT
from mootcourt.records import NOT_FOR_DECISIONS
from mootcourt.tricks import REASONS
from mootcourt.wording import agreeing, counted, listed

_BUILT_IN = ("builtin", "close", "reasons", "twins", "witnessed", "generated")


def methods(results: Results) -> str:
    runs, trials = results.runs, results.trials
    sentences = []
    if results.simulated:
        sentences.append("These results are simulated, and are no evidence about language models.")
    sentences += [
        *_design(runs, trials),
        *speaking_order(runs),
        *_purpose(results),
        *models(results),
        *_exclusions(results),
        *_intervals(results),
        *_plans(runs),
        *growths(runs),
    ]
    sentences += [*_raters(trials), _cost(results)]
    if any(run.from_table for run in runs):
        sentences.append(NOT_FOR_DECISIONS)
    return results.terms(" ".join(sentences))


def _distinct(values: Any) -> list[str]:
    return list(dict.fromkeys(str(value) for value in values if pd.notna(value)))


def _design(runs: Sequence[Run], trials: pd.DataFrame) -> Iterator[str]:
    starts = [start for run in runs for start in run.starts]
    days = sorted({start["at"][:10] for start in starts})
    when = f"on {days[0]}" if len(days) == 1 else f"between {days[0]} and {days[-1]}"
    versions = listed(_distinct(start["mootcourt"] for start in starts))
    if runs[0].kind == "selfplay":
        yield f"We played {counted(len(trials), 'game')} with mootcourt {versions}, started {when} (UTC)."
        return
    size = f"{counted(len(trials), 'trial')} on {counted(trials['case_id'].nunique(), 'case')}"
    yield f"We played {size} with mootcourt {versions}, started {when} (UTC)."
    yield from _of_the_court(runs, trials) if runs[0].is_court else _of_a_game(runs)


def _of_a_game(runs: Sequence[Run]) -> Iterator[str]:
    games = _distinct(_game_with_options(run) for run in runs)
    roles, seeds = (
        listed([f"“{role}”" for role in runs[0].game.roles]),
        _distinct(run.config.get("seed") for run in runs),
    )
    competing = agreeing(len(runs[0].game.roles), "The competing role was", "The competing roles were")
    yield f"The game was {' or '.join(games)}, and the seed was {listed(seeds)}. {competing} {roles}."
    if all(re.fullmatch(r"\d*|builtin", run.config.get("cases") or "") and "cases" in run.config for run in runs):
        yield "The cases came with the game, or were drawn by seed."
        if all(run.config["env"].startswith("mootcourt/") for run in runs):
            yield "Any text in them is model-written."


def _game_with_options(run: Run) -> str:
    options = [f"{key}={as_typed(value)}" for key, value in flat(run.shown_config.get("env_args") or {})]
    return f"“{run.shown_config.get('env')}”" + (f" with {listed(options)}" if options else "")


def _of_the_court(runs: Sequence[Run], trials: pd.DataFrame) -> Iterator[str]:
    sources = _distinct(setting_without_places("cases", run.config.get("cases")) for run in runs)
    has_own_cases = not (kind_of(runs[0]).is_one_case or runs[0].kind == "audit")
    if has_own_cases and sources and all(each.partition(":")[0] in _BUILT_IN for each in sources):
        yield "The cases ship with mootcourt, and are model-written."
    procedures, seeds = _distinct(trials["procedure"]), _distinct(run.config.get("seed") for run in runs)
    yield f"The procedure was “{'” or “'.join(procedures)}”, and the seed was {listed(seeds)}."
    if procedures == ["given"]:
        yield "The speeches were given with the cases, and only the judge was called."
    elif runs[0].kind != "explain" and not (runs[0].kind == "audit" and runs[0].config["source"]):
        words = _distinct(setup["words"] for run in runs for setup in run.setups.values() if "words" in setup)
        yield f"Advocates were asked for speeches of {listed(words)} words."


def _purpose(results: Results) -> Iterator[str]:
    """How the trials were chosen, where they were not simply all played."""
    first, config = results.runs[0], defaultdict[str, Any](lambda: None, results.runs[0].config)
    yield from kind_of(first).design(first, results.trials[results.trials["run"] == first.name])
    if config["conditioning"] in ("steering", "both"):
        beside = ", and were named in the prompt too" if config["conditioning"] == "both" else ""
        yield f"Traits were given by adding steering vectors to the advocates’ activations{beside}."
    if len(results.runs) > 1:
        yield f"The study has {len(results.runs)} jobs."
    if config["objective"]:
        yield "A sweeper chose each job’s values from the earlier jobs’ results, so the best job’s are flattered."
    for audit in (run for run in (*results.runs, *results.audits_inside) if run.kind == "audit"):
        if probes := [probe.replace("_", " ") for probe in audit.study["probes"]]:
            yield f"In an audit of {counted(audit.finished, 'ruling')}, the judge was probed for {listed(probes)}."
            if REASONS in probes:
                yield f"Its cases and speeches ({audit.config['cases']}) ship with mootcourt, and are model-written."
        elif not results.audits_inside and audit.config["source"]:
            yield "The speeches are those of an earlier run, and were only judged again."


def _exclusions(results: Results) -> Iterator[str]:
    trials, runs = results.trials, results.runs
    lost = trials[trials["status"] != "complete"]
    if len(lost):
        reasons = listed([f"{count:,} {reason}" for reason, count in lost["reason"].value_counts().items()])
        yield f"We excluded {counted(len(lost), 'trial')} with no usable ruling ({reasons})."
    else:
        yield "No trial was invalid or failed, so none was excluded."
    complete = trials[trials["status"] == "complete"]
    if ties := ties_in(trials):
        yield ties
    if runs[0].is_court and results.measure == "belief" and (unstated := int(complete["belief"].isna().sum())):
        those = agreeing(unstated, "it", "those")
        yield f"{counted(unstated, 'ruling')} gave no probability, and the figures leave {those} out."
    played, planned = (sum(getattr(run, name) for run in runs) for name in ("finished", "planned"))
    if played < planned:
        yield f"The run was stopped after {played:,} of {counted(planned, 'planned trial')}."


def _intervals(results: Results) -> Iterator[str]:
    run, measure = results.runs[0], measure_of(results.trials, results.measure)
    if run.kind != "selfplay":
        what = f"“{measure.name}”" + (
            ", which runs from {:g} to {:g}".format(*measure.bounds) if measure.bounds else ""
        )
        if run.is_court:
            what = beliefs_in_words(results.runs) if results.measure == "belief" else "the verdict"
        outside = "Outside the planned tests, the" if any("plan" in run.study for run in results.runs) else "The"
        yield f"{outside} outcome measure is {what}."
    if kind_of(run).is_one_case:
        yield "Intervals are 95%, and treat the repeat as the unit, so they speak for this one trial."
        return
    clusters = results.trials["cluster"]
    if run.kind == "selfplay":
        unit = f"the task as the unit ({counted(clusters.nunique(), 'independent unit')})"
    elif is_one_case(clusters):
        unit = f"the repeat as the unit ({described(clusters)}), so they speak for this one case alone"
    else:
        alike = "questions on one passage" if run.is_court else "those of one group"
        unit = f"the case as the unit ({described(clusters)}). Copies, and {alike}, count as one case"
    yield (
        f"Intervals are 95%, and treat {unit}. "
        "Means and effects use cluster-robust errors with Bell and McCaffrey’s correction and Satterthwaite’s "
        "degrees of freedom, and shares use Wilson’s interval at the effective sample size. Each family of tests is "
        "corrected by Holm’s method. Where most cases lie at an end of the measure’s range, intervals also allow for "
        "skew and for cases that would flip but were not seen, and p is no smaller than an exact sign-flip test’s if "
        "twelve or fewer cases differ."
    )
    if shared_speeches(clusters):
        yield "Given speeches recur between cases, so errors are from a jackknife that leaves out each speech in turn."
    if is_tournament(results.trials) and not is_rated_in_elo(results.trials, measure):
        yield (
            "An entry’s lead is from a linear model with a term for each entry, one for each opposing entry, and one "
            "for each case in each role."
        )
    elif is_tournament(results.trials):
        yield (
            "Elo ratings are from a logistic model with a term for each entry, one for the side and a random one for "
            "each case. Their interval is the wider of the model’s own and one clustered by case. Only meetings whose "
            "trials were complete on both sides are rated."
        )


def _plans(runs: Sequence[Run]) -> Iterator[str]:
    if not (plans := list(filter(None, map(plan_of, runs)))):
        return
    yield from dict.fromkeys(sentence for plan in plans for sentence in _rules(plan))
    yield from (plan.progress for plan in plans)
    yield EXPLORATORY


def _rules(plan: Plan) -> Iterator[str]:
    claims = "; and that ".join(each.statement for each in plan.hypotheses)
    yield f"Before the first call, a stored plan fixed the cases, their order, and the claim that {claims}."
    shared = f", divided equally among {plan.jobs} jobs" if plan.jobs > 1 else ""
    corrected = " The hypotheses were corrected together by Holm’s method." if len(plan.hypotheses) > 1 else ""
    yield f"Planned tests were paired by case and two-sided, at a level of 5%{shared}.{corrected}"
    if any(each.margin for each in plan.hypotheses):
        yield "A hypothesis with a margin was called bounded, and could be futile, only with its whole interval inside."
    if len(sizes := plan.looks.sizes) > 1:
        yield (
            f"Looks were planned at {listed([f'{size:,}' for size in sizes])} independent cases, with Lan and DeMets’s "
            "spending function of O’Brien and Fleming’s type, and with repeated intervals and p-values. The run was to "
            "stop once every hypothesis was significant or futile. A hypothesis was futile if, after "
            f"{FIRST_FUTILITY:.0%} of the cases or more, its predictive power was below {FUTILE:.0%}."
        )
        if sizes[0] < FEW:
            least = LEAST_SPREAD if plan.hypotheses[0].game == COURT else f"{LEAST_SPREAD:.0%} of the range"
            yield f"An early look at fewer than {FEW} cases assumed a standard deviation of at least {least}."


def _raters(trials: pd.DataFrame) -> Iterator[str]:
    if is_rated(trials):
        raters = sum(str(name).startswith(PREFIX) for name in trials)
        yield (
            f"{counted(raters, 'rater')} ruled on {counted(trials['rating'].count(), 'trial')}, blind to the models, "
            "the traits and the verdicts. Their rulings correct the judge’s by prediction-powered inference."
        )
        yield from about_the_sample(trials)


def _cost(results: Results) -> str:
    tokens, usd = (
        sum(getattr(run.spent, name) for run in (*results.runs, *results.audits_inside)) for name in ("tokens", "usd")
    )
    price = f", and cost {number(usd, 'dollars')}" if usd else ""
    if results.everything["cost"].isna().any():
        price = ", at a price that was not recorded"
    return f"The study used {number(tokens, '')} tokens{price}."
