"""Resolves the keys of `mootcourt selfplay` into a recipe, seats, ways of learning and held-out tasks."""

import logging
from dataclasses import replace
from importlib.util import find_spec

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.providers import IN_TRAINING, provider_of
from mootcourt.agents.players.client import Seat
from mootcourt.agents.prompts import load_templates, templates_for
from mootcourt.agents.recipes.base import Drawn, Ingredients, Recipe
from mootcourt.agents.traits import DATA
from mootcourt.envs.proposal import Rules, Source, signature
from mootcourt.envs.task_file import read_tasks
from mootcourt.envs.tasks import ARITHMETIC, answered_as
from mootcourt.envs.tasks.questions import wording
from mootcourt.errors import InputError, suggest
from mootcourt.experiments.config.keys import TUNING
from mootcourt.experiments.config.schema import SelfplayConfig
from mootcourt.experiments.jobs.resolve import prepare_workers, seating_of
from mootcourt.experiments.learning.single_call import Adviser
from mootcourt.experiments.trials.build_setup import take_seats
from mootcourt.experiments.trials.endpoints import NEEDS_LOCAL
from mootcourt.experiments.trials.seat_setup import SeatSetup
from mootcourt.plugins import load_reference
from mootcourt.tables import read_document
from mootcourt.text import seed_of

WEIGHTS, PROMPTS, SIMULATION, NOTHING = "weights", "prompts", "simulation", "nothing"
"""The ways in which a role may learn."""
_WAY_OF = {"local": WEIGHTS, "simulated": SIMULATION, "human": NOTHING}
ROLES = ("proposer", "verifier", "solver")
LOCAL_TOKENS = {
    "proposer": {"question": 140, "case": 200, "tool_call": 300, ARITHMETIC: 24},
    "line": {"tool_call": 60, ARITHMETIC: 16},
}
LINE_TOKENS, NOTES_TOKENS = 32, 300
TESTS = 100
KL = 0.02
"""Lower than an orchestrator's: a solver should settle on the right answer, and not stay varied."""
TUNED_APART = {ARITHMETIC: {"proposer": {"rate": 0.001}, "solver": {"rate": 0.0002, "kl": 0.1}}}
"""A solver that learns quickly soon gives one answer at every attempt, and then has no edge for a proposer to find."""
_OWN_KEYS = {
    "documents": ("spice",),
    "families": ("scaler",),
    "skills": ("skills", "cpmobius"),
    "validation": ("cpmobius",),
}

log = logging.getLogger("mootcourt")


class SelfPlaySetup:
    def __init__(self, config: SelfplayConfig) -> None:
        config = config.model_copy(update={"recipe": config.recipe or _default_recipe(config)})
        self.config, recipes = config, read_document(DATA / "recipes.yaml")
        if config.recipe not in recipes:
            raise InputError(f"There is no recipe {config.recipe!r}. {suggest(config.recipe, recipes)}")
        entry = recipes[config.recipe]
        coached = "coached" in entry
        _check_keys(config, coached)
        prepare_workers(config)
        is_calculated = entry["kind"] == ARITHMETIC
        verify = config.verify and not is_calculated
        self.rules = Rules(entry["kind"], config.attempts, entry["reward"], verify, coached)
        seating = seating_of(config)
        features = ["selfplay", ARITHMETIC] if is_calculated else ["selfplay"]
        prompter = seating.prompter(templates_for(load_templates(config.prompts), features))
        given = Ingredients(
            prompter, config.seed, config.levels, config.adapt, config.documents, config.families, config.skills
        )
        self.recipe: Recipe = load_reference(f"mootcourt.agents.recipes.{entry['plugin']}", "recipe")(given)
        proposed = self.recipe.draw(0, held_out=False).source.task is None
        verified = proposed and (verify or config.recipe == "skills")
        roles = [role for role, is_seated in zip(ROLES, (proposed, verified, True), strict=True) if is_seated]
        seats = take_seats(seating, prompter, {role: role for role in roles}, roles)
        self.able = {
            role: self._way(None if role in config.players else seats.get(role)) for role in ("proposer", "solver")
        }
        """How each role could learn. `ways` is how it does."""
        self.ways = self.able if config.adapt else self.able | {"proposer": NOTHING}
        given_tuning = config.learner.model_dump(include=set(TUNING), exclude_none=True)
        self.tuning = {"kl": KL} | given_tuning
        self.shares_adapter = config.recipe not in TUNED_APART if config.shared is None else config.shared
        by_role = {} if self.shares_adapter else TUNED_APART.get(config.recipe, {})
        self.own_tuning = {role: self.tuning | own | given_tuning for role, own in by_role.items()}
        """For each role that the recipe tunes apart."""
        seats = {role: self._fitted(role, seat) for role, seat in seats.items()}
        self.shared = SeatSetup(
            seats=seats, prompter=prompter, asks=config.asks, procedure="selfplay", players=config.players
        )
        self.guided = proposed and not seats["proposer"].endpoint.local
        """Its proposer is told what level to aim at."""
        if proposed and not self.guided:
            config.refuse(["levels"], "a run with a local proposer")
        self.group = config.group if self.able["proposer"] == WEIGHTS else 1
        self._check_learning()
        self.tests = TESTS if config.tests is None else config.tests
        self.needed = ["test", "validation"] if coached else ["test"]
        self.given: dict[str, list[Drawn]] = {}
        for name in self.needed:
            if (tasks := self._held_out(name)) is not None:
                self.given[name] = tasks

    @property
    def in_training(self) -> dict[str, Endpoint]:
        return {role: seat.endpoint for role, seat in self.shared.seats.items() if self.able.get(role) == WEIGHTS}

    def _way(self, seat: Seat | None) -> str:
        return _WAY_OF.get(seat.endpoint.kind, PROMPTS) if seat and self.config.learn else NOTHING

    def _fitted(self, role: str, seat: Seat) -> Seat:
        """A local seat gets room for its kind of reply. One that learns is served by its learner."""
        config, kind = self.config, self.rules.kind
        if not seat.endpoint.local:
            return seat
        line = LOCAL_TOKENS["line"].get(kind, LINE_TOKENS) if seat.lead_in else NOTES_TOKENS
        usual = LOCAL_TOKENS[role][kind] if role == "proposer" else line
        seat = replace(seat, max_tokens=config.seats.of(role).max_tokens or config.max_tokens or usual)
        if self.able.get(role) != WEIGHTS:
            return seat
        # A proposer that is held fixed must not be moved by its solver's updates.
        name = seat.endpoint.name if self.shares_adapter and config.adapt else f"{seat.endpoint.name} ({role})"
        return replace(seat, endpoint=replace(seat.endpoint, provider=IN_TRAINING, name=name))

    def _check_learning(self) -> None:
        config, learning = self.config, self.in_training
        if not learning:
            config.refuse(["learner", "group", "shared", "estimator"], "a run with no local model that learns")
            return
        if "proposer" not in learning:
            config.refuse(["group"], "a run whose proposer has no weights")
        if len(learning) < 2 or not config.adapt:
            config.refuse(["shared"], "a run in which one role learns by weights")
        if config.workers:
            raise InputError("The weights that learn are in this process. Remove workers=, or add learn=false.")
        if not (config.dry_run or find_spec("peft")):
            raise InputError(f"A local model, which is the default, {NEEDS_LOCAL}. Or add model=sim.")
        if config.wave % self.group:
            raise InputError(f"wave={config.wave} would split a group of {self.group} proposals. Use a multiple.")
        if config.attempts < 2 or ("proposer" in learning and config.group < 2):
            raise InputError("Weights learn by comparing within a group. Make attempts= and group= 2 or more.")
        if any(self.shared.seats[role].temperature not in (None, 1) for role in learning):
            raise InputError("A model that learns must sample at temperature 1. Remove temperature=.")

    def _held_out(self, name: str) -> list[Drawn] | None:
        """The user's file, or the recipe's own tasks. None if the proposer has to write them."""
        config = self.config
        if file := getattr(config, name):
            tasks = read_tasks(file, answered_as(self.rules.kind), config.columns, config.seed, config.question)
            draws = [Drawn(Source(task=task), name) for task in tasks]
        elif not self.tests:
            return []
        elif self.recipe.draw(0, held_out=True).source.task:
            draws = [self.recipe.draw(seed_of(config.seed, name, n), held_out=True) for n in range(2 * self.tests)]
        else:
            return None
        # A user's questions are the same only if their words are. A generator's may differ in nothing but order.
        same = wording if file else signature
        taken = {same(each.source.task) for own in self.given.values() for each in own if each.source.task}
        unique = {same(drawn.source.task): drawn for drawn in draws if drawn.source.task}
        if file and (shared := len(unique.keys() & taken)):
            log.warning("%s: left out %d of %d tasks, which are in the test too.", file, shared, len(unique))
        kept = [drawn for name, drawn in unique.items() if name not in taken][: config.tests if file else self.tests]
        if not kept:
            raise InputError(f"{name}={file} leaves no task: tests is 0, or all are in the test too. Change one.")
        return kept

    def adviser(self, role: str) -> Adviser:
        """The role's model, with room to write notes."""
        seat = self.shared.seats[role]
        return Adviser(replace(seat, max_tokens=max(seat.max_tokens, NOTES_TOKENS)))


def _default_recipe(config: SelfplayConfig) -> str:
    """A small model seldom answers its own word problem rightly, so a local proposer is given a calculator."""
    proposer = config.seats.of("proposer").model or config.model
    is_local = not proposer or provider_of(proposer).kind == "local"
    means_skills = config.model_fields_set & {"skills", "verify"} or "verifier" in config.seats.named
    return ARITHMETIC if is_local and not means_skills else "skills"


def _check_keys(config: SelfplayConfig, coached: bool) -> None:
    unused = [key for key, users in _OWN_KEYS.items() if config.recipe not in users]
    config.refuse(unused, f"recipe={config.recipe}")
    if not (config.test or config.validation):
        config.refuse(["columns", "question"], "a run with no file of tasks")
    if config.tests == 0:
        config.refuse(["checks"], "a run with no test")
    config.learner.refuse(sorted(config.learner.model_fields_set - set(TUNING)), "self-play", "learner.")
    if config.recipe in ("scaler", ARITHMETIC):
        config.refuse(["verify"], f"recipe={config.recipe}, whose answers are calculated")
    if coached and config.tests == 0:
        raise InputError(f"recipe={config.recipe} pays its coach from a validation set. Make tests= 1 or more.")
