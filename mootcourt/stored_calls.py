"""A trial's calls as they are read: what each model was asked, and what it answered."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, repeat

from mootcourt import migrations
from mootcourt.call_rows import CallRow, read_numbers
from mootcourt.prompt_blocks import Asked, Sent
from mootcourt.records import Episode
from mootcourt.store import Reader

COPIED = "stored"
"""The model of a reply that a fork has copied from its source."""


@dataclass(frozen=True)
class StoredCall:
    step: int
    attempt: int
    reply: CallRow | None
    """None if the call failed, or is still in flight."""
    sent: Sent | None
    """None if an earlier release made the call."""
    is_shared: bool
    """It is of the beginning that another trial paid for."""
    rebuilt: Asked | None = None
    """For a call that was not stored as sent, what today's code makes of the trial."""

    @property
    def asked(self) -> Asked | None:
        return self.sent.asked if self.sent else self.rebuilt

    @property
    def is_copy(self) -> bool:
        """Whether the call was made for another trial."""
        return self.is_shared or bool(self.sent.is_copy if self.sent else self.reply and self.reply.model == COPIED)

    @property
    def passages(self) -> list[tuple[str, str]]:
        """All that was asked and answered, each under a heading."""
        texts: dict[str, str] = {}
        if asked := self.asked:
            texts |= {"System": asked.prompt.system, "Prompt": asked.prompt.user, "Start of the reply": asked.cue}
        if reply := self.reply:
            names = chain(asked.choices if asked else (), repeat("score"))
            scored = zip(names, read_numbers(reply.scores)["scores"], strict=False)
            texts |= {"Reasoning": reply.reasoning, "Reply": reply.text}
            texts["Scores"] = "\n".join(f"{choice}: {score:.3f}" for choice, score in scored)
        return [(heading, text) for heading, text in texts.items() if text]


def seat_at(episode: Episode, step: int) -> str | None:
    """An invalid trial's error starts with the seat that gave no move."""
    if step < len(episode.steps):
        return episode.steps[step].seat
    seat, colon, _ = (episode.error or "").partition(": ")
    return seat if colon and episode.status == "invalid" else None


class StoredCalls:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    @cached_property
    def _rebuild(self) -> Callable[[Episode], Mapping[tuple[int, int], Asked]]:
        return migrations.prompt_rebuilder(self._reader)

    def _stored(self, trial: str) -> Iterator[StoredCall]:
        for place, (number, steps) in enumerate(self._reader.lineage(trial)):
            replies, prompts = self._reader.calls_of(number), self._reader.prompts_of(number)
            for call in replies.keys() | prompts.keys():
                if call[0] < steps:
                    yield StoredCall(*call, replies.get(call), prompts.get(call), is_shared=place > 0)

    def as_stored(self, trial: str) -> list[StoredCall]:
        """In order, with those of any beginning that it shares."""
        return sorted(self._stored(trial), key=lambda call: (call.step, call.attempt))

    def of(self, episode: Episode) -> list[StoredCall]:
        """The same, with the prompts that an earlier release did not store rebuilt where they can be."""
        calls = self.as_stored(episode.id)
        if all(call.sent for call in calls):
            return calls
        rebuilt = self._rebuild(episode)
        return [call if call.sent else replace(call, rebuilt=rebuilt.get((call.step, call.attempt))) for call in calls]
