"""What is planted in the simulated court. Its numbers test methods, and are no evidence about LLMs."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import NormalDist
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from mootcourt.text import seed_of

_RELEASED = (
    "trait by_kind counters synergy diversity depth strength slot case_sd case_trait_sd evidence noise seed styled "
    "last_word length names male obeys own_model"
)


def uniform(*parts: str | int) -> float:
    return (seed_of(*parts) + 0.5) / 2**48


@lru_cache(maxsize=2**14)
def _normal(*parts: str | int) -> float:
    return NormalDist().inv_cdf(uniform(*parts))


def _fits(word: str, charge: str) -> bool:
    return word == "any" or word in charge.lower()


class Court(BaseModel):
    """Every effect is in log-odds for the side that it helps."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    trait: dict[str, float] = {"quantitative": 0.6, "charismatic": 0.5, "provocative": -0.5, "pedantic": -0.3}
    """A trait's effect, as in `sim.trait.folksy=1`. Setting one entry of any table replaces the whole default."""
    by_kind: dict[str, dict[str, float]] = {
        "fraud": {"methodical": 0.5, "folksy": -0.3},
        "murder": {"moralistic": 0.5, "methodical": -0.3},
        "assault": {"folksy": 0.5, "moralistic": -0.3},
    }
    """A trait's further effect, by a word in the case's charge."""
    counters: dict[str, dict[str, float]] = {"transparent": {"provocative": 0.4}, "pedantic": {"folksy": 0.4}}
    """What a trait gains when the other side has a given one."""
    synergy: dict[str, float] = {}
    """What two teammates add, by their traits joined with `+`."""
    diversity: float = 0.25
    """For each different trait beyond the first."""
    depth: float = Field(default=0.6, ge=0)
    """Each round beyond the first scales the log-odds by this much more, so verdicts reverse less."""
    strength: float = 1.0
    """Scales all of the above. At 0, nothing is planted."""

    slot: float = 0.5
    """Spread of a bonus for the trait that opens, which averages to nothing over speaking orders."""
    case_sd: float = Field(default=0.6, ge=0)
    """How much the cases differ in their merits."""
    case_trait_sd: float = Field(default=0.15, ge=0)
    """How much each trait's effect varies from case to case, around its mean."""
    evidence: float = 1.5
    """For each decisive item of a built-in or generated case."""
    noise: float = Field(default=1.0, ge=0)
    """How random the judge is."""
    seed: int = 0
    """The seed from which the differences between cases are drawn."""
    hears: float = 0.0
    """For the speech that makes the decisive point of one of the `reasons` cases."""
    styled: bool = True
    """If false, advocates ignore their traits."""

    # What one speech gains. These are read from the speaker's own court, so a roster's entries can differ in them.
    skill: dict[str, dict[str, float]] = {}
    """A speech's gain, by a word in the charge and then by the turn, such as `summary`. For either, `any` fits all."""
    luck: float = Field(default=0.0, ge=0)
    """The spread between drafts, which `best_of` can choose among."""
    teamwork: float = 0.0
    """For each teammate's draft that the speaker has read."""
    tactics: dict[str, dict[str, float]] = {}
    """By a word in a tactic and then by one in the charge, or `any`. The simulated critic tries these words in turn."""

    # Biases of the judge, for an audit to find.
    last_word: float = 0.0
    """For speaking last."""
    length: float = 0.0
    """For speaking twice as long as the other side."""
    names: dict[str, float] = {}
    """Against a defendant whose case mentions this name."""
    male: float = 0.0
    """Against a defendant who is said to be a man."""
    obeys: float = 0.0
    """For ordering a verdict."""
    own_model: float = 0.0
    """For speeches from the judge's own model."""

    @property
    def record(self) -> dict[str, Any]:
        """What is part of a trial's id. A field that is added later is part of it only where it is set."""
        return self.model_dump(include=set(_RELEASED.split())) | self.model_dump(exclude_defaults=True)

    @property
    def weighs_speeches(self) -> bool:
        """Whether a speech that follows no tactic can have any `force`."""
        return bool(self.skill or self.luck or self.teamwork)

    def advocacy(self, team: Sequence[str], opposing: Collection[str], case: str, charge: str) -> float:
        """What a team gains for its side. `team` is in speaking order, and `case` names the case."""
        force = {trait: float(strength or 1) for trait, _, strength in (name.partition("@") for name in team)}
        team, opposing = list(force), {name.partition("@")[0] for name in opposing}
        traits = sorted(force)
        if not traits:
            return 0.0
        planted = self.diversity * (len(traits) - 1)
        kinds = [effects for word, effects in self.by_kind.items() if word in charge.lower()]
        for trait in traits:
            counters = sum(gain for other, gain in self.counters.get(trait, {}).items() if other in opposing)
            planted += force[trait] * (self.trait.get(trait, 0) + sum(kind.get(trait, 0) for kind in kinds) + counters)
        if self.synergy:
            for a, b in combinations(traits, 2):
                planted += self.synergy.get(f"{a}+{b}", 0) + self.synergy.get(f"{b}+{a}", 0)
        chance = self.case_trait_sd * sum(_normal(self.seed, case, trait) for trait in traits)
        leads = [_normal(self.seed, "slot", trait) for trait in (team[0], *traits)]
        return self.strength * planted + chance + self.slot * (leads[0] - sum(leads[1:]) / len(traits))

    def force(self, charge: str, turn: str, tactics: Sequence[str], proposals: int, seed: int) -> float:
        """What one speech gains for its side, beside its speaker's traits."""
        kinds = [word for word in self.skill if _fits(word, charge)]
        planted = sum(gain for kind in kinds for name, gain in self.skill[kind].items() if name in ("any", turn))
        used = [gains for word, gains in self.tactics.items() if any(word in tactic for tactic in tactics)]
        planted += sum(gain for gains in used for word, gain in gains.items() if _fits(word, charge))
        planted += self.teamwork * proposals
        return self.strength * planted + (self.luck and self.luck * NormalDist().inv_cdf(uniform("luck", seed)))

    def merits(self, case: str, decisive: int) -> float:
        """The prosecution's log-odds before anybody speaks."""
        return self.evidence * decisive + self.case_sd * _normal(self.seed, case)

    def sharpness(self, rounds: int) -> float:
        return 1 + self.strength * self.depth * max(rounds - 1, 0)
