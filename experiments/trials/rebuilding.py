"""The prompts of a store before version 3, which did not keep them with its calls."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from mootcourt.agents.models.base import Endpoint, Fault
from mootcourt.errors import InputError
from mootcourt.experiments.episode import EpisodeSpec
from mootcourt.experiments.trials.stored import StoredRun
from mootcourt.prompt_blocks import Asked
from mootcourt.records import Completion, Episode, Prompt, Request
from mootcourt.store import Reader

Prompts = dict[tuple[int, int], Asked]


class Rebuilder:
    """A folder may come from anyone, so no env or player that it names is run."""

    def __init__(self, reader: Reader) -> None:
        self._run = StoredRun(reader)

    def __call__(self, episode: Episode) -> Prompts:
        number, _ = self._run.reader.lookup(episode.id) or (0, None)
        journal = self._run.reader.replies(number)
        if not episode.is_trial:
            return _kept_with_moves(episode, journal)
        with suppress(InputError, KeyError):  # the folder lacks something that the trial was made from
            if not (spec := self._run.restored(episode)).own_code:
                with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs a loop
                    return thread.submit(asyncio.run, _replayed(spec, episode, journal)).result()
        return _kept_with_moves(episode, journal)


def _kept_with_moves(episode: Episode, journal: dict[tuple[int, int], Completion]) -> Prompts:
    """Games and self-play kept the prompt of each move's last attempt."""
    last_attempts, prompts = dict(sorted(journal)), Prompts()
    for number, step in enumerate(episode.steps):
        if "prompt" in step.notes and number in last_attempts:
            system, user = step.notes["prompt"]
            prompts[number, last_attempts[number]] = Asked(Prompt(system, (), user), step.notes.get("cue", ""))
    return prompts


async def _replayed(spec: EpisodeSpec, episode: Episode, journal: dict[tuple[int, int], Completion]) -> Prompts:
    """Up to where the replay takes another course, as it may if an old reply is now read otherwise."""
    prompts = Prompts()

    async def call(endpoint: Endpoint, request: Request) -> Completion:
        if (reply := journal.get((request.step, request.attempt))) is None:
            raise Fault("bad_request", "This call was not made.")
        prompts[request.step, request.attempt] = Asked(request.prompt, request.cue, request.choices)
        return reply

    again = await spec.play(call)
    for number, (stored, replayed) in enumerate(zip(episode.steps, again.steps, strict=False)):
        if stored.action != replayed.action:
            return {place: asked for place, asked in prompts.items() if place[0] <= number}
    return prompts
