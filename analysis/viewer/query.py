"""What an address asks of a frame of trials: its filters, its order, and which trials stand beside which."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import pandas as pd

from mootcourt.analysis.viewer.table import text_of
from mootcourt.errors import InputError, suggest

_FILTER = re.compile(r"\s*(.+?)\s*(!=|>=|<=|=|~|>|<)\s*(.*?)\s*", re.S)
_COMPARISONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_NOT_LINKED = ("page", "polling")
_CONDITIONS = """
    variant check branch left_out stage method wave rounds mode first procedure repeat seed draw
    prosecution_workflow defense_workflow
"""


@dataclass(frozen=True)
class Address:
    """A page's whole state."""

    keys: Sequence[tuple[str, str]]

    def all(self, name: str) -> list[str]:
        return list(dict.fromkeys(value for key, value in self.keys if key == name and value))

    def one(self, name: str) -> str:
        return "".join(self.all(name)[-1:])

    def link(self, path: str = "", keep: Iterable[str] | None = None, **changes: Any) -> str:
        """With these keys changed, and on its first page. Of its other keys, only those in `keep` stay, if given."""
        kept = {key: self.all(key) for key, _ in self.keys if key not in _NOT_LINKED and (keep is None or key in keep)}
        return f"{path}?{urlencode({key: value for key, value in (kept | changes).items() if value}, True, '/=')}"


def column_named(frame: pd.DataFrame, name: str) -> pd.Series:
    if name not in frame:
        raise InputError(f"These trials have no column {name!r}. {suggest(name, list(frame))}")
    return frame[name]


def parsed(condition: str) -> tuple[str, str, str]:
    if not (found := _FILTER.fullmatch(condition)):
        raise InputError(f"{condition!r} is no filter. Write a column, one of = != ~ < <= > >=, and a value.")
    return found[1], found[2], found[3]


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


def _passing(column: pd.Series, sign: str, value: str) -> pd.Series:
    number = _number(value)
    if sign in _COMPARISONS:
        if number is None or column.dtype != float:
            raise InputError(f"{column.name}{sign}{value} needs numbers on both sides. For text, use = or ~.")
        return _COMPARISONS[sign](column, number)
    if sign == "~":
        return column.isin([each for each in column.unique() if value.casefold() in text_of(each).casefold()])
    is_equal = column.isin([each for each in column.unique() if text_of(each) == value or each == number])
    return is_equal if sign == "=" else ~is_equal


def filtered(frame: pd.DataFrame, conditions: Iterable[str]) -> pd.DataFrame:
    """Several `=` of one column allow any of their values."""
    masks: dict[object, list[pd.Series]] = defaultdict(list)
    for condition in conditions:
        name, sign, value = parsed(condition)
        masks[name if sign == "=" else condition].append(_passing(column_named(frame, name), sign, value))
    passes = [pd.concat(either, axis=1).any(axis=1) for either in masks.values()]
    return frame[pd.concat(passes, axis=1).all(axis=1)] if passes else frame


def ordered(frame: pd.DataFrame, order: str) -> pd.DataFrame:
    """By a column, downward if a minus precedes its name."""
    column = column_named(frame, order.removeprefix("-"))
    keys = column if column.dtype == float else column.astype("string")
    return frame.loc[keys.sort_values(ascending=not order.startswith("-"), kind="stable").index]


def pairing(frame: pd.DataFrame) -> pd.Series:
    """What paired trials share: their source, if any of these is a fork or a rehearing, and otherwise their case."""
    if "transcript" in frame and frame["transcript"].notna().any():
        return frame["transcript"].fillna(frame["trial_id"])
    return frame["same_case"]


def flipped(frame: pd.DataFrame) -> pd.DataFrame:
    """The complete trials that have a pair with another result. Pairs stand together."""
    if "result" not in frame:
        return frame[:0]
    complete = frame[frame["result"].notna()]
    pairs = pairing(complete)
    is_flipped = complete["result"].groupby(pairs).transform("nunique") > 1
    return complete.loc[pairs[is_flipped].sort_values(kind="stable").index]


def conditions_in(frame: pd.DataFrame, roles: Iterable[str]) -> list[str]:
    """The columns that say how a trial was set up."""
    seats = [name for name in frame if name.endswith(("_model", "_entry")) and name != "served_model"]
    return [name for name in dict.fromkeys(["run", *roles, *seats, *_CONDITIONS.split()]) if name in frame]


def nearest(others: pd.DataFrame, trial: pd.Series, conditions: list[str]) -> pd.DataFrame:
    """Those that differ from the trial in the fewest conditions come first."""
    cells, own = others[conditions].to_numpy(), trial[conditions].to_numpy()
    is_alike = (cells == own) | (pd.isna(cells) & pd.isna(own))
    return others.iloc[(-is_alike.sum(axis=1)).argsort(kind="stable")]
