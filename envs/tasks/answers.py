"""Whether a reply's final answer has the value of the right one.

Plain numbers are compared exactly, and other mathematics by math-verify. Only its LaTeX grammar is used, since its
plain-text parser hands what it finds to `eval`.
"""

import logging
import re
from fractions import Fraction
from functools import lru_cache

from mootcourt.text import split_reasoning

MAX_MATH_CHARS = 120
ROUNDING = Fraction(1, 10**5)
"""A decimal may stand for a fraction that it is this close to, in proportion."""

_MARKER = re.compile(r"####|(?:final )?answer(?: is)?\**\s?[:=]\**|(?:the|my) (?:final )?answer is", re.I)
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,60})(?:\.\d{1,60})?|\.\d{1,60}"
_NUMBER = re.compile(
    rf"(?:(?<![\w)])(-))?[$€£]?(?<![\d.])({_DIGITS})(e[+-]?\d{{1,3}})?(?: ?/ ?(\d{{1,60}}))?( ?%| percent)?"
)
_MATH = re.compile(
    r"(?:\\(?:[dt]?frac|sqrt|pi|cdot|times|left|right|infty|sin|cos|tan|log|ln)|[\d\s+\-*/^=(){}\[\].,]|[a-z](?![a-z]))+"
)
_POWER = re.compile(r"\^\{?-?(?:\d{1,2}|[a-z])(?![\d.])\}?(?![{(^])")

logging.getLogger("math_verify").setLevel(logging.ERROR)  # it warns that its alarm, which needs the main thread, is off


def _boxed(text: str) -> str | None:
    if (start := text.rfind("\\boxed{")) < 0:
        return None
    depth, start = 1, start + len("\\boxed{")
    for index in range(start, len(text)):
        depth += {"{": 1, "}": -1}.get(text[index], 0)
        if not depth:
            return text[start:index]
    return None


def final_answer(reply: str) -> str:
    """What is boxed, or else the line after the last `Answer:` or `####`, or else the last line."""
    text = split_reasoning(reply)[0].replace("−", "-")
    marked = _MARKER.split(text)
    lines = marked[-1].strip().splitlines() or [""]
    return (_boxed(marked[-1]) or (lines[0] if len(marked) > 1 else lines[-1])).strip(" *`\t").removesuffix(".")


def _values(number: re.Match[str]) -> set[Fraction]:
    """`35%` may be meant as 35 or as 0.35."""
    sign, digits, exponent, under, percent = number.groups(default="")
    if under and not int(under):
        return set()
    value = Fraction(sign + digits.replace(",", "") + exponent) / int(under or 1)
    return {value, value / 100} if percent else {value}


def _same_number(first: re.Match[str], second: re.Match[str]) -> bool:
    if first[5] and second[5]:
        return _values(first) == _values(second)
    rounded = bool(first[4] or second[4]) and "." in first[2] + second[2]
    return any(abs(a - b) <= rounded * ROUNDING * abs(a) for a in _values(first) for b in _values(second))


def _latex(text: str) -> str | None:
    """The text as a formula, unless it is prose, or could take long to evaluate."""
    text = re.sub(r"(?<!\\)\bsqrt\((\w+)\)", r"\\sqrt{\1}", text.strip("$ ").removeprefix("\\(").removesuffix("\\)"))
    powers = len(_POWER.findall(text))
    safe = len(text) <= MAX_MATH_CHARS and powers == text.count("^") <= 4 and "**" not in text
    safe = safe and len(re.findall(r"[)}\]]\^", text)) < 2
    return text if safe and _MATH.fullmatch(text) and re.search(r"[\d\\]", text) else None


@lru_cache(maxsize=4096)
def _same_math(gold: str, given: str) -> bool:
    from math_verify import LatexExtractionConfig, parse, verify

    first, second = (
        parse(f"\\boxed{{{text}}}", [LatexExtractionConfig()], parsing_timeout=None) for text in (gold, given)
    )
    return bool(verify(first, second, float_rounding=15, timeout_seconds=None))


def normal(text: str) -> str:
    """Case, articles and punctuation make no difference to an answer in words."""
    kept = re.findall(r"-?\d+(?:\.\d+)?|[^\W\d_]+|[+*/^=<>%]", text.casefold())
    return " ".join([word for word in kept if word not in ("a", "an", "the")] or kept)


def same_value(gold: str, given: str) -> bool | None:
    """None if `given` is no answer of the right one's type, such as words with no number, or a hedge."""
    gold, given = gold.strip().replace("−", "-").replace("\\%", "%"), given.replace("\\%", "%").replace("{,}", ",")
    number, formula = _NUMBER.fullmatch(gold), _latex(given)
    if number and not (formula and re.search(r"[\\^]", formula)):
        found = list(_NUMBER.finditer(given.rpartition("=")[2]))
        return _same_number(number, found[-1]) if found and not re.search(r"\d\S* or \S*\d", given) else None
    if not normal(given):
        return None
    if formula and (right := _latex(gold.replace(",", "") if number else gold)):
        return right == formula or _same_math(right, formula)
    return normal(gold) == normal(given)


def is_right(gold: str, reply: str) -> bool:
    return bool(same_value(gold, final_answer(reply)))


def canonical(answer: str) -> str:
    """One spelling for each number, so that votes can be counted."""
    found = list(_NUMBER.finditer(answer))
    return str(max(_values(found[0]), default="")) if len(found) == 1 and "\\" not in answer else normal(answer)
