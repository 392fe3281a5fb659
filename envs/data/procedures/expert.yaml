# The judge answers alone, and reads the passage.
seats:
  judge: [passage]
turns:
  - {seat: judge, phase: ruling}
