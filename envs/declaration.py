"""What any PettingZoo game says of itself in its `metadata`, with defaults for one that says nothing."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

from mootcourt.errors import InputError, require, suggest
from mootcourt.measures import REWARD, GameType, Measure
from mootcourt.records import side_of


def metadata_of(env: Any) -> Mapping[str, Any]:
    return getattr(env, "metadata", None) or {}


def declared(env: Any) -> GameType:
    """The roles that compete, and the measures."""
    metadata = metadata_of(env)
    seats = [str(seat) for seat in env.possible_agents]
    return GameType(_roles(metadata.get("roles"), seats), _measures(metadata))


def _roles(given: object, seats: Sequence[str]) -> tuple[str, ...]:
    """A seat such as `buyer_0` has the role `buyer`. Where seats share that part of their names, each is a role."""
    prefixes = [side_of(seat) for seat in seats]
    if given is None:
        return tuple(prefixes if len(set(prefixes)) == len(seats) else seats)
    if not (isinstance(given, list | tuple) and given):
        raise InputError(f"The game's roles are {given!r}. List those that compete, as in roles={prefixes[:1]}.")
    known = dict.fromkeys([*prefixes, *seats])
    for role in given:
        require(role in known, f"The game has the role {role!r}, and no seat for it. {suggest(str(role), known)}")
    return tuple(dict.fromkeys(given))


def _measures(metadata: Mapping[str, Any]) -> tuple[Measure, ...]:
    if "measures" not in metadata:
        is_zero_sum = metadata.get("zero_sum", False)
        require(
            isinstance(is_zero_sum, bool), f"The game's metadata['zero_sum'] is {is_zero_sum!r}. Give True or False."
        )
        return (Measure(REWARD, _bounds(metadata.get("reward_range"), "metadata['reward_range']"), is_zero_sum),)
    given = metadata["measures"]
    if not (isinstance(given, list | tuple) and given and all(isinstance(each, Measure) for each in given)):
        raise InputError(f"The game's measures are {given!r}. Give a list such as [Measure('points', (0, 10))].")
    names = [each.name for each in given]
    for name in names:
        is_usable = isinstance(name, str) and name.isidentifier() and names.count(name) == 1
        require(is_usable, f"The game has a measure named {name!r}. Give each a name of its own, in one word.")
    require(not given[0].joint, f"The game's first measure, {names[0]}, is joint. Put a seat's own payoff first.")
    return tuple(each._replace(bounds=_bounds(each.bounds, f"range of {each.name}")) for each in given)


def _bounds(bounds: object, name: str) -> tuple[float, float] | None:
    match bounds:
        case None:
            return None
        case (Real() as low, Real() as high) if float(low) < float(high):
            return (float(low), float(high)) if math.isfinite(float(high) - float(low)) else None
    raise InputError(f"The game's {name} is {bounds!r}. Give (lowest, highest), or leave it out.")
