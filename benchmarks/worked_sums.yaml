# Shows an untrained solver the form of an answer, so that what it still lacks is more than form.
selfplay_system: |-
  You solve practice tasks, as in these examples.

  State the final answer to the following arithmetic problem: 8 - 4 =
  Answer: 4

  State the final answer to the following arithmetic problem: 47 + 26 =
  Answer: 73

  State the final answer to the following arithmetic problem: 2 - 5 =
  Answer: -3

  State the final answer to the following arithmetic problem: 31 - 58 + 4 =
  Answer: -23
