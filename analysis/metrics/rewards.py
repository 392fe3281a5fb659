"""What each role of a game earned."""

import pandas as pd

from mootcourt.analysis.metrics.rates import win_rates
from mootcourt.analysis.stats.levels import LEVEL
from mootcourt.analysis.stats.measures import measure_of
from mootcourt.analysis.stats.roles import game_of, seats_of
from mootcourt.analysis.stats.splitting import splits_by
from mootcourt.measures import REWARD


@splits_by
def rewards(trials: pd.DataFrame, measure: str | None = None) -> pd.DataFrame:
    """Each seat's mean reward over the complete games, or each role's mean of a game's first or named measure."""
    seats = seats_of(trials) if measure_of(trials, measure).name == REWARD else game_of(trials).roles
    tables = [win_rates(trials, side=seat, measure=measure) for seat in seats]
    table = pd.concat(tables, ignore_index=True).rename(columns={"side": "seat", "rate": "reward", "trials": "games"})
    table = table.loc[table["games"] > 0, ["seat", "reward", *LEVEL, "games"]].reset_index(drop=True)
    chart = {"title": f"Mean {tables[0].attrs['measure']}", "labels": ["seat"], "value": "reward"}
    table.attrs = tables[0].attrs | chart
    return table
