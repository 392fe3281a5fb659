"""One game in progress, as its outside agent meets it. A subclass says what that agent sees and does."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from gymnasium import spaces

from mootcourt.agents.models.base import Endpoint
from mootcourt.agents.players.base import Move, Observation, Unusable
from mootcourt.envs.checks import listed_moves
from mootcourt.envs.declaration import metadata_of
from mootcourt.envs.spaces import FreeText
from mootcourt.experiments.gym.host import Playing
from mootcourt.experiments.gym.stretch import BY_AGENT, PAUSED, Stretch
from mootcourt.experiments.gym.table import Table
from mootcourt.experiments.learning.briefs import Match
from mootcourt.records import Completion, Episode, Prompt, Request, Step


def masked(size: int, actions: int, bound: int = 1) -> spaces.Dict:
    return spaces.Dict(observation=spaces.Box(-bound, bound, (size,)), action_mask=spaces.MultiBinary(actions))


class _Asked(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Sitting:
    """It keeps an env of its own in step with the stored game, to read the agent's views from."""

    def __init__(self, table: Table, match: Match) -> None:
        self.table, self.match = table, match
        self.stretch = Stretch(table.spec(match), table.turns)
        self.env, self.players = self.stretch.spec.stage(self._call)
        self.episode = Episode("", {}, "complete", reason=PAUSED)
        self.tries: tuple[Any, ...] = ()
        """The actions at this turn that made no move."""

    async def _call(self, endpoint: Endpoint, request: Request) -> Completion:
        raise NotImplementedError

    def observation_space(self) -> spaces.Space:
        raise NotImplementedError

    def action_space(self) -> spaces.Space:
        raise NotImplementedError

    def observe(self, agent: str) -> Any:
        raise NotImplementedError

    def acting(self, action: Any) -> Playing[None]:
        """The action is in the action space."""
        raise NotImplementedError

    def about_the_turn(self) -> dict[str, Any]:
        return {}

    @property
    def is_over(self) -> bool:
        return self.episode.reason != PAUSED

    @property
    def seat(self) -> str:
        return str(self.env.agent_selection)

    @property
    def agent(self) -> str | None:
        """The one whose turn it is."""
        return None if self.is_over else self.table.turns.agents.get(self.seat)

    def playing(self, stretch: Stretch) -> Playing[None]:
        episode, _ = yield stretch
        for step in episode.steps[len(self.episode.steps) :]:
            self._pass_those_who_are_out()
            self.env.step(step.action)
        self.stretch, self.episode, self.tries = stretch, episode, ()
        if not self.is_over:
            self._pass_those_who_are_out()

    def _pass_those_who_are_out(self) -> None:
        while self.env.agents and any(self.env.last(observe=False)[2:4]):
            self.env.step(None)

    def _moving(self, move: Move) -> Playing[None]:
        step = Step(self.seat, "", move.action, {**move.notes, BY_AGENT: True})
        yield from self.playing(self.stretch.after(self.episode, step))

    def _giving_up(self, reply: str) -> Playing[None]:
        yield from self.playing(self.stretch.after(self.episode, refused=reply))

    def result(self, agent: str) -> tuple[float, bool, bool]:
        """Its reward, and whether the game is terminated or truncated."""
        if not self.is_over:
            return 0.0, False, False
        reward = self.table.reward(agent, self.episode, self.match.case)
        return reward or 0.0, reward is not None, reward is None

    def ending(self, agent: str) -> dict[str, Any]:
        episode = self.episode
        info: dict[str, Any] = {"trial_id": self.stretch.trial.id, "status": episode.status}
        if episode.status == "complete":  # a vector env would turn None into a value
            info["outcome"] = {name: value for name, value in episode.outcome.items() if value is not None}
        if episode.status != "complete":
            info |= {"reason": episode.reason, "error": episode.error or ""}
        elif self.result(agent)[2]:
            info |= {"reason": "undefined", "error": f"This game's end has no value of {self.table.measure}."}
        return info


class InText(Sitting):
    """The agent is asked what a model in its seat would be asked, and its reply is read as that model's would be."""

    prompt: Prompt | None = None
    problem = ""
    _replies: Iterator[str]

    def observation_space(self) -> spaces.Space:
        return FreeText()

    action_space = observation_space

    async def _call(self, endpoint: Endpoint, request: Request) -> Completion:
        if (reply := next(self._replies, None)) is None:
            raise _Asked(request.prompt)
        return Completion(reply)

    def _read(self, replies: tuple[str, ...]) -> Move | Prompt | None:
        """What the seat's player makes of these replies: a move, its next question, or nothing, if it gives up."""
        self._replies = iter(replies)
        asking = self.players[self.seat].act(Observation(len(self.episode.steps), self.env.observe(self.seat)))
        try:
            with suppress(Unusable):
                return self.table.host.court.session.wait(asking)
        except _Asked as asked:
            return asked.prompt
        return None

    def playing(self, stretch: Stretch) -> Playing[None]:
        yield from super().playing(stretch)
        self.prompt, self.problem = None, ""
        if not self.is_over:
            yield from self._trying(())

    def acting(self, action: str) -> Playing[None]:
        yield from self._trying((*self.tries, action))

    def _trying(self, replies: tuple[str, ...]) -> Playing[None]:
        read = self._read(replies)
        if isinstance(read, Move):
            yield from self._moving(read)
        elif read is None:
            yield from self._giving_up(replies[-1])
        else:
            if self.prompt:
                new = [line for line in read.private.splitlines() if line not in self.prompt.private]
                self.problem = " ".join(new) or self.problem or "That reply made no move."
            self.prompt, self.tries = read, replies

    def observe(self, agent: str) -> str:
        return f"{self.prompt.system}\n\n{self.prompt.user}" if self.prompt and agent == self.agent else ""

    def about_the_turn(self) -> dict[str, Any]:
        assert self.prompt
        messages = [{"role": "system", "content": self.prompt.system}, {"role": "user", "content": self.prompt.user}]
        info = {"messages": messages, "moves": listed_moves(self.env.observe(self.seat))}
        return info | ({"problem": self.problem} if self.tries else {})


class InMoves(Sitting):
    """The game turns a view into numbers, and names the move that each action stands for."""

    def _numbers(self, agent: str) -> tuple[np.ndarray, tuple[str, ...], tuple[str, ...]]:
        seat = self.seat if agent == self.agent else self.table.seat_of(agent)
        view = self.env.observe(seat)
        features, moves = metadata_of(self.env)["numbers"](view)
        return features, moves, listed_moves(view)

    def observation_space(self) -> spaces.Space:
        features, moves, _ = self._numbers(self.table.agents[0])
        return masked(len(features), len(moves))

    def action_space(self) -> spaces.Space:
        return spaces.Discrete(len(self._numbers(self.table.agents[0])[1]))

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        features, moves, legal = self._numbers(agent)
        allowed = set(legal or moves[:1])  # libraries cannot sample from an empty mask
        return {"observation": features, "action_mask": np.array([move in allowed for move in moves], np.int8)}

    def acting(self, action: int) -> Playing[None]:
        _, moves, legal = self._numbers(self.table.turns.agents[self.seat])
        if moves[action] in legal:
            yield from self._moving(Move(moves[action], {"binding": True}))
        elif len(self.tries) + 1 < self.stretch.setup.asks:
            self.tries += (action,)
        else:
            yield from self._giving_up(moves[action])

    def about_the_turn(self) -> dict[str, Any]:
        return {"problem": f"The action {self.tries[-1]} is not legal now. See action_mask."} if self.tries else {}


class InTraits(Sitting):
    """The seat's model speaks, with the trait that the agent chooses for each speech."""

    def observation_space(self) -> spaces.Space:
        return masked(len(self.observe("")["observation"]), len(self.table.choices), bound=2)

    def action_space(self) -> spaces.Space:
        return spaces.Discrete(len(self.table.choices))

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        chosen, choices = self.stretch.chosen, self.table.choices
        known = self.table.briefing.observe(self.match)
        used, last = [team in chosen for team in choices], [(team,) == chosen[-1:] for team in choices]
        features = np.concatenate([known["case"], known["opponent"], used, last, [1 / (1 + len(chosen))]])
        return {"observation": features.astype(np.float32), "action_mask": np.ones(len(choices), np.int8)}

    def acting(self, action: int) -> Playing[None]:
        chosen = (*self.stretch.chosen, self.table.choices[action])
        yield from self.playing(self.stretch.after(self.episode, chosen=chosen))

    def about_the_turn(self) -> dict[str, Any]:
        return {"label": str(self.env.infos[self.seat].get("label", self.seat))}


SITTINGS: dict[str, type[Sitting]] = {"text": InText, "moves": InMoves, "traits": InTraits}
