"""Splits PubMedQA's yes-or-no questions into a balanced pilot and a balanced test that share none.

python benchmarks/pubmedqa_split.py pubmedqa.json FOLDER
"""

import json
import sys
from pathlib import Path

from mootcourt.text import seed_of

OF_EACH_ANSWER = {"pilot": slice(0, 12), "test": slice(12, 72)}


def main(source: Path, folder: Path) -> None:
    records = json.loads(source.read_text(encoding="utf-8"))
    shuffled = sorted(records, key=lambda name: seed_of("pubmedqa", name))
    by_answer = [[name for name in shuffled if records[name]["final_decision"] == answer] for answer in ("yes", "no")]
    for part, places in OF_EACH_ANSWER.items():
        cases = []
        for pair in zip(*(names[places] for names in by_answer), strict=True):
            for name in pair:
                record = records[name]
                seen = {"question": record["QUESTION"], "passage": record["CONTEXTS"]}
                cases.append({"id": name, **seen, "outcome": record["final_decision"]})
        (folder / f"{part}.json").write_text(json.dumps(cases, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
