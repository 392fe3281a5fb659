"""Tool-R0: tools, a request and the right call, from nothing but the name of a field. Tests come from other fields."""

from mootcourt.agents.recipes.base import Drawn, Recipe, topics
from mootcourt.envs.proposal import Source

HELD_OUT = 5


class Domains(Recipe):
    def draw(self, seed: int, held_out: bool) -> Drawn:
        domains = topics("domains")
        pool = domains[-HELD_OUT:] if held_out else domains[:-HELD_OUT]
        domain = pool[seed % len(pool)]
        return Drawn(Source(domain), domain, "tools")
