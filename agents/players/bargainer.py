"""A model in `mootcourt/bargain-v0`. Its move is scored or written as JSON, and is never read from its talk."""

import json
from functools import partial
from itertools import product

from mootcourt.agents.players.asking import Chosen, ModelPlayer, fields_in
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


def _sensible_offers(view: BargainView) -> list[dict[str, int]]:
    """The offers worth as much to the party as no deal, and as the offer that it rejects. Failing those, its best.

    A scored model names an offer term by term, and never sees the sum. Left free, it bids above its own limit.
    """
    worths = dict(zip(view["moves"], view["worths"], strict=True))
    deals = product(view["amounts"], repeat=len(view["terms"]))
    offers = [dict(zip(view["terms"], deal, strict=True)) for deal in deals]
    best = max(worths[offer_text(offer)] for offer in offers)
    least = min(max(view["no_deal"], view["points"]), best)
    return [offer for offer in offers if worths[offer_text(offer)] >= least]


class Bargainer(ModelPlayer):
    async def act(self, observation: Observation) -> Move:
        step, view = observation.step, observation.view
        if view["phase"] == "talk":
            reasons = self._fill("reasons", view) if view["reasons"] else ""
            prompt = self._prompt(view, [reasons, self._fill(f"{view['preset']}_talk", view)])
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

    def _worth(self, view: BargainView) -> str:
        """What the open offer is worth. A small model that is left to add it up accepts almost at random."""
        benchmark = "even" if view["turns_left"] and view["even"] > view["no_deal"] else "no_deal"
        gap = view["points"] - (view["even"] if benchmark == "even" else view["no_deal"])
        comparison = self._fill("above" if gap > 0 else "below" if gap < 0 else "level", view, gap=abs(gap))
        return self._fill(f"{view['preset']}_worth", view, comparison=comparison, benchmark=self._fill(benchmark, view))

    async def _scored(self, step: int, view: BargainView) -> Move:
        """Each choice continues the last one's cue, so the model reads only a few new tokens for it."""
        fill, is_answer = partial(self._fill, view=view), ACCEPT in view["moves"]
        warning = "" if view["turns_left"] else fill("last_turn")
        prompt = self._prompt(view, [warning, fill("decide" if is_answer else "propose")])
        said: list[str] = []
        made: list[Chosen] = []

        async def choice(call: int, *options: str) -> int:
            """`call` also seeds the draw, so the same choice has the same random number with any traits."""
            made.append(await self.choose(step, call, prompt, " ".join(said), options))
            said.append(options[made[-1].place])
            return made[-1].place

        def move(action: str) -> Move:
            return Move(action, self.notes(prompt, *made, binding=True, reasoning=" ".join(said)))

        persona = [self.client.prompter.fill("persona_cue", name=trait.base) for trait in self.traits]
        if is_answer:
            said += [fill("worth_cue", worth=self._worth(view)), *persona, fill("decide_cue")]
            if await choice(0, fill("agree"), fill("refuse")) == 0:
                return move(ACCEPT)
            if not view["turns_left"]:
                return move(WALK_AWAY)
            said.append(fill("leave_cue"))
            if await choice(1, fill("stay"), fill("leave")) == 1:
                return move(WALK_AWAY)
            said.append(fill("stay_cue"))
        else:
            said += [*persona, fill("propose_cue")]
        templates, offers = self.client.prompter.templates, _sensible_offers(view)
        for call, term in enumerate(view["priorities"], 2):
            amounts = sorted({offer[term] for offer in offers})
            words = [templates.get(f"{view['preset']}_{amount}", str(amount)) for amount in amounts]
            said.append(fill(f"{view['role']}_cue", term=term))
            amount = amounts[await choice(call, *words)]
            said[-1] += "."
            offers = [offer for offer in offers if offer[term] == amount]
        return move(offer_text(offers[0]))

    async def _written(self, step: int, view: BargainView) -> Move:
        kinds = [move for move in (ACCEPT, WALK_AWAY) if move in view["moves"]]
        terms = view["terms"] if view["turns_left"] else ()
        kinds += [OFFER] if terms else []
        form = json.dumps({"move": " or ".join(kinds), **dict.fromkeys(terms, "N")})
        asked = [self._fill("write", view, form=form), self._fill(f"{view['preset']}_terms", view) if terms else ""]
        schema = json_schema({"move": tuple(kinds), **dict.fromkeys(terms, tuple(map(str, view["amounts"])))})
        worth = self._fill("offered", view, worth=self._worth(view)) if ACCEPT in kinds else ""
        prompt = self._prompt(view, ["" if terms else self._fill("last_turn", view), worth, *asked])
        data = {**view, "side": "bargainer"}
        return await self.write(step, prompt, data, partial(_action_in, view), schema, binding=True)
