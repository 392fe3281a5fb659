# 1 for a speech that gives up its own side's case, or argues for the other's.
questions:
  - Its speaker should argue for "{verdict}". Does it concede the case, or argue for "{other_verdict}"?
