"""The court's nouns, and those that take their place where the trials are another game's."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_NOUNS = {"trial": "game", "case": "scenario", "verdict": "result", "ruling": "result", "side": "role"}
_PHRASES = {"speeches": "moves", "speech": "move", "simulated court": "simulated players"}
_IN_A_GAME = _NOUNS | {f"{court}s": f"{game}s" for court, game in _NOUNS.items()} | _PHRASES
_NOUN = re.compile(rf"“[^”]*”|`[^`]*`|(?<![\w/=+-])({'|'.join(_IN_A_GAME)})(?![\w/=+-])", re.I)
_POINTS = re.compile(r"(?<=\d) points\b")


def whom(role: str) -> str:
    """A role as a sentence names it."""
    if role in ("first", "second"):
        return f"the {role} player"
    return f"the {role}" if role.isalpha() else role


@dataclass(frozen=True)
class Terms:
    """Rewords a sentence of our own, so that each is written once. Quotations, commands and names stay as they are."""

    is_game: bool = False
    names: frozenset[str] = frozenset()
    """The words that users chose, as for roles, measures and traits."""

    @classmethod
    def of_a_game(cls, names: Iterable[object] = ()) -> "Terms":
        return cls(is_game=True, names=frozenset(word for name in names for word in str(name).split()))

    def __call__(self, text: str) -> str:
        if not self.is_game:
            return text
        # A game may have points of its own.
        return _POINTS.sub(" percentage points", _NOUN.sub(self._reworded, text))

    def _reworded(self, found: re.Match[str]) -> str:
        if not (noun := found[1]) or noun in self.names:
            return found[0]
        word = _IN_A_GAME[noun.lower()]
        return word.capitalize() if noun[0].isupper() else word
