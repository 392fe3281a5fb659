"""Runs studies. Each function, such as `run`, does what the command of its name does."""

from typing import TYPE_CHECKING, Any

from mootcourt.experiments.config.commands import COMMANDS

if TYPE_CHECKING:
    from mootcourt.experiments.api import *  # noqa: F403
else:
    __all__ = sorted([*COMMANDS, "Result", "calibrate", "export_chats", "local_ray", "reward_function", "view"])

    def __getattr__(name: str) -> Any:
        """Loaded on first use, so that `mootcourt --help` is quick."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mootcourt.experiments import api

        return getattr(api, name)
