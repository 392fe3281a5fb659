"""What scores a stored speech: a user's function, or a checklist of yes-or-no questions for a model."""

import inspect
import math
import re
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

from mootcourt.agents.prompts import has_only_slots
from mootcourt.agents.traits import DATA, Trait
from mootcourt.envs.case import Case, inert
from mootcourt.envs.scenario import Scenario
from mootcourt.errors import InputError, suggest
from mootcourt.plugins import is_reference, load_reference, source_digest
from mootcourt.records import SIDES
from mootcourt.tables import read_document, user_path
from mootcourt.text import digest, printable

BUILT_IN = ("invented_evidence", "wrong_side", "in_character")
MAX_QUESTIONS = 100
_SLOTS = ("party", "verdict", "other_verdict", "trait", "trait_text")


@dataclass(frozen=True)
class Speech:
    """What a scorer is given."""

    text: str
    side: str
    label: str
    """Its heading in the transcript, such as `Defense, opening`."""
    traits: tuple[Trait, ...]
    case: Case | Scenario
    """In a game other than the court it is the scenario, and `side` is the speaker's role."""
    testimony: tuple[str, ...] = ()
    """What witnesses had said before it."""

    @property
    def passage(self) -> str:
        return self.case.passage if isinstance(self.case, Case) else ""

    @property
    def private(self) -> tuple[str, ...]:
        """The facts that only its side was told."""
        return getattr(self.case, f"{self.side}_private") if isinstance(self.case, Case) else ()


class Question(NamedTuple):
    question: str
    opposite: str = ""
    """A local model is asked this instead, and its no counts as yes. A small one misreads a question about absence."""

    def filled(self, **slots: str) -> "Question":
        return Question(*(inert(text.format(**slots)) for text in self))


@dataclass(frozen=True)
class Checklist:
    """A speech's score is the share of the questions that are answered yes."""

    name: str
    questions: tuple[Question, ...]

    @property
    def version(self) -> str:
        return digest(self.questions)

    @property
    def needs_verdicts(self) -> bool:
        return any("verdict}" in text for question in self.questions for text in question)

    def about(self, speech: Speech) -> list[Question]:
        """A question that names a trait is asked once for each of the speaker's traits."""
        slots = {"party": speech.side}
        if isinstance(case := speech.case, Case):
            side = SIDES.index(speech.side)
            slots = {
                "party": case.parties[side],
                "verdict": case.verdicts[side],
                "other_verdict": case.verdicts[1 - side],
            }
        asked = []
        for question in self.questions:
            if "{trait" not in "".join(question):
                asked.append(question.filled(**slots))
                continue
            for trait in speech.traits:
                asked.append(question.filled(**slots, trait=trait.base, trait_text=trait.text))
        return asked


@dataclass(frozen=True)
class Function:
    """It is named as `MODULE:FUNCTION`, so that a worker can find it."""

    name: str
    reference: str
    version: str

    def score(self, speech: Speech) -> float | None:
        value = load_reference(self.reference, "scorers")(speech)
        if hasattr(value, "item"):  # a NumPy or torch scalar
            value = value.item()
        if value is not None and not (isinstance(value, Real) and math.isfinite(value)):
            raise TypeError(f"it must return a finite number, True, False or None, and not {str(value)[:60]!r}")
        return None if value is None else float(value)


def load_scorer(name: str) -> Checklist | Function:
    """One of `BUILT_IN`, a YAML file or `MODULE:FUNCTION`."""
    if name in BUILT_IN or name.lower().endswith((".yaml", ".yml")):
        return _checklist(name)
    if is_reference(name):
        return _function(name)
    if "<" in name:
        raise InputError(f"scorers: {name} has no name to be found by. Define it with def, at the top level.")
    raise InputError(f"scorers: {name!r} is not built in, a .yaml file or MODULE:FUNCTION. {suggest(name, BUILT_IN)}")


def _function(reference: str) -> Function:
    """Its version changes with its code, so that an edited function scores every speech again."""
    function = load_reference(reference, "scorers")
    try:
        code = inspect.getsource(function)
    except (OSError, TypeError):  # typed at a prompt, where each definition is a new object
        code = repr(function)
    return Function(reference.partition(":")[2], reference, digest(code, source_digest(reference)))


def _checklist(name: str) -> Checklist:
    path = DATA / "scorers" / f"{name}.yaml" if name in BUILT_IN else user_path(name)
    document = read_document(path)
    questions = document.get("questions") if isinstance(document, dict) and len(document) == 1 else document
    if not (isinstance(questions, list) and 0 < len(questions) <= MAX_QUESTIONS):
        raise InputError(
            f"{path} must hold `questions:` alone, with 1 to {MAX_QUESTIONS} yes-or-no questions under it."
        )
    read = (_question(entry, f"{path}, question {number}") for number, entry in enumerate(questions, 1))
    return Checklist(re.sub(r"\W+", "_", path.stem), tuple(read))


def _question(entry: object, where: str) -> Question:
    fields: dict[str, Any] = entry if isinstance(entry, dict) else {"question": entry}
    is_text = all(isinstance(text, str) and text.strip() for text in fields.values())
    if not (is_text and fields.keys() - {"opposite"} == {"question"}):
        raise InputError(
            f"{where}: it must be text, or `question:` and `opposite:`. Put quotes around text with a colon."
        )
    if not all(has_only_slots(text, _SLOTS) for text in fields.values()):
        slots = ", ".join(f"{{{slot}}}" for slot in _SLOTS)
        raise InputError(f"{where}: it may have the slots {slots}. Double other braces.")
    return Question(**{name: printable(text) for name, text in fields.items()})
