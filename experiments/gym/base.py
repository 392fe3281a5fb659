"""A Gymnasium env whose games a host plays, and the vector form that plays many copies of it at once."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.vector.utils import concatenate, create_empty_array

from mootcourt.errors import InputError, require
from mootcourt.experiments.gym.host import Host, Playing

Options = Mapping[str, Any] | None
Reset = tuple[Any, dict[str, Any]]
Stepped = tuple[Any, float, bool, bool, dict[str, Any]]
OVER = "The game is over, or has not begun. Call reset() to start one."


def checked(space: spaces.Space, action: Any) -> Any:
    """The action as plain text or a plain number, if it is in the space."""
    if isinstance(space, spaces.Discrete):
        is_index = not isinstance(action, bool) and space.contains(action)
        require(is_index, f"The action is {action!r:.80}. Give an index from 0 to {space.n - 1}.")
        return int(action)
    text = action if isinstance(action, str) else getattr(action, "data", None)  # TorchRL wraps its text
    if not isinstance(text, str):
        raise InputError(f"The action is {action!r:.80}. Give text.")
    return str(text)


class HostedEnv(gymnasium.Env[Any, Any]):
    """All that changes is in attributes that `resetting` assigns, so a shallow copy is a new env."""

    host: Host
    is_playing = False

    def resetting(self, options: Options) -> Playing[Reset]:
        raise NotImplementedError

    def stepping(self, action: Any) -> Playing[Stepped]:
        raise NotImplementedError

    def seeded(self, seed: int | None, options: Options) -> Playing[Reset]:
        super().reset(seed=seed)
        self.is_playing = False
        first = yield from self.resetting(options)
        self.is_playing = True
        return first

    def stepped(self, action: Any) -> Playing[Stepped]:
        result = yield from self.stepping(action)
        self.is_playing = not any(result[2:4])
        return result

    def reset(self, *, seed: int | None = None, options: Options = None) -> Reset:
        return self.host.run([self.seeded(seed, options)])[0]

    def step(self, action: Any) -> Stepped:
        if not self.is_playing:
            raise ResetNeeded(OVER)
        return self.host.run([self.stepped(checked(self.action_space, action))])[0]

    def close(self) -> None:
        self.host.court.close()


class Copies(SyncVectorEnv):
    """With autoreset disabled, a copy that has ended ignores its action and waits for the others."""

    envs: list[HostedEnv]  # type: ignore[assignment]

    def __init__(self, env: HostedEnv, num_envs: int, autoreset_mode: str | AutoresetMode) -> None:
        require(type(num_envs) is int and num_envs > 0, f"num_envs is {num_envs!r}. Give 1 or more.")
        super().__init__([lambda: copy.copy(env)] * num_envs, autoreset_mode=autoreset_mode)
        self._host = env.host
        self._last: list[Stepped] = []

    def reset(self, *, seed: int | Sequence[int | None] | None = None, options: Options = None) -> Reset:
        seeds = (
            seed if isinstance(seed, Sequence) else [seed if seed is None else seed + n for n in range(self.num_envs)]
        )
        mask = (options or {}).get("reset_mask", [True] * self.num_envs)
        require(len(seeds) == len(mask) == self.num_envs, f"Give seed and reset_mask {self.num_envs} entries each.")
        if not (self._last or all(mask)):
            raise ResetNeeded(OVER)
        copies = [
            self._resetting(n, seeds[n], options) if mask[n] else self._waiting(self._last[n])
            for n in range(self.num_envs)
        ]
        observations, *_, infos = self._together(copies)
        return observations, infos

    def step(self, actions: Any) -> Any:
        waits = self.autoreset_mode == AutoresetMode.DISABLED
        if not self._last or (waits and not any(env.is_playing for env in self.envs)):
            raise ResetNeeded(OVER)
        is_listed = hasattr(actions, "__len__") and not isinstance(actions, str)
        require(is_listed and len(actions) == self.num_envs, f"Give a list of {self.num_envs} actions.")
        copies = []  # none of them starts until every action has been checked
        for number, (env, action) in enumerate(zip(self.envs, actions, strict=True)):
            if env.is_playing:
                copies.append(self._stepping(env, checked(env.action_space, action)))
            else:
                copies.append(self._waiting(self._last[number]) if waits else self._resetting(number, None, None))
        return self._together(copies)

    def _resetting(self, number: int, seed: int | None, options: Options) -> Playing[Stepped]:
        observation, info = yield from self.envs[number].seeded(seed, options)
        return observation, 0.0, False, False, info

    def _waiting(self, last: Stepped) -> Playing[Stepped]:
        yield from ()
        observation, _, terminated, truncated, _ = last
        return observation, 0.0, terminated, truncated, {}

    def _stepping(self, env: HostedEnv, action: Any) -> Playing[Stepped]:
        observation, reward, terminated, truncated, info = yield from env.stepped(action)
        if self.autoreset_mode == AutoresetMode.SAME_STEP and not env.is_playing:
            final = {"final_obs": observation, "final_info": info}
            observation, info = yield from env.seeded(None, None)
            info |= final
        return observation, reward, terminated, truncated, info

    def _together(self, copies: Sequence[Playing[Stepped]]) -> tuple[Any, ...]:
        self._last = []  # after an error, some copies may have moved on unseen
        self._last = self._host.run(copies)
        observations, rewards, terminated, truncated, each = zip(*self._last, strict=True)
        infos: dict[str, Any] = {}
        for number, info in enumerate(each):
            infos = self._add_info(infos, info, number)
        space = self.single_observation_space
        empty: Any = create_empty_array(space, self.num_envs)
        batch = concatenate(space, observations, empty)
        return batch, np.array(rewards, np.float64), np.array(terminated), np.array(truncated), infos


def copies_of(kind: type[HostedEnv]) -> Any:
    """An env's entry point for `make_vec`."""

    def make(num_envs: int, autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP, **keys: Any) -> Copies:
        return Copies(kind(**keys), num_envs, autoreset_mode)

    return make
