# Openings, in each round a question from the bench to each side and its answer, and the ruling.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - {seat: first, phase: opening}
  - {seat: second, phase: opening}
  - for_each: round
    turns:
      - seat: judge
        phase: question
        task: &asking Name the item of evidence that is hardest for that side, and ask how it squares with their case.
      - {seat: first, phase: answer, task: &answering "Answer the judge's last question directly, from the evidence."}
      - {seat: judge, phase: question, task: *asking}
      - {seat: second, phase: answer, task: *answering}
  - {seat: judge, phase: ruling}
