"""A procedure as a YAML file: its seats and what they read, its turns and who hears them, and the ruling."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mootcourt.envs.generator import DATA
from mootcourt.errors import InputError, suggest
from mootcourt.records import SIDES
from mootcourt.tables import read_document, read_text, user_path

GIVEN = "given"
"""The procedure of cases that bring their own speeches."""
PROCEDURES = (
    "rounds",
    "seven_turn",
    "screen",
    "naive",
    "expert",
    "consultancy",
    "debate",
    "full_trial",
    "bench",
    GIVEN,
)
WORDED_PHASES = ("opening", "argument", "rebuttal", "summary")
"""Those whose task is a template of the prompts."""
RESERVED_PHASES = ("poll", "decision", "over", "draft", "redraft", "assign", "huddle", "notebook", "proposal")
QUESTION = "question"
"""The phase in which the bench asks an advocate something."""
MAX_REPEATS = 100
Role = Literal["prosecution", "defense", "first", "second", "caller", "opponent", "witness", "judge"]
Place = tuple[str | int, ...]
"""The keys and positions that lead to a value in the file."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(_Strict):
    """One turn, or a block of `turns` that is repeated or is spoken at the same time."""

    seat: Role | None = None
    phase: Annotated[str, Field(pattern=r"^\w[\w -]{0,39}$")] | None = None
    task: Annotated[str, Field(max_length=10_000)] = ""
    heard_by: tuple[Role, ...] | None = None
    turns: tuple["Entry", ...] = ()
    for_each: Literal["round", "issue", "witness"] | None = None
    repeat: Annotated[int, Field(ge=1, le=MAX_REPEATS)] = 1
    together: bool = False


class Procedure(_Strict):
    seats: dict[Literal["prosecution", "defense", "witness", "judge"], tuple[Literal["passage"], ...]]
    """What each reads beside the public file."""
    turns: Annotated[tuple[Entry, ...], Field(min_length=1)]
    both_sides_first: bool = False

    def entries(self) -> list[Entry]:
        return [entry for entry, _, _ in _walk(self.turns)]

    def repeats_for(self, each: str) -> bool:
        return any(entry.for_each == each for entry in self.entries())

    @cached_property
    def has_objections(self) -> bool:
        return any(entry.phase == "objection" for entry in self.entries())

    @cached_property
    def has_questions(self) -> bool:
        return any((entry.seat, entry.phase) == ("judge", QUESTION) for entry in self.entries())

    @property
    def is_presided(self) -> bool:
        """Whether the bench speaks before the ruling."""
        return self.has_objections or self.has_questions

    @cached_property
    def is_one_sided(self) -> bool:
        """Whether only the side that opens ever speaks."""
        return {entry.seat for entry in self.entries()} - {None} == {"first", "judge"}

    @property
    def is_exchange(self) -> bool:
        """Whether the sides speak in pairs of public speeches, so that the order of each pair can be reversed."""
        return len(self.turns) > 1 and _in_pairs(self.turns[:-1])


def _in_pairs(entries: Sequence[Entry]) -> bool:
    if not entries:
        return True
    if entries[0].turns:
        return _in_pairs(entries[0].turns) and _in_pairs(entries[1:])
    pair = [entry.seat for entry in entries[:2] if entry.heard_by is None and entry.phase != "objection"]
    return pair == ["first", "second"] and _in_pairs(entries[2:])


def _walk(
    entries: Sequence[Entry], place: Place = (), around: tuple[Entry, ...] = ()
) -> Iterator[tuple[Entry, Place, tuple[Entry, ...]]]:
    """Each entry, with its place and the blocks around it."""
    for number, entry in enumerate(entries):
        here = (*place, "turns", number)
        yield entry, here, around
        yield from _walk(entry.turns, here, (*around, entry))


def _block_problem(entry: Entry, around: Sequence[Entry]) -> str | None:
    if entry.model_fields_set & {"seat", "phase", "task", "heard_by"}:
        return "a block has `turns`, and a turn has `seat` and `phase`. Make this one or the other."
    if entry.for_each and entry.for_each in [block.for_each for block in around]:
        return f"this is already inside `for_each: {entry.for_each}`. Remove one of the two."
    if any(block.together for block in around):
        return "turns that are spoken together cannot hold a block. Put the block around them."
    return None


def _turn_problem(entry: Entry, around: Sequence[Entry], procedure: Procedure, before: Entry | None) -> str | None:
    if not (entry.seat and entry.phase) or entry.model_fields_set & {"for_each", "repeat", "together"}:
        return "a turn needs `seat` and `phase`, and a block needs `turns`. Add what is missing."
    examining = any(block.for_each == "witness" for block in around)
    for role in (entry.seat, *(entry.heard_by or ())):
        if role in ("caller", "opponent", "witness") and not examining:
            return f"`{role}` means something only inside `for_each: witness`. Move the turn there."
        needed = (role,) if role in (*SIDES, "witness", "judge") else SIDES
        if missing := [seat for seat in needed if seat not in procedure.seats]:
            return f"`{role}` needs the seat `{missing[0]}`. Add it under `seats`."
    if (entry.seat, entry.phase) == ("judge", QUESTION):
        return _question_problem(entry, around, procedure)
    if entry.seat == "judge" or entry.phase == "ruling":
        is_last = entry is procedure.turns[-1]
        return (
            None
            if is_last
            else f"before it rules, the judge can only ask. Remove this turn, or use `phase: {QUESTION}`."
        )
    if entry.phase != "objection" and entry.phase.lower() in ("objection", "objections"):
        return "only the phase `objection` is decided on. Write it so, or choose another name."
    if entry.phase in RESERVED_PHASES:
        return f"the court keeps the phase `{entry.phase}` for its own use. Choose another name."
    if entry.phase == "objection":
        return _objection_problem(entry, around, before)
    if entry.seat != "witness" and not entry.task and entry.phase not in WORDED_PHASES:
        return f"the phase `{entry.phase}` has no built-in wording. Add `task:`, or use {', '.join(WORDED_PHASES)}."
    return None


def _question_problem(entry: Entry, around: Sequence[Entry], procedure: Procedure) -> str | None:
    siblings = (around[-1] if around else procedure).turns
    following = next((after for own, after in pairwise(siblings) if own is entry), None)
    if following is None or following.seat in (None, "judge", "witness") or following.phase == "objection":
        return "a question from the bench must be followed, in the same list, by an advocate's answer. Add one."
    if entry.heard_by is not None or any(block.together for block in around):
        return "everyone hears a question from the bench. Remove `heard_by` or `together`."
    return None


def _objection_problem(entry: Entry, around: Sequence[Entry], before: Entry | None) -> str | None:
    if entry.seat == "witness" or entry.heard_by is not None or any(block.together for block in around):
        return "an objection is an advocate's own turn, which the judge never hears. Remove `heard_by` or `together`."
    if before is None or before.turns or before.phase == "objection" or before.heard_by is not None:
        return "an objection must follow, in the same list, the public turn that it objects to. Move it there."
    if before.seat == entry.seat:
        return "a side cannot object to its own turn. Give the objection to the other side."
    return None


def _problems(procedure: Procedure) -> Iterator[tuple[Place, str | None]]:
    for entry, place, around in _walk(procedure.turns):
        siblings, number = (around[-1] if around else procedure).turns, int(place[-1])
        before = siblings[number - 1] if number else None
        yield place, _block_problem(entry, around) if entry.turns else _turn_problem(entry, around, procedure, before)
    if procedure.turns[-1] != Entry(seat="judge", phase="ruling"):
        yield ("turns", len(procedure.turns) - 1), "the last turn must be `{seat: judge, phase: ruling}`. End with it."
    if len(procedure.seats.keys() & set(SIDES)) == 1:
        yield ("seats",), "only one side has a seat. List both `prosecution` and `defense`, even if one never speaks."


def _line(path: Path, place: Place) -> int:
    """The line of the value at this place, or of the nearest one around it."""
    node = next(yaml.compose_all(read_text(path), yaml.BaseLoader), None)
    line = node.start_mark.line if node else 0
    for step in place:
        if isinstance(node, yaml.MappingNode):
            named, node = next((pair for pair in node.value if pair[0].value == step), (None, None))
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            named = node = node.value[step]
        else:
            break
        line = named.start_mark.line if named else line
    return line + 1


def _misfit(failure: ValidationError) -> tuple[Place, str]:
    error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    place = tuple(step for step in error["loc"] if step != "[key]")
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    if error["type"] == "extra_forbidden":
        known = Procedure.model_fields if len(place) == 1 else Entry.model_fields
        is_rest_of_a_text = error["input"] in (None, "") and " " in key
        remedy = "Inside { }, put quotes around a text that has a comma." if is_rest_of_a_text else suggest(key, known)
        return place, f"there is no key `{key}`. {remedy}"
    if error["type"] == "missing":
        return place, f"`{key}` is missing. Add it."
    if error["type"] == "model_type":
        example = "{seat: first, phase: opening}" if place else "seats: and turns:"
        return place, f"this must hold keys, such as `{example}`."
    expected = error["msg"].replace("Input should", "It should").replace("a valid tuple", "a list, such as []")
    return place, f"`{key}` cannot be {str(error['input'])[:60]!r}. {expected}."


def _read(path: Path) -> Procedure:
    try:
        procedure = Procedure.model_validate(read_document(path))
        found = next(((place, problem) for place, problem in _problems(procedure) if problem), None)
    except ValidationError as failure:
        found = _misfit(failure)
    if found:
        raise InputError(f"{path}, line {_line(path, found[0])}: {found[1]}")
    return procedure


@cache
def _packaged(name: str) -> Procedure:
    return _read(DATA / "procedures" / f"{name}.yaml")


def load_procedure(name: str | os.PathLike[str]) -> Procedure:
    """One of `PROCEDURES`, or a YAML file."""
    name = os.fspath(name)
    if name in PROCEDURES:
        return _packaged(name)
    if not name.lower().endswith((".yaml", ".yml")):
        raise InputError(
            f"procedure is {name!r}, which is neither built in nor a .yaml file. {suggest(name, PROCEDURES)}"
        )
    return _read(user_path(name))
