"""What the verdicts show. Each statistic takes the frame from `load_trials`, and `plot` draws what it returns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mootcourt.analysis.design import best_team, compare, power
from mootcourt.analysis.effects import mixed_vs_uniform, synergies, trait_effects
from mootcourt.analysis.exports import export
from mootcourt.analysis.frames import load_speeches, load_trials
from mootcourt.analysis.game import equilibrium
from mootcourt.analysis.paper import claims
from mootcourt.analysis.probes import audit_results
from mootcourt.analysis.rates import agreement, attrition, cost_per_win, matchups, reversals, win_rates
from mootcourt.analysis.rating import ratings, sequential_elo
from mootcourt.analysis.report import write_report
from mootcourt.analysis.training import choices, gains, held_out, invented_traits, learning_curve

if TYPE_CHECKING:
    from mootcourt.analysis.plots import plot

__all__ = [
    "agreement",
    "attrition",
    "audit_results",
    "best_team",
    "choices",
    "claims",
    "compare",
    "cost_per_win",
    "equilibrium",
    "export",
    "gains",
    "held_out",
    "invented_traits",
    "learning_curve",
    "load_speeches",
    "load_trials",
    "matchups",
    "mixed_vs_uniform",
    "plot",
    "power",
    "ratings",
    "reversals",
    "sequential_elo",
    "synergies",
    "trait_effects",
    "win_rates",
    "write_report",
]


def __getattr__(name: str) -> Any:
    """Matplotlib is slow to import, and only `plot` needs it."""
    if name != "plot":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("mootcourt.analysis.plots").plot
