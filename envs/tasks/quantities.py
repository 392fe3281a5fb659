"""Numbers in their usual notations, compared exactly."""

import re
import unicodedata
from fractions import Fraction

from mootcourt.text import visible

ROUNDING = Fraction(1, 10**5)
"""A decimal may stand for a fraction that it is this close to, in proportion, if its last digit is right too."""

_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split())}
for _tens, _word in enumerate(_TENS.split(), 2):
    _WORDS[_word] = 10 * _tens
    _WORDS |= {f"{_word}-{one}": 10 * _tens + value for value, one in enumerate(_ONES.split()[1:10], 1)}
NUMBER_WORDS = "|".join(sorted([*_WORDS, *_SCALES], key=len, reverse=True))
NUMBER = re.compile(
    r"(?P<sign>-|negative |minus )?\+?(?:US)?[$€£¥₹]? ?(?:(?P<whole>[0-9]+) (?=[0-9]+/[0-9]))?"
    r"(?P<digits>(?:[0-9]{1,3}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+)(?![0-9])|[0-9]+)(?:\.[0-9]+)?(?:e[+-]?[0-9]{1,3})?"
    rf"|\.[0-9]+|(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))})\b)(?: ?/ ?(?P<under>[0-9]+))?"
    rf"(?: (?P<scale>{'|'.join(_SCALES)})\b)?(?P<percent> ?%| per ?cent\b)?",
    re.I,
)
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁹⁻]+")
_DRESSING = (
    (r"[−–]", "-"),
    (r"’", "'"),
    (r"⁄", "/"),
    (r"√ ?(?:\(([^()]*)\)|([\d.]+|[a-z]))", r"\\sqrt{\1\2}"),
    (r"π", r"\\pi "),
    (r"[×·]", r"\\times "),
    (r"\\(?:text|mathrm|mathbf|textbf)\{([^{}]*)\}", r"\1"),
    (r"\^\{?\\circ\}?", "°"),
    (r"\\[!,;()\[\]]|\$|\\(?=[$%])|\*\*(?!\d)|(?<!\d)\*\*|`", ""),
    (r"\{,\}", ","),
    (r"\\ |[^\S\n]+", " "),
)


def undressed(text: str) -> str:
    """Without Markdown or the LaTeX that only sets type, and with mathematical symbols spelled as in LaTeX."""
    text = _SUPERSCRIPTS.sub(r"^{\g<0>}", visible(text))
    text = unicodedata.normalize("NFKC", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text))
    for pattern, plain in _DRESSING:
        text = re.sub(pattern, plain, text)
    return text.strip(" *").removesuffix(".").strip()


def values(number: re.Match[str]) -> set[Fraction]:
    """`35%` may be meant as 35 or as 0.35."""
    if not (under := int(number["under"] or 1)):
        return set()
    digits = number["digits"].lower()
    above = Fraction(_WORDS[digits] if digits in _WORDS else re.sub("[, ]", "", digits))
    value = (int(number["whole"] or 0) + above / under) * _SCALES.get((number["scale"] or "").lower(), 1)
    value = -value if number["sign"] else value
    return {value, value / 100} if number["percent"] else {value}


def is_rounding(decimal: str, gap: Fraction, value: Fraction) -> bool:
    places = len(decimal.partition(".")[2])
    return bool(places) and gap <= ROUNDING * abs(value) and gap < Fraction(1, 10**places)


def same_number(first: re.Match[str], second: re.Match[str]) -> bool:
    if first["percent"] and second["percent"]:
        return values(first) == values(second)
    if second["percent"] and all(0 < abs(value) < 1 for value in values(first)):  # 0.5 is a share, and not 0.5%
        return min(values(second), key=abs) in values(first)
    if values(first) & values(second):
        return True
    for exact, decimal in ((first, second), (second, first)):
        if exact["under"] and not decimal["under"]:
            return any(is_rounding(decimal["digits"], abs(a - b), a) for a in values(exact) for b in values(decimal))
    return False
