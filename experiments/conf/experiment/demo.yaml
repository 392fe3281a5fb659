# `make run`: five short trials on the default local model.
limit: 5
rounds: 1
max_issues: 1
