"""Runs as pandas frames."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from mootcourt.records import side_of
from mootcourt.store import Reader, find_stores, reading

RunPath = str | PathLike[str]
COLUMNS = (
    *(
        "trial_id",
        "case_id",
        "prosecution",
        "defense",
        "mode",
        "rounds",
        "repeat",
        "seed",
        "status",
        "reason",
    ),
    *("winner", "verdict", "confidence", "outcome", "group", "charge", "prosecution_order", "defense_order", "first"),
    *("prosecution_model", "defense_model", "judge_model", "simulated", "setup"),
    *("calls", "input_tokens", "output_tokens", "cached_tokens", "tokens", "cost", "error", "run"),
)


def folders(*runs: RunPath) -> list[Path]:
    return list({folder.resolve(): folder for run in runs for folder in find_stores(Path(run))}.values())


def _rows(reader: Reader) -> Iterator[dict[str, Any]]:
    cases, usage, run = reader.parts("case"), reader.usage(), str(reader.folder)
    setups = {
        name: {f"{role}_model": seat["model"] for role, seat in setup["seats"].items()}
        for name, setup in reader.parts("setup").items()
    }
    for episode in reader.episodes(steps=False):
        spec, case = episode.spec, cases[episode.spec["case_id"]]
        calls, inputs, outputs, cached, cost = usage.get(episode.id, (0, 0, 0, 0, 0.0))
        yield {
            **{key: tuple(value) if isinstance(value, list) else value for key, value in spec.items() if key != "env"},
            **{key: tuple(value) if isinstance(value, list) else value for key, value in episode.outcome.items()},
            **setups[spec["setup"]],
            **{
                "trial_id": episode.id,
                "status": episode.status,
                "reason": episode.reason,
                "error": episode.error,
            },
            **{"outcome": case["outcome"], "group": case["group"] or case["id"], "run": run},
            "charge": case["charge"],
            **{"calls": calls, "input_tokens": inputs, "output_tokens": outputs, "cached_tokens": cached},
            **{"tokens": inputs + outputs, "cost": cost},
        }


def load_trials(run: RunPath, *more: RunPath) -> pd.DataFrame:
    """A row for each finished trial of one or more runs or sweeps, invalid and failed ones included.

    `winner` is missing unless `status` is `complete`. `cost` is in dollars, and missing if no price is known.
    """
    rows: list[dict[str, Any]] = []
    for folder in folders(run, *more):
        with reading(folder) as reader:
            rows += _rows(reader)
    frame = pd.DataFrame(rows)
    frame = frame.reindex(columns=[*COLUMNS, *(name for name in frame.columns if name not in COLUMNS)])
    models = frame[["prosecution_model", "defense_model", "judge_model"]].astype(object).fillna("")
    frame["simulated"] = models.map(lambda model: model.partition("/")[0] == "sim").any(axis=1)
    return frame.astype({"confidence": float, "cost": float})


def load_speeches(run: RunPath, *more: RunPath) -> pd.DataFrame:
    """A row for each speech and ruling. `traits` are the speaker's own, and `reasoning` was never public."""
    names = (
        "trial_id",
        "case_id",
        "group",
        "step",
        "side",
        "label",
        "traits",
        "text",
        "cut_short",
        "reasoning",
    )
    rows = []
    for folder in folders(run, *more):
        with reading(folder) as reader:
            cases = reader.parts("case")
            for episode in reader.episodes():
                case = cases[episode.spec["case_id"]]
                for number, step in enumerate(episode.steps):
                    notes, side = step.notes, side_of(step.seat)
                    said = (side, step.label, tuple(notes.get("traits", ())), step.action)
                    private = (notes.get("cut_short", False), notes.get("reasoning"))
                    rows.append((episode.id, case["id"], case["group"] or case["id"], number, *said, *private))
    return pd.DataFrame(rows, columns=names)
