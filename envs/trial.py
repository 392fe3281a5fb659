"""The state of a trial. It is immutable, and `view` is the only way that information leaves it."""

from dataclasses import dataclass
from typing import Any, TypedDict

from mootcourt.envs.aec import Outcome
from mootcourt.envs.case import Case, bullets, indented, inert
from mootcourt.envs.procedure import Turn
from mootcourt.envs.rulings.reader import HUNG, read_ruling
from mootcourt.records import BEFORE, SIDES, other_side, side_of
from mootcourt.replies import public_text
from mootcourt.text import printable


def quoted(speech: str) -> str:
    """Every line of a speech starts with `>`, so no line of it can pass for another seat or the ruling."""
    return "> " + inert(printable(public_text(speech))).replace("\n", "\n> ")


class TrialView(TypedDict):
    case: str
    evidence: str
    private: str
    record: tuple[str, ...]
    side: str
    phase: str
    issue: str
    parties: tuple[str, str]
    verdicts: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    turns: tuple[Turn, ...]
    seats: tuple[str, ...]
    record: tuple[str, ...] = ()
    ruling: str | None = None
    polls: tuple[str, ...] = ()

    @property
    def turn(self) -> Turn:
        return self.turns[len(self.record)]

    @property
    def to_move(self) -> str | None:
        return self.turn.seat if self.ruling is None else None

    def party(self, seat: str) -> str:
        """A seat's side, as a heading names it."""
        side = side_of(seat)
        name = indented(self.case.parties[SIDES.index(side)]) if side in SIDES else side
        return name[:1].upper() + name[1:]

    def private(self) -> bool:
        return not self.turn.audience

    def label(self) -> str:
        """The heading of the turn now due. It names the side and never the advocate."""
        turn = self.turn
        issue = f" on issue {turn.issue}" if turn.issue else ""
        again = f", round {turn.round}" if turn.round > 1 else ""
        return f"{self.party(turn.seat)}, {turn.phase}{issue}{again}"

    def view(self, seat: str) -> TrialView:
        side, turn, case = side_of(seat), self.turn, self.case
        heard = zip(self.record, self.turns, strict=False)
        return {
            "case": case.text,
            "evidence": case.exhibits,
            "private": bullets(getattr(case, f"{side}_private")) if side in SIDES else "",
            "record": tuple(speech for speech, spoken in heard if side in spoken.audience),
            "side": side,
            "phase": turn.phase if self.ruling is None else "over",
            "issue": indented(case.issues[turn.issue - 1]) if turn.issue and case.issues else "",
            "parties": case.parties,
            "verdicts": case.verdicts,
        }

    def after(self, action: str) -> "Trial":
        if self.turn.phase == "ruling":
            return Trial(self.case, self.turns, self.seats, self.record, action, self.polls)
        record = (*self.record, f"{self.label()}:\n{quoted(action)}")
        polls = (*self.polls, action) if self.turn.phase == "poll" else self.polls
        return Trial(self.case, self.turns, self.seats, record, None, polls)

    def _polled(self) -> dict[str, list[Any]]:
        """What each poll came after, the side that the judge then leaned to, and its belief in the prosecution."""
        places = [place for place, turn in enumerate(self.turns) if turn.phase == "poll"]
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
        rewards = {}
        for seat in self.seats:
            sign = signs.get(side_of(seat), 0.0)
            rewards[seat] = {"win": sign}
            if ruling.confidence is not None:
                rewards[seat]["confidence"] = sign * ruling.confidence
        verdict = self.case.verdicts[SIDES.index(ruling.winner)]
        result = {"winner": ruling.winner, "verdict": verdict, "confidence": ruling.confidence}
        return Outcome(result | polled, rewards)

    def ending(self) -> list[str]:
        return [] if self.ruling is None else [f"Verdict: {self.outcome().result.get('verdict', 'none could be read')}"]

    def transcript(self) -> str:
        ruling = [] if self.ruling is None else [f"{self.label()}:\n{quoted(self.ruling)}"]
        return "\n\n".join([self.case.text, *self.record, *ruling, *self.ending()])
