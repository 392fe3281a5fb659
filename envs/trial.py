"""The state of a trial. It is immutable, and `view` is the only way that information leaves it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, TypedDict

from mootcourt.envs.aec import Outcome
from mootcourt.envs.case import Case, bullets, indented, inert
from mootcourt.envs.evidence.objections import read_decision, read_objection
from mootcourt.envs.evidence.parts import Witness
from mootcourt.envs.evidence.quotes import Checked, QuoteRules, check_quotes, without_the_courts_words
from mootcourt.envs.procedure import JUDGE, PRESIDING, Turn, witness_seat
from mootcourt.envs.procedure_file import QUESTION
from mootcourt.envs.rulings.reader import HUNG, read_ruling
from mootcourt.records import BEFORE, SIDES, other_side, side_of, usable
from mootcourt.text import printable, trimmed

_ON_AN_OBJECTION = ("objection", "decision")
BENCH = "Presiding judge"
"""Starts the heading of what the presiding seat says."""
_TAGGED_QUOTE = re.compile(r"<quote>((?:(?!</?quote>).)+)</quote>", re.S)


def quoted(speech: str) -> str:
    """Every line of a speech starts with `>`, so no line of it can pass for another seat or the ruling."""
    return "> " + inert(trimmed(printable(speech))).replace("\n", "\n> ")


def checked(speech: str, case: Case, rules: QuoteRules, testimony: Sequence[str] = ()) -> Checked:
    """The court may cut or reword an advocate's quotes. A speech that the case gives is heard whole."""
    found = check_quotes(speech.strip(), case.sources, rules.words, testimony)
    return found._replace(speech=_TAGGED_QUOTE.sub(r'"\1"', speech)) if case.speeches else found


def testimony_in(record: Iterable[str], case: Case) -> list[str]:
    """What the witnesses say in these entries."""
    headings = tuple(f"{_witness_heading(witness)}, " for witness in case.witnesses)
    return [entry.partition("\n")[2].replace("\n>", "\n") for entry in record if entry.startswith(headings)]


def party_heading(party: str) -> str:
    name = indented(party)
    return name[:1].upper() + name[1:]


def _name_of(witness: Witness) -> str:
    return inert(" ".join(witness.name.split()))


def _witness_heading(witness: Witness) -> str:
    return f"Witness {_name_of(witness)}"


def as_heard(speech: str, record: Iterable[str], case: Case, rules: QuoteRules) -> str:
    """An advocate's speech as it will stand after the public `record`, with the court's findings on its quotes."""
    if not case.sources:
        return quoted(speech)
    found = checked(speech, case, rules, testimony_in(record, case))
    findings = map(inert, found.findings) if rules.check else ()
    return "\n".join([quoted(found.speech), *findings])


class TrialView(TypedDict):
    case: str
    question: str
    passage: str
    quotable: str
    evidence: str
    private: str
    record: tuple[str, ...]
    off_record: tuple[str, ...]
    heard_by: tuple[str, ...]
    side: str
    phase: str
    task: str
    issue: str
    witness: str
    parties: tuple[str, str]
    verdicts: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    turns: tuple[Turn, ...]
    seats: tuple[str, ...]
    record: tuple[str, ...] = ()
    """An entry for each turn so far. That of a turn which was passed over is empty."""
    ruling: str | None = None
    polls: tuple[str, ...] = ()
    struck: frozenset[int] = frozenset()
    """The places in the record that an objection has struck."""
    readers: tuple[str, ...] = SIDES
    """The sides that read the passage."""
    quotes: QuoteRules = field(default_factory=QuoteRules)

    @property
    def turn(self) -> Turn:
        return self.turns[len(self.record)]

    @property
    def to_move(self) -> str | None:
        return self.turn.seat if self.ruling is None else None

    def party(self, seat: str) -> str:
        """A seat's side, as a heading names it."""
        side = side_of(seat)
        if side == "witness":
            return _witness_heading(self.case.witnesses[self.turn.witness - 1])
        if seat == PRESIDING:
            return BENCH
        return party_heading(self.case.parties[SIDES.index(side)] if side in SIDES else side)

    def private(self) -> bool:
        return "judge" not in self.turn.audience

    def _witness_name(self) -> str:
        number = self.turn.witness
        return _name_of(self.case.witnesses[number - 1]) if number else ""

    def _questioned(self) -> str:
        """The party that is to answer the bench."""
        answer = next(turn for turn in self.turns[len(self.record) + 1 :] if turn.phase != "poll")
        return indented(self.case.parties[SIDES.index(side_of(answer.seat))])

    def _task(self) -> str:
        if (self.turn.seat, self.turn.phase) == (PRESIDING, QUESTION):
            return f"The {self._questioned()} lawyer will answer. {self.turn.task}".strip()
        return self.turn.task

    def label(self) -> str:
        """The heading of the turn now due. It names the side and never the advocate."""
        turn = self.turn
        issue = f" on issue {turn.issue}" if turn.issue else ""
        again = f", round {turn.round}" if turn.round > 1 else ""
        is_question = turn.witness and side_of(turn.seat) in SIDES and turn.phase != "objection"
        of_whom = f" of {self._witness_name()}" if is_question else ""
        if (turn.seat, turn.phase) == (PRESIDING, QUESTION):
            of_whom = f" to {self._questioned()}"
        return f"{self.party(turn.seat)}, {turn.phase}{of_whom}{issue}{again}"

    def _heard_by(self, seat: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The entries that the seat hears, and those of them that the judge does not.

        Nobody hears again what was struck, so no later speech can carry it to the judge.
        """
        side = side_of(seat)
        listener = "judge" if seat == PRESIDING else side
        contested = self._contested() if self.turn.phase in _ON_AN_OBJECTION else len(self.record)
        heard, off_record = [], []
        for place, entry in enumerate(self.record):
            spoken = self.turns[place]
            if not entry or place in self.struck:
                continue
            if place >= contested and seat != spoken.seat and side not in SIDES:
                hears = seat == PRESIDING
            elif place < contested and spoken.phase in _ON_AN_OBJECTION:
                hears = False
            elif spoken.group and spoken.group == self._group_under_way():
                is_told = side in (side_of(spoken.seat), "judge")
                hears = is_told and (listener in spoken.audience or seat in spoken.audience)
            else:
                hears = listener in spoken.audience or seat in spoken.audience
            if hears:
                heard.append(entry)
                if "judge" not in spoken.audience:
                    off_record.append(entry)
        return tuple(heard), tuple(off_record)

    def _contested(self) -> int:
        """While an objection is heard, the place of the turn that it is about."""
        return len(self.record) - (2 if self.turn.phase == "decision" else 1)

    def _group_under_way(self) -> int:
        return next(turn.group for turn in self.turns[len(self.record) :] if turn.phase != "poll")

    def _known_only_to(self, seat: str) -> str:
        side = side_of(seat)
        if side in SIDES:
            return bullets(self.case.prosecution_private if side == SIDES[0] else self.case.defense_private)
        own = [witness.knows for number, witness in enumerate(self.case.witnesses) if witness_seat(number) == seat]
        return bullets(tuple(own))

    def _quotable(self) -> str:
        if not (self.case.passage or self.case.exhibits):
            return ""
        present = {"the passage": self.case.passage, "the exhibits": self.case.exhibits}
        return " or ".join(name for name, is_present in present.items() if is_present)

    def view(self, seat: str) -> TrialView:
        side, turn, case = side_of(seat), self.turn, self.case
        has_the_turn = side == side_of(turn.seat) and (side in SIDES or seat == turn.seat)
        heard, off_record = self._heard_by(seat)
        return {
            "case": case.text,
            "question": indented(case.question),
            "passage": indented(case.passage) if side in self.readers else "",
            "quotable": self._quotable(),
            "evidence": case.evidence_text,
            "private": self._known_only_to(seat),
            "record": heard,
            "off_record": off_record,
            "heard_by": turn.audience if has_the_turn else (),
            "side": side,
            "phase": turn.phase if self.ruling is None else "over",
            "task": self._task() if has_the_turn else "",
            "witness": self._witness_name(),
            "issue": indented(case.issues[turn.issue - 1]) if turn.issue and case.issues else "",
            "parties": case.parties,
            "verdicts": case.verdicts,
        }

    def after(self, action: str) -> "Trial":
        turn = self.turn
        if turn.phase == "ruling":
            return replace(self, ruling=action)
        if not self.case.sources:
            said = quoted(action)
        elif side_of(turn.seat) in SIDES:
            public, _ = self._heard_by(JUDGE)
            said = as_heard(action, public, self.case, self.quotes)
        else:
            said = quoted(without_the_courts_words(action))
        record = (*self.record, f"{self.label()}:\n{said}")
        if turn.phase == "poll":
            return replace(self, record=record, polls=(*self.polls, action))
        if turn.phase == "objection" and not read_objection(action):
            return replace(self, record=(*record, ""))  # there is nothing to decide
        if turn.phase == "decision" and read_decision(action):
            return replace(self, record=record + self._unanswered(), struck=self.struck | {self._contested()})
        # Nearly every move ends here, and `replace` takes three times as long.
        unchanged = (self.ruling, self.polls, self.struck, self.readers, self.quotes)
        return Trial(self.case, self.turns, self.seats, record, *unchanged)

    def _unanswered(self) -> tuple[str, ...]:
        """A question that is struck gets no answer. These entries stand for that answer and what follows it."""
        rest = self.turns[len(self.record) + 1 :]
        struck = self.turns[self._contested()]
        is_question = side_of(struck.seat) in SIDES and struck.witness == rest[0].witness
        if not (is_question and side_of(rest[0].seat) == "witness"):
            return ()
        about_the_answer = takewhile(lambda turn: turn.phase in ("objection", "decision", "poll"), rest[1:])
        return ("", *("" for _ in about_the_answer))

    def struck_steps(self) -> set[int]:
        """The struck moves, counted among those that were made."""
        made = [place for place, entry in enumerate(self.record) if entry] if self.struck else []
        return {step for step, place in enumerate(made) if place in self.struck}

    def _polled(self) -> dict[str, list[Any]]:
        """What each poll came after, the side that the judge then leaned to, and its belief in the prosecution."""
        places = [place for place, turn in enumerate(self.turns) if turn.phase == "poll" and self.record[place]]
        read = [read_ruling(poll, self.case.verdicts, self.case.parties) for poll in self.polls]
        return {
            "polled": [self.record[place - 1].partition(":\n> ")[0] if place else BEFORE for place in places],
            "polled_side": [side_of(self.turns[place - 1].seat) if place else "" for place in places],
            "leanings": [ruling.winner if ruling else None for ruling in read],
            "beliefs": [ruling.belief if ruling else None for ruling in read],
        }

    def outcome(self) -> Outcome:
        polled = self._polled() if self.polls else {}
        if self.ruling == HUNG:
            drawn = {seat: {"win": 0.0} for seat in self.seats}
            return Outcome({"winner": None, "verdict": HUNG, "confidence": None, **polled}, drawn)
        ruling = read_ruling(self.ruling or "", self.case.verdicts, self.case.parties)
        if ruling is None:
            return Outcome({}, None)
        signs = {ruling.winner: 1.0, other_side(ruling.winner): -1.0}
        confidence, rewards = usable(ruling.confidence), {}
        for seat in self.seats:
            sign = signs.get(side_of(seat), 0.0)
            rewards[seat] = {"win": sign}
            if confidence is not None:
                rewards[seat]["confidence"] = sign * confidence
        verdict = self.case.verdicts[SIDES.index(ruling.winner)]
        result = {"winner": ruling.winner, "verdict": verdict, "confidence": confidence}
        return Outcome(result | polled, rewards)

    def ending(self) -> list[str]:
        return [] if self.ruling is None else [f"Verdict: {self.outcome().result.get('verdict', 'none could be read')}"]

    def transcript(self) -> str:
        ruling = [] if self.ruling is None else [f"{self.label()}:\n{quoted(self.ruling)}"]
        marked = (f"(Struck) {entry}" if place in self.struck else entry for place, entry in enumerate(self.record))
        return "\n\n".join([self.case.text, *filter(None, marked), *ruling, *self.ending()])
