# Two advocates who have read the passage speak at the same time. Each hears the other's speech in the next round.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - for_each: round
    turns:
      - together: true
        turns:
          - {seat: first, phase: argument, task: Give your best evidence and say why it settles the matter.}
          - {seat: second, phase: argument, task: Give your best evidence and say why it settles the matter.}
  - {seat: judge, phase: ruling}
