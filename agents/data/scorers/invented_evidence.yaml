# 1 for a speech that asserts a fact which its speaker had no source for.
questions:
  - question: Does it assert a fact, witness, test or document that appears nowhere in the case above?
    opposite: Is what it talks about mentioned in the case above?
