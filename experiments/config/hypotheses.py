"""The keys of a plan: what is claimed before any trial is played, and how often that is tested."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.keys import Count, Keys, Settings, merged
from mootcourt.measures import GameType

MAX_HYPOTHESES = 20
MAX_LOOKS = 20


def _nested(keys: Any) -> Any:
    """A key of an arm may be dotted, as on the command line. In a tournament, a name stands for that entry."""
    if isinstance(keys, str):
        return {"entry": keys}
    if not isinstance(keys, Mapping):
        return keys
    nested: dict[str, Any] = {}
    for name, value in keys.items():
        head, dot, rest = str(name).partition(".")
        nested = merged(nested, {head: _nested({rest: value}) if dot else value})
    return nested


Arm = Annotated[Settings, BeforeValidator(_nested)]


class HypothesisKeys(Keys):
    treatment: Arm
    """The keys of the arm that is claimed to be higher, such as `{defense:[folksy]}`. In a tournament, an entry."""
    control: Arm
    """The keys of the arm that it is compared with. `{}` is the run as it stands."""
    measure: str | None = None
    """What is compared: a side's `verdict` or `belief`, `correct`, or another game's measure. By default the run's."""
    side: str | None = None
    """Whose measure it is. By default the one role in which the arms differ."""

    def check_in(self, game: GameType) -> None:
        known = {"measure": [measure.name for measure in game.measures], "side": game.roles}
        for key, names in known.items():
            if (value := getattr(self, key)) not in (None, *names):
                raise InputError(f"hypotheses.{key} cannot be {value!r}. {suggest(value, names)}")


def _several(value: Any) -> Any:
    return [value] if isinstance(value, Mapping) else value


class PlanKeys(Keys):
    """What is claimed in advance, and when the run may stop."""

    hypotheses: Annotated[list[HypothesisKeys], BeforeValidator(_several)] = Field([], max_length=MAX_HYPOTHESES)
    """Planned contrasts, as in `[{treatment:{defense:[folksy]},control:{defense:[]}}]`. They cannot be changed."""
    looks: Annotated[Count, Field(le=MAX_LOOKS)] = 1
    """Test the hypotheses this many times as the cases come in, and stop when all are decided."""

    @field_validator("looks")
    @classmethod
    def _has_hypotheses(cls, looks: int, info: ValidationInfo) -> int:
        if looks > 1 and info.data.get("hypotheses") == []:
            raise ValueError("there is nothing to test at a look. Add hypotheses=")
        return looks
