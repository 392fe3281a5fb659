"""Judges the same speeches again: before a second judge, at equal length, or in the other order."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from mootcourt.errors import InputError
from mootcourt.experiments.trials.seats import Seating
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import scripted
from mootcourt.records import SIDES, Episode, other_side
from mootcourt.rehearings import EQUAL_LENGTH, OTHER_ORDER, SECOND_JUDGE
from mootcourt.text import cut_alike


@dataclass(frozen=True, kw_only=True)
class Rehearing:
    rival: Setup | None = None
    """The court of the second judge."""
    checks: Collection[str] = ()
    tags: Sequence[str] = ("probe",)
    """Those that name the check in a trial's record."""
    cut: Sequence[str] = SIDES
    """The sides whose speeches are brought to one length."""

    @property
    def checks_a_trial(self) -> int:
        return len({"length", "order"} & set(self.checks))

    @property
    def rulings_a_trial(self) -> int:
        return self.checks_a_trial + bool(self.rival)

    def of(self, spec: Spec, episode: Episode) -> Iterator[Spec]:
        return self.of_script(scripted(spec, episode))

    def of_script(self, spec: Spec) -> Iterator[Spec]:
        """Every rehearing of a trial whose speeches are given."""
        yield from self.checked([spec])
        yield from self.before_rival(spec)

    def before_rival(self, spec: Spec) -> Iterator[Spec]:
        if self.rival:
            yield self._marked(replace(spec, setup=self.rival), SECOND_JUDGE)

    def checked(self, specs: Sequence[Spec]) -> Iterator[Spec]:
        """`specs` are the trials that are compared with each other."""
        if "length" in self.checks:
            yield from (self._marked(spec, EQUAL_LENGTH) for spec in at_equal_length(specs, self.cut))
        if "order" in self.checks:
            yield from (self._marked(in_other_order(spec), OTHER_ORDER) for spec in specs)

    def _marked(self, spec: Spec, check: str) -> Spec:
        return replace(spec, tags={**spec.tags, **dict.fromkeys(self.tags, check)})


def rival_of(seating: Seating, setup: Setup) -> Setup | None:
    if not (model := seating.rival.model):
        return None
    return setup.judged_by(seating.seat(seating.rival, model, setup.prompter, "judge"))


def rehearing_of(seating: Seating, setup: Setup, checks: Collection[str]) -> Rehearing:
    """For trials in which a speech is compared with its answer."""
    if checks and not setup.outline.is_exchange:
        raise InputError(
            f"checks: {min(checks)} cannot be checked in {setup.procedure}, whose speeches are not in pairs. Remove it."
        )
    return Rehearing(rival=rival_of(seating, setup), checks=checks)


def checks_in(setup: Setup, asked: Collection[str] | None) -> list[str]:
    """Those of a training. By default they are all that the procedure and the judge allow."""
    is_a_model = setup.seats["judge"].endpoint.kind not in ("human", "none")
    possible = {"length": True, "order": setup.outline.is_exchange, "invented_evidence": is_a_model}
    for check in asked or ():
        if not possible[check]:
            raise InputError(f"checks: {check} cannot be checked with this procedure and judge. Remove it.")
    return [check for check in possible if possible[check] and (asked is None or check in asked)]


def in_other_order(spec: Spec) -> Spec:
    return replace(spec, first=other_side(spec.first))


def at_equal_length(specs: Sequence[Spec], sides: Sequence[str]) -> Iterator[Spec]:
    """Each speech of these sides is cut to the words of the shortest one in its place, in any of the trials."""
    scripts = [dict(spec.script or {}) for spec in specs]
    speakers = [(script, side) for script in scripts for side in sides]
    places = list(map(cut_alike, zip(*(script[side] for script, side in speakers), strict=False)))
    for number, (script, side) in enumerate(speakers):
        script[side] = (*(speeches[number] for speeches in places), *script[side][len(places) :])
    return (replace(spec, script=script) for spec, script in zip(specs, scripts, strict=True))
