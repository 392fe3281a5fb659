"""An orchestrator for models whose weights cannot be trained. It learns by revising a written playbook."""

from collections.abc import Mapping, Sequence

import numpy as np

from mootcourt.agents.policies.base import Brief, Choice, Lesson, Setting
from mootcourt.agents.policies.writing import fill, question, read_team, worded
from mootcourt.envs.case import indented
from mootcourt.envs.trial import quoted
from mootcourt.records import Prompt
from mootcourt.replies import public_text
from mootcourt.text import printable

WORDS = 200
MAX_CHARS = 12 * WORDS
CASE_CHARS = 400
MAX_CONTRASTS = 12


class PlaybookPolicy:
    def __init__(self, setting: Setting) -> None:
        assert setting.ask
        self._setting, self._ask = setting, setting.ask
        self.playbook = ""

    def _prompt(self, texts: Sequence[str], task: str) -> Prompt:
        playbook = fill("playbook", playbook=quoted(self.playbook)) if self.playbook else fill("no_playbook")
        return Prompt(worded(self._setting, "system"), (playbook, *texts), task)

    def choose(self, briefs: Sequence[Brief], count: int, explore: bool) -> list[list[Choice]]:
        traits = list(self._setting.traits)
        asked = []
        for brief in briefs:
            order = np.random.default_rng(brief.seed).permutation(traits).tolist()
            for member in range(count):
                # A hosted model tends to give one answer every time, which leaves nothing to contrast.
                hint = order[member % len(order)] if explore and member else ""
                nudge = "\n" + fill("explore", number=member + 1, count=count, trait=hint) if hint else ""
                prompt = self._prompt([brief.case], question(self._setting, brief) + nudge)
                view = {"task": "choose", "playbook": self.playbook, "traits": traits, "hint": hint}
                asked.append((prompt, brief.seed + member, view))
        choices = [Choice(read_team(reply, traits), reply) for reply in self._ask(asked)]
        return [choices[start : start + count] for start in range(0, len(choices), count)]

    def update(self, lessons: Sequence[Lesson]) -> None:
        telling = sorted(lessons, key=lambda lesson: -np.ptp(lesson.advantages))[:MAX_CONTRASTS]
        texts, pairs = [], []
        for lesson in telling:
            best, worst = int(np.argmax(lesson.advantages)), int(np.argmin(lesson.advantages))
            better, worse = lesson.choices[best].team, lesson.choices[worst].team
            if better and better != worse:
                pairs.append((better, worse or ()))
                facts = {"case": indented(lesson.brief.case[:CASE_CHARS]), "better": ", ".join(better)}
                facts["opponent"] = ", ".join(lesson.brief.opponent) or "not known"
                facts["worse"] = ", ".join(worse) if worse else fill("malformed")
                texts.append(fill("contrast", **facts, high=lesson.rewards[best], low=lesson.rewards[worst]))
        if not texts:
            return
        prompt = self._prompt(texts, worded(self._setting, "revise", words=WORDS))
        view = {"task": "revise", "playbook": self.playbook, "contrasts": pairs}
        (reply,) = self._ask([(prompt, lessons[0].brief.seed, view)])
        self.playbook = printable(public_text(reply))[:MAX_CHARS] or self.playbook

    def state(self) -> dict[str, str]:
        return {"playbook": self.playbook}

    def restore(self, state: Mapping[str, str]) -> None:
        self.playbook = printable(state["playbook"])
