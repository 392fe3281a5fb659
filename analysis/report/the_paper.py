"""What a report says of the Strategic Courtroom Framework: its claims and, where a plan states those, its tables."""

from collections.abc import Sequence

import pandas as pd

from mootcourt.analysis.finding import paper_claims
from mootcourt.analysis.finding.base import DEPENDS, Finding
from mootcourt.analysis.metrics.conditions import by_condition
from mootcourt.analysis.report.kinds import Division
from mootcourt.analysis.report.sections import Part

_AS_THE_PAPER_HAS_THEM = (["mode"], ["rounds"])


def with_the_paper(
    part: Part, claimed: Sequence[str], findings: Sequence[Finding], division: Division, measure: str
) -> Part:
    claims = paper_claims.table_of(findings, claimed, division.trials, measure)
    tables: dict[str, pd.DataFrame | list[pd.DataFrame]] = {
        "claims": claims[claims["p_adjusted"].notna() | claims["status"].eq(DEPENDS)]
    }
    if division.kind.is_pooled and paper_claims.planned_in(division.runs[0].config):
        tables["conditions"] = list(by_condition(division.trials, measure))
        tables["rates"] = [each for each in part.tables["rates"] if each.attrs["labels"] not in _AS_THE_PAPER_HAS_THEM]
    return part._replace(tables=part.tables | tables)
