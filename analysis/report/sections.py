"""The tables and findings of each kind of report. `sections` names the templates that draw them."""

from contextlib import suppress
from typing import Any

import pandas as pd

from mootcourt.analysis.metrics import debates, juries, selfplay, teamwork, training
from mootcourt.analysis.metrics.claims import claims
from mootcourt.analysis.metrics.comparisons import best_team, compare
from mootcourt.analysis.metrics.effects import mixed_vs_uniform, synergies, trait_effects
from mootcourt.analysis.metrics.equilibrium import equilibrium
from mootcourt.analysis.metrics.rates import agreement, attrition, cost_per_win, matchups, reversals, win_rates
from mootcourt.analysis.metrics.rating import ratings
from mootcourt.analysis.metrics.rewards import rewards
from mootcourt.analysis.report import findings, selfplay_findings, training_findings
from mootcourt.analysis.stats.prepare import WORKFLOWS, tidy, varying
from mootcourt.errors import InputError
from mootcourt.records import SIDES

FACTORS = ("mode", "rounds", "prosecution_model", "defense_model", "judge_model", *WORKFLOWS)
MAX_LEVELS = 12
CHOSEN = "One side’s teams were chosen to suit each case, so that side’s trait effects may be biased."
Tables = dict[str, Any]


def _by_condition(trials: pd.DataFrame, measure: str) -> Tables:
    factors = [name for name in varying(trials, (*FACTORS, *SIDES, "run")) if trials[name].nunique() <= MAX_LEVELS]
    lost = [attrition(trials, name) for name in varying(trials, (*FACTORS, *SIDES, "case_id")) or ["rounds"]]
    return {
        "rates": [
            win_rates(trials, measure=measure),
            *(win_rates(trials, name, measure=measure) for name in factors if name not in WORKFLOWS),
        ],
        "costs": [
            cost_per_win(trials, measure=measure),
            *(cost_per_win(trials, name, measure=measure) for name in factors if name not in SIDES),
        ],
        "lost": [table[table["lost"] > 0].nlargest(MAX_LEVELS, "lost") for table in lost if table["lost"].any()],
    }


def _court(trials: pd.DataFrame, measure: str) -> Tables:
    """What a jury, polls, a swap or the teams game add to any report of trials."""
    sides = [side for side in SIDES if varying(trials, [f"{side}_workflow"])]
    tables: Tables = {
        "jury": juries.jury_agreement(trials),
        "beliefs": juries.beliefs(trials),
        "advocacy": juries.advocacy(trials),
        "order": juries.order_effect(trials, measure),
        "teamwork": [
            (teamwork.workflows(trials, side, measure), teamwork.equal_tokens(trials, side, measure)) for side in sides
        ],
    }
    tables["findings"] = [
        *(sentence for pair in tables["teamwork"] for sentence in findings.teamwork(*pair)),
        *findings.jury(tables["jury"]),
        *findings.polls(tables["beliefs"], tables["advocacy"]),
        *findings.order(tables["order"]),
    ]
    return tables


def study(everything: pd.DataFrame, measure: str) -> Tables:
    trials = tidy(everything)
    tables = _by_condition(trials, measure) | _court(trials, measure)
    tables |= {
        "sections": ["court", "study"],
        "claims": claims(trials, measure),
        "effects": trait_effects(trials, measure),
        "synergies": synergies(trials, measure),
        "mixed": mixed_vs_uniform(trials, measure),
        "ratings": ratings(trials, measure=measure),
        "matchups": matchups(trials, measure),
        "reversals": reversals(trials, measure),
        "agreement": agreement(trials, measure),
        "game": None,
        "comparison": None,
    }
    with suppress(InputError):  # too many teams to solve
        tables["game"] = equilibrium(trials, measure=measure) if len(varying(trials, SIDES)) == len(SIDES) else None
    if trials["run"].nunique() == 2:
        first = trials["run"] == trials["run"].iloc[0]
        with suppress(InputError):  # no case in common
            tables["comparison"] = compare(trials[first], trials[~first], measure=measure)
    tables["findings"] = [
        *(findings.search(best_team(trials, measure)) if "searched" in trials else ()),
        *findings.overall(tables["rates"][0]),
        *tables["findings"],
        *findings.effects(tables["effects"]),
        *([CHOSEN] if {"orchestrated", "captained"} & set(trials.columns) else ()),
        *findings.pairs(tables["synergies"]),
        *findings.outcomes(tables["agreement"]),
    ]
    return tables


def debate(everything: pd.DataFrame, measure: str) -> Tables:
    trials = tidy(everything)
    scores, gains = debates.method_scores(everything, measure), debates.method_gains(everything, measure)
    # Debates between different teams or models are a study too.
    tables = (
        study(everything, measure)
        if varying(trials, (*SIDES, *FACTORS))
        else _court(trials, measure) | {"sections": ["court"]}
    )
    return tables | {
        "sections": ["debate", *tables["sections"]],
        "findings": [*findings.debate(scores, gains), *tables["findings"]],
        "scores": scores,
        "gains": gains,
        "reliability": debates.reliability(everything),
        "groups": debates.group_errors(everything, measure),
    }


def trained(trials: pd.DataFrame, measure: str) -> Tables:
    arms, kind = training.held_out(trials, measure), "charge" if varying(trials, ["charge"]) else "case_id"
    return {
        "sections": ["training"],
        "findings": list(training_findings.sentences(trials, measure)),
        "claims": claims(trials, measure).tail(1),
        "held_out": arms,
        "best_fixed": dict(zip(arms["arm"], arms["team"], strict=True)).get("best fixed"),
        "gains": training.gains(trials, measure=measure),
        "second": training.gains(trials, second_judge=True, measure=measure),
        "learning": training.learning_curve(trials, measure=measure),
        "chosen": [training.choices(trials, by) for by in (kind, "opponent")],
        "invented": training.invented_traits(trials, measure),
    }


def game(trials: pd.DataFrame) -> Tables:
    table = rewards(trials)
    said = [f"{row['seat']} earned {findings.said(row, 'reward', 'fraction')} a game." for _, row in table.iterrows()]
    return {"sections": ["game"], "findings": said or ["No game was completed."], "rewards": table}


def practised(trials: pd.DataFrame, learning: dict[str, str]) -> Tables:
    return {
        "sections": ["selfplay"],
        "findings": list(selfplay_findings.sentences(trials, learning)),
        "accuracy": selfplay.accuracy(trials),
        "gain": selfplay.solver_gain(trials),
        "proposed": selfplay.proposer_gain(trials) if learning["proposer"] != "nothing" else (),
        "results": selfplay.task_results(trials),
        "trends": [selfplay.task_trends(trials, measure) for measure in ("validity", "success", "diversity")],
        "examples": selfplay.examples(trials),
    }
