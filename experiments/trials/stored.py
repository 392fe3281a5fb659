"""Stored trials, read back as specs that give the same speeches to another judge."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from mootcourt.agents.traits import Trait, trait_named
from mootcourt.envs.case import Case
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import AuditConfig, validate
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.masking import NOT_STORED
from mootcourt.records import SIDES, Episode
from mootcourt.store import find_stores, reading
from mootcourt.text import seed_of

_CARRIED = (
    "model",
    "judge",
    "sim",
    "temperature",
    "max_tokens",
    "structured",
    "lead_in",
    "extra",
    "calibration",
)


@dataclass(frozen=True)
class Stored:
    """A trial whose speeches were all given, with what it was made from."""

    episode: Episode
    case: Case
    traits: Mapping[str, Trait]
    setup: Mapping[str, Any]

    def spec(self, judging: Setup) -> Spec:
        record = self.episode.facts
        teams = [tuple(trait_named(name, self.traits) for name in record[side]) for side in SIDES]
        conditions = (record["mode"], record["rounds"], record["repeat"], record["seed"])
        if judging.max_issues != self.setup["max_issues"]:  # a copy hashes its templates anew
            judging = replace(judging, max_issues=self.setup["max_issues"])
        spec = Spec(judging, self.case, teams[0], teams[1], *conditions, record["first"])
        models = {f"{side}_model": self.setup["seats"][side]["model"] for side in SIDES}
        return scripted(spec, self.episode, probe="base", variant="base", **models)


def stored_case(body: Mapping[str, Any]) -> Case:
    return Case(**{field.name: body[field.name] for field in fields(Case) if field.name in body})


def scripted(spec: Spec, episode: Episode, **tags: str) -> Spec:
    public = [step for step in episode.steps if not step.notes.get("private")]
    script = {side: tuple(step.action for step in public if step.seat.startswith(side)) for side in SIDES}
    setup = replace(spec.setup, teams=None, polls=False) if spec.setup.teams or spec.setup.polls else spec.setup
    return replace(spec, setup=setup, script=script, tags={**spec.tags, **tags, "transcript": episode.id})


def fully_argued(episode: Episode) -> bool:
    """True also when only the ruling was unusable, since another judge may do better."""
    if episode.is_baseline or "transcript" in episode.spec:
        return False
    return episode.status == "complete" or (episode.status == "invalid" and (episode.error or "").startswith("judge"))


def studies_in(source: str) -> list[Path]:
    found = []
    for folder in find_stores(source):
        with reading(folder) as reader:
            found += [folder] if reader.part("meta", "kind") not in ("audit", "game", "selfplay") else []
    if not found:
        raise InputError(f"source={source} is an audit, or a game with no trials. Name a run of the courtroom.")
    return found


def source_facts(source: str) -> tuple[list[Any], set[str]]:
    """What names the source, however it grows, and the models that it reached at a URL of the user's."""
    studies, private = [], set()
    for folder in studies_in(source):
        with reading(folder) as reader:
            meta = reader.parts("meta")
        studies.append(meta["study"])
        private.update(meta.get("own_servers", ()))
    return studies, private


def read_source(source: str, limit: int | None, seed: int) -> list[Stored]:
    """A seeded sample of a run's transcripts, spread evenly over its cases."""
    ranked, taken = [], Counter[str]()
    for folder in studies_in(source):
        with reading(folder) as reader:
            cases = reader.parts("case")
            for episode in sorted(
                filter(fully_argued, reader.episodes(steps=False)), key=lambda e: seed_of(seed, e.id)
            ):
                group = cases[episode.spec["case_id"]]["group"] or episode.spec["case_id"]
                taken[group] += 1
                ranked.append((taken[group], seed_of(seed, episode.id), episode.id, folder))
    chosen = {name: folder for *_, name, folder in sorted(ranked)[:limit]}
    if not chosen:
        raise InputError(f"source={source} has no finished transcript. Resume that run first.")
    stored = []
    for folder in dict.fromkeys(chosen.values()):
        with reading(folder) as reader:
            setups, traits = reader.parts("setup"), {k: Trait(**v) for k, v in reader.parts("trait").items()}
            cases = {name: stored_case(body) for name, body in reader.parts("case").items()}
            for name in (name for name, where in chosen.items() if where == folder):
                episode = next(reader.episodes(name))
                stored.append(Stored(episode, cases[episode.spec["case_id"]], traits, setups[episode.spec["setup"]]))
    return stored


def like_source(config: AuditConfig, source: str) -> AuditConfig:
    """Fill in the models and sampling that the user left unsaid from the source's own config."""
    with reading(studies_in(source)[0]) as reader:
        old = reader.parts("meta")["config"]
    given = config.model_dump(exclude_unset=True)
    carried = {key: old[key] for key in (*_CARRIED, "words", "max_issues", "persona_first")}
    carried |= {key: old[key] for key in ("judging", "balance") if key in old}
    seats = {role: {k: v for k, v in seat.items() if k in _CARRIED} for role, seat in old["seats"].items()}
    carried["jury"], procedure = old.get("jury", {}), {"procedure": old["procedure"]}
    if old["procedure"] != "rounds":
        del carried["max_issues"]
    if config.model or config.judge or config.seats.judge.model or "jury" in given or not carried["jury"]:
        carried["jury"], seats = {}, {role: seats[role] for role in (*SIDES, "judge")}
    seats = {role: keys for role, keys in seats.items() if role in SIDES or role.startswith(("judge", "juror"))}
    if config.model:
        carried, seats = {"sim": old["sim"]}, {}
    elif config.judge or config.seats.judge.model:
        carried |= {"calibration": None, "judging": None}
        seats["judge"] = {key: given[key] for key in ("base_url", "api_key_env", "limits") if key in given}
        seats["judge"] |= {"price": given.pop("price")} if "price" in given else {}
    for role, own in given.get("seats", {}).items():
        seats[role] = seats.get(role, {}) | own
    sim = carried["sim"] | given.get("sim", {})
    if NOT_STORED in str(carried.get("extra")) and "extra" not in given:
        raise InputError(f"{source} had a secret in extra, which is not stored. Give its extra.* keys again.")
    return validate(AuditConfig, carried | procedure | given | {"seats": seats, "sim": sim})
