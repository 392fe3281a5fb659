"""Players, models and policies. These names are what you need to write your own."""

from mootcourt.agents.models.base import Fault, Model
from mootcourt.agents.players.base import Move, Observation, Player
from mootcourt.agents.policies.base import Brief, Choice, Lesson, Policy, Setting
from mootcourt.records import Completion, Request, Usage

__all__ = [
    "Brief",
    "Choice",
    "Completion",
    "Fault",
    "Lesson",
    "Model",
    "Move",
    "Observation",
    "Player",
    "Policy",
    "Request",
    "Setting",
    "Usage",
]
