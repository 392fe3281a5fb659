# `make run`: five short trials on the default local models.
limit: 5
rounds: 1
max_issues: 1
