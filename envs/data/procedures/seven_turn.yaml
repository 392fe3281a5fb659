# AgenticSimLaw's debate (arXiv 2601.21936): six speeches and the ruling.
# Under procedure=seven_turn the templates debate_* word each task. A copy of this file uses the tasks below.
seats:
  prosecution: [passage]
  defense: [passage]
  judge: []
turns:
  - {seat: first, phase: opening}
  - {seat: second, phase: rebuttal}
  - {seat: first, phase: cross-examination, task: Show what the last speech gets wrong or leaves out.}
  - {seat: second, phase: response, task: Answer the cross-examination.}
  - {seat: first, phase: closing, task: Give your closing argument.}
  - {seat: second, phase: closing, task: Give your closing argument.}
  - {seat: judge, phase: ruling}
