"""Whether a user's own code still asks what it asked in a stored trial.

Its source cannot tell: a prompt may come from another module, or from a file. So the trial is played again from its
stored moves, with no call, and what each model would be asked is compared with what it was asked.
"""

import asyncio
import json
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.base import Move, Observation, Player
from mootcourt.errors import InputError
from mootcourt.experiments.episode import play
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.stored import StoredRun
from mootcourt.experiments.trials.text_game import TextGame
from mootcourt.records import Completion, Episode, Request, Step
from mootcourt.store import Reader
from mootcourt.stored_calls import StoredCalls
from mootcourt.text import jsonable, printable


class _Differs(Exception):
    pass


class _NoMoreMoves(Exception):
    pass


@dataclass(frozen=True)
class _Again:
    """Makes the stored moves. A player that asked no model is not run: it may draw lots, or call a service itself."""

    seat: str
    player: Player
    steps: Sequence[Step]
    called: Container[int]
    """The steps at which a model was asked."""

    async def act(self, observation: Observation) -> Move:
        if observation.step >= len(self.steps):
            raise _NoMoreMoves
        step = self.steps[observation.step]
        if step.seat != self.seat:
            raise _Differs(f"step {observation.step} was {step.seat}'s, and is now {self.seat}'s")
        if observation.step in self.called:
            await self.player.act(observation)
        return Move(step.action)


async def _difference(spec: GameSpec, stored: Episode, reader: Reader, calls: StoredCalls) -> str | None:
    found = reader.lookup(stored.id)
    journal = reader.replies(found[0]) if found else {}
    made = calls.of(stored) if stored.kind == "game" else calls.as_stored(stored.id)
    prompts = {(each.step, each.attempt): each.asked.prompt for each in made if each.asked}
    unmade = set(journal)

    async def call(endpoint: Endpoint, request: Request) -> Completion:
        if (reply := journal.get((request.step, request.attempt))) is None:
            raise _Differs(f"step {request.step} would make a call that it did not make")
        sent = prompts.get((request.step, request.attempt), request.prompt)
        if (sent.system, sent.user) != (request.prompt.system, request.prompt.user):
            raise _Differs(f"{stored.steps[request.step].seat} would be asked something else at step {request.step}")
        unmade.discard((request.step, request.attempt))
        return reply

    env, players = spec.stage(call)
    called = {step for step, _ in prompts if step < len(stored.steps) and _is_checked(spec, stored.steps[step].seat)}
    try:
        again = await play(env, {seat: _Again(seat, player, stored.steps, called) for seat, player in players.items()})
    except _NoMoreMoves:
        return "it would go on after its last move" if stored.status == "complete" else None
    finally:
        env.close()
    if stored.status == "complete" and stored.kind == "game" and _result(spec.as_stored(again)) != _result(stored):
        return "the same moves would end otherwise"
    if skipped := called & {step for step, _ in unmade}:
        return f"step {min(skipped)} would make fewer calls"
    return None


def _is_checked(spec: GameSpec, seat: str) -> bool:
    """In court, only a user's own player runs their code."""
    return spec.kind == "game" or bool(spec.setup.player(seat))


def _result(episode: Episode) -> str:
    return json.dumps(jsonable([len(episode.steps), episode.outcome, episode.rewards]), sort_keys=True)


def check_asked_alike(reader: Reader, trials: Iterable[tuple[GameSpec, Episode]]) -> None:
    """Refuse a folder that holds a trial which today's code would play otherwise."""

    async def check() -> None:
        calls = StoredCalls(reader)
        for spec, stored in trials:
            try:
                difference = await _difference(spec, stored, reader, calls)
            except _Differs as differs:
                difference = str(differs)
            except Exception as error:
                difference = f"its moves now raise {type(error).__name__}: {printable(str(error))[:200]}"
            if difference:
                raise changed_code(reader, f"in trial {stored.id[:10]}, {difference}")

    with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs a loop
        thread.submit(asyncio.run, check()).result()


def _with_own_code(run: StoredRun) -> Iterator[tuple[GameSpec, Episode]]:
    """A folder may come from anyone, so a player that no key of this start has loaded is not run."""
    for episode in run.reader.episodes():
        if episode.kind in ("trial", "game") and "transcript" not in episode.spec:
            spec = run.restored(episode) if episode.kind == "game" else run.afresh(episode)
            assert isinstance(spec, GameSpec)
            players = {seat: named.partition(" ")[0] for seat, named in spec.setup.players.items()}
            is_loaded = all(reference.partition(":")[0] in sys.modules for reference in players.values())
            if is_loaded and (players or episode.kind == "game"):
                yield replace(spec, setup=replace(spec.setup, players=players)), episode


def check_played_alike(reader: Reader, games: Sequence[Game]) -> None:
    """Refuse a folder whose episodes would be played otherwise by the env and players as they are now."""
    views = {game.rehearsed.views for game in games if isinstance(game, TextGame)}
    has_players = any(setup.get("players") for setup in reader.parts("setup").values())
    if not (reader.has_replies() and (views or has_players)):
        return
    check_asked_alike(reader, _with_own_code(StoredRun(reader)))
    # An interrupted game's moves are not stored, so only its rehearsal can be compared.
    if {record.get("game_digest") for record in reader.interrupted()} - {*views, None}:
        raise changed_code(reader, "the seats of a game that was interrupted would see other text")


def changed_code(reader: Reader, difference: str) -> InputError:
    return InputError(
        f"{reader.folder} holds a different study: {difference}. Your code, or a module or file that it reads, has "
        "changed. Choose another out=, or undo the change. If nothing has changed, make the code depend only on "
        "what it is given, and not on the clock or an unseeded generator."
    )
