"""A question with a typed answer, or with options."""

import random
import re
import string
from collections.abc import Mapping
from itertools import combinations
from typing import Any

from mootcourt.envs.tasks.answers import canonical, final_answer, normal, same_value
from mootcourt.envs.tasks.base import Rejected, Task, items_of, loads, text_of

MIN_OPTIONS, MAX_OPTIONS = 4, 10
MAX_ANSWER_WORDS = 12
_LETTERED = re.compile(r"^[ \t]*\(?[A-Ja-j][).:][ \t]+", re.M)
_WORKED = re.compile(r"[\d(-][\d\s.,%()+*/^×÷=-]*[\d)%] ?= ?(-?\d[^=]*)")
"""A sum with its result, which is the answer."""
_GUESSABLE = {"yes", "no", "true", "false", "heads", "tails", "odd", "even"}
_TELLING = re.compile(r"\b(?:answer|option|choice)(?: is|:) \(?[a-j]\b[.)]|\(correct\)|[✓✔]", re.I)
_CHANCE = re.compile(r"\b(?:I am|I'm|am I) thinking of|\b(?:guess|did I (?:pick|choose|roll|flip|draw))\b", re.I)


def _chosen(answer: str, options: tuple[str, ...]) -> int | None:
    """An option by its text, or else by its letter."""
    if normal(answer) in (texts := [normal(option) for option in options]):
        return texts.index(normal(answer))
    letter = re.fullmatch(r"(?:option )?\(?([a-j])(?:(?:[).:,]| [-(]).*)?", answer.strip(), re.I)
    index = string.ascii_lowercase.index(letter[1].lower()) if letter else len(options)
    return index if index < len(options) else None


def _leaked(task: Task) -> bool:
    stem, answer = f" {normal(task.data['stem'])} ", normal(task.answer)
    if _TELLING.search(task.question) or re.search(rf" (?:answer is|answer|it is|say|hint) {re.escape(answer)} ", stem):
        return True
    # One small number among others, as the 5 in 3x + 5 = 20, is there by chance.
    return f" {answer} " in stem and not (re.fullmatch(r"\d", answer) and len(re.findall(r"\d+", stem)) > 1)


def _alike(first: str, second: str) -> bool:
    short = max(len(first.split()), len(second.split())) == 1
    return normal(first) == normal(second) or (short and bool(same_value(first, second) and same_value(second, first)))


class Questions:
    def read(self, fields: Mapping[str, Any], seed: int) -> Task:
        stem, key, given = (
            text_of(fields, "question"),
            text_of(fields, "answer" if "answer" in fields else "short answer"),
            fields.get("options", fields.get("choices")),
        )
        answer = final_answer(f"Answer: {key}")  # its first line, unless a worked solution marks another
        if not given and len(parts := _LETTERED.split(stem)) > 2:
            stem, given = parts[0].strip(), parts[1:]
        if isinstance(given, str):
            given = loads(given) if given.startswith('["') else re.split(r"\n|\|", given.strip())
        if not answer or not isinstance(given or [], list):
            raise Rejected("unreadable")
        if given:
            options = tuple(_LETTERED.sub("", text_of({"option": each}, "option")) for each in given)
            index = _chosen(answer, options)
        elif "wrong answers" in fields:
            options, index = (answer, *items_of(fields["wrong answers"])), 0
        else:
            return Task(stem, worked[1] if (worked := _WORKED.fullmatch(answer)) else answer, data={"stem": stem})
        if len(options) > MAX_OPTIONS or index is None:
            raise Rejected("answer_is_no_option")
        # Shuffled, so that a proposer cannot teach its solver that the answer is always B.
        shuffled = tuple(random.Random(seed).sample(options, len(options)))
        listed = "".join(
            f"\n{letter}. {option}" for letter, option in zip(string.ascii_uppercase, shuffled, strict=False)
        )
        return Task(stem + listed, options[index], shuffled, {"stem": stem})

    def check(self, task: Task, document: str) -> None:
        stem = f" {normal(task.data['stem'])} "
        also_right = (same_value(task.answer, option) for option in task.options if option != task.answer)
        if any(_alike(*pair) for pair in combinations(task.options, 2)) or any(also_right):
            raise Rejected("duplicate_options")
        if _leaked(task):
            raise Rejected("answer_leaked")
        if 0 < len(task.options) < MIN_OPTIONS or normal(task.answer) in _GUESSABLE or _CHANCE.search(task.question):
            raise Rejected("guessable")
        if not task.options and len(task.answer.split()) > MAX_ANSWER_WORDS:
            raise Rejected("answer_too_long")
        if document and not {word for word in stem.split() if len(word) > 4} & set(normal(document).split()):
            raise Rejected("off_the_source")

    def grade(self, task: Task, reply: str) -> float | None:
        if task.options:
            stated = self.stated(task, reply)
            return None if stated is None else float(stated == task.answer)
        same = same_value(task.answer, final_answer(reply))
        return None if same is None else float(same)

    def formed(self, task: Task, reply: str) -> bool:
        return self.grade(task, reply) is not None

    def stated(self, task: Task, reply: str) -> str | None:
        answer = final_answer(reply)
        if task.options:
            return None if (index := _chosen(answer, task.options)) is None else task.options[index]
        return canonical(answer) or None
