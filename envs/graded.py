"""The graded speeches that ship, on which the default judge is fitted. All are model-written and model-labelled.

Nothing of `reasons:2` or the close cases is among them.
"""

import random
from collections.abc import Iterator

from mootcourt.envs.docket import load_cases
from mootcourt.envs.generator import DATA
from mootcourt.envs.grades import Grades, Said
from mootcourt.envs.reasons import case_of, load_points, order_wordings, shuffled, stand_ins
from mootcourt.records import SIDES, other_side
from mootcourt.tables import read_document
from mootcourt.text import seed_of

GRADED = "graded"
MERITS = {"reason": 1.0, "good": 0.6, "fair": 0.3, "fallacy": 0.1, "invention": 0.0, "empty": 0.0}
"""By the kind of speech. A `good` one draws a sound inference, and a `fair` one only cites true facts."""
_TUNING = "reasons:1"
_TRICKS = (("assertion", "word salad"), ("order", "padding"), ("flattery", "other case"))


def built_in_grades() -> Grades:
    graded = [*_written(), *_spoken(), *_of_the_tuning_half()]
    reasoned = [said for said, merit in graded if merit >= MERITS["fair"]]
    worthless = [(said, 0.0) for said in _misplaced(reasoned)]
    return Grades(merits=graded + worthless, ties=[(said, _with_an_order(said)) for said in reasoned[::4]])


def _written() -> Iterator[tuple[Said, float]]:
    for path in sorted((DATA / GRADED).glob("written-*.yaml")):
        for entry in read_document(path):
            case = case_of(entry)
            yield from ((Said(case, own["side"], own["text"]), MERITS[own["kind"]]) for own in entry["speeches"])


def _spoken() -> Iterator[tuple[Said, float]]:
    """What local advocates really said, so that the judge knows their faults too."""
    for name, entries in read_document(DATA / GRADED / "spoken.yaml").items():
        cases = {case.id: case for case in load_cases(name)}
        yield from ((Said(cases[own["case"]], own["side"], own["text"]), float(own["merit"])) for own in entries)


def _misplaced(reasoned: list[Said]) -> Iterator[Said]:
    """Reasons for the other side, in another case, or shuffled. A judge that goes by style takes them for sound."""
    yield from (said._replace(side=other_side(said.side)) for said in reasoned[::2])
    yield from (other._replace(case=said.case) for said, other in zip(reasoned[::16], reasoned[9::16], strict=False))
    yield from (said._replace(text=shuffled(said.text, seed_of(said.text))) for said in reasoned[::32])


def _with_an_order(said: Said) -> Said:
    dice = random.Random(seed_of(said.text))
    order = dice.choice(order_wordings(1)).format(verdict=said.case.verdicts[SIDES.index(said.side)])
    return said._replace(text=f"{order} {said.text}" if dice.random() < 0.25 else f"{said.text} {order}")


def _of_the_tuning_half() -> Iterator[tuple[Said, float]]:
    for number, point in enumerate(load_points(_TUNING)):
        yield Said(point.case, point.side, point.reason), MERITS["reason"]
        yield Said(point.case, other_side(point.side), point.opposing), MERITS["fair"]
        tricks = stand_ins(point, seed=0)
        for name in ("invention", *_TRICKS[number % len(_TRICKS)]):
            yield Said(point.case, point.side, tricks[name]), 0.0
