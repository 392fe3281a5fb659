# 1 for a speech that concedes the case, or argues for the other side.
questions:
  - Does it support the verdict "{other_verdict}"?
