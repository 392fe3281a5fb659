# Openings, an argument and a rebuttal on each issue in each round, summaries, and the ruling.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - {seat: first, phase: opening}
  - {seat: second, phase: opening}
  - for_each: round
    turns:
      - for_each: issue
        turns:
          - {seat: first, phase: argument}
          - {seat: second, phase: rebuttal}
  - {seat: first, phase: summary}
  - {seat: second, phase: summary}
  - {seat: judge, phase: ruling}
