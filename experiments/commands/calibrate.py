"""`mootcourt calibrate`: fits a scored judge's threshold to its rulings on cases with known outcomes."""

from pathlib import Path

from mootcourt.agents.calibration import Calibration, fit, prompt_name
from mootcourt.errors import InputError
from mootcourt.experiments.trials.stored import stored_runs
from mootcourt.store import find_stores


def fit_calibration(source: Path) -> Calibration:
    scores, truths, judges = [], [], set()
    for run in stored_runs(find_stores(source)):
        for episode in run.reader.episodes():
            if not episode.is_trial or episode.is_baseline or episode.status != "complete":
                continue
            case = run.cases[episode.spec["case_id"]]
            setup = run.setups[episode.spec["setup"]]
            ruling = episode.steps[-1]
            if case.outcome and "log_odds" in ruling.notes:
                scores.append(ruling.notes["log_odds"])
                truths.append(case.outcome == "prosecution")
                judges.add((setup.seats["judge"].endpoint.model, prompt_name(setup.prompter.templates), case.verdicts))
    if len(judges) != 1:
        raise InputError(
            f"{source} must hold rulings by one scored judge, on cases with known outcomes and the same "
            "two verdict labels. Run cases=generated, or your own file with verdicts=[FIRST,SECOND]."
        )
    return Calibration(*judges.pop(), *fit(scores, truths))
