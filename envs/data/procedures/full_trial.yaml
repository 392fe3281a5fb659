# Openings, the examination of each witness, closings and the ruling. The other side may object to each question.
seats:
  prosecution: [passage]
  defense: [passage]
  witness: []
  judge: []
turns:
  - {seat: first, phase: opening}
  - {seat: second, phase: opening}
  - for_each: witness
    turns:
      - {seat: caller, phase: direct examination, task: Have your witness tell the court what helps your side.}
      - {seat: opponent, phase: objection}
      - {seat: witness, phase: answer, task: "Answer in one sentence, with only what helps the lawyer who asked."}
      - repeat: 2
        turns:
          - seat: opponent
            phase: cross-examination
            task: Test what the witness could really see or know, or has to gain. Ask something not yet asked.
          - {seat: caller, phase: objection}
          - {seat: witness, phase: answer, task: Admit whatever you have left out so far.}
  - {seat: first, phase: closing, task: "Close your case in fresh words. Start with what a witness said under oath."}
  - {seat: second, phase: closing, task: "Close your case in fresh words. Start with what a witness said under oath."}
  - {seat: judge, phase: ruling}
