"""Courtroom experiments on how LLM agents persuade. Importing this package registers its environments."""

import gymnasium
import pettingzoo

from mootcourt.errors import InputError, NoVerdict

__version__ = "0.3.0"
__all__ = ["InputError", "NoVerdict", "__version__"]

_AEC_ENVS = {
    "courtroom": "envs.courtroom:env",
    "teams": "envs.teams:env",
    "selfplay": "envs.selfplay:env",
    "bargain": "envs.bargain:env",
    "persuade": "envs.persuade:env",
    "seats": "experiments.gym.seat:Seats",
}
for _name, _maker in _AEC_ENVS.items():
    _id = f"mootcourt/{_name}-v0"
    pettingzoo.register("aec", _id, f"mootcourt.{_maker}")
    pettingzoo.register("parallel", _id, "mootcourt.envs.parallel:env", kwargs={"aec": _id})
for _name, _file in {"Seat": "seat", "TraitSelect": "trait_select"}.items():
    _module = f"mootcourt.experiments.gym.{_file}"
    gymnasium.register(f"mootcourt/{_name}-v0", f"{_module}:{_name}", vector_entry_point=f"{_module}:copies")
