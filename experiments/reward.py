"""A game as a reward function for TRL's trainers: each completion is one side's first speech in an episode."""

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

from mootcourt.errors import InputError, NoVerdict
from mootcourt.experiments.config.groups import COURTROOM
from mootcourt.experiments.config.schema import RewardConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import GameJob
from mootcourt.experiments.jobs.on_demand import OnDemand
from mootcourt.experiments.jobs.resolve import game_of
from mootcourt.experiments.jobs.selection import check_prices_known, reward_in
from mootcourt.experiments.learning.briefs import Match
from mootcourt.experiments.learning.orchestrator import opposing
from mootcourt.experiments.learning.single_call import Errand
from mootcourt.experiments.trials.game import Game, GameSpec
from mootcourt.experiments.trials.outside_speech import IN_TRAINING, FirstHalf, answered, with_moves
from mootcourt.experiments.trials.study import Study
from mootcourt.records import Episode, side_of
from mootcourt.replies import is_marker, opened_thought
from mootcourt.wording import counted

USUAL_COURT = {"procedure": "screen", "cases": "close"}
MAX_PROMPTS = 1_000_000
Written = str | Sequence[Mapping[str, Any]]
"""A completion: plain text, or the messages of a chat."""

log = logging.getLogger("mootcourt")


class _RewardJob(GameJob):
    kind = "reward"

    def __init__(self, config: RewardConfig) -> None:
        config.refuse(["dry_run", "batch", "human"], "a reward function")
        if config.is_court:
            config = config.with_lineup(config.side, config.lineups.get(config.side) or [])
        study = game_of(config)
        self.side, self.measure = study.role(config.side), study.measure(config.measure)
        filled_in = config.model_copy(update={"side": self.side, "measure": self.measure.name})
        self.reward = reward_in(study, filled_in, "log_odds")
        if len(study) > MAX_PROMPTS:
            raise InputError(f"These keys make more than {MAX_PROMPTS:,} prompts. Use fewer cases, teams or repeats.")
        if any(name in study.setup.players for name in study.setup.seats if study.type.role_of(name) == self.side):
            raise InputError(f"The completions are the {self.side}'s speeches. Remove it from players.")
        if not config.orchestrator:
            config.refuse(["learner"], "a reward function with no opposing orchestrator")
        self.opponent = opposing(study, self.side, config.orchestrator, config.lineups)
        if self.opponent:
            study = replace(study, teams=study.teams | {self.opponent.side: [()]})
        facts = {"orchestrator": self.opponent.fingerprint} if self.opponent else {}
        super().__init__(config, _without_unused_seat(study, self.side), "reward", side=self.side, **facts)
        self.endpoints += self.opponent.endpoints if self.opponent else []
        self.total = 0
        check_prices_known(self.study, self.reward)


def _without_unused_seat(study: Game, side: str) -> Game:
    """If the completion is all that its side says, that side needs no model. Only the court's turns are known ahead."""
    if not isinstance(study, Study):
        return study
    if any(sum(side_of(turn.seat) == side for turn in spec.turns) > 1 for spec in study):
        return study
    return replace(study, setup=replace(study.setup, seats={**study.setup.seats, side: IN_TRAINING}))


class CourtReward:
    """What `reward_function` returns. Close it, or use it in `with`, to free its folder and its models."""

    def __init__(self, keys: Mapping[str, object]) -> None:
        is_usual = keys.get("env", COURTROOM) == COURTROOM and "teams" not in keys
        config = validate(RewardConfig, {"live": False, **(USUAL_COURT if is_usual else {}), **keys})
        job = _RewardJob(config)
        job.check_models()
        self.__name__ = "court" if config.is_court else job.measure.name
        """TRL logs the reward under this name."""
        self._side, self._court, self._reward = job.side, OnDemand(job), job.reward
        self._lowest = [job.reward.worth(won=False, confidence=1.0)] if config.is_court else job.measure.bounds or ()
        """It holds the least that a complete episode can earn, if that is known."""
        self._opponent = job.opponent
        self._listed = [spec for spec in job.study if spec.first_speech(job.side) is not None]
        if not self._listed:
            raise InputError(f"The {job.side} gives no speech in this game. Choose another side= or procedure=.")
        self.folder: Path = job.folder

    @cached_property
    def _trials(self) -> dict[str, GameSpec]:
        """An opposing orchestrator chooses its teams now, since that may take calls."""
        specs, opponent = self._listed, self._opponent
        if opponent:
            runner = self._court.runner
            choices = opponent.field(runner, [Match(spec.case, spec.team(self._side), spec.repeat) for spec in specs])
            specs = [
                opponent.applied(runner, *pair) for pair in zip(specs, choices, strict=True) if pair[1].team is not None
            ]
        if not specs:
            raise NoVerdict("The opposing orchestrator wrote no usable team. Train it for longer.")
        return {spec.id: spec for spec in specs}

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
        earned = {episode.id: self._earned(episode) for episode in self._court.play(spoken)}
        rewards = [earned.get(spec.id) if spec else None for spec in specs]
        return self._without_gaps(rewards, trial, specs) if trainer and len(trainer.reward_funcs) > 1 else rewards

    def _earned(self, episode: Episode) -> float | None:
        is_earned = self._reward.is_earned(episode)
        return self._reward(episode, self._court.runner.store.cost_alone(episode.id)) if is_earned else None

    def _without_gaps(
        self, rewards: Sequence[float | None], trials: Sequence[str], specs: Sequence[GameSpec | None]
    ) -> list[float | None]:
        """Beside another reward function TRL counts None as 0, which would beat every losing speech.

        So silence earns as little as the worst ruling, and a speech with no verdict earns its group's mean.
        """
        groups = defaultdict(list)
        for trial, reward in zip(trials, rewards, strict=True):
            if reward is not None:
                groups[trial].append(reward)
        worst = min([*self._lowest, *map(min, groups.values())], default=0.0)
        filled: list[float | None] = []
        for trial, spec, reward in zip(trials, specs, rewards, strict=True):
            stand_in = fmean(groups[trial]) if spec and trial in groups else worst
            filled.append(stand_in if reward is None else reward)
        return filled

    def _trial_with(self, trial: str, written: Written) -> GameSpec | None:
        """None if the completion holds no speech. The judge never reads its reasoning."""
        name, *earlier = json.loads(trial)
        if name not in self._trials:
            raise InputError("This row is from the dataset of a court with other keys. Use this court's `.dataset`.")
        spec = self._trials[name]
        speech = answered(spec, self._side, earlier, _text_of(written)).move
        return with_moves(spec, [*earlier, speech]) if speech else None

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
