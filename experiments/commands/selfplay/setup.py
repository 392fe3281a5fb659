"""Resolves the keys of `mootcourt selfplay` into a recipe, seats, ways of learning and held-out tasks."""

from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from mootcourt.agents.players.base import Seat
from mootcourt.agents.prompts import load_templates, templates_for
from mootcourt.agents.recipes.base import Drawn, Ingredients, Recipe
from mootcourt.agents.traits import DATA
from mootcourt.envs.proposal import Rules, Source, signature
from mootcourt.envs.task_file import read_tasks
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.commands.selfplay.updates import NOTHING, PROMPTS, SIMULATION, WEIGHTS
from mootcourt.experiments.config.schema import COURT_KEYS, SelfplayConfig
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials import seats as seating
from mootcourt.experiments.trials.build_setup import take_seats
from mootcourt.experiments.trials.endpoints import NEEDS_LOCAL
from mootcourt.experiments.trials.setup import Setup
from mootcourt.plugins import load_reference
from mootcourt.tables import read_document
from mootcourt.text import seed_of

if TYPE_CHECKING:
    from mootcourt.agents.models.local.lora import LoraLearner

ROLES = ("proposer", "verifier", "solver")
LOCAL_TOKENS = {"proposer": {"question": 140, "case": 200, "tool_call": 300}, "line": {"tool_call": 60}}
LINE_TOKENS, NOTES_TOKENS = 32, 300
TESTS = 100
KL = 0.02
"""Lower than an orchestrator's: a solver should settle on the right answer, and not stay varied."""
_OWN_KEYS = {
    "documents": ("spice",),
    "families": ("scaler",),
    "skills": ("skills", "cpmobius"),
    "validation": ("cpmobius",),
}


class Course:
    def __init__(self, config: SelfplayConfig) -> None:
        self._config, recipes = config, read_document(DATA / "recipes.yaml")
        if config.recipe not in recipes:
            raise InputError(f"There is no recipe {config.recipe!r}. {suggest(config.recipe, recipes)}")
        unused = [key for key, users in _OWN_KEYS.items() if config.recipe not in users]
        unused += [key for key in COURT_KEYS if key != "columns" or not (config.test or config.validation)]
        config.refuse(["env", "env_args", "repeats", "players", *unused], f"recipe={config.recipe}")
        config.refuse(["words", "structured"], "self-play")
        config.ignore(["imports"], "self-play")
        config.refuse(["checks"] * (config.tests == 0), "a run with no test")
        config.learner.refuse(sorted(config.learner.model_fields_set - {"rank", "rate", "kl"}), "self-play", "learner.")
        config.refuse(["verify"] * (config.recipe == "scaler"), "recipe=scaler, whose tasks need no gate")
        entry = recipes[config.recipe]
        if (coached := "coached" in entry) and config.tests == 0:
            raise InputError(f"recipe={config.recipe} pays its coach from a validation set. Make tests= 1 or more.")
        self.rules = Rules(entry["kind"], config.attempts, entry["reward"], config.verify, coached)
        prompter = seating.prompter(config, templates_for(load_templates(config.prompts, config.edition), ["selfplay"]))
        given = Ingredients(
            prompter, config.seed, config.levels, config.adapt, config.documents, config.families, config.skills
        )
        self.recipe: Recipe = load_reference(f"mootcourt.agents.recipes.{entry['plugin']}", "recipe")(given)
        proposed = self.recipe.draw(0, held_out=False).source.task is None
        roles = [role for role in ROLES if role == "solver" or proposed]
        roles = [role for role in roles if role != "verifier" or config.verify or config.recipe == "skills"]
        seats = take_seats(config, prompter, {role: role for role in roles}, roles)
        self.learning = {role: self._way(seats.get(role)) for role in ("proposer", "solver")}
        self.tuning: dict[str, Any] = {"kl": KL} | config.learner.model_dump(
            include={"rank", "rate", "kl"}, exclude_none=True
        )
        self.setup = Setup(
            {role: self._fitted(role, seat) for role, seat in seats.items()}, prompter, None, config.asks, "selfplay"
        )
        self.guided = proposed and not self.setup.seats["proposer"].endpoint.local
        config.refuse(["levels"] * (proposed and not self.guided), "a run with a local proposer")
        self.group = config.group if self.learning["proposer"] == WEIGHTS else 1
        self._check_learning()
        self.reported = self.learning | ({} if config.adapt else {"proposer": NOTHING})
        self.tests = TESTS if config.tests is None else config.tests
        self.needed = ["test", *["validation"] * coached]
        self.given: dict[str, list[Drawn]] = {}
        for name in self.needed:
            if (tasks := self._held_out(name)) is not None:
                self.given[name] = tasks

    def _way(self, seat: Seat | None) -> str:
        if seat is None or not self._config.learn or seat.endpoint.provider == "human":
            return NOTHING
        return {"hf": WEIGHTS, "sim": SIMULATION}.get(seat.endpoint.provider, PROMPTS)

    def _fitted(self, role: str, seat: Seat) -> Seat:
        """A local seat gets room for its kind of reply. One that learns is served by its learner."""
        config, kind = self._config, self.rules.kind
        if seat.endpoint.provider != "hf":
            return seat
        line = LOCAL_TOKENS["line"].get(kind, LINE_TOKENS) if seat.lead_in else NOTES_TOKENS
        room = (
            config.seats.of(role).max_tokens
            or config.max_tokens
            or (LOCAL_TOKENS[role][kind] if role == "proposer" else line)
        )
        learns = self.learning.get(role) == WEIGHTS
        # A proposer that is held fixed must not be moved by its solver's updates.
        name = seat.endpoint.name + ("" if config.shared and config.adapt else f" ({role})")
        return replace(
            seat,
            max_tokens=room,
            endpoint=replace(seat.endpoint, provider="lora", name=name) if learns else seat.endpoint,
        )

    def _check_learning(self) -> None:
        config = self._config
        if WEIGHTS not in self.learning.values():
            config.refuse(["learner", "group", "shared", "estimator"], "a run with no local model that learns")
            return
        config.refuse(["group"] * (self.learning["proposer"] != WEIGHTS), "a run whose proposer has no weights")
        both = config.adapt and set(self.learning.values()) == {WEIGHTS}
        config.refuse(["shared"] * (not both), "a run in which one role learns by weights")
        if config.workers:
            raise InputError("The weights that learn are in this process. Remove workers=, or add learn=false.")
        if not (config.dry_run or find_spec("peft")):
            raise InputError(f"A local model, which is the default, {NEEDS_LOCAL}. Or add model=sim.")
        if config.wave % self.group:
            raise InputError(f"wave={config.wave} would split a group of {self.group} proposals. Use a multiple.")
        if config.attempts < 2 or (self.learning["proposer"] == WEIGHTS and config.group < 2):
            raise InputError("Weights learn by comparing within a group. Make attempts= and group= 2 or more.")
        if any(
            seat.temperature not in (None, 1) for seat in self.setup.seats.values() if seat.endpoint.provider == "lora"
        ):
            raise InputError("A model that learns must sample at temperature 1. Remove temperature=.")

    def _held_out(self, name: str) -> list[Drawn] | None:
        """The user's file, or the recipe's own tasks. None if the proposer has to write them."""
        config = self._config
        if file := getattr(config, name):
            draws = [
                Drawn(Source(task=task), name)
                for task in read_tasks(file, self.rules.kind, config.columns, config.seed)
            ]
        elif not self.tests:
            return []
        elif self.recipe.draw(0, held_out=True).source.task:
            draws = [self.recipe.draw(seed_of(config.seed, name, n), held_out=True) for n in range(2 * self.tests)]
        else:
            return None
        taken = {signature(each.source.task) for own in self.given.values() for each in own if each.source.task}
        unique = {signature(drawn.source.task): drawn for drawn in draws if drawn.source.task}
        kept = [drawn for name, drawn in unique.items() if name not in taken][: config.tests if file else self.tests]
        if not kept:
            raise InputError(f"{name}={file} leaves no task: tests is 0, or all are in the test too. Change one.")
        return kept

    def adviser(self, role: str) -> Seat:
        """The seat, with room to write notes."""
        seat = self.setup.seats[role]
        return replace(seat, max_tokens=max(seat.max_tokens, NOTES_TOKENS))

    def lend_learners(self, runner: Runner) -> dict[str, "LoraLearner"]:
        """Load each model that learns, and have the runner send its seats' calls to it."""
        learners: dict[str, LoraLearner] = {}
        loaded: dict[str, LoraLearner] = {}
        for role, seat in self.setup.seats.items():
            if seat.endpoint.provider == "lora":
                from mootcourt.agents.models.local import lora
                from mootcourt.agents.models.local.trainable import TrainableModel

                if (name := seat.endpoint.name) not in loaded:
                    loaded[name] = lora.LoraLearner(name.removesuffix(f" ({role})"), self._config.seed, **self.tuning)
                    runner.lent[seat.endpoint.model] = TrainableModel(loaded[name])
                learners[role] = loaded[name]
        return learners
