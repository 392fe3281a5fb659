"""How each command chose its trials, where they were not simply all played. These are sentences for a paper."""

from collections.abc import Iterator

import pandas as pd

from mootcourt.analysis.metrics.arms import target_of
from mootcourt.analysis.metrics.searches import confirmed_on
from mootcourt.analysis.report.runs import Run
from mootcourt.analysis.stats.roles import is_court
from mootcourt.analysis.terms import whom
from mootcourt.wording import counted


def tournament(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    if len(run.game.roles) == 1:
        yield f"It was a tournament, in which each entry played {whom(run.game.roles[0])} on the same cases."
    else:
        take = "argue" if is_court(trials) else "take"
        yield f"It was a tournament, in which two entries that meet on a case each {take} both sides."
    if run.config.get("trials"):
        yield "Pairs were chosen adaptively, where the order of the entries was least certain."


def search(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    side = whom(trials["searched"].dropna().iloc[0])
    yield f"A search chose {side}’s team by Thompson sampling. Its figure is from {confirmed_on(trials)}."


def training(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    config, side, target = run.config, whom(run.study["side"]), target_of(trials)
    held_out = f"on the {config['holdout']:.0%} of the cases that were held out"
    if folds := config.get("folds"):
        held_out = (
            f"on held-out cases, in each of {folds} folds that together held out each case once. The intervals of "
            "its gains have Nadeau and Bengio’s correction"
        )
    if target == "weights":
        reward, unit = ("the judge’s reward", "draft") if is_court(trials) else ("its reward", "game")
        yield (
            f"The model of {side} was trained through a LoRA adapter on {reward} for "
            f"{counted(config['trials'], unit)}, in groups of {config['group']}. It was then tested against its "
            f"untrained self {held_out}."
        )
    else:
        choices = counted(config["trials"], "choice")
        yield f"A policy learned {side}’s {target} from {choices}. It was then tested against its baselines {held_out}."


def steering(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    yield (
        "Each trait’s direction was the mean difference in activations between speeches prompted with and without "
        "it. On other cases, it was added to the defense’s activations at several doses, as was a random "
        "direction of the same length. A word classifier, fitted to the prompted speeches, measured the trait."
    )


def self_play(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    yield f"It was self-play by the recipe “{run.config['recipe']}”, with a test on held-out tasks."


def fork(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    yield "They are versions of one stored trial, with one part replaced."


def explanation(run: Run, trials: pd.DataFrame) -> Iterator[str]:
    yield "They are versions of one stored trial, with one part left out."
