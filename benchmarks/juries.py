"""Five noisy jurors against one in the simulated court, beside what Condorcet's jury theorem gives.

python benchmarks/juries.py
"""

from tempfile import TemporaryDirectory

from scipy.special import expit
from scipy.stats import binom

from mootcourt.analysis import jury_agreement, load_trials
from mootcourt.experiments import run

# Only the two decisive items of each twin count, so every juror is right with the same known probability.
COURT = {"strength": 0, "case_sd": 0, "case_trait_sd": 0, "slot": 0, "evidence": 0.4}

if __name__ == "__main__":
    one = expit(2 * COURT["evidence"])
    five = binom.sf(2, 5, one)
    print(f"Theory: one juror {one:.3f}, five {five:.3f}, margin {five - one:.3f}. Simulated court:")
    with TemporaryDirectory() as folder:
        keys = {"cases": "twins", "rounds": 0, "repeats": 200, "jury": {"size": 5}, "report": False}
        print(jury_agreement(load_trials(run(model="sim", sim=COURT, **keys, out=folder))).round(3).to_string())
