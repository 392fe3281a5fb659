"""`mootcourt train`: waves of trials on the training cases, then a paired test on held-out ones."""

from mootcourt.errors import InputError
from mootcourt.experiments.commands.train.advocate_job import AdvocateJob
from mootcourt.experiments.commands.train.base import TrainJob
from mootcourt.experiments.commands.train.folds import FoldedJob
from mootcourt.experiments.commands.train.policy_job import PolicyJob
from mootcourt.experiments.config.schema import TrainConfig
from mootcourt.experiments.jobs.base import Job
from mootcourt.experiments.targets import target_for
from mootcourt.experiments.targets.base import Target
from mootcourt.experiments.targets.policy import PolicyTarget
from mootcourt.experiments.targets.weights import AdvocateWeights


def train_job(config: TrainConfig) -> Job:
    if not (config.trials or config.source):
        raise InputError("trials=0 leaves nothing to learn from. Raise it, or give source=RUN.")
    if not config.rival.model:
        config.refuse(["rival"], "a training with no rival.model")
    target = target_for(config)
    folds = [target_for(config.of_fold(fold + 1)) for fold in range(config.folds or 0)]
    job = FoldedJob([*folds, target], _job_of) if folds else _job_of(target)
    job.fix_test(target)
    return job


def _job_of(target: Target) -> TrainJob:
    if isinstance(target, AdvocateWeights):
        return AdvocateJob(target)
    assert isinstance(target, PolicyTarget)
    return PolicyJob(target)
