"""A policy at work in a run. Its choices are stored before they are played, so a resume plays the same trials."""

import logging
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from importlib.util import find_spec
from typing import Any, TypeVar, cast

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.plans import Plan
from mootcourt.agents.players.client import Seat
from mootcourt.agents.policies.base import Ask, Brief, Choice, Policy, Setting
from mootcourt.agents.policies.saved import Saved, kind_of, policy_class, read_policy
from mootcourt.agents.policies.writing import fill, question, worded
from mootcourt.agents.traits import PACKS, Team, Trait, trait_named
from mootcourt.envs.procedure import MAX_ADVOCATES
from mootcourt.envs.procedure_file import load_procedure
from mootcourt.errors import InputError
from mootcourt.experiments.config.groups import COURTROOM, TEAMS
from mootcourt.experiments.learning.briefs import Match, brief_of, mark_of, team_for
from mootcourt.experiments.learning.single_call import Adviser, Errand, SingleCall
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.endpoints import NEEDS_LOCAL
from mootcourt.experiments.trials.game import Game, GameSpec, S, Scenario
from mootcourt.experiments.trials.seats import reached_like
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.study import Study
from mootcourt.records import SIDES, Prompt
from mootcourt.rewards import Reward
from mootcourt.text import digest, printable

INVENTED = "invented"
PLAYBOOK_TOKENS = 300

P = TypeVar("P")
Chooser = Callable[[Any, list[Brief]], list[list[Choice]]]
"""Gets choices for these briefs out of a policy."""

log = logging.getLogger("mootcourt")


def seat_of(study: Game, side: str) -> Seat:
    return next(seat for name, seat in study.setup.seats.items() if study.type.role_of(name) == side)


def adviser_for(study: Game, name: str, options: Mapping[str, Any], side: str) -> Adviser | None:
    """The model that a policy may ask. A LoRA policy runs its own."""
    keys, model = study.seating.keys, options.get("model", "")
    kind, has_weights = provider_of(model).kind, kind_of(name).has_weights
    if has_weights and kind != "local":
        raise InputError(f"policy={name} trains weights, so it needs learner.model=hf/NAME. Or use policy=playbook.")
    if has_weights and not (study.seating.running.dry_run or find_spec("peft")):
        raise InputError(f"policy={name} {NEEDS_LOCAL}.")
    if has_weights or "model" not in options:
        return None
    if keys.learner.model not in (None, model):
        raise InputError(f"This policy writes with {model}. Name that as learner.model, or remove the key.")
    if kind == "hosted" and model not in (keys.learner.model, *(each.model for each in study.setup.endpoints)):
        raise InputError(f"This policy sends each case to {model}. To allow that, add learner.model={model}.")
    sampling = {key: options[key] for key in ("temperature", "max_tokens") if key in options}
    if kind == "local":
        sampling.setdefault("max_tokens", PLAYBOOK_TOKENS)
    own = keys.learner.model_copy(update=sampling)
    reached = reached_like(own, model, keys.seats.of(side), seat_of(study, side).endpoint.model)
    return Adviser(study.seating.seat(reached, model, study.setup.prompter, "orchestrator"))


def _check_trait_texts(folder: str, learned: Mapping[str, Trait], study: Game) -> None:
    """A user can give their own traits again, but cannot undo a rewording of the built-in ones."""
    reworded = [name for name, trait in learned.items() if study.traits.get(name, trait).text != trait.text]
    if not reworded:
        return
    source = study.design.traits
    if not (source is None or (isinstance(source, str) and source in PACKS)):
        raise InputError(f"{folder} learned another text for {reworded[0]!r}. Give the same traits= as then.")
    log.warning("%s learned another text for %r than the built-in one, which is used here.", folder, reworded[0])


def check_same_game(saved: Saved, env: str, folder: str) -> None:
    """A policy's file may come from anyone, so the game that it names is never made unasked."""
    learned, played = saved.setting.options.get("game"), None if env in (COURTROOM, TEAMS) else env
    if learned and not played:
        raise InputError(f"{folder} learned another game than the court. Add env={printable(str(learned))}.")
    if played and not learned:
        raise InputError(f"{folder} learned in the court. Remove env=, or train a policy in this game.")
    if learned != played:
        log.warning("%s learned in env=%s, which may be no guide to this game.", folder, printable(str(learned)))


def opposing(study: Game, side: str, folder: str | None, given: Collection[str]) -> "Orchestrator | None":
    """The saved policy that chooses the teams which `side` meets. The roles in `given` have lineups of their own."""
    if not folder:
        return None
    if (rival := study.rival_of(side)) in given:
        raise InputError(f"orchestrator= chooses the opponent. Remove the lineup of the {rival}.")
    saved = read_policy(folder)
    check_same_game(saved, study.design.env, folder)
    if kind_of(saved.name).makes_plans:
        raise InputError(f"orchestrator={folder} learned the {saved.name}, and an opponent must choose traits.")
    if (role := saved.setting.side) != rival:
        met = f"whose opponent is the {rival}" if rival else "which has no opponent"
        raise InputError(f"orchestrator={folder} plays the {role}, and side= is the {side}, {met}. Change one of them.")
    return Orchestrator.load(study, saved, folder)


class Orchestrator:
    """`label` names its choices in the store. The policy is made on first use, since a model may have to load."""

    def __init__(self, study: Game, label: str, name: str, setting: Setting, adviser: Adviser | None) -> None:
        self.study, self.label, self.name, self.setting, self.adviser = study, label, name, setting, adviser
        self.kind = kind_of(name)
        self.saved: Saved | None = None
        self._policy: Policy | None = None

    @classmethod
    def load(cls, study: Game, saved: Saved, folder: str) -> "Orchestrator":
        if not saved.progress["finished"]:
            raise InputError(f"orchestrator={folder} has not finished training. Resume that first.")
        if (kind := kind_of(saved.name)).is_own:
            policy_class(saved.name, trusted=False)
        if saved.setting.side not in study.type.roles:
            raise InputError(
                f"{folder} plays the {saved.setting.side}, and this game has no such role. Check env_args."
            )
        study.check_planned("run", saved.setting.side)
        # A critic or a writer has no part in fielding the light policy that it helped to train.
        adviser = None if kind.is_light else adviser_for(study, saved.name, saved.setting.options, saved.setting.side)
        if adviser and saved.progress["own_server"] and not adviser.seat.endpoint.base_url:
            model = adviser.seat.endpoint.model
            raise InputError(f"{folder} reached {model} at a URL that is not stored. Give learner.base_url=.")
        if saved.progress.get("steered") and not study.setup.prompter.vectors:
            raise InputError(
                f"{folder} chooses doses for steering. Give the conditioning= and vectors= of its training."
            )
        _check_trait_texts(folder, saved.setting.traits, study)
        if not (kind.makes_plans or saved.setting.traits.keys() & study.traits.keys()):
            log.warning("%s learned other traits than this run's, so it cannot read the opponent.", folder)
        if saved.progress["simulated"] and not study.simulated:
            log.warning("%s learned from simulated play, which is no guide to these models.", folder)
        if seen := set(saved.progress["cases"]) & set(map(mark_of, study.cases)):
            log.warning("%s was trained on %d of these cases, so its wins here may flatter it.", folder, len(seen))
        orchestrator = cls(study, "fielded", saved.name, saved.setting, adviser)
        orchestrator.use(saved)
        return orchestrator

    def use(self, saved: Saved) -> None:
        self.saved, self._policy = saved, None

    def start_anew(self, setting: Setting) -> None:
        self.setting, self.saved, self._policy = setting, None, None

    @property
    def side(self) -> str:
        return self.setting.side

    @property
    def fingerprint(self) -> str | None:
        return self.saved.fingerprint if self.saved else None

    @property
    def endpoints(self) -> list[Endpoint]:
        return [self.adviser.seat.endpoint] if self.adviser else []

    def policy(self, runner: Runner | None = None) -> Policy:
        if self._policy is None:
            ask: Ask | None = partial(self.adviser.ask, runner) if self.adviser and runner else None
            precision = self.study.seating.keys.precision or "auto"
            if self.saved:
                self._policy = self.saved.revive(ask, precision)
            else:
                self._policy = policy_class(self.name)(replace(self.setting, ask=ask, precision=precision))
        return self._policy

    def policy_as(self, kind: type[P]) -> P:
        """A light policy, which needs no runner, with all that its own class offers."""
        policy = self.policy()
        assert isinstance(policy, kind)
        return policy

    @cached_property
    def _judge_alone(self) -> Setup:
        assert isinstance(self.study, Study)
        bench = self.study.setup.judged_by()
        return replace(bench, procedure="naive", stored_procedure=load_procedure("naive"), balance=False)

    def preview(self, case: Any) -> Errand | None:
        """The judge's ruling on a case with no speeches, if this policy is told of it."""
        if not self.setting.options.get("preview"):
            return None
        unargued = Spec(setup=self._judge_alone, case=case, repeat=0, study_seed=self.study.design.seed)
        return Errand(Adviser(self._judge_alone.seats["judge"]), unargued)

    def briefs(self, runner: Runner, matches: Sequence[Match], *salt: str | int) -> list[Brief]:
        briefs = [brief_of(self.study, self.side, match, *salt) for match in matches]
        return self.previewed(runner, briefs, [match.case for match in matches])

    def previewed(self, runner: Runner, briefs: Sequence[Brief], cases: Sequence[Scenario]) -> list[Brief]:
        if not (previews := [preview for case in cases if (preview := self.preview(case))]):
            return list(briefs)
        leaning = Reward(self.side, "log_odds").leaning
        heard = [leaning(each) if each.status == "complete" else None for each in runner.need(previews)]
        return [replace(brief, preview=log_odds) for brief, log_odds in zip(briefs, heard, strict=True)]

    def choose(
        self,
        runner: Runner,
        briefs: Sequence[Brief],
        count: int = 1,
        explore: bool = False,
        label: str = "",
        chooser: Chooser | None = None,
    ) -> list[list[Choice]]:
        """The stored choices, or else new ones. A `chooser` takes the place of the policy's own `choose`."""
        known = [{"case": brief.case, "opponent": brief.opponent, "seed": brief.seed} for brief in briefs]
        keys = [digest(label or self.label, each, count, explore) for each in known]
        stored = {key: runner.store.part("choice", key) for key in keys}
        if new := {key: brief for key, brief in zip(keys, briefs, strict=True) if stored[key] is None}:
            policy, asked = self.policy(runner), list(new.values())
            chosen = chooser(policy, asked) if chooser else policy.choose(asked, count, explore)
            if len(chosen) != len(new) or not all(_well_given(choices, count) for choices in chosen):
                raise InputError(f"policy={self.name} must give each brief a list of 1 to {count} `Choice`s of names.")
            for key, choices in zip(new, chosen, strict=True):
                stored[key] = list(map(_to_store, choices))
                runner.store.put("choice", key, stored[key])
            runner.store.commit()
        return [[_stored_choice(*each) for each in stored[key]] for key in keys]

    def field(self, runner: Runner, matches: Sequence[Match], label: str = "") -> list[Choice]:
        """Its choice for each match. It is asked again while what it writes is malformed."""
        choices = [Choice(None)] * len(matches)
        for attempt in range(self.study.setup.asks):
            open_ = [i for i, choice in enumerate(choices) if choice.team is None]
            briefs = self.briefs(runner, [matches[i] for i in open_], attempt)
            for i, (choice,) in zip(open_, self.choose(runner, briefs, label=label), strict=True):
                choices[i] = choice
        return choices

    def team(self, runner: Runner | None, choice: Choice) -> Team:
        """A name that is not in the pack becomes a trait of its own, and is stored with the others."""
        known = {name: self.study.traits.get(name, trait) for name, trait in self.setting.traits.items()}
        team = []
        for name in map(str.lower, choice.team or ()):
            is_known = re.split("[@/]", name)[0] in known
            trait = trait_named(name, known) if is_known else Trait(name, fill(INVENTED, name=name), INVENTED)
            if runner and trait.name not in self.study.traits:
                runner.store.put("trait", trait.name, asdict(trait))
            team.append(trait)
        return tuple(sorted(team))

    def spec(self, runner: Runner | None, match: Match, choice: Choice, /, **tags: Any) -> GameSpec:
        """A dry run has no runner."""
        own = team_for(self.study, self.side, match) if self.kind.keeps_team else ()
        tags |= {"fold": match.fold} if match.fold else {}
        unchosen = self.study.against(self.side, own, match.case, match.opponent, match.repeat, tags)
        return self.applied(runner, unchosen, choice)

    def applied(self, runner: Runner | None, spec: S, choice: Choice) -> S:
        """The trial, with this choice made for the side."""
        team = spec.team(self.side) if self.kind.keeps_team else self.team(runner, choice)
        invented = sorted(trait.name for trait in team if trait.archetype == INVENTED)
        tags = {**spec.tags, "orchestrated": self.side, "invented": invented}
        spec = replace(
            spec.with_team(self.side, team), tags=tags, malformed=choice.text if choice.team is None else None
        )
        return cast(S, _planned(spec, choice.plan)) if choice.plan and isinstance(spec, Spec) else spec

    def stand_ins(self, case: Scenario, count: int) -> Iterator[SingleCall]:
        """Calls of about the size of its own, for a dry run."""
        if self.adviser and not self.kind.is_light:
            playbook = "word" * PLAYBOOK_TOKENS if self.kind.asks_model else ""
            texts, asked = (playbook, self.study.brief(self.side, case)), question(self.setting, Brief("", (), 0))
            yield from [SingleCall(self.adviser, Prompt(worded(self.setting, "system"), texts, asked), 0, {})] * count


def _planned(spec: Spec, plan: Plan) -> Spec:
    first, second = (
        plan.workflow if plan.workflow and side == plan.side else usual
        for side, usual in zip(SIDES, spec.workflows, strict=True)
    )
    return replace(spec, plan=plan, workflows=(first, second))


def _to_store(choice: Choice) -> list[object]:
    return [choice.team, choice.text, choice.tokens, choice.plan and asdict(choice.plan)]


def _stored_choice(team: list[str] | None, text: str, tokens: list[int], plan: dict[str, Any] | None = None) -> Choice:
    planned = Plan(**{name: _frozen(value) for name, value in plan.items()}) if plan else None
    return Choice(None if team is None else tuple(sorted(team)), text, tuple(tokens), planned)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _well_given(choices: Any, count: int) -> bool:
    def named(team: Any) -> bool:
        return isinstance(team, tuple | list) and len(team) <= MAX_ADVOCATES and all(isinstance(n, str) for n in team)

    listed = isinstance(choices, list | tuple) and 0 < len(choices) <= count
    return listed and all(isinstance(each, Choice) and (each.team is None or named(each.team)) for each in choices)
