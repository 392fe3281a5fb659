# The Strategic Courtroom Framework's study, in 7,800 trials: 130 teams x 10 cases x 3 depths x 2 repeats.
# The teams are the 84 of three traits, the 36 of two, the 9 of one, and advocates with no trait.
# `run` adds the claims in paper.run.yaml, and `train` takes paper.train.yaml.
cases: builtin
prosecution: all+pairs+uniform+none
defense: all+pairs+uniform+none
opponents: 1
mode: both
rounds: [1, 2, 3]
repeats: 2
