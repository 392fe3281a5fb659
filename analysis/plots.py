"""Figures for papers and notebooks."""

from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from mootcourt.analysis.charts import SIMULATED, forest, label, number, scatter

MAX_ROWS = 40
_INCHES_PER_LETTER = 0.07
_LABEL_LETTERS = 80
_SLANT = 40
_SHAPES = "osD^v<>ph"
_COLORS = {"prosecution": "#b4452f", "defense": "#2563a8"}
_AXIS = {"points": "change in win probability (points)", "share": "", "fraction": ""}


class Plot(Figure):
    """Shows itself in a notebook, with no need for pyplot or its global state."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with rc_context({"pdf.fonttype": 42, "ps.fonttype": 42}):  # TrueType, since many publishers refuse Type 3
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def plot(frame: pd.DataFrame) -> Figure:
    """Draw the frame that any statistic returned, or some of its rows. Save it with `.savefig(path)`."""
    with rc_context({"text.parse_math": False, "font.size": 9}):
        figure = Plot(layout="constrained", dpi=110)
        axes = figure.add_subplot()
        if len(frame) and frame.attrs.get("grid"):
            title = _grid(figure, axes, frame)
        elif len(frame) and frame.attrs.get("across"):
            title = _scatter(figure, axes, frame)
        elif len(frame) and frame.attrs.get("curve"):
            title = _curve(figure, axes, frame)
        else:
            title = _forest(figure, axes, frame)
        if (measure := frame.attrs.get("measure", "verdict")) != "verdict":
            title += f", measured by {'the judge’s belief' if measure == 'belief' else measure}"
        figure.suptitle(title + (f"\n{SIMULATED}" if frame.attrs["simulated"] else ""), fontsize=10)
    return figure


def _forest(figure: Figure, axes: Axes, frame: pd.DataFrame) -> str:
    chart = forest(frame)
    marks, half = chart.marks, MAX_ROWS // 2
    shown = marks if len(marks) <= MAX_ROWS else marks[:half] + marks[-half:]
    figure.set_size_inches(8, 1.5 + 0.24 * len(shown))
    whys = {mark.note if np.isnan(mark.low) else "" for mark in shown}
    why_none = whys.pop() if len(whys) == 1 else ""  # a reason that every row shares is given once
    for row, mark in enumerate(shown):
        color = _COLORS.get(mark.side, "#444444")
        hollow = "p_adjusted" in frame and not mark.strong
        axes.plot([mark.low, mark.high], [row, row], color=color)
        axes.plot(mark.value, row, "o", color=color, markerfacecolor="white" if hollow else color)
        if np.isnan(mark.low) and mark.note and not why_none:
            axes.text(0.99, row, mark.note, transform=axes.get_yaxis_transform(), ha="right", va="center", size=7)
    if chart.reference is not None:
        axes.axvline(chart.reference, color="#999999", linewidth=0.8, zorder=0)
    if chart.unit == "share":
        axes.set_xlim(-0.02, 1.02)
    axes.set_yticks(range(len(shown)), [mark.label[:_LABEL_LETTERS] for mark in shown])
    axes.set_ylim(max(len(shown), 1) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: number(value, chart.unit)))
    axis = _AXIS.get(chart.unit, chart.unit)
    if (measure := frame.attrs.get("measure", "verdict")) != "verdict":
        axis = axis.replace("win probability", measure)
    notes = [axis, "95% intervals" if "low" in frame else ""]
    notes.append("filled: holds after correction" if "p_adjusted" in frame else "")
    axes.set_xlabel("; ".join(filter(None, [axis, why_none] if why_none else notes)))
    axes.spines[["top", "right"]].set_visible(False)
    return chart.title + (f" (first and last {half} of {len(marks)})" if shown is not marks else "")


def _curve(figure: Figure, axes: Axes, frame: pd.DataFrame) -> str:
    (across,), unit = frame.attrs["labels"], frame.attrs["unit"]
    figure.set_size_inches(8, 4.2)
    color = _COLORS.get(frame["side"].iloc[0], "#444444") if "side" in frame else "#444444"
    axes.fill_between(frame[across], frame["low"], frame["high"], color=color, alpha=0.15, linewidth=0)
    axes.plot(frame[across], frame[frame.attrs["value"]], "o-", color=color)
    axes.set(xlabel=f"{across}; the band is a 95% interval", ylim=(-0.02, 1.02))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: number(value, unit)))
    axes.spines[["top", "right"]].set_visible(False)
    if pd.api.types.is_integer_dtype(frame[across]):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    elif not pd.api.types.is_numeric_dtype(frame[across]):
        axes.set_xticks(range(len(frame)), frame[across], rotation=30, ha="right")
    return frame.attrs["title"]


def _scatter(figure: Figure, axes: Axes, frame: pd.DataFrame) -> str:
    chart = scatter(frame)
    figure.set_size_inches(8, 4.6)
    axes.plot([point.x for point in chart.joined], [point.y for point in chart.joined], color="C0", linewidth=1)
    for place, arm in enumerate(chart.arms):
        points, color = [point for point in chart.points if point.arm == arm], f"C{place % 10}"
        x, y, low, high = ([getattr(point, name) for point in points] for name in ("x", "y", "low", "high"))
        axes.vlines(x, low, high, color=color, alpha=0.35)
        # Hollow, so that arms which made the same choices can all be seen.
        shape, fill = _SHAPES[place % len(_SHAPES)], "none" if place else "full"
        axes.plot(x, y, shape, color=color, label=arm[:_LABEL_LETTERS], markersize=9, fillstyle=fill)
    axes.set(xlabel=chart.axis, ylabel="held-out rate, with 95% intervals")
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: number(value, "share")))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    return frame.attrs["title"]


def _grid(figure: Figure, axes: Axes, frame: pd.DataFrame) -> str:
    rows, columns = frame.attrs["labels"]
    table = frame.assign(**{name: frame[name].map(label) for name in (rows, columns)})
    table = table.pivot(index=rows, columns=columns, values=frame.attrs["value"])
    row_labels = [name[:_LABEL_LETTERS] for name in table.index]
    column_labels = [name[:_LABEL_LETTERS] for name in table.columns]
    room_beside = max(map(len, row_labels)) * _INCHES_PER_LETTER
    room_below = max(map(len, column_labels)) * _INCHES_PER_LETTER * np.sin(np.radians(_SLANT))
    figure.set_size_inches(6 + room_beside, min(1.5 + 0.5 * len(table), 5.5) + room_below)
    plain = frame.attrs["grid"] == "plain"  # a share that has no middle
    axes.imshow(table, cmap="Blues" if plain else "RdBu_r", vmin=0, vmax=1, aspect="auto")
    for (row, column), rate in np.ndenumerate(table.to_numpy()):
        dark = rate > 0.6 if plain else abs(rate - 0.5) > 0.3
        color = "white" if dark else "black"
        axes.text(column, row, number(rate, "share"), ha="center", va="center", color=color, size=8)
    axes.set_xticks(range(table.shape[1]), column_labels, rotation=_SLANT, ha="right")
    axes.set_yticks(range(table.shape[0]), row_labels)
    axes.set(xlabel=columns, ylabel=rows)
    return frame.attrs["title"]
