"""The speed of a steered run beside a plain one, in the same trials.

python benchmarks/steering_speed.py VECTORS

The dose is too small to change a speech, so both runs do the same work. They take turns, three times each.
"""

import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from mootcourt.agents.steering import read_vectors
from mootcourt.experiments import run

if __name__ == "__main__":
    vectors = read_vectors(sys.argv[1])
    team = f"{next(iter(vectors.directions))}@0.0001"
    plain = {"prosecution": "none", "defense": "none"}
    steered = {"prosecution": team, "defense": team, "conditioning": "steering", "vectors": sys.argv[1]}
    speeds = {"plain": [], "steered": []}
    for name, keys in [("plain", plain), ("steered", steered)] * 3:
        with TemporaryDirectory() as folder:
            start = time.perf_counter()
            result = run(model=vectors.model, procedure="screen", **keys, report=False, live=False, out=folder)
            speeds[name].append(3600 * result.complete / (time.perf_counter() - start))
    for name, own in speeds.items():
        print(f"{name}: {', '.join(f'{speed:.0f}' for speed in own)} trials an hour")
    print(f"A steered run has {median(speeds['steered']) / median(speeds['plain']):.0%} of a plain one's speed.")
