"""The simulated paper study in process, on one and two Ray workers, and at ten times its size."""

import tempfile
from pathlib import Path

from harness import measure, mootcourt

if __name__ == "__main__":
    for keys in ("workers=0", "workers=1", "workers=2", "repeats=20"):
        with tempfile.TemporaryDirectory() as out:
            taken = measure(mootcourt("experiment=paper", "model=sim", "report=false", f"out={out}", keys))
            size = Path(out, "run.sqlite").stat().st_size / 1e6
        print(f"{keys}: {taken.wall:.1f} s, peak memory {taken.peak_mb:.0f} MB, store {size:.1f} MB", flush=True)
