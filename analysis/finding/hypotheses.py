"""A plan and its hypotheses, as a run has stored them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mootcourt.analysis.finding.outcomes import what_of
from mootcourt.analysis.stats.sequential import Looks
from mootcourt.measures import COURT, GameType
from mootcourt.store import Reader
from mootcourt.wording import agreeing

TOPIC = "hypotheses"
CORRECT = "correct"
REVERSALS = "reversals"
TEAM = "team"
"""As a side, it stands for each one that fields an arm's teams."""
ARMS = ("treatment", "control")
_NOT_AN_ARM = ("base_url", "api_key_env", "price", "limits")
Members = Mapping[str, Sequence[str]]
"""An arm's trials, as their ids under the side whose result counts for the arm, or under `CORRECT`."""


class Hypothesis(NamedTuple):
    measure: str
    side: str | None
    """None for an accuracy, and for the entries of a tournament, which take both sides."""
    names: Sequence[str]
    members: Sequence[Members]
    """Both are the treatment's and then the control's. An arm that changes no key has an empty name."""
    game: GameType = COURT
    statistic: str = "mean"
    margin: float = 0
    name: str = ""
    reported: str = ""

    @property
    def what(self) -> str:
        if self.statistic == REVERSALS:
            drawn = " in verdicts drawn from the judge’s beliefs" * (self.game == COURT and self.measure == "belief")
            return f"the rate at which two repeats disagree{drawn}"
        if self.game != COURT:
            measure = self.game.measure(self.measure)
            if measure.joint or self.side:
                return f"the mean of {what_of(measure, None if measure.joint else self.side)}"
            return f"the mean of an entry’s {measure.name}{' in their meetings' * (len(self.game.roles) > 1)}"
        if self.measure == CORRECT:
            return "the judge’s accuracy"
        if self.measure == "belief":
            return f"the judge’s belief in {f'the {self.side}' if self.side else 'an entry’s side'}"
        return f"the {self.side}’s win rate" if self.side else "the win rate in their meetings"

    @property
    def statement(self) -> str:
        return f"“{self.name}”, tested on {self.what}" if self.name else self.clause("is higher")

    @property
    def answers(self) -> dict[str, Any]:
        """The clause of its finding, for each way that its test can go."""
        if self.name:
            verbs = {"higher": "is supported", "lower": "is contradicted", "unclear": "is not shown"}
            return {answer: f"the planned claim “{self.name}” {verb}" for answer, verb in verbs.items()}
        return {
            "higher": f"in the planned test, {self.statement}",
            "lower": f"contrary to the planned hypothesis, {self.clause('is lower')}",
            "unclear": f"in the planned test, {self.clause('was not shown to be higher')}",
        }

    @property
    def conditions(self) -> list[str]:
        """Each arm in words that stand alone. One that changes no key is told by the other's keys."""
        if not any(self.names):
            return [f"in the {arm}" for arm in ARMS]
        return [f"with {name}" if name else f"without {max(self.names)}" for name in self.names]

    @property
    def difference(self) -> str:
        return " minus ".join(self.names if all(self.names) else self.conditions)

    def clause(self, verb: str) -> str:
        first, second = self.conditions
        if any(self.names) and not all(self.names):
            pronoun = agreeing(first.count("="), "it", "them")
            second = f"{'with' if self.names[1] else 'without'} {pronoun}"
        return f"{self.what} {verb} {first} than {second}"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A plan, as far as its run has got."""

    hash: str
    looks: Looks
    hypotheses: Sequence[Hypothesis]
    jobs: int = 1
    """Those of its sweep, which share the 5% of false alarms."""
    look: int
    """The last whose cases have all been played, or 0."""
    has_ended: bool = False

    @property
    def stopped_early(self) -> bool:
        return self.has_ended and self.look < len(self.looks.sizes)

    @property
    def trial_ids(self) -> set[str]:
        return {name for each in self.hypotheses for arm in each.members for ids in arm.values() for name in ids}

    @property
    def progress(self) -> str:
        sizes = self.looks.sizes
        if not self.look:
            return f"Plan {self.hash} is unfinished, and has not reached its first look, at {sizes[0]:,} cases."
        if len(sizes) == 1:
            return f"Plan {self.hash} was tested once, on its {sizes[0]:,} cases."
        place = f"look {self.look} of {len(sizes)}, on {sizes[self.look - 1]:,} of its {sizes[-1]:,} cases"
        state = (
            "stopped at" if self.stopped_early else "ended at" if self.has_ended else "is unfinished, and is read at"
        )
        intervals = agreeing(len(self.hypotheses), "interval allows", "intervals allow")
        caution = " An estimate that stops a run early tends to be exaggerated." * self.stopped_early
        return f"Plan {self.hash} {state} {place}. Its {intervals} for the looks.{caution}"


def flat(keys: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """An arm's keys by their dotted names, without those that only say how a model is reached."""
    for name, value in keys.items():
        if name in _NOT_AN_ARM:
            continue
        if isinstance(value, Mapping) and value:
            yield from flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def as_typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(as_typed, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _name(arm: Mapping[str, Any]) -> str:
    if list(arm) == ["entry"]:
        return str(arm["entry"])
    return " ".join(f"{key}={as_typed(value)}" for key, value in flat(arm))


def stored_plan(reader: Reader, config: Mapping[str, Any] | None = None) -> Plan | None:
    """`config` has the keys as a finding may name them, if not as they are stored."""
    meta = reader.parts("meta")
    if not (plan := meta.get("study", {}).get("plan")):
        return None
    taken = sorted(reader.parts("look").values(), key=lambda look: look["look"])
    hypotheses, game = [], GameType.restored(meta["game"]) if "game" in meta else COURT
    for place, (keys, tested) in enumerate(zip((config or meta["config"])["hypotheses"], plan["tests"], strict=True)):
        members: list[dict[str, list[str]]] = [{}, {}]
        for look in taken:
            for arm, added in zip(members, look["members"][place], strict=True):
                for side, ids in added.items():
                    arm.setdefault(side, []).extend(ids)
        names = [_name(keys[arm]) for arm in ARMS]
        words = {key: keys.get(key, "") for key in ("name", "reported")}
        hypotheses.append(Hypothesis(names=names, members=members, game=game, **tested, **words))
    return Plan(
        hash=plan["hash"],
        looks=Looks(tuple(plan["sizes"])),
        hypotheses=hypotheses,
        jobs=plan["jobs"],
        look=len(taken),
        has_ended=bool(taken) and taken[-1]["is_last"],
    )
