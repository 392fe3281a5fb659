"""The rules of the games, and the cases they are played on. Nothing here calls a model."""

from mootcourt.envs.aec import GameEnv, IllegalMove, Outcome, State
from mootcourt.envs.case import Case
from mootcourt.envs.checks import check_game
from mootcourt.envs.docket import load_cases
from mootcourt.envs.evidence.parts import Exhibit, Witness
from mootcourt.envs.generator import generate_cases
from mootcourt.envs.rulings.reader import Ruling, read_ruling
from mootcourt.envs.scenario import load_scenarios
from mootcourt.envs.table import load_table
from mootcourt.measures import Measure

__all__ = [
    "Case",
    "Exhibit",
    "GameEnv",
    "IllegalMove",
    "Measure",
    "Outcome",
    "Ruling",
    "State",
    "Witness",
    "check_game",
    "generate_cases",
    "load_cases",
    "load_scenarios",
    "load_table",
    "read_ruling",
]
