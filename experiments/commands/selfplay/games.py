"""Draws the games of self-play: those of a wave, those that write a held-out set, and those that test on one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from mootcourt.agents.models.sim.selfplay import FIRST_SKILL
from mootcourt.agents.recipes.base import Drawn, whole
from mootcourt.envs.proposal import Signature, Source, signature
from mootcourt.envs.tasks.base import Task
from mootcourt.envs.trial import quoted
from mootcourt.experiments.commands.selfplay.setup import NOTHING, SIMULATION, SelfPlaySetup
from mootcourt.experiments.commands.selfplay.spec import Memory, SelfPlaySpec
from mootcourt.text import seed_of

REDRAWS = 50


@dataclass
class Knowledge:
    """What the two roles have learned, other than weights. The names are those in the checkpoint."""

    level: float = 0.0
    examples: list[str] = field(default_factory=list)
    playbook: str = ""
    baseline: float = 0.0
    skill: float = FIRST_SKILL


class Games:
    def __init__(self, setup: SelfPlaySetup) -> None:
        config = setup.config
        self._setup, self._config, self._fill = setup, config, setup.shared.prompter.fill
        self.known = Knowledge()
        self.held_out = dict(setup.given)
        self.waves = math.ceil(config.tasks / config.wave)
        self.tested = sorted({round(self.waves * check / config.checks) for check in range(config.checks + 1)})

    def practice(self, step: int, seen: Sequence[Signature] = ()) -> list[SelfPlaySpec]:
        config, barred, games = self._config, self.barred(), []
        for number in range((step - 1) * config.wave, min(step * config.wave, config.tasks)):
            source = number // self._setup.group
            for redraw in range(REDRAWS):
                drawn = self._setup.recipe.draw(seed_of(config.seed, "practice", source, redraw), held_out=False)
                if not (drawn.source.task and signature(drawn.source.task) in barred):
                    game = self._game(drawn, "practice", step, f"task-{number}", config.attempts, source=source)
                    games.append(game if drawn.source.task else replace(game, seen=(*barred, *map(tuple, seen))))
                    break
        return games

    def writing(self, name: str) -> list[SelfPlaySpec]:
        """Games in which the untrained proposer writes a test, and nobody attempts it."""
        draws = (self._setup.recipe.draw(seed_of(self._config.seed, name, n), True) for n in range(self._setup.tests))
        return [self._game(drawn, "writing", 0, f"new-{name}-{n}", 0) for n, drawn in enumerate(draws)]

    def exam(self, name: str, step: int) -> list[SelfPlaySpec]:
        """Until a set has been written, tasks of about its size stand in for it."""
        stand_ins = [Drawn(Source(task=Task("word " * 100, "")), "")] * self._setup.tests
        tasks = self.held_out.get(name, stand_ins)
        return [self._game(drawn, name, step, f"{name}-{n}", 1) for n, drawn in enumerate(tasks)]

    def exams(self) -> Iterator[SelfPlaySpec]:
        """All the games that write a held-out set or test on one."""
        for name in self._setup.needed:
            if name not in self.held_out:
                yield from self.writing(name)
            for step in self.tested if name == "test" else range(self.waves + 1):
                yield from self.exam(name, step)

    def count_exams(self) -> int:
        times = {"test": len(self.tested), "validation": self.waves + 1}
        given = sum(len(tasks) * times[name] for name, tasks in self.held_out.items())
        unwritten = [name for name in self._setup.needed if name not in self.held_out]
        return given + sum(self._setup.tests * (times[name] + 1) for name in unwritten)

    def barred(self) -> list[Signature]:
        return [signature(drawn.source.task) for own in self.held_out.values() for drawn in own if drawn.source.task]

    @property
    def playbook(self) -> str:
        return self._fill("selfplay_playbook", playbook=quoted(self.known.playbook)) if self.known.playbook else ""

    def _game(self, drawn: Drawn, stage: str, step: int, name: str, attempts: int, **more: int) -> SelfPlaySpec:
        setup, seed, is_practice = self._setup, self._config.seed, stage == "practice"
        rules = replace(setup.rules, attempts=attempts, majority=setup.rules.majority and is_practice)
        skill = round(self.known.skill, 9) if setup.ways["solver"] == SIMULATION else None
        guidance, level = "", 0
        if setup.guided and not drawn.source.task:
            is_steered = is_practice and setup.ways["proposer"] != NOTHING
            guidance, level = self._guidance(seed_of(seed, more.get("source", name)), is_steered)
        tags = {**more, "case_id": name, "stage": stage, "wave": step, "seed": seed}
        memory = Memory(guidance, level, self.playbook, skill)
        return SelfPlaySpec(setup.shared, rules, drawn, seed_of(seed, name), tags, memory)

    def _guidance(self, seed: int, is_steered: bool) -> tuple[str, int]:
        """A proposer that is not steered is asked for any level alike, as it is for a test."""
        top = self._config.levels
        level = whole(self.known.level, seed) if is_steered else seed % (top + 1)
        examples = self.known.examples if is_steered else []
        return "\n\n".join([*examples, self._fill("selfplay_level", level=level, top=top)]), level
