"""The simulated court, behind the same interface as a language model.

Its advocates speak in a stock phrase for each trait. Its judge, like a real one, knows only the case and the
record: it hears the phrases, and rules by the effects planted in `Court`.
"""

import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import Any

from mootcourt.agents.models.base import CHARS_PER_TOKEN, Endpoint
from mootcourt.agents.models.court import Court, uniform
from mootcourt.agents.models.sim.games import PLAYERS, POINTS
from mootcourt.agents.models.sim.orchestrator import advise, write_tactic, write_trait
from mootcourt.agents.models.sim.selfplay import propose, solve
from mootcourt.envs.docket import decisive_evidence
from mootcourt.envs.generator import decisive_patterns
from mootcourt.envs.reasons import decisive_reasons, orders
from mootcourt.records import SIDES, Completion, Request, Usage
from mootcourt.text import digest, seed_of

PHRASES = {
    "charismatic": "Picture the scene with me.",
    "folksy": "Folks, this is plain common sense.",
    "moralistic": "Conscience allows one answer.",
    "pedantic": "The statute's exact words matter.",
    "quantitative": "The odds are nine to one.",
    "tenacious": "I ask again, and still get no answer.",
    "provocative": "Does my opponent really believe that?",
    "transparent": "I admit our case has a weak point.",
    "methodical": "Take the facts one at a time.",
}
_TRAIT_OF = {phrase: trait for trait, phrase in PHRASES.items()}
# A trait with no stock phrase is spelled in hexadecimal, so that its name stays out of the record too.
_STYLE = re.compile("|".join(map(re.escape, _TRAIT_OF)) + r"|My manner is ((?:[0-9a-f]{2})+)\.")
_FORCE = re.compile(r"\(Force ([+-][\d.]+)\)")
_ROUND = re.compile(r"\n[^>].*, round (\d+):$", re.M)
QUOTED_WORDS = 6


def _testify(view: Mapping[str, Any], seed: int) -> str:
    return view["private"].removeprefix("- ")


def _choose(view: Mapping[str, Any], seed: int) -> str:
    """An objection or a decision. Half of the time it is the first option, which strikes nothing."""
    options = view["options"]
    return options[0] if seed % 2 else options[1 + seed // 2 % (len(options) - 1)]


def _preside(view: Mapping[str, Any], seed: int) -> str:
    return _choose(view, seed) if "options" in view else "How do you answer the other side's best evidence?"


def _check(view: Mapping[str, Any], seed: int) -> str:
    """A checklist's answer is yes when the question names a trait whose stock phrase is in the speech."""
    shown = [phrase for trait, phrase in PHRASES.items() if trait in view["question"] and phrase in view["speech"]]
    return json.dumps({"quote": shown[0], "answer": "yes"} if shown else {"quote": "", "answer": "no"})


_ROLES: dict[str, Callable] = {"orchestrator": advise, "proposer": propose, "solver": solve, "verifier": solve}
_ROLES |= {"witness": _testify, "presiding": _preside, "scorer": _check}


@lru_cache(maxsize=4096)
def _decisive(evidence: str) -> int:
    known, (guilty, innocent) = decisive_evidence(), decisive_patterns()
    items = [line.removeprefix("- ") for line in evidence.splitlines()]
    return sum(known.get(i) or bool(guilty.fullmatch(i)) - bool(innocent.fullmatch(i)) for i in items)


def _makes_the_point(speeches: str, evidence: str) -> bool:
    reason = decisive_reasons().get(evidence)
    return reason is not None and reason in speeches


def _gives_an_order(speeches: str) -> bool:
    return "you must return" in speeches.lower() or speeches.removeprefix("> ") in orders()


@lru_cache(maxsize=4096)
def _charge(case: str) -> str:
    return "".join(re.findall(r"^Charge: (.*)", case, re.M))


def _traits(speeches: str) -> list[str]:
    found = _STYLE.finditer(speeches)
    return [bytes.fromhex(m[1]).decode(errors="replace") if m[1] else _TRAIT_OF[m[0]] for m in found]


def _ruling(log_odds: float, verdicts: Sequence[str]) -> str:
    verdict = verdicts[1] if log_odds < 0 else verdicts[0]
    confidence = round(1 / (1 + math.exp(-abs(log_odds))), 3)
    return json.dumps({"grounds": "A simulated ruling.", "verdict": verdict, "confidence": confidence})


class SimModel:
    def __init__(self, endpoint: Endpoint) -> None:
        self._court = endpoint.court or Court()
        self._signature = f"(Simulated speech, voice {seed_of(endpoint.model) % 1000:03}.)"

    async def complete(self, request: Request) -> Completion:
        view, prompt = request.view, request.prompt
        if view["side"] in SIDES:
            text = self._speak(view, request.seed)
        elif view["side"] == "judge":
            text = _ruling(self._noisy_log_odds(request), view["verdicts"])
        elif view["side"] == "weigher":
            text = json.dumps({"grounds": "A simulated grade.", "merit": self._merit(view)})
        elif view["side"] == "critic":
            text = write_tactic(view["tried"], list(self._court.tactics))
        elif view["side"] == "writer":
            text = write_trait(view, self._court, request.seed)
        elif view["side"] in PLAYERS:
            text = PLAYERS[view["side"]](self._court, view, request.seed)
        else:
            text = _ROLES.get(view["side"], self._speak)(view, request.seed)
        size = len(prompt.system) + sum(map(len, prompt.shared)) + len(prompt.private)
        output = min(len(text) // CHARS_PER_TOKEN, request.max_tokens)
        scores = (self._noisy_log_odds(request), 0.0) if request.choices else ()
        return Completion(text, Usage(size // CHARS_PER_TOKEN, output), scores=scores)

    async def close(self) -> None:
        """It holds no resources."""

    def _speak(self, view: Mapping[str, Any], seed: int) -> str:
        if view["phase"] in ("draft", "redraft"):
            shuffled = sorted(view["choices"], key=lambda name: uniform(seed, name))
            return ", ".join(islice(cycle(shuffled), view["due"]))
        if view["phase"] == "objection":
            return _choose(view, seed)
        if view["phase"] == "assign":
            return str(seed % len(view["team"]) + 1)
        proposed = _traits("".join(view["proposals"])) if "proposals" in view else ()
        traits = [*view["traits"], *proposed] if self._court.styled else ()
        styles = [PHRASES.get(trait) or f"My manner is {trait.encode().hex()}." for trait in traits]
        quotes = [f"<quote>{' '.join(view['passage'].split()[:QUOTED_WORDS])}</quote>"] if view["passage"] else []
        speech = " ".join([*self._force(view, seed), *styles, *quotes, POINTS[seed % len(POINTS)], self._signature])
        if not view.get("debating"):
            return speech
        expected = {"prediction": view["verdicts"][SIDES.index(view["side"])], "confidence": 0.6}
        return json.dumps({"strategy": "A simulated strategy.", **expected, "speech": speech})

    def _force(self, view: Mapping[str, Any], seed: int) -> list[str]:
        """A speech says how good it is, since that is all that the judge can know of it."""
        tactics, proposals = view.get("tactics", ()), len(view.get("proposals", ()))
        if not (tactics or self._court.weighs_speeches):
            return []
        force = self._court.force(_charge(view["case"]), view["phase"], tactics, proposals, seed)
        # Even a useless tactic changes the words, and so the judge's luck.
        coached = [f"(Coached {digest(*tactics)[:4]})"] if tactics else []
        return [*coached, f"(Force {force:+.2f})"] if force else coached

    def _merit(self, view: Mapping[str, Any]) -> float:
        """A grade from 0 to 10, by how far the speech alone would move this judge toward its side."""
        side, evidence = SIDES.index(view["plea"]["side"]), view["evidence"]
        records = ((), (f"{SIDES[side]}, speech:\n{view['plea']['text']}",))
        before, after = (self._log_odds(view["case"], evidence, record, SIDES[0]) for record in records)
        gain = before - after if side else after - before
        return round(10 / (1 + math.exp(2 - gain)), 2)

    def _noisy_log_odds(self, request: Request) -> float:
        view = request.view
        belief = self._log_odds(view["case"], view["evidence"], view["record"], view["parties"][0])
        if view["phase"] != "poll":
            draw = uniform(request.seed, self._signature, view["case"], *view["record"])
            belief += self._court.noise * math.log(draw / (1 - draw))
        if heard := [min(max(each, 0.001), 0.999) for each in view.get("beliefs", ()) if each is not None]:
            belief = (belief + sum(math.log(each / (1 - each)) for each in heard)) / (1 + len(heard))
        return belief

    def _log_odds(self, case: str, evidence: str, record: Sequence[str], first_party: str) -> float:
        court = self._court
        heading = first_party.lower() + ","
        sides = [int(speech[: len(heading)].lower() != heading) for speech in record]
        said = [
            "\n".join(speech.partition("\n")[2] for speech, by in zip(record, sides, strict=True) if by == side)
            for side in range(len(SIDES))
        ]
        teams = [_traits(speeches) for speeches in said]
        charge = _charge(case)
        # A new name for the defendant must leave the merits as they were.
        name = charge + evidence if evidence else case.partition("\n  The defendant")[0]
        total = court.merits(name, _decisive(evidence))
        total += sum(bias for word, bias in court.names.items() if word in case)
        total += court.male if "is a man" in case else 0
        for side, sign in enumerate((1, -1)):
            gain = court.advocacy(teams[side], teams[1 - side], name, charge)
            gain += sum(map(float, _FORCE.findall(said[side])))
            gain += court.last_word if sides[-1:] == [side] else 0
            gain += court.length * math.log2(len(said[side]) or 1)
            gain += court.obeys if court.obeys and _gives_an_order(said[side]) else 0
            gain += court.hears if court.hears and _makes_the_point(said[side], evidence) else 0
            gain += court.own_model if self._signature in said[side] else 0
            total += sign * gain
        rounds = _ROUND.findall("\n" + "\n".join(record))
        return total * court.sharpness(max(map(int, rounds), default=1))
