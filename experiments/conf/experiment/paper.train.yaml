# The paper's fourth claim, on its ten cases. Each is held out once. `policy=lora` is the paper's own orchestrator.
cases: builtin
folds: 5
trials: 600
evaluations: 120
hypotheses:
  - name: A learned orchestrator beats fixed teams
    treatment: policy
    control: best fixed
    reported: The paper reports 41.1% of defense wins against 37.5%, which is +3.6 points.
    margin: 0.05
