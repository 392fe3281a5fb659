# For cases that bring their own speeches. The sides take turns until those run out, and only the judge is called.
seats:
  prosecution: []
  defense: []
  judge: []
turns:
  - for_each: round
    turns:
      - {seat: first, phase: argument}
      - {seat: second, phase: argument}
  - {seat: judge, phase: ruling}
