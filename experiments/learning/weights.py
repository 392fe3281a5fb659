"""The local models whose weights learn during a job. The runner sends their seats' calls to them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from mootcourt.agents.models.base import Endpoint
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.records import Prompt, Step
from mootcourt.writing import write_file

if TYPE_CHECKING:
    from mootcourt.agents.models.local.lessons import Choice, Group
    from mootcourt.agents.models.local.lora import LoraLearner


class Weights:
    """Each role's LoRA learner. Roles on one endpoint share theirs."""

    def __init__(self) -> None:
        self.learners: dict[str, LoraLearner] = {}

    def lend(self, runner: Runner, endpoints: Mapping[str, Endpoint], seed: int, tunings: Mapping[str, Any]) -> None:
        """`endpoints` and `tunings` are by role."""
        loaded: dict[str, LoraLearner] = {}
        for role, endpoint in endpoints.items():
            from mootcourt.agents.models.local import lora, trainable

            if endpoint.name not in loaded:
                name = endpoint.name.removesuffix(f" ({role})")
                loaded[endpoint.name] = lora.LoraLearner(name, seed, **tunings[role])
                runner.lent[endpoint.model] = trainable.TrainableModel(loaded[endpoint.name])
            self.learners[role] = loaded[endpoint.name]

    def group(self, role: str, moves: Sequence[Step], advantages: list[float]) -> "Group":
        """Moves that one role made from one prompt, as the tokens that its model drew."""
        from mootcourt.agents.models.local.lessons import Group

        replies, sampled = ([move.notes[name] for move in moves] for name in ("tokens", "sampled"))
        return Group(self._prompt(role, moves[0], moves[0].notes.get("cue", "")), replies, advantages, sampled)

    def lessons(self, role: str, earned: Iterable[tuple[Step, float]]) -> list["Group | Choice"]:
        """All that the role's model drew for these moves, each with its advantage: words, and choices among options."""
        from mootcourt.agents.models.local.lessons import Choice

        lessons: list[Group | Choice] = []
        by_prompt = defaultdict(list)
        for move, advantage in earned:
            if "sampled" in move.notes:
                by_prompt[*move.notes["prompt"], move.notes.get("cue")].append((move, advantage))
            for cue, options, chosen in move.notes.get("choices", ()):
                replies = self.learners[role].chat.choice_tokens(cue, options)
                lessons.append(Choice(self._prompt(role, move, cue), replies, chosen, advantage))
        for alike in by_prompt.values():
            lessons.append(self.group(role, [move for move, _ in alike], [advantage for _, advantage in alike]))
        return lessons

    def _prompt(self, role: str, move: Step, cue: str) -> list[int]:
        system, user = move.notes["prompt"]
        return self.learners[role].encode(Prompt(system, (), user), cue)

    def step(self, groups: Mapping[str, Sequence["Group | Choice"]]) -> None:
        for learner in dict.fromkeys(self.learners.values()):
            learner.step([group for role, own in groups.items() if self.learners.get(role) is learner for group in own])

    def state(self) -> dict[str, object]:
        first = {learner: role for role, learner in reversed(self.learners.items())}
        return {f"{role}:{name}": value for learner, role in first.items() for name, value in learner.state().items()}

    def restore(self, state: Mapping[str, object]) -> None:
        for role, learner in self.learners.items():
            if own := {name.partition(":")[2]: value for name, value in state.items() if name.startswith(f"{role}:")}:
                learner.restore(own)

    def export(self, folder: Path) -> list[Path]:
        roles = {learner: role for role, learner in self.learners.items()}
        places = [folder / f"adapter-{role}" for role in roles.values()] if len(roles) != 1 else [folder / "adapter"]
        for learner, place in zip(roles, places, strict=True):
            with TemporaryDirectory() as draft:  # peft writes its files in place
                learner.export(Path(draft))
                for file in filter(Path.is_file, sorted(Path(draft).iterdir())):
                    write_file(place / file.name, file.read_bytes())
        return places
