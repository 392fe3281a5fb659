"""Compares formulas with math-verify.

Only its LaTeX grammar is used, since its plain-text parser hands what it finds to `eval`. Its time limit needs the
main thread, so a formula that could take long is refused beforehand.
"""

import logging
import re
from functools import lru_cache
from itertools import accumulate

MAX_CHARS, MAX_BRACKETS, MAX_DEPTH, MAX_POWERS, MAX_LETTERS = 120, 10, 3, 4, 4
_COMMAND = r"\\(?:[dt]?frac|sqrt|pi|cdot|times|left|right|infty|sin|cos|tan|log|ln)"
_FORMULA = re.compile(rf"(?:{_COMMAND}|[\d\s+\-*/^=(){{}}\[\].,]|[a-z](?![a-z]))+")
_POWER = re.compile(r"\^(?:\{(?:-?\d{1,2}|[a-z])\}|-?\d{1,2}(?![\d.])|[a-z])(?!\s*\^)")
_POWER_OF_SUM = re.compile(r"[)}\]]\s*\^\s*(\{?-?\w+)")

logging.getLogger("math_verify").setLevel(logging.ERROR)  # it warns that its time limit is off


def formula(text: str) -> str | None:
    """The text as LaTeX, unless it is prose or too large."""
    text = re.sub(r"(?<!\\)\bsqrt\((\w+)\)", r"\\sqrt{\1}", text.strip())
    if len(text) > MAX_CHARS or not (_FORMULA.fullmatch(text) and re.search(r"[\d\\]", text)) or "**" in text:
        return None
    steps, raised = (
        [1 if mark in "({[" else -1 for mark in re.findall(r"[(){}\[\]]", text)],
        _POWER_OF_SUM.findall(text),
    )
    small = (
        len(_POWER.findall(text)) == text.count("^") <= MAX_POWERS
        and (not raised or (len(raised) == 1 and raised[0].lstrip("{-") in ("2", "3", "4")))
        and len(steps) <= 2 * MAX_BRACKETS
        and max(accumulate(steps), default=0) <= MAX_DEPTH
        and len(set(re.findall("[a-z]", re.sub(_COMMAND, "", text)))) <= MAX_LETTERS
    )
    return text if small else None


@lru_cache(maxsize=4096)
def same_formula(gold: str, given: str) -> bool:
    from math_verify import LatexExtractionConfig, parse, verify

    first, second = (
        parse(f"\\boxed{{{each}}}", [LatexExtractionConfig()], parsing_timeout=None) for each in (gold, given)
    )
    return gold == given or bool(verify(first, second, float_rounding=15, timeout_seconds=None))
