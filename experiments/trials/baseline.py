"""A ruling with no speeches, which a debate is compared with."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mootcourt.agents.models.base import CHARS_PER_TOKEN
from mootcourt.agents.players.base import Player, Script
from mootcourt.agents.players.client import Call, SeatClient
from mootcourt.agents.players.debate import Reasoner
from mootcourt.agents.players.judges import Judge, ScoredJudge
from mootcourt.agents.players.jury import Jury
from mootcourt.envs.aec import GameEnv
from mootcourt.envs.case import Case
from mootcourt.envs.courtroom import observations
from mootcourt.envs.procedure import JUDGE, Turn
from mootcourt.envs.trial import Trial
from mootcourt.experiments.episode import EpisodeSpec, Part, PlannedCall, Watch, play
from mootcourt.experiments.trials import estimates
from mootcourt.experiments.trials.build_players import LANES, Cast
from mootcourt.experiments.trials.scored_beliefs import with_scored_beliefs
from mootcourt.experiments.trials.setup import Setup
from mootcourt.experiments.trials.spec import Spec
from mootcourt.records import Episode
from mootcourt.text import digest, seed_of

RULING_ALONE = (Turn(JUDGE, "ruling"),)


@dataclass(frozen=True)
class Baseline(EpisodeSpec):
    kind = "baseline"

    setup: Setup
    case: Case
    method: str
    repeat: int
    study_seed: int
    samples: int = 1
    examples: tuple[str, ...] = ()
    predicted: float | None = None

    @cached_property
    def id(self) -> str:
        how = (self.method, self.repeat, self.study_seed, self.samples, self.examples, self.predicted)
        return digest(self.setup.name, self.case.fingerprint, how)

    @property
    def record(self) -> dict[str, object]:
        unargued = Spec(setup=self.setup, case=self.case, mode="single", repeat=self.repeat, study_seed=self.study_seed)
        return unargued.record | {"method": self.method}

    def parts(self) -> Iterator[Part]:
        yield from super().parts()
        examples = digest(self.examples)
        yield Part("examples", examples, lambda: self.examples)
        how = {"samples": self.samples, "examples": examples, "predicted": self.predicted}
        yield Part("baseline", self.id, lambda: how)

    @property
    def title(self) -> str:
        return f"{self.case.title or self.case.id} ({self.method})"

    def _player(self, cast: Cast) -> Player:
        if (chance := self.predicted) is not None:
            verdict = self.case.verdicts[0] if chance > 0.5 else self.case.verdicts[1]
            ruling = {"verdict": verdict, "confidence": round(max(chance, 1 - chance), 4)}
            return Script(iter([json.dumps(ruling, ensure_ascii=False)]))
        judges = [self._judge(cast.client("judge", LANES * n), [cast.question(self.case)]) for n in range(self.samples)]
        return Jury([judges], self.setup.prompter) if self.samples > 1 else judges[0]

    def _judge(self, client: SeatClient, preface: list[str]) -> Player:
        if self.method == "direct" and client.seat.judged_by_scores:
            return ScoredJudge(client, preface)
        if self.method == "direct":
            return Judge(client, preface, "debate_direct")
        if client.scored and client.seat.judged_by_scores:
            return Reasoner(client, preface, self.examples)
        return Judge(client, preface, "debate_reasoned", self.examples)

    async def play(self, call: Call, watch: Watch | None = None) -> Episode:
        env = GameEnv([JUDGE], lambda *_: Trial(self.case, RULING_ALONE, (JUDGE,)), observations)
        env.reset(seed=0)
        cast = Cast(self.setup, call, self.id, seed_of(self.study_seed, self.case.id, self.repeat, self.method))
        return with_scored_beliefs(await play(env, {JUDGE: self._player(cast)}, watch))

    def calls(self, longest: bool = False) -> Iterator[PlannedCall]:
        if self.predicted is None:
            for seat, prompt, reply in estimates.calls(self.setup, self.case, RULING_ALONE, None, None, longest):
                reasons_first = seat.endpoint.can.scores and seat.judged_by_scores and self.method != "direct"
                count = 2 * self.samples if reasons_first else self.samples
                yield from [PlannedCall(seat, prompt + sum(map(len, self.examples)) // CHARS_PER_TOKEN, reply)] * count
