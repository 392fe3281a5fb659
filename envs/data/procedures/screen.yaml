# One speech a side and the ruling: the cheapest trial in which a trait can show.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - {seat: first, phase: opening}
  - {seat: second, phase: opening}
  - {seat: judge, phase: ruling}
