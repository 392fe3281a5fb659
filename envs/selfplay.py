"""`mootcourt/selfplay-v0`: a proposer writes a task from a source, and solvers attempt it without the source.

Actions
    Text. The proposer's is a task with its answer, as JSON or as lines such as `Question:` and `Answer:`. The
    verifier's and each solver's is an answer. The verifier may say "unanswerable".
Observations
    A dict of `kind`, `source` (proposer and verifier), `brief` (proposer) and `task`. No seat sees the proposer's
    answer or another seat's.
Rewards
    At the end. A solver earns its grade, from 0 to 1. The proposer earns `reward` of the share of right attempts, or
    -0.1 for a task that the rules or the verifier reject.
End
    After the last attempt, or a rejection. A verifier's reply that holds no answer truncates the game, with no reward.
Arguments
    See `env`. The env remembers the tasks that it accepted, and rejects them from then on.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial

from mootcourt.envs.aec import GameEnv, ResetOptions
from mootcourt.envs.docket import load_cases
from mootcourt.envs.proposal import REWARDS, Proposal, Rules, Signature, Source, TaskView, opened, seats, signature
from mootcourt.envs.spaces import space_of
from mootcourt.envs.tasks import KINDS
from mootcourt.errors import require
from mootcourt.text import seed_of

MAX_ATTEMPTS = 256
REMEMBERED = 1000
observations = partial(space_of, TaskView)


def env(
    sources: Sequence[str] | None = None,
    kind: str = "question",
    attempts: int = 8,
    reward: str = "variance",
    verify: bool = True,
    majority: bool = False,
    render_mode: str | None = None,
) -> GameEnv:
    """Make the game. The seed picks one of `sources`, which by default are the built-in cases.

    `kind` is `question`, `tool_call`, `case` or `arithmetic`. `reward` is `variance`, `band`, `half` or `teachable`.
    With `majority`, attempts are graded against their own commonest answer, and not the proposer's.
    """
    texts = [case.text for case in load_cases()] if sources is None else sources
    require(texts and not isinstance(texts, str), "sources must be a list of one or more texts.")
    require(kind in KINDS, f"kind is {kind!r}. Use one of {', '.join(KINDS)}.")
    require(reward in REWARDS, f"reward is {reward!r}. Use one of {', '.join(REWARDS)}.")
    require(0 < attempts <= MAX_ATTEMPTS, f"attempts must be from 1 to {MAX_ATTEMPTS}.")
    opener = Opener(texts, Rules(kind, attempts, reward, verify, majority))
    opener.env = GameEnv(seats(attempts), opener, observations, render_mode)
    return opener.env


class Opener:
    """Opens each game, and remembers the task of the last. It is no closure, so that an env can be pickled."""

    env: GameEnv

    def __init__(self, texts: Sequence[str], rules: Rules) -> None:
        self._texts, self._rules = texts, rules
        self._seen = deque[Signature](maxlen=REMEMBERED)

    def __call__(self, seed: int, options: ResetOptions) -> Proposal:
        last = getattr(self.env, "game", None)
        if isinstance(last, Proposal) and last.task and not last.problem:
            self._seen.append(signature(last.task))
        text = self._texts[seed_of("source", seed) % len(self._texts)]
        return opened(self._rules, Source(text, document=True), seed, tuple(self._seen))
