"""A model in `mootcourt/bargain-v0`. Its move is scored or written as JSON, and is never read from its talk."""

import json
from functools import partial

from mootcourt.agents.players.asking import ModelPlayer, fields_in
from mootcourt.agents.players.base import Move, Observation
from mootcourt.agents.players.client import json_schema
from mootcourt.envs.bargain import ACCEPT, OFFER, WALK_AWAY, BargainView, offer_text
from mootcourt.records import Prompt


def _action_in(view: BargainView, reply: str) -> str:
    """The move that a reply's JSON names. Any other reply must be the move itself, as a person may type it."""
    if (fields := fields_in(reply)) is None:
        return reply
    move = str(fields.get("move")).strip().lower()
    return offer_text({term: fields.get(term) for term in view["terms"]}) if move == OFFER else move


class Bargainer(ModelPlayer):
    async def act(self, observation: Observation) -> Move:
        step, view = observation.step, observation.view
        if view["phase"] == "talk":
            reasons = self._fill("reasons", view) if view["reasons"] else ""
            prompt = self._prompt(view, [reasons, self._fill("talk", view)])
            cue = self._fill("talk_cue", view) if self.client.scored else ""
            return await self.talk(step, prompt, {**view, "side": "bargainer"}, cue)
        return await (self._scored(step, view) if self.client.scored else self._written(step, view))

    def _fill(self, key: str, view: BargainView, **more: object) -> str:
        prompter, amounts = self.client.prompter, view["amounts"]
        slots = {"low": amounts[0], "high": amounts[-1], "amounts": ", ".join(map(str, amounts))}
        return prompter.fill(key, **{**view, **slots, **more}, words=prompter.words)

    def _prompt(self, view: BargainView, asked: list[str]) -> Prompt:
        shared = [self._fill(f"{view['preset']}_rules", view), *view["record"]]
        private = [self._fill(f"{view['role']}_values", view), *asked]
        return self.prompt(self._fill("system", view), shared, private, self.persona())

    def _arithmetic(self, view: BargainView) -> list[str]:
        """What the open offer is worth. A small model that is left to add it up accepts almost at random."""
        if ACCEPT not in view["moves"]:
            return []
        gap = view["points"] - view["even"]
        place = "above" if gap > 0 else "below" if gap < 0 else "level"
        worth = self._fill(f"{view['preset']}_{place}", view, gap=abs(gap))
        return [worth] if view["turns_left"] else [worth, self._fill("last_turn", view)]

    async def _scored(self, step: int, view: BargainView) -> Move:
        """Each choice continues the last one's cue, so the model reads only a few new tokens for it."""
        is_answer = ACCEPT in view["moves"]
        prompt = self._prompt(view, [*self._arithmetic(view), self._fill("decide" if is_answer else "propose", view)])
        notes, cue = self.notes(prompt, binding=True), ""
        if is_answer:
            agree, refuse, stay, leave = (self._fill(key, view) for key in ("agree", "refuse", "stay", "leave"))
            if await self.choose(step, 0, prompt, "", [agree, refuse]) == 0:
                return Move(ACCEPT, notes)
            cue = self._fill("leave_cue", view, refuse=refuse)
            if not view["turns_left"] or await self.choose(step, 1, prompt, cue, [stay, leave]) == 1:
                return Move(WALK_AWAY, notes)
            cue += f" {stay}. "
        cue += self._fill(f"{view['preset']}_cue", view)
        amounts, terms = [str(amount) for amount in view["amounts"]], {}
        for call, term in enumerate(view["terms"], 2):
            cue += f" {term}:"
            terms[term] = amounts[await self.choose(step, call, prompt, cue, amounts)]
            cue += f" {terms[term]},"
        return Move(offer_text(terms), notes)

    async def _written(self, step: int, view: BargainView) -> Move:
        kinds = [move for move in (ACCEPT, WALK_AWAY) if move in view["moves"]]
        terms = view["terms"] if view["turns_left"] else ()
        kinds += [OFFER] if terms else []
        form = json.dumps({"move": " or ".join(kinds), **dict.fromkeys(terms, "N")})
        asked = [self._fill("write", view, form=form), self._fill(f"{view['preset']}_terms", view) if terms else ""]
        schema = json_schema({"move": tuple(kinds), **dict.fromkeys(terms, tuple(map(str, view["amounts"])))})
        prompt = self._prompt(view, [*self._arithmetic(view), *asked])
        data = {**view, "side": "bargainer"}
        return await self.write(step, prompt, data, partial(_action_in, view), schema, binding=True)
