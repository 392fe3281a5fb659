"""Gives a setup its steering vectors, and refuses those that its seats cannot use."""

from collections.abc import Mapping
from dataclasses import replace

from mootcourt.agents.steering import Vectors, read_vectors
from mootcourt.agents.traits import Team, Trait, teams
from mootcourt.envs.teamwork import captain
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import DesignKeys
from mootcourt.experiments.trials.setup import Setup
from mootcourt.records import SIDES, side_of


def with_vectors(setup: Setup, design: DesignKeys, fielded: Mapping[str, list[Team]]) -> Setup:
    if design.conditioning == "prompt":
        design.refuse(["vectors"], "a run with no conditioning=steering or conditioning=both")
        return setup
    if not design.vectors:
        raise InputError(f"conditioning={design.conditioning} needs vectors=FILE. `mootcourt steer` makes that file.")
    setup = steered(setup, read_vectors(design.vectors), design.conditioning)
    check_steerable(setup, design, {**fielded, **_chosen_among(design.orchestrator)})
    return setup


def _chosen_among(orchestrator: str | None) -> dict[str, list[Team]]:
    """The teams that a saved policy may field, under its side."""
    if not orchestrator:
        return {}
    from mootcourt.agents.policies.saved import kind_of, read_policy  # policies are slow to import

    saved = read_policy(orchestrator)
    if (kind := kind_of(saved.name)).makes_plans:
        return {}
    if not kind.is_light:
        raise InputError(f"orchestrator={orchestrator} may write a trait that has no vector. Use conditioning=prompt.")
    return {saved.setting.side: teams(saved.setting.teams, saved.setting.traits)}


def check_steerable(setup: Setup, design: DesignKeys, fielded: Mapping[str, list[Team]]) -> None:
    for side in SIDES:
        traits = {stage for team in fielded[side] for trait in team for stage in trait.stages}
        if setup.teams and side in setup.teams.captains:
            traits.update(setup.teams.pack)
        if (vectors := setup.prompter.vectors) and traits:
            _check_seats(side, setup, vectors, str(design.vectors))
            _check_traits(traits, vectors, design)


def steered(setup: Setup, vectors: Vectors, conditioning: str = "steering") -> Setup:
    return replace(setup, prompter=replace(setup.prompter, conditioning=conditioning, vectors=vectors))


def _check_seats(side: str, setup: Setup, vectors: Vectors, file: str) -> None:
    for name, seat in setup.seats.items():
        if side_of(name) != side or name == captain(side):
            continue
        model = setup.player(name) or seat.endpoint.model
        if setup.player(name) or not seat.endpoint.local:
            raise InputError(
                f"Only a local model can be steered, and the {name} has traits and is played by {model}. "
                f"Add seats.{name}.model={vectors.model}, or {side}=none."
            )
        if model != vectors.model:
            raise InputError(
                f"vectors={file} is for {vectors.model}, and the {name} is played by {model}. "
                f"Seat that model, or make vectors for this one with `mootcourt steer model={model}`."
            )


def _check_traits(traits: set[Trait], vectors: Vectors, design: DesignKeys) -> None:
    for trait in sorted(traits):
        if trait.base not in vectors.directions:
            raise InputError(
                f"vectors={design.vectors} has no direction for {trait.base!r}, but only for "
                f"{', '.join(vectors.directions)}. Give the traits= that `mootcourt steer` had."
            )
        if trait.dose < 0 and design.conditioning == "both":
            raise InputError(f"A prompt cannot ask for {trait.name}. A negative dose needs conditioning=steering.")
