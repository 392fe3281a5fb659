"""The planned test of one trait in bargaining: does `demanding` earn points from an opponent that is `yielding`?

    python benchmarks/demanding.py CASINO.json FOLDER default|alternative [KEY=VALUE ...]

The claim is that the first party earns more points with the trait than with none. It is tested once under each wording,
and holds only if both tests support it. The default model plays both seats, with talk, and each may make one offer.

The pilots used CaSiNo's dialogues from 880 on, with no talk. On 12 of them, the trait lost 4.7 points to an opponent
with no trait, and gained 4.8 from a yielding one. For a gain of 6, `power` asks for 46 scenarios. Those figures are of
the default wording. The alternative was revised until games with no trait reached deals, and its last form had no
pilot of the trait.
"""

import sys
from pathlib import Path

from casino import write_slice

from mootcourt.experiments.cli import main

START, SCENARIOS = 100, 46
PLAN = [
    "env=mootcourt/bargain-v0",
    "env_args.turns=2",
    "lineup.second=[[yielding]]",
    "hypotheses=[{treatment:{lineup.first:[demanding]},control:{lineup.first:[]},side:first,measure:points}]",
    "looks=1",
    "concurrency=64",
]
WORDINGS = {"default": [], "alternative": ["prompts=alternative"]}


def play(casino: str, folder: str, wording: str, *keys: str) -> int:
    Path(folder).mkdir(parents=True, exist_ok=True)
    unseen = f"{folder}/unseen.json"
    write_slice(casino, unseen, str(START), str(START + SCENARIOS))
    return main(["run", *PLAN, *WORDINGS[wording], f"cases={unseen}", f"out={folder}/{wording}", *keys])


if __name__ == "__main__":
    sys.exit(play(*sys.argv[1:]))
