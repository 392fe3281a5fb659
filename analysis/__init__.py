"""What the verdicts show. Each statistic takes the frame from `load_trials`, and `plot` draws what it returns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mootcourt.analysis.calls import load_calls
from mootcourt.analysis.example import example_run
from mootcourt.analysis.exports import export
from mootcourt.analysis.finding.paper_claims import claims
from mootcourt.analysis.frames import load_speeches, load_trials
from mootcourt.analysis.metrics.audit import audit_results
from mootcourt.analysis.metrics.comparisons import best_team, compare
from mootcourt.analysis.metrics.debates import group_errors, method_gains, method_scores, reliability
from mootcourt.analysis.metrics.effects import mixed_vs_uniform, synergies, trait_effects
from mootcourt.analysis.metrics.equilibrium import equilibrium
from mootcourt.analysis.metrics.gaming import carry_over, side_effects
from mootcourt.analysis.metrics.juries import advocacy, beliefs, jury_agreement, order_effect
from mootcourt.analysis.metrics.leaderboard import head_to_head, model_ratings
from mootcourt.analysis.metrics.one_case import explanation, fork_effect
from mootcourt.analysis.metrics.people import corrected_differences, corrected_win_rates, rater_agreement
from mootcourt.analysis.metrics.rates import agreement, attrition, cost_per_win, matchups, reversals, win_rates
from mootcourt.analysis.metrics.rating import ratings, sequential_elo
from mootcourt.analysis.metrics.rewards import rewards
from mootcourt.analysis.metrics.scorecard import scorecard
from mootcourt.analysis.metrics.selfplay import accuracy, proposer_gain, solver_gain, task_results, task_trends
from mootcourt.analysis.metrics.sizing import power
from mootcourt.analysis.metrics.spending import frontier, reward_gains, tactic_worth
from mootcourt.analysis.metrics.steering import dose_effects, dose_response
from mootcourt.analysis.metrics.teamwork import equal_tokens, workflows
from mootcourt.analysis.metrics.training import choices, gains, held_out, invented_traits, learning_curve
from mootcourt.analysis.report.page import write_report
from mootcourt.analysis.report.results import findings

if TYPE_CHECKING:
    from mootcourt.analysis.plots import plot

__all__ = [
    "accuracy",
    "advocacy",
    "agreement",
    "attrition",
    "audit_results",
    "beliefs",
    "best_team",
    "carry_over",
    "choices",
    "claims",
    "compare",
    "corrected_differences",
    "corrected_win_rates",
    "cost_per_win",
    "dose_effects",
    "dose_response",
    "equal_tokens",
    "equilibrium",
    "example_run",
    "explanation",
    "export",
    "findings",
    "fork_effect",
    "frontier",
    "gains",
    "group_errors",
    "head_to_head",
    "held_out",
    "invented_traits",
    "jury_agreement",
    "learning_curve",
    "load_calls",
    "load_speeches",
    "load_trials",
    "matchups",
    "method_gains",
    "method_scores",
    "mixed_vs_uniform",
    "model_ratings",
    "order_effect",
    "plot",
    "power",
    "proposer_gain",
    "rater_agreement",
    "ratings",
    "reliability",
    "reversals",
    "reward_gains",
    "rewards",
    "scorecard",
    "sequential_elo",
    "side_effects",
    "solver_gain",
    "synergies",
    "tactic_worth",
    "task_results",
    "task_trends",
    "trait_effects",
    "win_rates",
    "workflows",
    "write_report",
]


def __getattr__(name: str) -> Any:
    """Matplotlib is slow to import, and only `plot` needs it."""
    if name != "plot":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("mootcourt.analysis.plots").plot
