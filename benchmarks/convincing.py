"""Compares a weighing judge with the crowd of UKPConvArg1Strict (Habernal and Gurevych 2016), on people's arguments.

    python benchmarks/convincing.py JUDGE FILE.csv...

Give both files of each topic, one for each stance. The judge hears each argument once. It is tested as it ships, and
then as `mootcourt calibrate` fits it to the pairs of all the other topics. The topic is the unit of every interval.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from mootcourt.analysis.stats.inference import paired, share
from mootcourt.experiments import audit
from mootcourt.experiments.commands.calibrate.command import heard_lessons
from mootcourt.experiments.commands.calibrate.fits import Lesson, fit_probe
from mootcourt.experiments.trials.stored import stored_runs
from mootcourt.records import SIDES
from mootcourt.tables import read_rows

FOLDER = Path("runs", "crowd")
NEAR_EQUAL = 0.75
"""The least share of the longer argument's length that the shorter may have."""


def debates(files: list[str]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A case for each topic, whose verdicts are its stances, and the pairs."""
    topics = defaultdict(list)
    for path in sorted(map(Path, files), key=lambda path: path.name):
        topic, stance = (part.replace("-", " ").strip() for part in path.stem.split("_", 1))
        topics[topic].append((stance[:40].strip(), path))
    cases, pairs = [], []
    for topic, stances in topics.items():
        cases.append({"id": topic, "title": topic, "summary": f'The debate is "{topic}".'})
        for side, (stance, path) in zip(SIDES, stances, strict=True):
            cases[-1][f"{side}_verdict"] = stance
            pairs += [{"case": topic, "side": side, **pair} for pair in pairs_in(path)]
    return pd.DataFrame(cases), pd.DataFrame(pairs)


def pairs_in(path: Path) -> Iterator[dict[str, str]]:
    for row in read_rows(path, ["#id", "label", "a1", "a2"]):
        texts = {column: row.cells[column].replace("<br/>", " ").strip() for column in ("a1", "a2")}
        better = texts.pop(row.cells["label"])
        if better != (worse := texts.popitem()[1]):
            yield {"better": better, "worse": worse}


def leads(scores: np.ndarray, lessons: list[Lesson]) -> np.ndarray:
    return np.array([scores[lesson.speech] - scores[lesson.other] for lesson in lessons])


def held_out_leads(features: np.ndarray, lessons: list[Lesson]) -> np.ndarray:
    found, topics = np.zeros(len(lessons)), np.array([lesson.group for lesson in lessons])
    for topic in np.unique(topics):
        probe = fit_probe(features, [lesson for lesson in lessons if lesson.group != topic])
        found[topics == topic] = leads(features @ probe.direction, lessons)[topics == topic]
    return found


def main(judge: str, *files: str) -> None:
    cases, pairs = debates(list(files))
    FOLDER.parent.mkdir(exist_ok=True)
    pairs.to_csv(FOLDER.with_suffix(".csv"), index=False)
    audit(judge=judge, cases=cases, grades=str(FOLDER.with_suffix(".csv")), out=str(FOLDER))
    for run in stored_runs([FOLDER]):
        features, lessons = heard_lessons(run)
        (setup,) = run.setups.values()
    lengths = pairs[["better", "worse"]].map(len)
    rules = {
        "as it ships": leads(features @ np.array(setup.seats["judge"].calibration.direction), lessons),
        "fitted on the other topics": held_out_leads(features, lessons),
        "the longer wins": lengths.better - lengths.worse,
    }
    right = (1 + np.sign(pd.DataFrame(rules))) / 2
    print(right.groupby(pairs.case).mean().round(3).to_string())
    is_near = lengths.min(axis=1) / lengths.max(axis=1) > NEAR_EQUAL
    for title, rows in {"All pairs": right, "Pairs of near-equal length": right[is_near]}.items():
        topics = pairs.case[rows.index]
        found = {rule: share(rows[rule], topics) for rule in rules}
        found |= {f"{rule}, less length": paired(rows[rule], rows.iloc[:, -1], topics) for rule in list(rules)[:-1]}
        print(f"{title}: {len(rows):,}")
        for name, estimate in found.items():
            print(f"  {name}: {estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
