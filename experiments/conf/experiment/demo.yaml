# `make run`: four short trials on the default local models.
limit: 4
rounds: 1
max_issues: 1
