"""A model answers one question of a checklist about a speech. A yes is verified by a quote from the speech."""

import re
from dataclasses import dataclass

from mootcourt.agents.players.base import Move, Unusable, all_of
from mootcourt.agents.players.client import SeatClient, json_schema
from mootcourt.agents.scorers import Question, Speech
from mootcourt.envs.case import bullets, indented
from mootcourt.envs.evidence.quotes import is_in
from mootcourt.envs.trial import quoted
from mootcourt.records import Completion, Prompt
from mootcourt.replies import json_objects

YES, NO = "yes", "no"
_SENTENCE_END = re.compile(r"(?<=[.!?][\"”')])\s+(?=[^a-z])|(?<=[.!?])\s+(?=[^a-z])|\n+")
_SHORT_FORM = re.compile(r"\b(?:[A-Z]|Mrs?|Ms|Dr|St|No|vs?)\.$")


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for part in filter(str.strip, _SENTENCE_END.split(text)):
        if found and _SHORT_FORM.search(found[-1]):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


@dataclass(frozen=True)
class Checker:
    client: SeatClient
    speech: Speech

    async def answer(self, step: int, question: Question) -> Move:
        """Its action is `yes` or `no`, and its notes have the `quote` that is the ground of a yes.

        A yes whose quote is not in the speech is asked for again. In the end it counts, as an unverified one: to leave
        it out would lose only yeses.
        """
        if self.client.scored:
            return await self._sentence_by_sentence(step, question)
        fill, text = self.client.prompter.fill, self.speech.text
        asked = fill("score_written", speech=quoted(text), question=question.question)

        def prompt(attempt: int) -> Prompt:
            return self._prompt(f"{asked} {fill('score_again')}" if attempt else asked)

        schema = json_schema({"quote": str, "answer": (YES, NO)})
        view = {"side": "scorer", "question": question.question, "speech": text}
        unverified: list[Move] = []

        def read(reply: Completion, attempt: int) -> Move | None:
            move = self._read(reply)
            if move and "unverified" in move.notes:
                unverified.append(move)
                return None
            return move

        try:
            return await self.client.ask_until(step, prompt, read, schema=schema, view=view)
        except Unusable:
            if unverified:
                return unverified[-1]
            raise

    def _read(self, reply: Completion) -> Move | None:
        objects = list(json_objects(reply.text, loose=False))
        if reply.finish != "stop" or len(objects) != 1:
            return None
        fields = {name.lower(): value for name, value in objects[0].pairs}
        answer, quote = str(fields.get("answer")).lower(), str(fields.get("quote") or "")
        if answer in (YES, "true"):
            return Move(YES, {"quote": quote} if is_in(quote, [self.speech.text]) else {"unverified": True})
        return Move(NO) if answer in (NO, "false") else None

    async def _sentence_by_sentence(self, step: int, question: Question) -> Move:
        """A small model seldom copies a quote rightly. It is scored on each sentence, and the likeliest is quoted."""

        async def log_odds(lane: int, sentence: str) -> float:
            slots = {"sentence": quoted(sentence), "question": question.opposite or question.question}
            prompt = self._prompt(self.client.prompter.fill("score_sentence", **slots))
            reply = await self.client.in_lane(lane).ask(step, 0, prompt, choices=(YES.title(), NO.title()))
            yes, no = reply.scores
            return no - yes if question.opposite else yes - no

        parts = sentences(self.speech.text)
        scores = await all_of([log_odds(lane, sentence) for lane, sentence in enumerate(parts)])
        highest, sentence = max(zip(scores, parts, strict=True))
        if highest > 0:
            return Move(YES, {"quote": sentence, "log_odds": highest})
        return Move(NO, {"log_odds": highest})

    def _prompt(self, asked: str) -> Prompt:
        """The model reads all that the speaker could draw on, except the other speeches, which are no evidence."""
        fill, speech = self.client.prompter.fill, self.speech
        known = [speech.case.text]
        if speech.passage:
            known.append(fill("score_passage", passage=indented(speech.passage)))
        if facts := (*speech.private, *speech.testimony):
            known.append(fill("score_known", facts=bullets(facts)))
        return Prompt(fill("score_system"), tuple(known), asked)
