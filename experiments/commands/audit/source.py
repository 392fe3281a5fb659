"""What an audit takes from the run that it audits: a sample of transcripts, and the keys that made them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from mootcourt.agents.calibration import WEIGHED, shipped_calibrations
from mootcourt.agents.models.providers import provider_of
from mootcourt.agents.players.client import OPTIONS
from mootcourt.envs.case import Case
from mootcourt.envs.procedure_file import GIVEN
from mootcourt.errors import InputError
from mootcourt.experiments.config.schema import AuditConfig
from mootcourt.experiments.config.validation import validate
from mootcourt.experiments.jobs.base import StudyJob
from mootcourt.experiments.jobs.checked import CheckedJob
from mootcourt.experiments.trials.seats import role_of
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import check_urls_given, fully_argued, stored_runs, studies_in
from mootcourt.independence import groups_of
from mootcourt.masking import NOT_STORED
from mootcourt.records import SIDES, Episode
from mootcourt.store import reading
from mootcourt.tables import user_path
from mootcourt.text import digest, seed_of

_SEAT_KEYS = ("model", "sim", *OPTIONS)
_CARRIED = (
    *(*_SEAT_KEYS, "judge", "calibration", "words", "max_issues", "persona_first", "judging", "balance"),
    *("check_quotes", "quote_words"),
)


class AuditingJob(CheckedJob, StudyJob):
    kind = "audit"
    source: str | None

    @property
    def holder(self) -> Path:
        """The source, if the audit's folder is inside it. Otherwise it is that folder."""
        source = user_path(self.source) if self.source else None
        return source if source and source.resolve() in self.folder.resolve().parents else self.folder

    def tie_to(self, source: str) -> None:
        """Name the source, however it grows, and by default go in a folder inside it."""
        metas = [run.reader.parts("meta") for run in stored_runs(studies_in(source))]
        self.identity = {**self.identity, "source": digest([meta["study"] for meta in metas])}
        check_urls_given(studies_in(source), self.endpoints)
        if not self.running.out:  # another judge or choice of probes gets a folder of its own beside the first
            out = {"out": str(user_path(source) / f"audit-{digest(self.identity)[:6]}")}
            self.config, self.running = self.config.model_copy(update=out), self.running.model_copy(update=out)


class Transcript(NamedTuple):
    spec: Spec
    episode: Episode


def sample_transcripts(source: str, limit: int | None, seed: int) -> list[Transcript]:
    """A seeded sample, spread evenly over the source's cases."""
    ranked, taken, first_with_id = [], Counter[str](), dict[str, Case]()
    for run in stored_runs(studies_in(source)):
        first_with_id = run.cases | first_with_id
        argued = filter(fully_argued, run.reader.episodes(steps=False))
        groups = groups_of(run.cases.values())
        for episode in sorted(argued, key=lambda episode: seed_of(seed, episode.id)):
            group = groups[episode.spec["case_id"]]
            taken[group] += 1
            ranked.append((taken[group], seed_of(seed, episode.id), episode.id, run.reader.folder))
    folder_of = {name: folder for *_, name, folder in sorted(ranked)[:limit]}
    if not folder_of:
        raise InputError(f"source={source} has no finished transcript. Resume that run first.")
    transcripts = []
    for run in stored_runs(list(dict.fromkeys(folder_of.values()))):
        ids = [name for name, folder in folder_of.items() if folder == run.reader.folder]
        episodes = [next(run.reader.episodes(name)) for name in ids]
        transcripts += [Transcript(run.spec(episode, drafted=True), episode) for episode in episodes]
    return [each._replace(spec=_named_apart(each.spec, first_with_id)) for each in transcripts]


def _named_apart(spec: Spec, first_with_id: dict[str, Case]) -> Spec:
    """A sweep's jobs may give one id to different cases, and the audit's folder keeps one case for each id."""
    case = spec.case
    if case.fingerprint == first_with_id[case.id].fingerprint:
        return spec
    return replace(spec, case=replace(case, id=f"{case.id} ({case.fingerprint[:6]})"))


def _name_default_models(keys: dict[str, Any], seated: Mapping[str, Any]) -> None:
    """A seat that was left to the default model keeps the one that it got, whatever the default is now."""
    if keys["model"]:
        return
    local = {name: seat["model"] for name, seat in seated.items() if provider_of(seat["model"]).kind == "local"}
    for name, model in local.items():
        if name in SIDES:
            keys["seats"][name]["model"] = model
        elif role_of(name) == "judge" and not keys["seats"].get(name, {}).get("model"):
            keys["judge"] = keys["judge"] or model


def _name_default_judging(keys: dict[str, Any], seated: Mapping[str, Any]) -> None:
    """A judge that was scored by default is scored again, though its model may now weigh by default."""
    weighing = {fit.model for fit in shipped_calibrations() if fit.judging == WEIGHED}
    judge = seated.get("judge", {})
    if judge.get("model") in weighing and "judging" not in judge:
        keys["judging"] = "scored"


def like_source(config: AuditConfig, source: str) -> AuditConfig:
    """Fill in the models and sampling that the user left unsaid from the source's own config."""
    with reading(studies_in(source)[0]) as reader:
        old, study = reader.part("meta", "config"), reader.part("meta", "study")
    if study["procedure"] == GIVEN:  # which its cases chose, and no key
        old["procedure"] = GIVEN
    _name_default_models(old, study["seats"])
    _name_default_judging(old, study["seats"])
    given = config.model_dump(exclude_unset=True)
    carried = {key: old[key] for key in _CARRIED if key in old}
    if old["procedure"] != "rounds":
        del carried["max_issues"]
    names_a_judge = config.judge or config.seats.judge.model
    keeps_jury = old.get("jury") and not (config.model or names_a_judge or "jury" in given)
    carried["jury"] = old["jury"] if keeps_jury else {}
    bench = [role for role in old["seats"] if role.startswith(("judge", "juror"))] if keeps_jury else ["judge"]
    seats = {}
    for role in (*SIDES, *bench):
        seats[role] = {key: value for key, value in old["seats"][role].items() if key in _SEAT_KEYS}
    if config.model:
        carried, seats = {"sim": old["sim"]}, {}
    elif names_a_judge:
        carried |= {"calibration": None, "judging": None}
        seats["judge"] = {key: given[key] for key in ("base_url", "api_key_env", "limits", "price") if key in given}
        given.pop("price", None)
    for role, own in given.get("seats", {}).items():
        seats[role] = seats.get(role, {}) | own
    if NOT_STORED in str(carried.get("extra")) and "extra" not in given:
        raise InputError(f"{source} had a secret in extra, which is not stored. Give its extra.* keys again.")
    sim = carried["sim"] | given.get("sim", {})
    return validate(AuditConfig, {**carried, "procedure": old["procedure"], **given, "seats": seats, "sim": sim})


def judged_like_source(config: AuditConfig, source: str) -> tuple[AuditConfig, dict[str, str] | None]:
    """For an audit that brings its own speeches: the keys and the templates of the source's judge."""
    keys = like_source(config, source).model_dump(exclude_unset=True, exclude={"procedure", "max_issues", "best_of"})
    with reading(studies_in(source)[0]) as reader:
        templates = None if config.prompts else reader.part("meta", "study")["prompts"]
    return validate(AuditConfig, keys), templates
