"""The simulated court's stand-ins for a critic, a writer, and a model whose playbook is a tally."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from mootcourt.agents.models.court import Court, uniform
from mootcourt.text import seed_of


def advise(view: Mapping[str, Any], seed: int) -> str:
    if view["task"] in ("skill", "notes"):
        return f"Practise simulated skill {seed % 10**4}."
    tally = Counter({name: int(count) for name, count in re.findall(r"^(.+): ([+-]\d+)$", view["playbook"], re.M)})
    if view["task"] == "revise":
        for better, worse in view["contrasts"]:
            tally.update(better)
            tally.subtract(worse)
        return "\n".join(f"{name}: {count:+}" for name, count in tally.most_common())
    ranked = sorted(view["traits"], key=lambda name: (name != view["hint"], -tally[name], uniform(seed, name)))
    return ", ".join(ranked[:3])


def write_tactic(tried: Sequence[str], planted: Sequence[str]) -> str:
    """It names the first planted word that no tactic has yet, and after those a word that does nothing."""
    fresh = [word for word in planted if not any(word in tactic for tactic in tried)]
    return f"Simulated tactic: {fresh[0]}." if fresh else f"Simulated tactic {chr(ord('A') + len(tried) % 26)}."


def write_trait(view: Mapping[str, Any], court: Court, seed: int) -> str:
    """A text means nothing. As names it offers those with a planted effect, and then words that have none."""
    words = ["".join(chr(ord("a") + seed_of(seed, word, place) % 26) for place in range(8)) for word in range(3)]
    if "taken" not in view:
        return f"Simulated advice: {' '.join(words)}."
    planted = [*court.trait, *court.counters, *(name for effects in court.by_kind.values() for name in effects)]
    return ", ".join([*(name for name in planted if name not in view["taken"]), *words])
