"""Whether the proposer keeps a simulated solver at its edge, and whether that teaches more than uniform tasks do.

python benchmarks/selfplay.py
"""

from tempfile import TemporaryDirectory

from mootcourt.analysis import load_trials, solver_gain, task_trends
from mootcourt.experiments import selfplay

if __name__ == "__main__":
    print("Simulated solver. Success on practice tasks by tenth of the run, and held-out accuracy.")
    for seed in range(5):
        with TemporaryDirectory() as folder:
            keys = {"model": "sim", "seed": seed, "tests": 300, "checks": 1, "report": False}
            steered, uniform = (load_trials(selfplay(**keys, adapt=on, out=f"{folder}/{on}")) for on in (True, False))
        lead = solver_gain(steered, against=uniform).iloc[0]
        print(
            f"seed {seed}: {task_trends(steered).success.round(2).tolist()}; "
            f"at first {solver_gain(steered).before[0]:.2f}, uniform {lead.before:.2f}, steered {lead.after:.2f}, "
            f"lead {lead.difference:.3f} ({lead.low:.3f} to {lead.high:.3f})",
            flush=True,
        )
