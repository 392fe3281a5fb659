"""Courtroom experiments on how LLM agents persuade. Importing this package registers its environments."""

import pettingzoo

from mootcourt.errors import InputError

__version__ = "0.1.0"
__all__ = ["InputError", "__version__"]

pettingzoo.register("aec", "mootcourt/courtroom-v0", "mootcourt.envs.courtroom:env")
