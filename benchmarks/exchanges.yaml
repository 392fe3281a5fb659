# The paper's rounds, without its openings and summaries. In a round, the prosecution argues and the defense rebuts.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - for_each: round
    turns:
      - for_each: issue
        turns:
          - {seat: first, phase: argument}
          - {seat: second, phase: rebuttal}
  - {seat: judge, phase: ruling}
