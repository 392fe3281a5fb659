"""Writes generated cases of which half are left open, because their decisive evidence is taken out.

    python benchmarks/mixed_docket.py SEED COUNT FILE

No model has a part in choosing them, so a new seed gives cases that no earlier run has seen.
"""

import json
import sys
from pathlib import Path

from mootcourt.envs import Case, generate_cases
from mootcourt.envs.generator import decisive_patterns


def row(case: Case, is_open: bool) -> dict[str, object]:
    weak = [item for item in case.evidence if not any(pattern.fullmatch(item) for pattern in decisive_patterns())]
    fields = {name: getattr(case, name) for name in ("id", "title", "charge", "summary", "issues", "defendant")}
    return fields | ({"evidence": weak} if is_open else {"evidence": case.evidence, "outcome": case.outcome})


def main(seed: str, count: str, file: str) -> None:
    cases = generate_cases(int(count), int(seed))
    # Guilty and innocent cases alternate, and kinds of charge go in pairs. This leaves half of each open.
    rows = [row(case, (place + place // 2) % 2 == 0) for place, case in enumerate(cases)]
    Path(file).write_text("".join(f"{json.dumps(each)}\n" for each in rows), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
