# The paper's fourth claim at a size for two cores: one speech a side, and one trait for each.
defaults: [paper.train, _self_]
cases: close
measure: belief
procedure: screen
prosecution: singles
defense: singles
trials: 320
evaluations: 64
checks: []
