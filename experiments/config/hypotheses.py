"""The keys of a plan: what is claimed before any trial is played, and how often that is tested."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.keys import Count, Keys, Names, Positive, Rounds, Settings, Teams, merged
from mootcourt.measures import GameType

MAX_HYPOTHESES = 20
MAX_LOOKS = 20


def _nested(keys: Any) -> Any:
    """A key of an arm may be dotted, as on the command line. A name stands for an entry, or a training's arm."""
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


class WhereKeys(Keys):
    """Under `where`, an arm names those of its trials that count."""

    team: Teams | None = None
    """The side fields one of these teams, which are written as in `defense=`."""
    has: Names = Field(default_factory=list)
    """Its team has any of these traits."""
    lacks: Names = Field(default_factory=list)
    """Its team has none of these."""
    rounds: Rounds | None = None


class HypothesisKeys(Keys):
    treatment: Arm
    """The keys of the arm that is claimed to be higher, such as `{defense:[folksy]}`. Or an entry's or arm's name."""
    control: Arm
    """The keys of the arm that it is compared with. `{}` is the run as it stands."""
    measure: str | None = None
    """What is compared: a side's `verdict` or `belief`, `correct`, or another game's measure. By default the run's."""
    side: str | None = None
    """Whose measure it is. By default the one role in which the arms differ."""
    statistic: Literal["mean", "reversals"] = "mean"
    """The measure's `mean`, or its `reversals`: how often two repeats of one trial disagree."""
    margin: Positive | None = None
    """A difference too small to matter, such as 0.05. A hypothesis is futile only once its interval is within this."""
    name: str = Field("", max_length=200)
    """The claim in your own words, for its finding."""
    reported: str = Field("", max_length=400)
    """A sentence on what an earlier study found, which is shown beside the finding."""
    optional: bool = False
    """If the run's keys do not allow this test, leave it out with a warning, and do not refuse the run."""

    @property
    def rule(self) -> dict[str, Any]:
        """For a plan: how it is tested, where that is not in the usual way."""
        return self.model_dump(include={"statistic", "margin"}, exclude_defaults=True)

    def check_in(self, game: GameType) -> None:
        known = {"measure": [measure.name for measure in game.measures], "side": game.roles}
        for key, names in known.items():
            if (value := getattr(self, key)) not in (None, *names):
                raise InputError(f"hypotheses.{key} cannot be {value!r}. {suggest(value, names)}")


def _several(value: Any) -> Any:
    return [value] if isinstance(value, Mapping) else value


class ClaimKeys(Keys):
    """What is claimed in advance."""

    hypotheses: Annotated[list[HypothesisKeys], BeforeValidator(_several)] = Field([], max_length=MAX_HYPOTHESES)
    """Planned contrasts, as in `[{treatment:{defense:[folksy]},control:{defense:[]}}]`. They cannot be changed."""


class PlanKeys(ClaimKeys):
    """What is claimed in advance, and when the run may stop."""

    looks: Annotated[Count, Field(le=MAX_LOOKS)] = 1
    """Test the hypotheses this many times as the cases come in, and stop when all are decided."""

    @field_validator("looks")
    @classmethod
    def _has_hypotheses(cls, looks: int, info: ValidationInfo) -> int:
        if looks > 1 and info.data.get("hypotheses") == []:
            raise ValueError("there is nothing to test at a look. Add hypotheses=")
        return looks
