"""Who plays a game other than the court: the models' player and its prompts, and any scripted players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from typing import Any

from mootcourt.agents.players import scripted as bargainers
from mootcourt.agents.players.asking import ModelPlayer, any_move
from mootcourt.agents.players.bargainer import Bargainer
from mootcourt.agents.players.base import Player
from mootcourt.agents.players.client import SeatClient
from mootcourt.agents.players.custom import GamePlayer, as_text
from mootcourt.agents.players.persuasion import Converser
from mootcourt.agents.prompts import has_only_slots, load_templates, templates_for
from mootcourt.agents.traits import DATA, Trait
from mootcourt.envs.declaration import metadata_of
from mootcourt.errors import InputError, suggest
from mootcourt.tables import read_document
from mootcourt.text import printable

ALTERNATIVE = "alternative"
"""As `prompts`, it names a built-in game's second wording."""


@dataclass(frozen=True)
class Players:
    model: type[ModelPlayer] = GamePlayer
    prompts: str = ""
    """The name of its file of templates. With none, the env's views are the prompts."""
    traits: str = "manners"
    scripted: Sequence[type] = ()
    options: Sequence[Sequence[str]] = ()
    """The sets of templates between which a model chooses."""


_BY_KIND: Mapping[str, Players] = {
    "bargaining": Players(
        Bargainer,
        prompts="bargaining",
        traits="negotiators",
        scripted=(bargainers.Firm, bargainers.Conceder, bargainers.Pushover, bargainers.Random),
        options=(("agree", "refuse"), ("stay", "leave"), ("goods_0", "goods_1", "goods_2", "goods_3")),
    ),
    "persuasion": Players(Converser, prompts="persuasion", traits="persuaders"),
}
"""By what a game's metadata gives as `players`, which is the kind of view that its seats get."""


def _players(env: Any) -> Players:
    return _BY_KIND.get(str(metadata_of(env).get("players")), Players())


def model_player(env: Any, seat: str, client: SeatClient, traits: Sequence[Trait] = ()) -> Player:
    """A model in one seat of this env, which it asks whether a move is legal before it makes it."""
    return _players(env).model(client, seat, tuple(traits), getattr(env.unwrapped, "problem_with", any_move))


def default_traits(env: Any) -> str:
    return _players(env).traits


def scripted(env: Any) -> dict[str, str]:
    """The game's scripted players, as `MODULE:CLASS` under their short names."""
    return {kind.__name__.lower(): f"{kind.__module__}:{kind.__name__}" for kind in _players(env).scripted}


def brief(env: Any, seat: str) -> str:
    """What a seat knows of a game that has just been reset, without the lists of its moves."""
    view = env.observe(seat)
    if isinstance(view, Mapping):
        view = {name: part for name, part in view.items() if name not in ("moves", "worths", "amounts")}
    return as_text(view)


def game_templates(env: Any, prompts: str | Path | None = None) -> dict[str, str]:
    """The game's templates, with those of its second wording or of a user's file in their place."""
    name = _players(env).prompts
    if not name:
        if prompts == ALTERNATIVE:
            raise InputError("prompts=alternative is for the built-in games. Your game's wording is in its views.")
        return templates_for(load_templates(prompts), ["game"])
    templates: dict[str, str] = read_document(DATA / f"{name}.yaml")
    second = read_document(DATA / f"{name}_{ALTERNATIVE}.yaml")
    own = second if prompts == ALTERNATIVE else read_document(prompts) if prompts else {}
    if not isinstance(own, dict):
        raise InputError(f"{prompts}: expected lines such as `system: You take part in a game.`")
    for key, template in own.items():
        if key not in templates:
            raise InputError(f"{prompts}: this game has no template {key!r}. {suggest(key, templates)}")
        allowed = {slot for _, slot, _, _ in Formatter().parse(templates[key] + second.get(key, "")) if slot}
        if not (isinstance(template, str) and has_only_slots(template, allowed)):
            names = ", ".join(f"{{{slot}}}" for slot in sorted(allowed)) or "none"
            raise InputError(f"{prompts}: {key!r} must be text with these slots at most: {names}. Double other braces.")
    templates |= {key: printable(template) for key, template in own.items()}
    for options in _players(env).options:
        if len({templates[key].strip() for key in options} - {""}) < len(options):
            named = " and ".join(map(repr, options))
            raise InputError(f"{prompts}: {named} are the options of one choice. Give each a word of its own.")
    return templates
