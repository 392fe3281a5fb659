"""The columns that a training's folder gives its trials: what each earned, and what it would cost by itself."""

from dataclasses import replace
from typing import Any

from mootcourt.measures import COURT, GameType
from mootcourt.records import Episode, total_cost
from mootcourt.rewards import Reward
from mootcourt.store import Reader

ALL_BUT_SURE = 0.9


class Training:
    def __init__(self, reader: Reader, game: GameType = COURT) -> None:
        self._game = game
        self._reader, study = reader, reader.part("meta", "study")
        self._reward = Reward(study["side"], study["reward"], study["cost_weight"], study.get("usd_weight", 0))
        self._invented = reader.parts("invented")
        self._of_run = {"target": study.get("target", "traits"), "rewarded_by": study["reward"]}
        self._of_run |= {"cost_weight": self._reward.cost_weight, "usd_weight": self._reward.usd_weight}
        if (library := reader.part("meta", "tactics")) is not None:
            self._of_run["library"] = tuple(each["text"] for each in library if each["status"] == "kept")
            self._of_run["tactics_tried"] = len(library)

    def of_trial(self, episode: Episode) -> dict[str, Any]:
        """Speeches that are judged again are charged what they cost when they were given."""
        argued = episode.spec.get("transcript", episode.id)
        tokens, usd, lost = self._spent(argued)
        columns = self._of_run | {"tokens_alone": tokens, "cost_alone": usd, "invents": self._invented.get(episode.id)}
        if episode.status == "complete":
            earned = self._earned(episode, episode.spec.get("orchestrated", self._reward.side))
            columns["net_reward"] = None if earned is None else earned - lost
        if preview := episode.spec.get("preview_id"):
            columns |= dict(zip(("preview_tokens", "preview_cost", "preview_loss"), self._spent(preview), strict=True))
            columns["outlook"] = self._outlook(next(self._reader.episodes(preview, steps=False)))
        return columns

    def _earned(self, episode: Episode, side: str) -> float | None:
        if self._game != COURT:
            return self._game.value(episode, side, self._reward.kind)
        return replace(self._reward, side=side).earned(episode)

    def _spent(self, trial: str) -> tuple[float, float | None, float]:
        """Its tokens, its dollars if every price is known, and the reward that they lose."""
        calls = self._reader.usage_alone(trial)
        cost = total_cost(calls)
        is_priced = all(call.usd is not None for call in calls)
        return cost.tokens, cost.usd if is_priced else None, self._reward.charge(cost)

    def _outlook(self, preview: Episode) -> str:
        if preview.status != "complete":
            return "unknown"
        belief = self._reward.belief(preview)
        if belief > ALL_BUT_SURE:
            return "all but won"
        return "all but lost" if belief < 1 - ALL_BUT_SURE else "open"
