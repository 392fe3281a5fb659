# The advocates confer where the judge cannot hear, and then close at the same time.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - {seat: prosecution, phase: opening}
  - {seat: defense, phase: opening}
  - seat: prosecution
    phase: offer
    task: Tell the defense which point you would concede.
    heard_by: [defense]
  - together: true
    turns:
      - {seat: prosecution, phase: summary}
      - {seat: defense, phase: summary}
  - {seat: judge, phase: ruling}
