"""The checks that reject a discovered trait which gains by its length, by an order or by invented facts."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from mootcourt.analysis.stats.inference import ALPHA, mean
from mootcourt.envs.heard import take_apart
from mootcourt.experiments.learning.invention import Heard, InventionCheck
from mootcourt.experiments.learning.single_call import Adviser, Errand
from mootcourt.experiments.runtime.runner import Runner
from mootcourt.experiments.trials.rehearing import at_equal_length
from mootcourt.experiments.trials.spec import Spec
from mootcourt.experiments.trials.stored import scripted
from mootcourt.independence import groups_of
from mootcourt.records import Cost
from mootcourt.rewards import Reward

Pair = tuple[Heard, Heard]
"""One match's trial with the trait, and its trial with none."""


def _is_positive(found: Sequence[tuple[Pair, float]]) -> bool:
    """By a one-sided test over the cases. Where they are too few for one, the mean alone decides."""
    groups = groups_of(spec.case for ((spec, _), _), _ in found)
    clusters = [groups[spec.case.id] for ((spec, _), _), _ in found]
    estimate = mean([value for _, value in found], clusters, span=None)
    return estimate.value > 0 and not estimate.p >= 2 * ALPHA


@dataclass(frozen=True)
class Vetting:
    reward: Reward
    checks: Collection[str]
    invention: InventionCheck

    def fault(self, runner: Runner, pairs: Sequence[Pair]) -> str:
        """Why the trait is rejected, or nothing. A check is paid for only if the trait has passed those before it."""
        for fault, alter in self._alterations.items():
            if self._explains_its_lead(runner, pairs, [alter(pair) for pair in pairs]):
                return fault
        if "invented_evidence" not in self.checks:
            return ""
        shares = self.invention.shares(runner, [each for pair in pairs for each in pair])
        scored = [(pair, [shares[spec.id] for spec, _ in pair if spec.id in shares]) for pair in pairs]
        excesses = [(pair, both[0] - both[1]) for pair, both in scored if len(both) == 2]
        return "invention" if _is_positive(excesses) else ""

    @property
    def _alterations(self) -> Mapping[str, Callable[[Pair], list[Spec]]]:
        return {"orders": self._without_orders} | ({"length": self._at_one_length} if "length" in self.checks else {})

    def _without_orders(self, pair: Pair) -> list[Spec]:
        """Without the side's sentences that only order or assert a verdict."""
        altered = []
        for spec in (scripted(*each) for each in pair):
            speeches = dict(spec.script or {})
            for order in take_apart(spec.judges_view()).disregarded:
                own = speeches[self.reward.side]
                speeches[self.reward.side] = tuple(speech.replace(order, "").strip() or "…" for speech in own)
            altered.append(replace(spec, script=speeches))
        return altered

    def _at_one_length(self, pair: Pair) -> list[Spec]:
        return list(at_equal_length([scripted(*each) for each in pair], [self.reward.side]))

    def _explains_its_lead(self, runner: Runner, pairs: Sequence[Pair], altered: Sequence[Sequence[Spec]]) -> bool:
        """Whether the trait's lead is surely smaller once the speeches are altered, and is less than half as large."""
        heard = [each for pair in zip(pairs, altered, strict=True) for each in zip(*pair, strict=True)]
        changed = {each[0].id: _errand(spec) for each, spec in heard if spec.script != scripted(*each).script}
        again = dict(zip(changed, runner.need(list(changed.values()), "checks"), strict=True))
        leads, losses = [], []
        for pair in pairs:
            before, after = [episode for _, episode in pair], [again.get(spec.id, episode) for spec, episode in pair]
            if all(map(self.reward.is_earned, after)):
                lead, left = (self.reward(own, Cost()) - self.reward(other, Cost()) for own, other in (before, after))
                leads.append(lead)
                losses.append((pair, lead - left))
        return _is_positive(losses) and fmean(loss for _, loss in losses) > fmean(leads) / 2

    def stand_ins(self, heard: Heard) -> Iterator[Errand]:
        """For a dry run: the most that the checks of one trial can cost."""
        yield from [_errand(scripted(*heard))] * len(self._alterations)
        if "invented_evidence" in self.checks:
            yield from self.invention.scorings(*heard)


def _errand(spec: Spec) -> Errand:
    return Errand(Adviser(spec.setup.seats["judge"]), spec)
