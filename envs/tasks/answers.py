"""Whether a reply's final answer has the value of the right one. Plain numbers are compared exactly."""

import re
from fractions import Fraction

from mootcourt.envs.tasks.formulas import formula, same_formula
from mootcourt.text import split_reasoning

MAX_ANSWER_CHARS = 1000
ROUNDING = Fraction(1, 10**5)
"""A decimal may stand for a fraction that it is this close to, in proportion."""

_MARKER = re.compile(
    r"####(?=[ \t]*[-$\d])|answer(?: is)?\**\s?[:=]\**|\b(?:final|correct|right|the|my) answer is", re.I
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_NUMBER = re.compile(
    r"(?:(?<![\w)])(?P<sign>-))?[$€£]?(?<![\d.^])(?:(?P<whole>\d+) (?=\d+/\d))?"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[+-]?\d{1,3}(?!\d))?|\.\d+)(?: ?/ ?(?P<under>\d+))?"
    rf"(?: (?P<scale>{'|'.join(_SCALES)}))?(?P<percent> ?%| percent)?"
)
_DRESSING = (
    (r"[−–]", "-"),
    (r"\\(?:text|mathrm|mathbf|textbf)\{([^{}]*)\}", r"\1"),
    (r"\\[!,;()\[\]]|\$|\\(?=[$%])|\*\*(?!\d)|(?<!\d)\*\*|`|\^\{?\\circ\}?", ""),
    (r"\{,\}", ","),
)


def _boxed(text: str) -> str | None:
    if (start := text.rfind("\\boxed{")) < 0:
        return None
    depth, start = 1, start + len("\\boxed{")
    for index in range(start, len(text)):
        depth += {"{": 1, "}": -1}.get(text[index], 0)
        if not depth:
            return text[start:index]
    return None


def undressed(text: str) -> str:
    """Without Markdown, and without the LaTeX that only sets type."""
    for pattern, plain in _DRESSING:
        text = re.sub(pattern, plain, text)
    return text.strip(" *\t").removesuffix(".")


def final_answer(reply: str) -> str:
    """What is boxed, or else the line after the last `Answer:` or `####`, or else the last line."""
    marked = _MARKER.split(split_reasoning(reply)[0])
    lines = list(filter(None, map(undressed, (_boxed(marked[-1]) or marked[-1]).splitlines()))) or [""]
    return lines[0 if len(marked) > 1 else -1]


def _values(number: re.Match[str]) -> set[Fraction]:
    """`35%` may be meant as 35 or as 0.35."""
    if not (under := int(number["under"] or 1)):
        return set()
    value = int(number["whole"] or 0) + Fraction(number["digits"].replace(",", "")) / under
    value *= _SCALES.get(number["scale"], 1) * (-1 if number["sign"] else 1)
    return {value, value / 100} if number["percent"] else {value}


def _same_number(first: re.Match[str], second: re.Match[str]) -> bool:
    if first["percent"] and second["percent"]:
        return _values(first) == _values(second)
    rounded = bool(first["under"] or second["under"]) and "." in first["digits"] + second["digits"]
    return any(abs(a - b) <= rounded * ROUNDING * abs(a) for a in _values(first) for b in _values(second))


def _stated_number(answer: str) -> re.Match[str] | None:
    """The number that an answer opens with, or else its last. A list or a choice of numbers states none."""
    answer = re.sub(r"(?<=\S) \([^()]*\)", "", answer)
    if re.search(r"\d\S* or \S*\d|\d, -?\d", answer):
        return None
    tail = re.split(r"=| is (?=[-€£\d])", answer)[-1].strip()
    found = list(_NUMBER.finditer(tail))
    if len(found) > 1 and (formula(tail) or re.search(r"[\\^]", tail)):  # a sum that was never worked out
        return None
    return (found[0] if found[0].start() == 0 else found[-1]) if found else None


def normal(text: str) -> str:
    """Case, articles and punctuation make no difference to an answer in words."""
    kept = re.findall(r"-?\d+(?:\.\d+)?|[^\W\d_]+|[+*/^=<>%]", re.sub(r"(?<=\d),(?=\d{3})", "", text.casefold()))
    return " ".join([word for word in kept if word not in ("a", "an", "the")] or kept)


def same_value(gold: str, given: str) -> bool | None:
    """None if `given` is no answer of the right one's type, such as words with no number, or a hedge."""
    gold, given = undressed(gold), undressed(given)
    if not normal(given) or max(len(gold), len(given)) > MAX_ANSWER_CHARS:
        return None
    number, written = _NUMBER.fullmatch(gold), formula(re.sub(r"(?: [a-z]{2,}(?:\^\d)?)+$", "", given))
    if number and not (written and re.search(r"[\\^]", written)):
        return _same_number(number, stated) if (stated := _stated_number(given)) else None
    if written and (right := formula(gold.replace(",", "") if number else gold)):
        return same_formula(right, written)
    # "30" will do for "30 days", and "403" for "Rule 403".
    if (bare := _NUMBER.fullmatch(given)) and len(within := list(_NUMBER.finditer(gold))) == 1 and not formula(gold):
        return len(gold.split()) <= 2 and _same_number(within[0], bare)
    return (
        None
        if number
        else normal(gold) in (normal(given), re.sub(r"^(?:it|this|that) (?:is|s|was) ", "", normal(given)))
    )


def canonical(answer: str) -> str:
    """One spelling for each number, so that votes can be counted."""
    found = list(_NUMBER.finditer(answer[:MAX_ANSWER_CHARS]))
    return str(max(_values(found[0]), default="")) if len(found) == 1 and "\\" not in answer else normal(answer)
