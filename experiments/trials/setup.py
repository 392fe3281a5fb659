"""What many trials share beside their seats and prompts: the form that the trial takes."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from mootcourt.agents.plans import Plan, is_speech_of, turn_name
from mootcourt.agents.players.client import Seat
from mootcourt.agents.steering import Vectors
from mootcourt.agents.traits import Team, Trait
from mootcourt.envs.evidence.quotes import QuoteRules
from mootcourt.envs.procedure import Turn
from mootcourt.envs.procedure_file import Procedure, load_procedure
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.experiments.trials.seats import describe, role_of, roster_seat
from mootcourt.records import SIDES, side_of


@dataclass(frozen=True)
class Panel:
    traits: tuple[Trait | None, ...]
    """One for each juror."""
    rule: str
    weights: tuple[float, ...]
    deliberation: int

    @property
    def roles(self) -> list[str]:
        return [f"juror_{number}" for number in range(len(self.traits))]


@dataclass(frozen=True)
class TeamRules:
    draft: str
    picks: int | None
    huddles: int
    redraft: bool
    size: int
    captains: tuple[str, ...]
    """The sides whose captain chooses during the game."""
    pack: tuple[Trait, ...]


@dataclass(frozen=True, kw_only=True)
class Setup(SeatSetup):
    max_issues: int | None
    polls: bool = False
    panel: Panel | None = None
    teams: TeamRules | None = None
    balance: bool = False
    stored_procedure: Procedure | None = None
    """None for a procedure that is known by its name."""
    without_traits: tuple[str, ...] = ()
    """The advocates' seats that would have a trait if a model sat in them."""

    @property
    def outline(self) -> Procedure:
        """The procedure's seats and turns."""
        return self.stored_procedure or load_procedure(self.procedure)

    @property
    def has_baselines(self) -> bool:
        return "debate_direct" in self.prompter.templates

    def _features(self) -> dict[str, Any]:
        return super()._features() | {
            "outline": self.stored_procedure and self.stored_procedure.model_dump(mode="json", exclude_defaults=True),
            "quotes": asdict(self.prompter.quotes) if "quotes_ask" in self.prompter.templates else None,
            "conditioning": self.prompter.vectors and self.prompter.conditioning,
            "vectors": self.prompter.vectors and self.prompter.vectors.record,
            "without_traits": list(self.without_traits),
            "polls": self.polls,
            "balance": self.balance,
            "jury": asdict(self.panel) if self.panel else None,
            "teams": asdict(self.teams) if self.teams else None,
        }

    def _described(self) -> dict[str, Any]:
        # It is noted on the seat too, since a second judge is known by its seat's record alone.
        told = {role: {"confidence": "defined"} for role in self.seats if self._is_told_of_confidence(role)}
        is_read = {"confidence": bool(told), "weigh": any(seat.weighs for seat in self.seats.values())}
        templates = self.prompter.templates.items()
        return super()._described() | {
            "seats": {role: describe(seat) | told.get(role, {}) for role, seat in self.seats.items()},
            "prompts": {name: text for name, text in templates if is_read.get(name.partition("_")[0], True)},
            "max_issues": self.max_issues,
        }

    def _is_told_of_confidence(self, name: str) -> bool:
        """Whether the seat writes rulings. One scored on a server still writes a debate's reasoned baselines."""
        seat = self.seats[name]
        if role_of(name) != "judge" or name == "presiding" or self.player(name):
            return False
        writes_baselines = self.has_baselines and not seat.endpoint.can.scores
        return self.prompter.defines_confidence and (writes_baselines or not seat.judged_by_scores)

    @classmethod
    def restored(cls, record: Mapping[str, Any]) -> Self:
        seated, jury, teams = SeatSetup.restored(record), record.get("jury"), record.get("teams")
        prompter = replace(seated.prompter, quotes=QuoteRules(**record.get("quotes", {})))
        if "vectors" in record:
            vectors = Vectors.restored(record["vectors"])
            prompter = replace(prompter, conditioning=record["conditioning"], vectors=vectors)
        return cls(
            **vars(replace(seated, prompter=prompter)),
            max_issues=record["max_issues"],
            polls=record.get("polls", False),
            panel=jury and Panel(**jury | {"traits": tuple(trait and Trait(**trait) for trait in jury["traits"])}),
            teams=teams and TeamRules(**teams | {"pack": tuple(Trait(**trait) for trait in teams["pack"])}),
            balance=record.get("balance", False),
            stored_procedure=Procedure.model_validate(record["outline"]) if "outline" in record else None,
            without_traits=tuple(record.get("without_traits", ())),
        )

    def speaker(self, turn: Turn, plan: Plan | None) -> Seat:
        """The seat that takes a turn, as a plan has it."""
        seat = self.seat(turn.seat)
        if not (plan and is_speech_of(plan.side, turn)):
            return seat
        if plan.routes:
            return self.seats[roster_seat(dict(plan.routes)[turn_name(turn)])]
        return replace(seat, best_of=plan.drafts) if plan.drafts else seat

    def takes_traits(self, name: str) -> bool:
        """A person takes none. A user's own player is shown its trait only as an advocate in the teams game."""
        if self.player(name):
            return bool(self.teams) and side_of(name) in SIDES
        return self.seat(name).endpoint.kind != "human"

    def seated(self, side: str, traits: Team) -> list[Team]:
        """The trait of each of a side's advocates, in the order of their seats."""
        lineup: list[Team] = [(trait,) for trait in traits]
        for seat in (seat for seat in self.without_traits if side_of(seat) == side):
            number = int(seat.rpartition("_")[2])
            lineup += [()] * (number - len(lineup))
            lineup.insert(number, ())
        return lineup or [()]

    def judged_by(self, judge: Seat | None = None) -> "Setup":
        """For trials whose speeches are given: this judge alone, or else the same judge or jury."""
        prompter = replace(self.prompter, conditioning="prompt", vectors=None)
        unargued = replace(self, prompter=prompter, polls=False, teams=None, own_prompts={})
        if judge:
            return replace(unargued, seats={"judge": judge}, panel=None, players={})
        seats = {role: seat for role, seat in self.seats.items() if role.startswith(("judge", "juror"))}
        players = {role: name for role, name in self.players.items() if role in seats}
        return replace(unargued, seats=seats, players=players)
