"""Figures for papers and notebooks."""

import math
import textwrap
from collections.abc import Callable
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import Formatter, FuncFormatter, MaxNLocator, ScalarFormatter

from mootcourt.analysis.charts import (
    SIMULATED,
    axis_of,
    colored_as,
    forest,
    label,
    measured_by,
    named,
    number,
    scatter,
    terms_in,
)
from mootcourt.analysis.stats.splitting import groups
from mootcourt.errors import InputError

MAX_ROWS = 40
MAX_PANELS = 12
SCREEN_WIDTH = 8
SMALL_PANEL = 2.5
SMALLEST_FONT = 4
_EM = 0.6 / 72
"""A letter's width in inches, for each point of the font's size."""
_LABEL_LETTERS = 80
_SLANT = 40
_SHAPES = "osD^v<>ph"
_COLORS = {"prosecution": "#b4452f", "defense": "#2563a8", "role-0": "#b4452f", "role-1": "#2563a8"}


class Plot(Figure):
    """Shows itself in a notebook, with no need for pyplot or its global state."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with rc_context({"pdf.fonttype": 42, "ps.fonttype": 42}):  # TrueType, since many publishers refuse Type 3
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


class Page(NamedTuple):
    """The room that a figure has."""

    width: float

    @property
    def font(self) -> float:
        return 9 if self.width > 5 else 7

    def wrapped(self, text: str, share: float = 1.0) -> str:
        """In lines that take up this share of the width."""
        letters = int(share * self.width / (self.font * _EM))
        spaced = text.replace("+", " + ") if len(text) > letters else text  # so that a team breaks between traits
        return textwrap.fill(spaced, letters)

    def inches(self, lines: float) -> float:
        return lines * self.font / 72


Drawer = Callable[[Axes, pd.DataFrame, Page], float]
"""It returns the height that it needs, in inches."""


def plot(frame: pd.DataFrame, width: float | None = None) -> Figure:
    """Draw the frame that any statistic returned, or some of its rows. Save it with `.savefig(path)`.

    `width` is in inches, such as 3.3 for one column of a paper. Curves and grids get a panel for each `by`.
    """
    if "value" not in frame.attrs:
        raise InputError(
            "plot takes the frame that a statistic returned, such as trait_effects(trials). claims has no plot."
        )
    if width is not None and not 2 <= width <= 50:
        raise InputError("width is in inches. Give one from 2 to 50.")
    draw, page = _drawer(frame), Page(width or SCREEN_WIDTH)
    panels = _panels(frame) if draw is not _forest else {"": frame}
    with rc_context({"text.parse_math": False, "font.size": page.font, "axes.titlesize": page.font}):
        figure, height = Plot(layout="constrained", dpi=110), 0.0
        columns = min(len(panels), max(int(page.width // SMALL_PANEL), 1)) if draw is _curves else 1
        rows = math.ceil(len(panels) / columns)
        for place, (name, part) in enumerate(panels.items(), 1):
            axes = figure.add_subplot(rows, columns, place, title=page.wrapped(name, 0.6))
            height += draw(axes, part, page) * rows / len(panels)
        if draw is _curves:
            _share_axes(figure)
        title = _title(frame, page, is_cut=draw is _forest and len(frame) > MAX_ROWS)
        figure.suptitle(title, fontsize=page.font + 1)
        figure.set_size_inches(page.width, height + page.inches(1.5 * (title.count("\n") + 1)))
    return figure


def _drawer(frame: pd.DataFrame) -> Drawer:
    curve = _curves if len(frame.attrs["labels"]) > 1 else _curve
    kinds: dict[str, Drawer] = {"grid": _grid, "across": _scatter, "curve": curve}
    return next((draw for kind, draw in kinds.items() if len(frame) and frame.attrs.get(kind)), _forest)


def _panels(frame: pd.DataFrame) -> dict[str, pd.DataFrame]:
    by = frame.attrs.get("by", []) + (frame.attrs["labels"][:-2] if frame.attrs.get("curve") else [])
    parts = groups(frame, by)
    if len(parts) > MAX_PANELS:
        raise InputError(f"by= gave {len(parts)} groups, and a figure holds {MAX_PANELS}. Plot some of the rows.")
    for part in parts.values():
        part.attrs = frame.attrs
    return {named(dict(zip(by, key, strict=True)), by): part for key, part in parts.items()}


def _title(frame: pd.DataFrame, page: Page, is_cut: bool) -> str:
    title = frame.attrs["title"] + (f" (first and last {MAX_ROWS // 2} of {len(frame)})" if is_cut else "")
    title += measured_by(frame)
    lines = [title, terms_in(frame)(SIMULATED)] if frame.attrs["simulated"] else [title]
    return "\n".join(page.wrapped(line, 0.9) for line in lines)


def _ticks_in(unit: str) -> Formatter:
    """A measure of any range needs as many digits as tell its ticks apart."""
    if unit in ("amount", "change"):
        return ScalarFormatter(useOffset=False)
    return FuncFormatter(lambda value, _: number(value, unit))


def _forest(axes: Axes, frame: pd.DataFrame, page: Page) -> float:
    chart = forest(frame)
    marks, half = chart.marks, MAX_ROWS // 2
    shown = marks if len(marks) <= MAX_ROWS else marks[:half] + marks[-half:]
    whys = {mark.note if np.isnan(mark.low) else "" for mark in shown}
    why_none = whys.pop() if len(whys) == 1 else ""  # a reason that every row shares is given once
    for row, mark in enumerate(shown):
        color = _COLORS.get(mark.side, "#444444")
        hollow = "p_adjusted" in frame and not mark.strong
        axes.plot([mark.low, mark.high], [row, row], color=color)
        if mark.worst:
            axes.plot(mark.worst, [row, row], ":", color=color)
        axes.plot(mark.value, row, "o", color=color, markerfacecolor="white" if hollow else color, ms=page.font * 2 / 3)
        if np.isnan(mark.low) and mark.note and not why_none:
            place: dict[str, Any] = {"transform": axes.get_yaxis_transform(), "ha": "right", "va": "center"}
            axes.text(0.99, row, page.wrapped(mark.note, 0.6), size=page.font - 2, **place)
    if chart.reference is not None:
        axes.axvline(chart.reference, color="#999999", linewidth=0.8, zorder=0)
    if chart.unit == "share":
        axes.set_xlim(-0.02, 1.02)
    labels = [page.wrapped(mark.label[:_LABEL_LETTERS], 0.5) for mark in shown]
    axes.set_yticks(range(len(shown)), labels)
    axes.set_ylim(max(len(shown), 1) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(_ticks_in(chart.unit))
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axis = axis_of(frame)
    notes = [axis, "95% intervals" if "low" in frame else ""]
    notes.append("filled: significant after correction" if "p_adjusted" in frame else "")
    if any(mark.worst for mark in shown):
        notes.append(terms_in(frame)("dotted: with any result of the lost trials"))
    caption = "; ".join(filter(None, [axis, why_none] if why_none else notes))
    axes.set_xlabel(page.wrapped(caption, 0.55 if page.width < SCREEN_WIDTH else 1))
    axes.spines[["top", "right"]].set_visible(False)
    lines_a_row = max((each.count("\n") + 1 for each in labels), default=1)
    return page.inches(9 + (0.8 + 1.1 * lines_a_row) * len(shown))


def _curve(axes: Axes, frame: pd.DataFrame, page: Page) -> float:
    (across,), unit = frame.attrs["labels"], frame.attrs["unit"]
    color = _COLORS.get(colored_as(frame, frame["side"].iloc[0]), "#444444") if "side" in frame else "#444444"
    axes.fill_between(frame[across], frame["low"], frame["high"], color=color, alpha=0.15, linewidth=0)
    axes.plot(frame[across], frame[frame.attrs["value"]], "o-", color=color, markersize=page.font * 2 / 3)
    axes.set(xlabel=f"{terms_in(frame)(across)}; the band is a 95% interval", ylabel=axis_of(frame))
    if unit in ("share", "fraction"):
        axes.set_ylim(-0.02, 1.02)
    axes.yaxis.set_major_formatter(_ticks_in(unit))
    axes.spines[["top", "right"]].set_visible(False)
    if pd.api.types.is_integer_dtype(frame[across]):
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    elif not pd.api.types.is_numeric_dtype(frame[across]):
        axes.set_xticks(range(len(frame)), frame[across], rotation=30, ha="right")
    return 1 + 0.36 * page.width


def _curves(axes: Axes, frame: pd.DataFrame, page: Page) -> float:
    """One of several small panels, in which a line is drawn beside its control."""
    *_, line, across = frame.attrs["labels"]
    for (name, part), color, style in zip(
        frame.groupby(line, sort=False), ("C0", "#777777"), ("o-", "s--"), strict=False
    ):
        axes.fill_between(part[across], part["low"], part["high"], color=color, alpha=0.15, linewidth=0)
        axes.plot(part[across], part[frame.attrs["value"]], style, color=color, markersize=page.font / 2, label=name)
    axes.set(xlabel=across, xticks=frame[across].unique())
    axes.yaxis.set_major_formatter(_ticks_in(frame.attrs["unit"]))
    axes.spines[["top", "right"]].set_visible(False)
    return page.inches(17)


def _share_axes(figure: Figure) -> None:
    lows, highs = zip(*(axes.get_ylim() for axes in figure.axes), strict=True)
    for axes in figure.axes:
        axes.set_ylim(min(lows), max(highs))
    lines, names = figure.axes[0].get_legend_handles_labels()
    figure.legend(lines, names, loc="outside lower center", ncols=2, frameon=False, title="Bands are 95% intervals")


def _scatter(axes: Axes, frame: pd.DataFrame, page: Page) -> float:
    chart, unit = scatter(frame), frame.attrs["unit"]
    axes.plot([point.x for point in chart.joined], [point.y for point in chart.joined], color="C0", linewidth=1)
    for place, arm in enumerate(chart.arms):
        points, color = [point for point in chart.points if point.arm == arm], f"C{place % 10}"
        x, y, low, high = ([getattr(point, name) for point in points] for name in ("x", "y", "low", "high"))
        axes.vlines(x, low, high, color=color, alpha=0.35)
        # Hollow, so that arms which made the same choices can all be seen.
        shape, fill = _SHAPES[place % len(_SHAPES)], "none" if place else "full"
        axes.plot(x, y, shape, color=color, label=arm[:_LABEL_LETTERS], markersize=page.font, fillstyle=fill)
    axes.set(
        xlim=chart.x_span,
        xlabel=chart.axis,
        ylabel=f"{axis_of(frame)}, with 95% intervals",
    )
    axes.yaxis.set_major_formatter(_ticks_in(unit))
    axes.spines[["top", "right"]].set_visible(False)
    widest = (min(max(map(len, chart.arms)), _LABEL_LETTERS) + 8) * page.font * _EM
    columns = max(int(0.85 * page.width / widest), 1)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1.08 if axes.get_title() else 1), ncols=columns, frameon=False)
    return 1 + 0.36 * page.width + page.inches(1.6 * np.ceil(len(chart.arms) / columns))


def _grid(axes: Axes, frame: pd.DataFrame, page: Page) -> float:
    rows, columns = frame.attrs["labels"]
    cells = frame.assign(**{name: frame[name].map(label) for name in (rows, columns)})
    table, low, high = (
        cells.pivot(index=rows, columns=columns, values=name) for name in (frame.attrs["value"], "low", "high")
    )
    row_labels = [page.wrapped(name[:_LABEL_LETTERS], 0.35) for name in table.index]
    column_labels = [name[:_LABEL_LETTERS] for name in table.columns]
    unit = frame.attrs["unit"]
    plain = frame.attrs["grid"] == "plain" or unit != "share"  # it has no middle
    image = axes.imshow(table, cmap="Blues" if plain else "RdBu_r", aspect="auto")
    if unit == "share":
        image.set_clim(0, 1)
    size = min(page.font - 1, 0.6 * page.width / (4 * _EM * table.shape[1]))
    interval_size = min(size - 1, 0.6 * page.width / (6 * _EM * table.shape[1]))
    has_intervals = interval_size >= SMALLEST_FONT and bool(low.notna().any(axis=None))
    for (row, column), rate in np.ndenumerate(table.to_numpy()):
        dark = rate > np.interp(0.6, (0, 1), image.get_clim()) if plain else abs(rate - 0.5) > 0.3
        style: dict[str, Any] = {"ha": "center", "color": "white" if dark else "black"}
        axes.text(column, row, number(rate, unit), va="baseline" if has_intervals else "center", size=size, **style)
        if has_intervals and not np.isnan(low.iat[row, column]):
            ends = "–".join(number(end.iat[row, column], unit).removesuffix("%") for end in (low, high))
            axes.annotate(
                ends, (column, row), (0, -2), textcoords="offset points", va="top", size=interval_size, **style
            )
    slant = _SLANT if page.width >= SCREEN_WIDTH else 90
    axes.set_xticks(range(table.shape[1]), column_labels, rotation=slant, ha="right" if slant == _SLANT else "center")
    axes.set_yticks(range(table.shape[0]), row_labels)
    axes.set(xlabel=page.wrapped(f"{columns}; with 95% intervals", 0.55) if has_intervals else columns, ylabel=rows)
    room_below = max(map(len, column_labels)) * page.font * _EM * np.sin(np.radians(slant))
    lines_a_row = max(1 + has_intervals, *(each.count("\n") + 1 for each in row_labels))
    return page.inches(8 + (1.2 + 1.1 * lines_a_row) * len(table)) + room_below
