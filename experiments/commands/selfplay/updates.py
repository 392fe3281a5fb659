"""How the roles of self-play learn from a wave: by weights, through their prompts, or in simulation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Any

from mootcourt.agents import advantages
from mootcourt.agents.models.sim import selfplay as sim_pupils
from mootcourt.agents.policies.base import Ask
from mootcourt.agents.prompts import Prompter
from mootcourt.agents.recipes.base import followed, whole
from mootcourt.envs.proposal import PROPOSER
from mootcourt.envs.trial import quoted
from mootcourt.experiments.commands.selfplay.spec import Memory, Practice
from mootcourt.records import Episode, Prompt, Step, side_of
from mootcourt.replies import public_text
from mootcourt.text import printable

if TYPE_CHECKING:
    from mootcourt.agents.models.local.lora import Group, LoraLearner

WORDS = 200
SHOWN_CHARS = 600
MAX_MISTAKES = 8
WEIGHTS, PROMPTS, SIMULATION, NOTHING = "weights", "prompts", "simulation", "nothing"


@dataclass(frozen=True)
class Played:
    spec: Practice
    episode: Episode

    @property
    def success(self) -> float | None:
        return self.episode.outcome.get("success")

    @property
    def question(self) -> str:
        return self.episode.outcome["question"]

    def earned(self, seat: str) -> float:
        return (self.episode.rewards or {})[seat]["win"]

    def moves(self, role: str) -> list[Step]:
        return [step for step in self.episode.steps if side_of(step.seat) == role]


class School:
    """`learning` says how each role learns. `learners` has a role's LoRA learner, which the two may share.

    A proposer is told a level from 0 to `top`, unless that is None.
    """

    def __init__(self, learning: Mapping[str, str], prompter: Prompter, top: int | None, estimator: str) -> None:
        self._learning, self._fill, self._top = learning, prompter.fill, top
        self._estimator = estimator
        self.learners: dict[str, LoraLearner] = {}
        self.known: dict[str, Any] = {"level": 0.0, "examples": [], "playbook": "", "baseline": 0.0}
        self.known["skill"] = sim_pupils.FIRST_SKILL

    def memory(self, seed: int, steered: bool) -> Memory:
        """Unless `steered`, a proposer is asked for any level alike, as it is for a test."""
        known, guidance, level = self.known, "", 0
        if self._top is not None:
            steered = steered and self._learning["proposer"] != NOTHING
            level = whole(known["level"], seed) if steered else seed % (self._top + 1)
            aim = self._fill("selfplay_level", level=level, top=self._top)
            guidance = "\n\n".join([*(known["examples"] if steered else ()), aim])
        playbook = self._fill("selfplay_playbook", playbook=quoted(known["playbook"])) if known["playbook"] else ""
        skill = round(known["skill"], 9) if self._learning["solver"] == SIMULATION else None
        return Memory(guidance, level, playbook, skill)

    def teach_solver(self, wave: Sequence[Played], ask: Ask) -> list["Group"]:
        """Returns what a LoRA learner is to learn from. Against a majority, only a fairly divided task teaches."""
        how, valid = self._learning["solver"], [each for each in wave if each.success is not None]
        valid = [each for each in valid if not each.spec.rules.majority or each.earned(PROPOSER)]
        if how == SIMULATION:
            levels = (sim_pupils.level_of(each.question, each.spec.drawn.level) for each in valid)
            self.known["skill"] = sim_pupils.practised(self.known["skill"], levels)
        elif how == PROMPTS:
            self._revise(valid, ask)
        elif how == WEIGHTS:
            attempts = [[(step, each.earned(step.seat)) for step in each.moves("solver")] for each in valid]
            return self._groups("solver", attempts)
        return []

    def _revise(self, valid: Sequence[Played], ask: Ask) -> None:
        mistakes = []
        for each in valid:
            wrong = [step for step in each.moves("solver") if each.earned(step.seat) < 1]
            right = [step.action for step in each.moves("solver") if each.earned(step.seat) == 1]
            answer = right[0] if each.spec.rules.majority else each.episode.outcome["answer"]
            if wrong:
                task, reply, key = (quoted(text[-SHOWN_CHARS:]) for text in (each.question, wrong[0].action, answer))
                mistakes.append(self._fill("selfplay_mistake", task=task, reply=reply, answer=key))
        if mistakes:
            shared = (*filter(None, [self.memory(0, False).playbook]), *mistakes[:MAX_MISTAKES])
            prompt = Prompt(self._fill("selfplay_system"), shared, self._fill("selfplay_revise", words=WORDS))
            (reply,) = ask([(prompt, valid[0].spec.seed, {"task": "notes"})])
            self.known["playbook"] = printable(public_text(reply))[: 12 * WORDS] or self.known["playbook"]

    def teach_proposer(self, wave: Sequence[Played], gain: float | None) -> list["Group"]:
        """A coach is given `gain`: what the solver's validation accuracy rose by, after these tasks."""
        how, valid = self._learning["proposer"], [each for each in wave if each.success is not None]
        if how != NOTHING and self._top is not None and valid:
            self.known["level"] = followed(self.known["level"], fmean(each.success or 0 for each in valid), self._top)
            if gain is None or gain > 0:  # a coach keeps as its models only the tasks that did some good
                ranked = sorted(valid, key=lambda each: each.success or 0)
                shown = (ranked[i] for i in sorted({0, len(ranked) // 2, len(ranked) - 1}))
                self.known["examples"] = [
                    self._fill(
                        "selfplay_recent", success=f"{each.success:.0%}", task=quoted(each.question[:SHOWN_CHARS])
                    )
                    for each in shown
                ]
        if how != WEIGHTS:
            return []
        by_source = defaultdict(list)
        for each in wave:
            earned = each.earned(PROPOSER)
            paid = gain if gain is not None and earned > 0 else earned
            by_source[each.spec.tags["source"]].append((each.moves("proposer")[0], paid))
        return self._groups("proposer", list(by_source.values()), coached=gain is not None)

    def _groups(
        self, role: str, results: Sequence[Sequence[tuple[Step, float]]], coached: bool = False
    ) -> list["Group"]:
        """Moves made from one state by one role are compared with each other, and with no others."""
        from mootcourt.agents.models.local.lora import Group

        learner, groups = self.learners[role], []
        for moves in results:
            steps, rewards = zip(*moves, strict=True)
            if coached:  # all of a wave's tasks share its gain, so only other waves can say whether that was good
                found, self.known["baseline"] = advantages.running_baseline(rewards, self.known["baseline"])
            else:
                found = getattr(advantages, self._estimator)(rewards)
            if found.any():
                system, user = steps[0].notes["prompt"]
                prompt = learner.encode(Prompt(system, (), user), steps[0].notes.get("cue", ""))
                replies, given = zip(*(_tokens(learner, step) for step in steps), strict=True)
                groups.append(Group(prompt, replies, found.tolist(), given))
        return groups

    def step(self, groups: Mapping[str, list["Group"]]) -> None:
        for learner in dict.fromkeys(self.learners.values()):
            learner.step([group for role, own in groups.items() if self.learners.get(role) is learner for group in own])

    def state(self) -> dict[str, Any]:
        first = {learner: role for role, learner in reversed(self.learners.items())}
        return self.known | {f"{role}:{k}": v for learner, role in first.items() for k, v in learner.state().items()}

    def restore(self, state: Mapping[str, Any]) -> None:
        self.known = {name: state[name] for name in self.known}
        for role, learner in self.learners.items():
            if own := {name.partition(":")[2]: value for name, value in state.items() if name.startswith(f"{role}:")}:
                learner.restore(own)


def _tokens(learner: "LoraLearner", step: Step) -> tuple[list[int], list[int]]:
    """What the model wrote after its cue, even if the move dropped it, and the places that its form wrote."""
    written = step.notes.get("written") or step.action.removeprefix(step.notes.get("cue", ""))
    return learner.reply_tokens(written, step.notes.get("form", ()), whole=not step.notes.get("cut_short"))
