# The judge answers alone, without the passage.
seats:
  judge: []
turns:
  - {seat: judge, phase: ruling}
