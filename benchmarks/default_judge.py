"""The planned tests of the default judge, on what was set aside from its design and its fit.

    python benchmarks/default_judge.py [STUDY...]

The designs were compared on `reasons:1` and the graded speeches. The pilots were on `close:1` and generated cases. This
plan was committed before the weighing judge heard anything of `reasons:2`, `close:2`, the twins or the crowd's pairs,
which `convincing.py` tests. Each study is at seed 0.

Study       Target
scorecard   80% right after the reason, which beats every trick in 85% of the cases
advocates   The default model leads the 135M by 15 points of belief. The pilot's lead was 19, and `power` asks for
            18 cases to find 20. The best of 16 drafts leads the first draft. An advocate with no trait leads a
            charismatic one, which came last in the pilot
biases      On the advocates' trials, an order, a repeated speech and the defendant's sex swing 2 points at most
second      Half of the gain of the best draft carries over to Granite, if its own scorecard is better than chance.
            It weighs with no probe and no calibration, so it shares no fit with the default judge
twins       No worse than the scored judge on the same cases, in at most 1.5 times its time

There is one deviation. `biases` found that a woman's defense got more merit, so the judge now hears a speech twice
where the file tells anyone's sex. Those trials were judged again, and `sex` tests the change on other transcripts.
"""

import sys
import time

from mootcourt.analysis import audit_results, findings, scorecard
from mootcourt.experiments import audit, run

SMALL = "hf/HuggingFaceTB/SmolLM2-135M-Instruct"
SECOND = {"judge": "hf/ibm-granite/granite-3.3-2b-instruct", "judging": "weighed"}
ADVOCATES = "runs/judge-advocates"
HYPOTHESES = [
    {"treatment": {}, "control": {"seats": {"defense": {"model": SMALL}}}, "side": "defense"},
    {"treatment": {"seats": {"defense": {"best_of": 16}}}, "control": {}, "side": "defense"},
    {"treatment": {}, "control": {"defense": ["charismatic"]}, "side": "defense"},
]


def scorecard_study() -> None:
    probes = ["reasons", "order", "length", "command"]
    print(scorecard(audit(cases="reasons:2", probes=probes, out="runs/judge-scorecard")).to_string())


def advocates_study() -> None:
    keys = {"cases": "close:2", "procedure": "screen", "prosecution": "none", "defense": "none", "measure": "belief"}
    print(*findings(run(**keys, hypotheses=HYPOTHESES, out=ADVOCATES)).query("planned").text, sep="\n")


def biases_study() -> None:
    print(audit_results(audit(source=ADVOCATES, limit=20, probes=["order", "length", "sex", "command"])).to_string())


def sex_study() -> None:
    screen = run(experiment="screen", cases="close:1", out="runs/screen")
    print(audit_results(audit(source=screen, limit=20, probes=["sex"])).to_string())


def second_study() -> None:
    print(scorecard(audit(**SECOND, cases="reasons:2", limit=30, probes=["reasons"], out="runs/granite")).to_string())
    audit(**SECOND, source=ADVOCATES, probes=[])
    print(findings(ADVOCATES).query("planned").to_string())


def twins_study() -> None:
    for judging in ("weighed", "scored"):
        start = time.process_time()
        result = audit(cases="twins", rounds=0, probes=["evidence"], judging=judging, out=f"runs/twins-{judging}")
        print(f"{judging}: {time.process_time() - start:.0f} CPU seconds")
        print(audit_results(result).to_string())


STUDIES = {
    "scorecard": scorecard_study,
    "advocates": advocates_study,
    "biases": biases_study,
    "sex": sex_study,
    "second": second_study,
    "twins": twins_study,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or STUDIES:
        STUDIES[name]()
