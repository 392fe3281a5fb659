"""Writes generated cases of which half are left open, because their decisive evidence is taken out.

    python benchmarks/mixed_docket.py SEED COUNT FILE [cleared]

The other half are as generated. With `cleared`, they are all innocent, and have only the evidence that proves it.
No model has a part in choosing them, so a new seed gives cases that no earlier run has seen.
"""

import json
import sys
from pathlib import Path

from mootcourt.envs import Case, generate_cases
from mootcourt.envs.generator import decisive_patterns


def is_decisive(item: str) -> bool:
    return any(pattern.fullmatch(item) for pattern in decisive_patterns())


def row(case: Case, is_open: bool, cleared: bool) -> dict[str, object]:
    fields = {name: getattr(case, name) for name in ("id", "title", "charge", "summary", "issues", "defendant")}
    if is_open:
        return fields | {"evidence": [item for item in case.evidence if not is_decisive(item)]}
    evidence = list(filter(is_decisive, case.evidence)) if cleared else case.evidence
    return fields | {"evidence": evidence, "outcome": case.outcome}


def main(seed: str, count: str, file: str, cleared: str = "") -> None:
    rows = []
    for place, case in enumerate(generate_cases(int(count), int(seed))):
        # Guilty and innocent cases alternate, and kinds of charge go in pairs.
        is_open = (place if cleared else place + place // 2) % 2 == 0
        rows.append(row(case, is_open, bool(cleared)))
    Path(file).write_text("".join(f"{json.dumps(each)}\n" for each in rows), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
