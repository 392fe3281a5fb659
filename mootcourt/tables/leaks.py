"""Finds a column that gives a yes-or-no outcome away.

Each test looks for the best simple rule from the column to the outcome. It counts if it is nearly always right,
and if shuffled outcomes would seldom allow as good a rule of that kind.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from mootcourt.tables.values import GAPS

MAX_MISSED = 0.15  # the share of yes rows that a rule gets wrong, plus that of no rows
MAX_RUNS = 0.4  # changes of outcome along a row number, as a share of those in a shuffled file
MIN_FIXED = 0.05  # the share of rows whose outcome one value must fix
MIN_CATEGORY = 3
_WORD = re.compile(r"\w+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.{0,30}")
_PLAIN_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?%?")
_SERIAL = re.compile(r"[^0-9]{0,20}([0-9]{1,18})")


class _Rule(NamedTuple):
    """Picks out so many yes rows and no rows, and is one of exp(`choices`) rules of its kind."""

    reason: str
    yes: int
    no: int
    choices: float


def giveaways(columns: Mapping[str, Sequence[str]], outcomes: Sequence[bool | None]) -> dict[str, str]:
    """The columns that give the outcome away, each with the reason."""
    answers = [answer for answer in outcomes if answer is not None]
    if len(set(answers)) < 2:
        return {}
    level = math.log(min(0.01, 0.05 / len(columns)))
    yes, no = sum(answers), len(answers) - sum(answers)
    found = {}
    for name, texts in columns.items():
        typed = [text for text, answer in zip(texts, outcomes, strict=True) if answer is not None]
        values = ["" if text in GAPS else text for text in map(str.casefold, typed)]
        if rule := next((rule for rule in _rules(values, answers) if _decides(rule, yes, no, level)), None):
            found[name] = rule.reason
        elif _in_blocks(typed, answers, level):
            found[name] = "it numbers the rows, and they are largely sorted by outcome"
        elif part := _fixes_part(values, answers, level):
            found[name] = part
    return found


def _fixes_part(values: Sequence[str], answers: Sequence[bool], level: float) -> str | None:
    """A value, or being filled at all, that has one outcome without exception, as a guilty plea or a sentence has."""
    groups: dict[str, list[bool]] = defaultdict(list)
    for value, answer in zip(values, answers, strict=True):
        groups[f"is {value[:60]!r}" if value else "is blank"].append(answer)
        if value:
            groups["is filled"].append(answer)
    large = {where: group for where, group in groups.items() if len(group) >= MIN_FIXED * len(answers)}
    for where, group in large.items():
        if len(set(group)) == 1:
            chance = _log_choose(answers.count(group[0]), len(group)) - _log_choose(len(answers), len(group))
            if chance + math.log(2 * len(large)) < level:
                return f"in all {len(group):,} rows where it {where}, the outcome is {'yes' if group[0] else 'no'}"
    return None


def _log_choose(total: int, count: int) -> float:
    return math.lgamma(total + 1) - math.lgamma(count + 1) - math.lgamma(total - count + 1)


def _decides(rule: _Rule, yes: int, no: int, level: float) -> bool:
    picks_yes = rule.yes / yes > rule.no / no
    wrong_yes, wrong_no = (yes - rule.yes, rule.no) if picks_yes else (rule.yes, no - rule.no)
    # Where one outcome is rare, a small share of the other could still outnumber it.
    if wrong_yes / yes + wrong_no / no > MAX_MISSED or wrong_yes + wrong_no > min(yes, no) / 2:
        return False
    chance = _log_choose(yes, rule.yes) + _log_choose(no, rule.no) - _log_choose(yes + no, rule.yes + rule.no)
    return chance + rule.choices < level


def _rules(values: Sequence[str], answers: Sequence[bool]) -> Iterator[_Rule]:
    filled = Counter(answer for value, answer in zip(values, answers, strict=True) if value)
    yield _Rule("it is blank for one outcome and filled for the other", filled[True], filled[False], math.log(2))
    distinct = set(values) - {""}
    numbers = {value: float(value.rstrip("%")) for value in distinct if _PLAIN_NUMBER.fullmatch(value)}
    dates = {value: float(rank) for rank, value in enumerate(sorted(filter(_DATE.fullmatch, distinct)))}
    scale = max(numbers, dates, key=len)
    if len(scale) > 2:
        for missing in (-math.inf, math.inf):
            yield _threshold([scale.get(value, missing) for value in values], answers)
    yield _categories(values, answers)
    if len(scale) < len(distinct):
        yield from _words(values, answers)


def _threshold(numbers: Sequence[float], answers: Sequence[bool]) -> _Rule:
    yes, no = sum(answers), len(answers) - sum(answers)
    below = best = (0, 0)
    for _, tied in groupby(sorted(zip(numbers, answers, strict=True)), key=lambda pair: pair[0]):
        group = [answer for _, answer in tied]
        below = (below[0] + sum(group), below[1] + len(group) - sum(group))
        best = max(best, below, key=lambda counts: abs(counts[0] * no - counts[1] * yes))
    wrong = min(best[0] + no - best[1], best[1] + yes - best[0])
    # Only a cut within `wrong` rows of the perfect one could have done as well.
    return _Rule("a threshold on it separates the outcomes", *best, math.log(2 * (2 * wrong + 1)))


def _categories(values: Sequence[str], answers: Sequence[bool]) -> _Rule:
    """Rare values are pooled, since a value of its own fits any row."""
    sizes = Counter(values)
    pooled = [value if sizes[value] >= MIN_CATEGORY else None for value in values]
    counts, kinds = Counter(zip(pooled, answers, strict=True)), set(pooled)
    yes, no = sum(answers), len(answers) - sum(answers)
    picked = [kind for kind in kinds if counts[kind, True] * no > counts[kind, False] * yes]
    return _Rule(
        "it is a copy or recoding of the outcome" if len(sizes) == 2 else "its value nearly always fixes the outcome",
        sum(counts[kind, True] for kind in picked),
        sum(counts[kind, False] for kind in picked),
        math.log(2) * (len(kinds) if len(kinds) > 2 else 1),
    )


def _words(values: Sequence[str], answers: Sequence[bool]) -> Iterator[_Rule]:
    """Pairs of words count too, since "no" is common where "answer: no" is not."""
    yes, no = Counter[str](), Counter[str]()
    for value, answer in zip(values, answers, strict=True):
        words = _WORD.findall(value)
        counts = yes if answer else no
        counts.update({*words, *map(" ".join, pairwise(words))})
    shared = sorted(word for word, count in (yes + no).items() if count >= MIN_CATEGORY)
    for word in shared:
        reason = f"its text says {word[:60]!r} for one outcome and hardly ever for the other"
        yield _Rule(reason, yes[word], no[word], math.log(2 * len(shared)))


def _in_blocks(values: Sequence[str], answers: Sequence[bool], level: float) -> bool:
    """Whether the values count the rows, and the outcomes come in long runs along them."""
    serials = [int(found[1]) for value in values if (found := _SERIAL.fullmatch(value))]
    total, yes = len(answers), sum(answers)
    if len(set(serials)) < total or max(serials) - min(serials) > 2 * total:
        return False
    ordered = [answer for _, answer in sorted(zip(serials, answers, strict=True))]
    changes = sum(first != second for first, second in pairwise(ordered))
    if changes > MAX_RUNS * 2 * yes * (total - yes) / total:
        return False
    ways = _log_choose(yes - 1, changes // 2) + _log_choose(total - yes - 1, changes // 2)
    return ways + math.log(2 * changes) - _log_choose(total, yes) < level
