"""Courtroom experiments on how LLM agents persuade. Importing this package registers its environments."""

import gymnasium
import pettingzoo

from mootcourt.errors import InputError, NoVerdict

__version__ = "0.3.0.dev0"
__all__ = ["InputError", "NoVerdict", "__version__"]

pettingzoo.register("aec", "mootcourt/courtroom-v0", "mootcourt.envs.courtroom:env")
pettingzoo.register("aec", "mootcourt/teams-v0", "mootcourt.envs.teams:env")
pettingzoo.register("aec", "mootcourt/selfplay-v0", "mootcourt.envs.selfplay:env")
pettingzoo.register("aec", "mootcourt/bargain-v0", "mootcourt.envs.bargain:env")
pettingzoo.register("aec", "mootcourt/persuade-v0", "mootcourt.envs.persuade:env")
gymnasium.register("mootcourt/TraitSelect-v0", "mootcourt.experiments.trait_select:TraitSelect")
