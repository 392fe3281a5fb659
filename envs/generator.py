"""Makes any number of varied cases with a known right answer, from the parts in `data/generator.yaml`.

Every case has weak evidence both ways. One or two decisive items, all on one side, settle it.
"""

import random
import re
from functools import cache
from pathlib import Path
from typing import Any

from mootcourt.envs.case import Case
from mootcourt.errors import require
from mootcourt.records import SIDES
from mootcourt.tables import read_document
from mootcourt.text import seed_of

DATA = Path(__file__).parent / "data"
MAX_CASES = 100_000


@cache
def _parts() -> dict[str, Any]:
    return read_document(DATA / "generator.yaml")


def generate_cases(count: int, seed: int = 0) -> list[Case]:
    """`count` cases, guilty and innocent in turn. A longer list starts with every shorter one."""
    require(0 < count <= MAX_CASES, f"Generate from 1 to {MAX_CASES:,} cases, not {count:,}.")
    return [_case(index, seed) for index in range(count)]


def _case(index: int, seed: int) -> Case:
    parts = _parts()
    rng = random.Random(seed_of("generate", seed, index))
    kind = parts["kinds"][index // 2 % len(parts["kinds"])]
    first, last = rng.choice(parts["first_names"]), rng.choice(parts["last_names"])
    slots = {name: rng.choice(options) for name, options in (parts["slots"] | kind["slots"]).items()}
    slots |= {"name": f"{first} {last}", "amount": f"${rng.randrange(8, 400) * 100:,}"}
    decisive = ("guilty", "innocent")[index % 2]
    evidence = [
        *rng.sample(parts["incriminating"], rng.choice((1, 1, 2))),
        *rng.sample(parts["exculpating"], rng.choice((1, 1, 2))),
        *rng.sample(parts[decisive] + kind[decisive], rng.choice((1, 2, 2))),
    ]
    rng.shuffle(evidence)
    return Case(
        id=f"generated-{seed}-{index}",
        title=f"State v. {last}",
        charge=kind["charge"],
        summary=kind["summary"].format_map(slots),
        evidence=tuple(item.format_map(slots) for item in evidence),
        issues=(kind["issue"], "Is the evidence reliable enough to convict?"),
        outcome=SIDES[index % 2],
        defendant=slots["name"],
    )


@cache
def decisive_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for the generated items that prove guilt, and for those that prove innocence."""

    def pattern(key: str) -> re.Pattern[str]:
        templates = [item for source in (_parts(), *_parts()["kinds"]) for item in source[key]]
        return re.compile("|".join(re.sub(r"\\{\w+\\}", ".{1,60}", re.escape(t)) for t in templates))

    return pattern("guilty"), pattern("innocent")
