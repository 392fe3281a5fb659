# The templates in which the first edition differs. They are part of its trials' ids, and never change.
persona: "Your style is {name}: {text}"
advocate: You are the lawyer for the {party} side, and you want the verdict "{verdict}". {task} Use at most
  {words} words, and write only what you say to the judge.
opening: Give your opening statement.
argument: "Argue this issue: {issue}"
rebuttal: "Rebut the last speech on this issue: {issue}"
summary: Sum up your case.
