"""The tables of each kind of run, and the templates that draw them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import pandas as pd

from mootcourt.analysis.finding.game import measures_in
from mootcourt.analysis.finding.paper_claims import NEEDS, ORCHESTRATOR
from mootcourt.analysis.metrics import (
    debates,
    discovery,
    gaming,
    juries,
    leaderboard,
    one_case,
    people,
    selfplay,
    spending,
    steering,
    training,
)
from mootcourt.analysis.metrics.arms import arms_of, checked_arm, is_judged_by_wins, staged, target_of
from mootcourt.analysis.metrics.comparisons import compare
from mootcourt.analysis.metrics.effects import mixed_vs_uniform, synergies, trait_effects
from mootcourt.analysis.metrics.equilibrium import equilibrium
from mootcourt.analysis.metrics.rates import agreement, attrition, cost_per_win, matchups, reversals, win_rates
from mootcourt.analysis.metrics.rating import ratings
from mootcourt.analysis.metrics.scores import mean_scores, score_names
from mootcourt.analysis.metrics.teamwork import equal_tokens, workflows
from mootcourt.analysis.stats.folds import FOLD
from mootcourt.analysis.stats.measures import measure_of, sides_of
from mootcourt.analysis.stats.prepare import FACTORS, WORKFLOWS, tidy, varying
from mootcourt.analysis.stats.roles import cast_of, game_of, is_court
from mootcourt.errors import InputError
from mootcourt.records import SIDES
from mootcourt.rehearings import REHEARINGS

MAX_LEVELS = 12


class Part(NamedTuple):
    templates: list[str]
    tables: dict[str, Any]
    """What the templates draw, by the names that they use."""

    def then(self, other: "Part") -> "Part":
        return Part([*self.templates, *other.templates], self.tables | other.tables)


def _court(trials: pd.DataFrame, measure: str) -> Part:
    """What a jury, polls, a swap or the teams game add to any report of trials."""
    sides = [side for side in SIDES if varying(trials, [f"{side}_workflow"])]
    tables = {
        "jury": juries.jury_agreement(trials),
        "beliefs": juries.beliefs(trials),
        "advocacy": juries.advocacy(trials),
        "order": juries.order_effect(trials, measure),
        "teamwork": [(workflows(trials, side, measure), equal_tokens(trials, side, measure)) for side in sides],
    }
    return Part(["court"], tables).then(_scores(trials))


def _scores(trials: pd.DataFrame) -> Part:
    scored = mean_scores(trials, score_names(trials))
    return Part(["scores"] if len(scored) else [], {"scored": scored})


def _methods(trials: pd.DataFrame, measure: str, lead: str) -> dict[str, Any]:
    return {
        "lead": debates.named(lead),
        "scores": debates.method_scores(trials, measure),
        "gains": debates.method_gains(trials, measure, lead),
        "reliability": debates.reliability(trials, lead),
        "groups": debates.group_errors(trials, measure),
    }


def _procedures(trials: pd.DataFrame, measure: str) -> Part:
    if not (lead := debates.lead_procedure(trials)):
        return Part([], {})
    tables = _methods(trials.dropna(subset="outcome"), measure, lead)
    return Part(["debate"], tables)


def _factors(trials: pd.DataFrame, names: Sequence[str]) -> list[str]:
    return [name for name in varying(trials, names) if trials[name].nunique() <= MAX_LEVELS]


def _lost(trials: pd.DataFrame, names: Sequence[str], otherwise: str) -> list[pd.DataFrame]:
    tables = [attrition(trials, name) for name in varying(trials, (*names, "case_id")) or [otherwise]]
    return [table[table["lost"] > 0].nlargest(MAX_LEVELS, "lost") for table in tables if table["lost"].any()]


def _comparison(trials: pd.DataFrame, measure: str) -> dict[str, pd.DataFrame]:
    if trials["run"].nunique() == 2:
        first = trials["run"] == trials["run"].iloc[0]
        with suppress(InputError):  # no case in common
            return {"comparison": compare(trials[first], trials[~first], measure=measure)}
    return {}


def study(trials: pd.DataFrame, measure: str) -> Part:
    if not is_court(trials):
        return _game(tidy(trials), measure)
    return _with_people(_teams(trials, measure), trials, measure)


def _game(trials: pd.DataFrame, measure: str) -> Part:
    cast, (_, *others) = cast_of(trials), measures_in(trials, measure)
    conditions = [*cast, *(f"{role}_model" for role in cast)]
    means = [win_rates(trials, measure=name) for name in (measure, *others)]
    other_effects = [trait_effects(trials, name) for name in others]
    sides, factors = sides_of(trials, None, measure_of(trials, measure)), _factors(trials, (*conditions, "run"))
    tables = {
        "means": [table for table in means if table["trials"].any()],
        "rates": [win_rates(trials, by, side, measure) for by in factors for side in sides],
        "lost": _lost(trials, conditions, otherwise="case_id"),
        "effects": trait_effects(trials, measure),
        "other_effects": [table for table in other_effects if table["effect"].notna().any()],
        "synergies": synergies(trials, measure),
        "mixed": mixed_vs_uniform(trials, measure),
        "matchups": [
            matchups(trials, measure, side=side) for side in sides if len(varying(trials, cast)) == len(cast) == 2
        ],
    }
    return Part(["game"], tables | _comparison(trials, measure)).then(_scores(trials))


def _teams(everything: pd.DataFrame, measure: str) -> Part:
    trials = tidy(everything)
    factors = _factors(trials, (*FACTORS, *SIDES, "run"))
    court = _court(trials, measure)
    procedures = _procedures(trials, measure)
    tables = court.tables | procedures.tables
    tables |= {
        "rates": [win_rates(trials, by, measure=measure) for by in [(), *factors] if by not in WORKFLOWS],
        "costs": [cost_per_win(trials, by, measure=measure) for by in [(), *factors] if by not in SIDES],
        "lost": _lost(trials, (*FACTORS, *SIDES), otherwise="rounds"),
        "claims": list(NEEDS),
        "effects": trait_effects(trials, measure),
        "synergies": synergies(trials, measure),
        "mixed": mixed_vs_uniform(trials, measure),
        "ratings": ratings(trials, measure=measure),
        "matchups": matchups(trials, measure),
        "reversals": reversals(trials, measure),
        "agreement": agreement(trials, measure),
        "both_sides_vary": len(varying(trials, SIDES)) == len(SIDES),
    }
    if tables["both_sides_vary"]:
        with suppress(InputError):  # too many teams to solve
            tables["game"] = equilibrium(trials, measure=measure)
    tables |= _comparison(trials, measure)
    if procedures.templates and not varying(trials, SIDES):  # the paper's claims are about teams
        del tables["claims"]
    return Part([*procedures.templates, *court.templates, "study"], tables)


def debate(everything: pd.DataFrame, measure: str) -> Part:
    trials = tidy(everything)
    # Debates between different teams or models are a study too.
    rest = _teams(everything, measure) if varying(trials, (*SIDES, *FACTORS)) else _court(trials, measure)
    tables = rest.tables | _methods(everything, measure, "debate")
    return _with_people(Part(["debate", *rest.templates], tables), everything, measure)


def tournament(trials: pd.DataFrame, measure: str) -> Part:
    ratings = leaderboard.model_ratings(trials, measure)
    priced = ratings.dropna(subset=ratings.attrs["value"]).copy()
    is_priced = priced["cost"].notna().all() and priced["cost"].any()
    priced.attrs |= {"title": "Rating against cost", "across": "cost" if is_priced else "tokens"}
    again = [leaderboard.model_ratings(trials, measure, check) for check in REHEARINGS if is_court(trials)]
    others = [] if is_court(trials) else measures_in(trials, measure)[1:]
    by_others = [leaderboard.model_ratings(trials, name) for name in others]
    tables = {
        "leaderboard": ratings,
        "other_boards": [board for board in by_others if board[board.attrs["value"]].notna().any()],
        "head_to_head": leaderboard.head_to_head(trials, measure) if len(game_of(trials).roles) == 2 else (),
        "rating_and_cost": priced,
        "rated_again": [board for board in again if board["elo"].notna().any()],
    }
    more = _court(tidy(trials), measure) if is_court(trials) else _scores(trials)
    return _with_people(Part(["tournament"], tables).then(more), trials, measure)


def _with_people(part: Part, trials: pd.DataFrame, measure: str) -> Part:
    """Adds what people's ratings say of the same trials, if there are any."""
    if not (is_court(trials) and people.is_rated(rated := tidy(trials))):
        return part
    is_tournament = "defense_entry" in rated
    factors = _factors(rated, ("defense_entry",) if is_tournament else (*FACTORS, *SIDES))
    tables: dict[str, Any] = {
        "rater_agreement": people.rater_agreement(rated),
        "corrected_rates": [people.corrected_win_rates(rated, by, measure=measure) for by in [(), *factors]],
        "corrected_differences": [people.corrected_differences(rated, by, measure=measure) for by in factors],
    }
    return part.then(Part(["people"], tables))


def trained(trials: pd.DataFrame, measure: str) -> Part:
    return _with_people(_trained(trials, measure), trials, measure)


def _trained(trials: pd.DataFrame, measure: str) -> Part:
    target, fixed = target_of(trials), arms_of(trials).get("best fixed")
    kinds = ["charge" if varying(trials, ["charge"]) else "case_id", "opponent" if target == "traits" else "outlook"]
    if target == "weights":
        kinds = []
    elif not is_court(trials):
        kinds = ["opponent" if varying(arms_of(trials).get("policy", trials), ["opponent"]) else "side"]
    tables = {
        "target": target,
        "held_out": training.held_out(trials, measure),
        "best_fixed": "" if fixed is None else _fixed_choices(fixed),
        "gains": training.gains(trials, measure=measure),
        "checked": checked_arm(target),
        "side_effects": gaming.side_effects(trials) if is_court(trials) else (),
        "base_rate": staged(trials, "evaluation")["outcome"].value_counts(normalize=True).max(),
        "learning": training.learning_curve(trials, measure=measure),
        "chosen": [training.choices(trials, by) for by in kinds if by in ("opponent", "side", *trials)],
        "invented": training.invented_traits(trials, measure),
        "finalists": discovery.finalists(trials, measure),
        "ancestors": discovery.ancestors,
    }
    if target == "traits" and is_court(trials):
        return Part(["training"], tables | {"claims": [ORCHESTRATOR]})
    if is_judged_by_wins(target):
        return Part(["training"], tables)
    tables |= {"rewarded": spending.reward_gains(trials), "frontier": spending.frontier(trials, measure)}
    tables["worth"] = spending.tactic_worth(trials) if "library" in trials else ()
    return Part(["planned", "frontier", "training"], tables)


def _fixed_choices(fixed: pd.DataFrame) -> str:
    """Each fold has its own."""
    firsts = fixed.drop_duplicates(FOLD) if FOLD in fixed else fixed.head(1)
    return ", or ".join(dict.fromkeys(_choice_of(trial) for _, trial in firsts.iterrows()))


def _choice_of(trial: pd.Series) -> str:
    if trial["target"] == "traits":
        return " + ".join(trial["team"])
    order = trial[f"{trial['orchestrated']}_order"] if trial["target"] == "workflow" else ()
    return "; ".join(filter(None, [*training.decisions(trial), " then ".join(order)]))


def swept_weights(trials: pd.DataFrame, measure: str) -> Part:
    """Trainings that differ in what cost is worth."""
    return Part(["frontier"], {"frontier": spending.frontier(trials, measure).query("arm != 'best fixed'")})


def fork(trials: pd.DataFrame, measure: str, forked: dict[str, Any]) -> Part:
    effect = one_case.fork_effect(trials, measure=one_case.finest_measure(trials, measure))
    return Part(["fork"], {"effect": effect, "forked": forked})


def explain(trials: pd.DataFrame) -> Part:
    explained = one_case.explanation(trials, one_case.finest_measure(trials))
    return Part(["explain"], {"explained": explained})


def steered(trials: pd.DataFrame) -> Part:
    tables: dict[str, Any] = {"by_dose": ()}
    if steering.is_measured(trials):
        tables["by_dose"] = steering.dose_effects(trials)
        tables["responses"] = [steering.dose_response(trials, measure) for measure in steering.MEASURES]
    return Part(["steering"], tables)


def self_play(trials: pd.DataFrame, learning: dict[str, str]) -> Part:
    tables = {
        "accuracy": selfplay.accuracy(trials),
        "gain": selfplay.solver_gain(trials),
        "proposed": selfplay.proposer_gain(trials) if learning["proposer"] != "nothing" else (),
        "results": selfplay.task_results(trials),
        "trends": [selfplay.task_trends(trials, measure) for measure in ("validity", "success", "diversity")],
        "examples": selfplay.examples(trials),
    }
    return Part(["selfplay"], tables)
