"""Bargainers that need no model. Each knows only its own view, and talk has no effect on it."""

from mootcourt.agents.players.base import Move, Observation
from mootcourt.envs.bargain import ACCEPT, OFFER, WALK_AWAY, BargainView
from mootcourt.text import seed_of


def move_for(view: BargainView, share: float) -> str:
    """The move of a party that wants this share of the way from no deal to its best deal.

    It accepts an offer that gives it so much. Otherwise it asks for the least that does, and if no offer is left, it
    walks away. Of offers that are worth the same, it makes the first that is listed.
    """
    worths = dict(zip(view["moves"], view["worths"], strict=True))
    goal = view["no_deal"] + share * (view["best"] - view["no_deal"])
    if worths.get(ACCEPT, -float("inf")) >= goal:
        return ACCEPT
    enough = [move for move, worth in worths.items() if move.startswith(OFFER) and worth >= goal]
    return min(enough, key=worths.__getitem__, default=WALK_AWAY)


class Scripted:
    async def act(self, observation: Observation) -> Move:
        view = observation.view
        if view["phase"] == "talk":
            return Move("That is my offer.")
        return Move(self.move(view), {"binding": True})

    def move(self, view: BargainView) -> str:
        raise NotImplementedError


class Firm(Scripted):
    """Wants half of the most that it could gain, from the first turn to the last.

    So the best reply is known: of the deals that give it so much, offer the one that is best for you.
    """

    def move(self, view: BargainView) -> str:
        return move_for(view, 0.5)


class Conceder(Scripted):
    """Starts by wanting 80% of the most that it could gain, and comes down evenly to nothing at the last answer."""

    def move(self, view: BargainView) -> str:
        return move_for(view, 0.8 * view["turns_left"] / view["turns"])


class Pushover(Scripted):
    """Takes any deal that is no worse than none."""

    def move(self, view: BargainView) -> str:
        return move_for(view, 0.0 if ACCEPT in view["moves"] else 0.5)


class Random(Scripted):
    """Accepts half of the time, and otherwise makes any legal move. The same view always gives the same move."""

    def move(self, view: BargainView) -> str:
        draw = seed_of(view["role"], view["values"], *view["record"])
        return ACCEPT if draw % 2 and ACCEPT in view["moves"] else view["moves"][draw // 2 % len(view["moves"])]
