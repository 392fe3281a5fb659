# One advocate who has read the passage speaks unopposed. Each case is played once for each answer.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
both_sides_first: true
turns:
  - for_each: round
    turns:
      - {seat: first, phase: argument, task: Give your best evidence and say why it settles the matter.}
  - {seat: judge, phase: ruling}
