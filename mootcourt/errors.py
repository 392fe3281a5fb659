"""The errors that reach a user as a message, with no traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message names the file, row or key, and the remedy."""


class Busy(InputError):
    """Another writer holds the run folder."""


class NoVerdict(RuntimeError):
    """A trial whose result was needed at once gave none."""


class StoreError(OSError):
    """The run folder could not be written. What was committed before is intact."""


def require(holds: object, problem: str) -> None:
    if not holds:
        raise InputError(problem)


@contextmanager
def naming(where: str) -> Iterator[None]:
    """Puts the row or the key before the message of any bad input that is found inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them when none is near."""
    by_lower = {name.lower(): name for name in known}
    if near := get_close_matches(word.lower(), by_lower, n=1):
        return f"Did you mean '{by_lower[near[0]]}'?"
    names = list(by_lower.values())
    return f"Choose from: {', '.join(names[:40])}{f' and {len(names) - 40:,} more' if len(names) > 40 else ''}."
