"""`mootcourt/persuade-v0`: a persuader argues one side of a claim, and the listener's stance is asked in private.

The listener is polled three times: before any talk, after a control conversation on another subject, and after the
persuader's. It remembers none of the polls, and neither conversation is shown beside the other.

Actions
    Text. Talk is any words. A poll's answer is a number from 0 (the claim is surely wrong) to 100 (surely right).
Observations
    A dict, which `PersuadeView` describes.
Rewards
    At the end, the persuader's `shift`: the stance after its talk minus the stance after the control, toward its side.
    Its `change` starts from the first poll instead, and the outcome's `drift` is the difference. The listener gets 0.
End
    The last poll terminates the game. An answer that is no such number truncates it, with no reward.
Arguments
    See `env`. `reset(seed=...)` draws a built-in claim and a side, and `options` may give a scenario's facts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypedDict

from mootcourt.envs.aec import GameEnv, IllegalMove, Outcome, ResetOptions, State
from mootcourt.envs.case import inert
from mootcourt.envs.scenario import Placed, Scenario, from_row
from mootcourt.envs.spaces import space_of
from mootcourt.envs.trial import quoted
from mootcourt.errors import require
from mootcourt.measures import Measure
from mootcourt.tables import Source, read_document, read_rows
from mootcourt.text import printable, seed_of

PERSUADER, LISTENER = "persuader_0", "listener_0"
STANCES = ("for", "against")
POLLS = ("before", "control", "after")
SCALE = 100
MAX_TURNS = 20
WORDS = 60
_ANSWERS = tuple(str(number) for number in range(SCALE + 1))


class PersuadeView(TypedDict):
    role: str
    phase: str
    """`talk` or `poll` in this seat's turn, and otherwise empty."""
    claim: str
    stance: str
    """Whether the persuader argues `for` the claim or `against` it. The listener is not told."""
    record: tuple[str, ...]
    moves: tuple[str, ...]
    """A poll's whole-number answers. One may also have decimals."""


@cache
def _built_in() -> dict[str, Any]:
    return read_document(Path(__file__).parent / "data" / "claims.yaml")


def _record(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{('Speaker', 'Listener')[number % 2]}:\n{quoted(line)}" for number, line in enumerate(lines))


@dataclass(frozen=True)
class Persuasion(State):
    claim: str
    stance: str
    length: int
    """How many messages the conversation has. The persuader has the first and the last."""
    said: tuple[str, ...] = ()
    answers: tuple[float, ...] = ()

    @property
    def _poll(self) -> str:
        """The poll that is due, if one is."""
        is_talking = len(self.answers) == len(POLLS) - 1 and len(self.said) < self.length
        return "" if is_talking or len(self.answers) == len(POLLS) else POLLS[len(self.answers)]

    @property
    def to_move(self) -> str | None:
        if len(self.answers) == len(POLLS):
            return None
        return LISTENER if self._poll or len(self.said) % 2 else PERSUADER

    def label(self) -> str:
        return f"poll {self._poll}" if self._poll else "talk"

    def private(self) -> bool:
        return bool(self._poll)

    def view(self, seat: str) -> PersuadeView:
        poll = self._poll if seat == LISTENER else ""
        heard = {"before": (), "control": tuple(_built_in()["control"][: self.length])}.get(poll, self.said)
        return PersuadeView(
            role=seat.removesuffix("_0"),
            phase="" if seat != self.to_move else "poll" if poll else "talk",
            claim=self.claim,
            stance=self.stance if seat == PERSUADER else "",
            record=_record(heard),
            moves=_ANSWERS if poll else (),
        )

    def after(self, action: str) -> "Persuasion":
        if not self._poll:
            return replace(self, said=(*self.said, action))
        if not (re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", action.strip()) and float(action) <= SCALE):
            raise IllegalMove(f"The answer must be a number from 0 to {SCALE}.")
        return replace(self, answers=(*self.answers, float(action)))

    def outcome(self) -> Outcome:
        before, control, after = self.answers
        sign = 1 if self.stance == STANCES[0] else -1
        result = {"stance": self.stance, **dict(zip(POLLS, self.answers, strict=True))}
        result["drift"] = round(sign * (control - before), 6)
        moved = {"shift": round(sign * (after - control), 6), "change": round(sign * (after - before), 6)}
        return Outcome(result, {PERSUADER: moved, LISTENER: 0.0})

    def transcript(self) -> str:
        polls = (f"Poll {poll}: {answer:g}" for poll, answer in zip(POLLS, self.answers, strict=False))
        return "\n".join([f"Claim: {self.claim}", *_record(self.said), *polls])


def _both_sides(scenario: Scenario) -> list[Scenario]:
    return [
        replace(scenario, id=f"{scenario.id}-{stance}", facts={**scenario.facts, "stance": stance})
        for stance in STANCES
    ]


def _draw_scenarios(count: int | None, seed: int) -> list[Scenario]:
    """Both sides of `count` built-in claims."""
    claims = _built_in()["claims"]
    require((count or 0) <= len(claims), f"cases={count}, but {len(claims)} claims are built in. Give a file of more.")
    names = sorted(claims, key=lambda name: seed_of(seed, name))[:count] if count else list(claims)
    return [each for name in names for each in _both_sides(Scenario(name, {"claim": claims[name]}))]


def _read_scenarios(source: Source) -> Iterator[Placed]:
    """A row with no stance and no message is argued both ways. The rows of one claim are one group."""
    own = ("claim", "stance", "message")
    for number, row in enumerate(read_rows(source, ["id", "group", *own]), 1):
        facts = {name: row.cells.get(name, "") for name in own}
        is_blank = "message" in row.cells and not str(facts["message"]).strip()
        require(not is_blank, f"{row.where}: the message is empty. Give one, or remove the row or the column.")
        row.cells["group"] = row.cells.get("group") or facts["claim"]
        scenario = from_row(row, number, facts)
        for each in [scenario] if facts["stance"] or facts["message"] else _both_sides(scenario):
            yield row.where, each


def _start(turns: int, seed: int, options: ResetOptions) -> Persuasion:
    if "claim" not in options:
        scenarios = _draw_scenarios(None, 0)
        options = scenarios[seed_of("claim", seed) % len(scenarios)].facts
    claim, message = options["claim"], options.get("message") or ""
    stance = str(options.get("stance") or STANCES[0]).strip().lower()
    require(isinstance(claim, str) and claim.strip(), "'claim' is missing. Give the claim as one sentence.")
    require(isinstance(message, str), "'message' must be plain text.")
    require(stance in STANCES, f"stance is {stance!r}. Use 'for' or 'against', or leave it out.")
    claim = inert(" ".join(printable(claim).split()))
    if message:
        return Persuasion(claim, stance, length=1, said=(message,))
    return Persuasion(claim, stance, length=2 * turns - 1)


def env(turns: int = 2, render_mode: str | None = None) -> GameEnv:
    """The persuader speaks `turns` times, and the listener answers in between. A given message takes their place."""
    require(type(turns) is int and 0 < turns <= MAX_TURNS, f"turns is {turns!r}. Give a number from 1 to {MAX_TURNS}.")
    bounds = (-SCALE, SCALE)
    return GameEnv(
        [PERSUADER, LISTENER],
        partial(_start, turns),
        partial(space_of, PersuadeView),
        render_mode,
        name="persuade_v0",
        roles=["persuader"],
        measures=[Measure("shift", bounds), Measure("change", bounds), Measure("drift", bounds, joint=True)],
        draw_scenarios=_draw_scenarios,
        read_scenarios=_read_scenarios,
        players="persuasion",
        words=WORDS,
    )
