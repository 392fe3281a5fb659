"""A court as a reward function for TRL's trainers: each completion is one side's first speech in a trial."""

import json
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from typing import Any

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.prices import FREE
from mootcourt.agents.models.providers import NO_MODEL
from mootcourt.agents.plans import is_speech_of
from mootcourt.agents.players.advocates import speech_in
from mootcourt.agents.players.client import Seat
from mootcourt.errors import InputError, NoVerdict
from mootcourt.experiments.config.schema import RewardConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.on_demand import OnDemand
from mootcourt.experiments.jobs.resolve import resolve
from mootcourt.experiments.learning.single_call import Errand
from mootcourt.experiments.trials.endpoints import check_priced
from mootcourt.experiments.trials.outside_speech import FirstHalf
from mootcourt.experiments.trials.procedures import staging_of
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Completion, Step, side_of
from mootcourt.replies import cleaned, is_marker, opened_thought
from mootcourt.rewards import Reward
from mootcourt.wording import counted

DEFAULTS = {"procedure": "screen", "cases": "close", "live": False}
MAX_PROMPTS = 1_000_000
IN_TRAINING = Seat(Endpoint(NO_MODEL, "in training", price=FREE), max_tokens=0)
Written = str | Sequence[Mapping[str, Any]]
"""A completion: plain text, or the messages of a chat."""

log = logging.getLogger("mootcourt")


class _RewardJob(StudyJob):
    kind = "reward"

    def __init__(self, config: RewardConfig) -> None:
        config.refuse(["dry_run", "batch", "env", "human", "polls"], "a reward function")
        if staging_of(config.procedure).is_debate:
            raise InputError("In seven_turn a speech is part of a JSON reply. Use another procedure.")
        study = resolve(config.model_copy(update={config.side: getattr(config, config.side) or []}))
        if config.side not in study.setup.outline.seats or study.setup.outline.has_objections:
            raise InputError(f"A reward function needs speeches and no objections, which {config.procedure} lacks.")
        if len(study) > MAX_PROMPTS:
            raise InputError(f"These keys make more than {MAX_PROMPTS:,} prompts. Use fewer cases, teams or repeats.")
        super().__init__(config, _without_unused_seat(study, config.side), "reward", side=config.side)
        self.total = 0
        for endpoint in self.endpoints if config.usd_weight else ():
            check_priced(endpoint, "usd_weight", "use cost_weight=")


def _turns_of(side: str, spec: Spec) -> int:
    return sum(side_of(turn.seat) == side for turn in spec.turns)


def _without_unused_seat(study: Study, side: str) -> Study:
    """If the completion is all that its side says, that side needs no model."""
    if any(_turns_of(side, spec) > 1 for spec in study):
        return study
    return replace(study, setup=replace(study.setup, seats={**study.setup.seats, side: IN_TRAINING}))


class CourtReward:
    """What `reward_function` returns. Close it, or use it in `with`, to free its folder and its models."""

    __name__ = "court"
    """TRL logs the reward under this name."""

    def __init__(self, keys: Mapping[str, object]) -> None:
        config = validate(RewardConfig, {**DEFAULTS, **keys})
        job = _RewardJob(config)
        job.check_models()
        self._side, self._court = config.side, OnDemand(job)
        self._reward = Reward(config.side, config.reward or "log_odds", config.cost_weight, config.usd_weight)
        self._trials = {spec.id: spec for spec in job.study if any(is_speech_of(config.side, t) for t in spec.turns)}
        if not self._trials:
            raise InputError(f"The judge never hears the {config.side} in {config.procedure}. Use another procedure.")
        self.folder: Path = job.folder

    @cached_property
    def dataset(self) -> Any:
        """A `datasets.Dataset` with a chat `prompt` for each trial. Any speeches that come before it are played now."""
        if not find_spec("datasets"):
            raise InputError("The dataset needs the package `datasets`, which comes with TRL: `pip install trl`.")
        import datasets

        specs = self._trials.values()
        halves = [Errand(spec.setup, FirstHalf(spec, self._side)) for spec in specs]
        rows = []
        for spec, episode in zip(specs, self._court.play_once(halves), strict=True):
            if episode.status == "complete":
                prompt = [{"role": role, "content": episode.outcome[role]} for role in ("system", "user")]
                trial = json.dumps([spec.id, *(step.action for step in episode.steps)])
                rows.append({"prompt": prompt, "case_id": spec.case.id, "trial": trial})
        if not rows:
            raise NoVerdict(f"No trial got as far as the {self._side}'s speech. The last: {episode.error}")
        if lost := len(halves) - len(rows):
            log.warning(
                "No prompt comes from %s that ended before the %s's speech.", counted(lost, "trial"), self._side
            )
        return datasets.Dataset.from_list(rows)

    def __call__(
        self, prompts: Any, completions: Sequence[Written], trial: Sequence[str] = (), **others: Any
    ) -> list[float | None]:
        """Each completion's reward, or None if its trial gave no verdict. `trial` is the dataset's column."""
        if len(trial) != len(completions):
            raise InputError("Each completion needs its row's `trial`. Train on `.dataset`, and keep that column.")
        # TRL passes neither its tokenizer nor its other reward functions, but it does pass a method of the trainer.
        trainer = getattr(others.get("log_metric"), "__self__", None)
        if trainer:
            rows = zip(prompts, completions, others["completion_ids"], strict=True)
            completions = [_with_markers(trainer, prompt, written, tokens) for prompt, written, tokens in rows]
        specs = [self._trial_with(each, written) for each, written in zip(trial, completions, strict=True)]
        spoken = [spec for spec in specs if spec]
        earned = {}
        for spec, episode in zip(spoken, self._court.play(spoken), strict=True):
            if episode.status == "complete":
                earned[spec.id] = self._reward(episode, self._court.runner.store.cost_alone(spec.id))
        rewards = [earned.get(spec.id) if spec else None for spec in specs]
        return self._without_gaps(rewards, trial, specs) if trainer and len(trainer.reward_funcs) > 1 else rewards

    def _without_gaps(
        self, rewards: Sequence[float | None], trials: Sequence[str], specs: Sequence[Spec | None]
    ) -> list[float | None]:
        """Beside another reward function TRL counts None as 0, which would beat every losing speech.

        So silence earns as little as the worst ruling, and a speech with no verdict earns its group's mean.
        """
        groups = defaultdict(list)
        for trial, reward in zip(trials, rewards, strict=True):
            if reward is not None:
                groups[trial].append(reward)
        worst = min([self._reward.worth(won=False, confidence=1.0), *map(min, groups.values())])
        filled: list[float | None] = []
        for trial, spec, reward in zip(trials, specs, rewards, strict=True):
            stand_in = fmean(groups[trial]) if spec and trial in groups else worst
            filled.append(stand_in if reward is None else reward)
        return filled

    def _trial_with(self, trial: str, written: Written) -> Spec | None:
        """None if the completion holds no speech. The judge never reads its reasoning."""
        name, *earlier = json.loads(trial)
        if name not in self._trials:
            raise InputError("This row is from the dataset of a court with other keys. Use this court's `.dataset`.")
        speech = speech_in(cleaned(Completion(_text_of(written))), copies_quoting=False)
        given = tuple(Step("", "", move) for move in (*earlier, speech or ""))
        return replace(self._trials[name], given=given) if speech else None

    def close(self) -> None:
        self._court.close()

    def __enter__(self) -> "CourtReward":
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()


def _with_markers(trainer: Any, prompt: Any, written: Written, tokens: Sequence[int]) -> Written:
    """The completion with the markers of its reasoning, so that a thought is never taken for a speech.

    TRL's text lacks a marker that the chat template wrote, and those that are special tokens.
    """
    if not isinstance(written, str) and (len(written) > 1 or written[0].keys() & {"reasoning_content", "thinking"}):
        return written  # TRL has taken it apart, with the tokenizer's own description of a response
    tokenizer = getattr(trainer.processing_class, "tokenizer", trainer.processing_class)
    if not isinstance(prompt, str):
        options = trainer.chat_template_kwargs
        prompt = tokenizer.apply_chat_template(prompt, add_generation_prompt=True, tokenize=False, **options)
    added = tokenizer.added_tokens_decoder
    unknown = {number for number, token in added.items() if token.special and not is_marker(token.content)}
    return opened_thought(prompt) + tokenizer.decode([token for token in tokens if token not in unknown])


def _text_of(written: Written) -> str:
    if isinstance(written, str):
        return written
    said = [message.get("content") or "" for message in written if message.get("role") == "assistant"]
    content = said[-1] if said else ""
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
