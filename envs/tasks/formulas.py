"""Compares formulas with math-verify.

Only its LaTeX grammar is used, since its plain-text parser hands what it finds to `eval`. Its time limit needs the
main thread, so a formula that could take long is refused beforehand.
"""

import logging
import re
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any

from mootcourt.envs.tasks.quantities import is_rounding

MAX_CHARS, MAX_BRACKETS, MAX_DEPTH, MAX_POWERS, MAX_LETTERS = 120, 10, 3, 4, 4
DIGITS = 120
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
    steps = [1 if mark in "({[" else -1 for mark in re.findall(r"[(){}\[\]]", text)]
    raised = _POWER_OF_SUM.findall(text)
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

    if gold == given:
        return True
    boxed = [f"\\boxed{{{each}}}" for each in (gold, given)]
    first, second = (parse(each, [LatexExtractionConfig()], parsing_timeout=None) for each in boxed)
    if not (first and second):
        return False
    agree = _agree_in_value(first[0], second[0], given)
    if agree is not None and not (first[0].free_symbols or second[0].free_symbols):
        return agree
    return agree is not False and bool(verify(first, second, float_rounding=15, timeout_seconds=None))


def _agree_in_value(gold: Any, given: Any, written: str) -> bool | None:
    """Compares in proportion, at one point. math-verify alone takes any two tiny values for equal.

    None if either is no real number there, such as an equation or an interval.
    """
    from sympy import Expr, Rational

    if not (isinstance(gold, Expr) and isinstance(given, Expr)):
        return None
    letters = sorted(gold.free_symbols | given.free_symbols, key=str)
    point = {letter: Rational(7 + 4 * place, 13) for place, letter in enumerate(letters)}
    first, second = (each.evalf(DIGITS, subs=point) for each in (gold, given))
    if not all(each.is_Number and each.is_finite for each in (first, second)):
        return None
    value = Fraction(str(first))
    gap = abs(value - Fraction(str(second)))
    if re.fullmatch(r"-?\d*\.\d+", written) and is_rounding(written, gap, value):
        return True
    has_decimals = re.search(r"\.\d", f"{gold}{given}")  # which are parsed to some 15 digits
    return gap <= abs(value) / 10 ** (13 if has_decimals else DIGITS - 10)
