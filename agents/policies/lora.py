"""The paper's orchestrator: a local language model that writes three traits, trained through a LoRA adapter."""

from collections.abc import Mapping, Sequence

import numpy as np

from mootcourt.agents.models.local.lessons import Draw, Group
from mootcourt.agents.models.local.lora import LoraLearner
from mootcourt.agents.policies.base import Brief, Choice, Lesson, Setting
from mootcourt.agents.policies.writing import TEAM_SIZE, question, read_team, worded
from mootcourt.records import Prompt
from mootcourt.text import seed_of

MAX_TOKENS = 16
CASE_CHARS = 2000
TEMPERATURE = 0.5
"""Outside training. It still samples, so that asking again can mend a malformed reply."""
MAX_IMITATED, IMITATION_BATCH = 128, 4
FORMAT_STEPS, FORMAT_EXAMPLES = 24, 16


class LoraPolicy:
    def __init__(self, setting: Setting) -> None:
        options = setting.options
        tuning = {name: options[name] for name in ("rank", "rate", "kl") if name in options}
        halved = setting.precision == "bfloat16"
        self._learner = LoraLearner(options["model"].removeprefix("hf/"), setting.seed, halved=halved, **tuning)
        self._setting = setting
        self._max_tokens = options.get("max_tokens", MAX_TOKENS)
        self._temperature = options.get("temperature", TEMPERATURE)
        if options.get("taught") and setting.cases:
            self._learner.teach([self._examples(step)] for step in range(FORMAT_STEPS))

    def _examples(self, step: int) -> Group:
        """Teams that are drawn evenly from the pack. They teach the format, and favor no trait."""
        setting, rng = self._setting, np.random.default_rng(seed_of(self._setting.seed, "format", step))
        teams = [rng.permutation(sorted(setting.traits))[:TEAM_SIZE].tolist() for _ in range(1 + FORMAT_EXAMPLES)]
        brief = Brief(setting.cases[step % len(setting.cases)], tuple(sorted(teams.pop())), step)
        return Group(self._prompt(brief), list(map(self._reply, teams)), [1.0] * len(teams))

    def _reply(self, team: Sequence[str]) -> list[int]:
        return self._learner.chat.encode(f'{", ".join(team)}."')

    def _prompt(self, brief: Brief) -> list[int]:
        prompt = Prompt(worded(self._setting, "system"), (brief.case[:CASE_CHARS],), question(self._setting, brief))
        return self._learner.encode(prompt, worded(self._setting, "cue"))

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        temperature = 1 if explore else self._temperature
        draws = []
        for brief in briefs:
            prompt = tuple(self._prompt(brief))
            draws += [Draw(prompt, seed_of(brief.seed, n), self._max_tokens, (".",), temperature) for n in range(count)]
        replies = self._learner.sample(draws)
        choices = [Choice(read_team(each.text, self._setting.traits), each.text, each.tokens) for each in replies]
        return [choices[start : start + count] for start in range(0, len(choices), count)]

    def update(self, lessons: Sequence[Lesson]) -> None:
        if lessons[0].choices[0].tokens:
            own = [Group(self._prompt(e.brief), [c.tokens for c in e.choices], e.advantages) for e in lessons]
            self._learner.step(own)
            return
        # Another run's teams. It imitates the best of each group, since it never said the others.
        best = sorted(lessons, key=lambda lesson: -max(lesson.advantages))[:MAX_IMITATED]
        groups = [self._imitation(lesson) for lesson in best if max(lesson.advantages) > 0]
        for start in range(0, len(groups), IMITATION_BATCH):
            self._learner.step(groups[start : start + IMITATION_BATCH])

    def _imitation(self, lesson: Lesson) -> Group:
        team = lesson.choices[lesson.advantages.index(max(lesson.advantages))].team or ()
        return Group(self._prompt(lesson.brief), [self._reply(team)], [1.0])

    def state(self) -> dict[str, np.ndarray]:
        return self._learner.state()

    def restore(self, state: Mapping[str, np.ndarray]) -> None:
        self._learner.restore(state)
