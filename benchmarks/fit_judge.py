"""Fits a local model as a weighing judge, on what ships with the package. It made the default judge's calibration.

python benchmarks/fit_judge.py hf/HuggingFaceTB/SmolLM3-3B agents/data/calibrations/SmolLM3-3B-weighed.json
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
BARE_CASES = 32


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


def bare_cases() -> list[Case]:
    """Plain cases in which each side only asks for its verdict. Without them, the fit would ignore the file."""
    plain = load_cases(f"generated:{BARE_CASES}")
    return [
        replace(case, id=f"bare-{case.id}", prosecution_speeches=("Guilty.",), defense_speeches=("Not guilty.",))
        for case in plain
    ]


def fit(judge: str, file: str) -> None:
    folder = Path("runs", f"fit-{judge.rpartition('/')[2]}")
    probe = folder.with_suffix(".json")
    print(calibrate(audit(judge=judge, grades="graded", out=f"{folder}-grades"), probe))
    for name, cases in {"argued": argued_cases(), "bare": bare_cases()}.items():
        run(judge=judge, calibration=str(probe), cases=cases, out=f"{folder}-outcomes/cases={name}", report=False)
    print(calibrate(f"{folder}-outcomes", file))


if __name__ == "__main__":
    fit(*sys.argv[1:])
