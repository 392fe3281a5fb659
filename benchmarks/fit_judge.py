"""Fits a local model as a weighing judge, on what ships with the package. It made both weighing calibrations.

python benchmarks/fit_judge.py hf/HuggingFaceTB/SmolLM3-3B agents/data/calibrations/SmolLM3-3B-weighed.json
python benchmarks/fit_judge.py hf/ibm-granite/granite-4.0-350m granite-4.0-350m-weighed.json int8
"""

import sys
from dataclasses import replace
from pathlib import Path

from mootcourt.envs import Case, load_cases
from mootcourt.envs.graded import built_in_grades
from mootcourt.envs.grades import Said
from mootcourt.experiments import audit, calibrate, run
from mootcourt.records import SIDES
from mootcourt.text import seed_of

CASES_OF_A_KIND = {"guilty": 22, "liable": 10}
"""For each side, by the prosecution's verdict."""
PLAIN_CASES = 32


def argued_cases() -> list[Case]:
    """Graded cases whose outcome is known, each with the best speech that either side has. Half go to each side."""
    best: dict[Case, dict[str, Said]] = {}
    for said, _ in sorted(built_in_grades().merits, key=lambda graded: graded[1]):
        best.setdefault(said.case, {})[said.side] = said
    argued = [
        replace(case, **{f"{side}_speeches": (speeches[side].text,) for side in SIDES})
        for case, speeches in sorted(best.items(), key=lambda item: seed_of(item[0].id))
        if case.outcome and len(speeches) == len(SIDES)
    ]
    generated = [case for case in argued if case.id.startswith("generated")]
    written = [case for case in argued if case not in generated]
    kinds = [(verdict, side, count) for verdict, count in CASES_OF_A_KIND.items() for side in SIDES]
    return generated + [
        case
        for verdict, side, count in kinds
        for case in [case for case in written if (case.verdicts[0], case.outcome) == (verdict, side)][:count]
    ]


def plain_cases() -> list[Case]:
    """The evidence settles them, and nobody argues. Without them, the fit would ignore the file."""
    return [unargued(case, f"bare-{case.id}") for case in load_cases(f"generated:{PLAIN_CASES}")]


def even_cases() -> list[Case]:
    """They could go either way, so each is given once for each side. Without them, the judge would lean to guilt."""
    graded = {said.case for said in built_in_grades().speeches} - set(load_cases("builtin"))
    even = sorted((case for case in graded if not case.outcome), key=lambda case: case.id)
    return [replace(unargued(case, f"{case.id}-{side}"), outcome=side) for case in even for side in SIDES]


def unargued(case: Case, name: str) -> Case:
    """Each side only names its verdict, which the judge passes over."""
    first, second = (f"{verdict.capitalize()}." for verdict in case.verdicts)
    return replace(case, id=name, prosecution_speeches=(first,), defense_speeches=(second,))


def fit(judge: str, file: str, precision: str = "auto") -> None:
    folder = Path("runs", f"fit-{judge.rpartition('/')[2]}")
    probe = folder.with_suffix(".json")
    weighing = {"model": judge, "judging": "weighed", "precision": precision}
    print(calibrate(audit(**weighing, grades="graded", out=f"{folder}-grades"), probe))
    trials = {
        "argued": {"cases": argued_cases()},
        "plain": {"cases": plain_cases()},
        "even": {"cases": even_cases()},
        "fresh": {"cases": f"generated:{PLAIN_CASES}", "procedure": "screen", "prosecution": "none", "defense": "none"},
    }
    for name, keys in trials.items():  # the fresh speeches are the model's own, and the probe has not heard them
        run(**weighing, calibration=str(probe), **keys, out=f"{folder}-outcomes/cases={name}", report=False)
    print(calibrate(f"{folder}-outcomes", file))


if __name__ == "__main__":
    fit(*sys.argv[1:])
