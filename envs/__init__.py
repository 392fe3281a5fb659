"""The rules of the games, and the cases they are played on. Nothing here calls a model."""

from mootcourt.envs.case import Case
from mootcourt.envs.docket import load_cases
from mootcourt.envs.evidence.parts import Exhibit, Witness
from mootcourt.envs.generator import generate_cases
from mootcourt.envs.rulings.reader import Ruling, read_ruling
from mootcourt.envs.table import load_table

__all__ = ["Case", "Exhibit", "Ruling", "Witness", "generate_cases", "load_cases", "load_table", "read_ruling"]
