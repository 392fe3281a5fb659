"""Runs studies. Each function, such as `run`, does what the command of its name does."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mootcourt.experiments.api import (
        Result,
        audit,
        calibrate,
        explain,
        export_chats,
        fork,
        publish,
        rate,
        reward_function,
        run,
        score,
        search,
        selfplay,
        steer,
        tournament,
        train,
    )

__all__ = [
    "Result",
    "audit",
    "calibrate",
    "explain",
    "export_chats",
    "fork",
    "publish",
    "rate",
    "reward_function",
    "run",
    "score",
    "search",
    "selfplay",
    "steer",
    "tournament",
    "train",
]


def __getattr__(name: str) -> Any:
    """Loaded on first use, so that `mootcourt --help` is quick."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from mootcourt.experiments import api

    return getattr(api, name)
