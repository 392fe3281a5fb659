"""`mootcourt/bargain-v0`: two parties with private values trade offers until one accepts or walks away.

Actions
    Text. A move is one of the view's `moves`: "accept", "walk away", or an offer such as "offer food=2 water=1
    firewood=0", which names what the mover takes, or "offer price=150". An offer rejects the one before it. After its
    offer a party talks, in any words. Talk binds nobody, and is never read as a move.
Observations
    A dict, which `BargainView` describes.
Rewards
    At the end, each party's `points`. The outcome has `deal`, `efficiency` and `pareto`.
End
    Accepting or walking away terminates the game, and after the last offer those are the only moves. Any other text
    in a move's place truncates the game, with no reward.
Arguments
    See `env`. `reset(seed=...)` draws a scenario, and `options` may give one's facts.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import product
from typing import Any, NamedTuple, TypedDict

from mootcourt.envs.aec import GameEnv, IllegalMove, Outcome, ResetOptions, State
from mootcourt.envs.bargain_numbers import numbers
from mootcourt.envs.scenario import drawn
from mootcourt.envs.spaces import space_of
from mootcourt.envs.stakes import PRESETS, Deal, Stakes
from mootcourt.envs.trial import quoted
from mootcourt.errors import require, suggest
from mootcourt.measures import SHARE, Measure

ACCEPT, WALK_AWAY, OFFER = "accept", "walk away", "offer"
MAX_TURNS = 100
WORDS = 15


class BargainView(TypedDict):
    preset: str
    role: str
    name: str
    other: str
    """The names by which the record knows this party and the other."""
    item: str
    terms: tuple[str, ...]
    amounts: tuple[int, ...]
    """What an offer may give as each of its terms."""
    turns: int
    turns_left: int
    """How many offers may be made in all, and how many are left."""
    phase: str
    """`move` or `talk` in this party's turn, and otherwise empty."""
    record: tuple[str, ...]
    values: str
    reasons: str
    priorities: tuple[str, ...]
    """What it alone knows: its values and its reasons in words, and the terms with the most wanted first."""
    offer: str
    points: int
    """What the open offer gives this party, in words and in points."""
    best: int
    even: int
    no_deal: int
    """Its points from the ending that it likes best, from half of the goods (0 for a price), and from no deal."""
    moves: tuple[str, ...]
    worths: tuple[int, ...]
    """Its legal moves, and its points if each ends the game or is accepted."""


class Offer(NamedTuple):
    deal: Deal
    talk: str | None = None


def offer_text(terms: Mapping[str, object]) -> str:
    return " ".join([OFFER, *(f"{term}={amount}" for term, amount in terms.items())])


@lru_cache(maxsize=256)
def _offers(stakes: Stakes, party: int) -> Mapping[str, Deal]:
    """Each offer that a party can make, and the deal that it proposes."""
    stated = product(stakes.amounts, repeat=len(stakes.terms))
    return {offer_text(dict(zip(stakes.terms, each, strict=True))): stakes.seen_by(party, each) for each in stated}


@lru_cache(maxsize=4096)
def _worths(stakes: Stakes, party: int, secret: Any) -> Mapping[Deal | None, int]:
    """A party's points from no deal, and from each deal."""
    return {None: stakes.no_deal} | {deal: stakes.points(party, secret, deal) for deal in _offers(stakes, 0).values()}


@dataclass(frozen=True)
class Bargain(State):
    stakes: Stakes
    first: Any
    second: Any
    """What each party alone knows."""
    turns: int
    has_talk: bool
    offers: tuple[Offer, ...] = ()
    ending: str = ""

    @property
    def _is_talking(self) -> bool:
        return self.has_talk and bool(self.offers) and self.offers[-1].talk is None

    @property
    def _party(self) -> int:
        return (len(self.offers) - self._is_talking) % 2

    @property
    def to_move(self) -> str | None:
        return None if self.ending else f"{self.stakes.roles[self._party]}_0"

    def label(self) -> str:
        return "talk" if self._is_talking else "move"

    def _points(self, party: int) -> Mapping[Deal | None, int]:
        return _worths(self.stakes, party, self.second if party else self.first)

    def _moves(self) -> dict[str, Deal | None]:
        """Each legal move, and the deal that it would make or propose."""
        moves: dict[str, Deal | None] = {WALK_AWAY: None}
        if self.offers:
            moves[ACCEPT] = self.offers[-1].deal
        return {**moves, **_offers(self.stakes, self._party)} if len(self.offers) < self.turns else moves

    def _record(self) -> tuple[str, ...]:
        stakes, entries = self.stakes, []
        for number, (deal, talk) in enumerate(self.offers):
            party = number % 2
            entries.append(f"{stakes.names[party]} {stakes.announced(stakes.seen_by(party, deal))}.")
            if talk and talk.strip():
                entries.append(f"{stakes.names[party]}:\n{quoted(talk)}")
        if self.ending:
            entries.append(f"{stakes.names[self._party]} {'accepts' if self.ending == ACCEPT else 'walks away'}.")
        return tuple(entries)

    def view(self, seat: str) -> BargainView:
        stakes, role = self.stakes, seat.removesuffix("_0")
        party = stakes.roles.index(role)
        phase = self.label() if seat == self.to_move else ""
        moves = self._moves() if phase == "move" else {}
        deal = self.offers[-1].deal if self.offers else None
        values, reasons, priorities = stakes.known_to(self.second if party else self.first)
        points = self._points(party)
        return BargainView(
            preset=stakes.kind,
            role=role,
            name=stakes.names[party],
            other=stakes.names[1 - party],
            item=stakes.item,
            terms=stakes.terms,
            amounts=tuple(stakes.amounts),
            turns=self.turns,
            turns_left=self.turns - len(self.offers),
            phase=phase,
            record=self._record(),
            values=values,
            reasons=reasons,
            priorities=priorities,
            offer=stakes.worded(stakes.seen_by(party, deal)) if deal else "",
            points=points[deal],
            best=max(points.values()),
            even=stakes.even,
            no_deal=stakes.no_deal,
            moves=tuple(moves),
            worths=tuple(points[each] for each in moves.values()),
        )

    def after(self, action: str) -> "Bargain":
        if self._is_talking:
            return replace(self, offers=(*self.offers[:-1], self.offers[-1]._replace(talk=action)))
        move, moves = " ".join(action.lower().split()), self._moves()
        if move not in moves:
            examples = [each for each in moves if each in (ACCEPT, WALK_AWAY)]
            offers = [f"an offer such as '{each}'" for each in moves if each not in examples]
            raise IllegalMove(f"The move must be one of these: {', '.join([*map(repr, examples), *offers[-1:]])}.")
        if move in (ACCEPT, WALK_AWAY):
            return replace(self, ending=move)
        return replace(self, offers=(*self.offers, Offer(moves[move] or ())))

    def outcome(self) -> Outcome:
        deal = self.offers[-1].deal if self.ending == ACCEPT else None
        first, second = self._points(0)[deal], self._points(1)[deal]
        possible = list(zip(self._points(0).values(), self._points(1).values(), strict=True))
        best = max(map(sum, possible))
        is_beaten = any(a >= first and b >= second and a + b > first + second for a, b in possible)
        result = {
            "deal": deal is not None,
            "efficiency": (first + second) / best if best else None,
            "pareto": not is_beaten if deal else None,
            "offers": len(self.offers),
            "terms": self.stakes.worded(deal) if deal else "",
            **self.stakes.facts(self.first, self.second),
        }
        seats = (f"{role}_0" for role in self.stakes.roles)
        return Outcome(result, dict(zip(seats, (first, second), strict=True)))

    def transcript(self) -> str:
        return "\n".join(self._record())


def _start(kind: type[Stakes], turns: int, talk: bool, seed: int, options: ResetOptions) -> Bargain:
    drawn_facts = kind.draw(seed)
    stakes, first, second = kind.opened(options if drawn_facts.keys() & options.keys() else drawn_facts)
    return Bargain(stakes, first, second, turns=turns, has_talk=talk)


def env(preset: str = "goods", turns: int = 4, talk: bool = True, render_mode: str | None = None) -> GameEnv:
    """`preset` is `goods` or `price`. `turns` is the most offers in a game. With `talk=False`, only moves are made."""
    require(isinstance(preset, str) and preset in PRESETS, f"preset is {preset!r}. {suggest(str(preset), PRESETS)}")
    require(type(turns) is int and 0 < turns <= MAX_TURNS, f"turns is {turns!r}. Give a number from 1 to {MAX_TURNS}.")
    require(isinstance(talk, bool), f"talk is {talk!r}. Give true or false.")
    kind = PRESETS[preset]
    measures = [
        Measure("points", kind.bounds),
        Measure("deal", SHARE, joint=True),
        Measure("efficiency", SHARE, joint=True),
        Measure("pareto", SHARE, joint=True),
    ]
    return GameEnv(
        [f"{role}_0" for role in kind.roles],
        partial(_start, kind, turns, talk),
        partial(space_of, BargainView),
        render_mode,
        name="bargain_v0",
        measures=measures,
        draw_scenarios=partial(drawn, facts_of=kind.draw),
        read_scenarios=kind.read,
        players="bargaining",
        numbers=numbers,
        words=WORDS,
    )
