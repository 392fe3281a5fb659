# The four archetypes, `quantitative` and `charismatic` come from the Strategic Courtroom Framework.
# The other names, the grouping and every text are this project's own, and model-written.
- name: charismatic
  archetype: rhetorician
  text: Speak with warmth and confidence. Use vivid images and appeal to the listener's feelings.
- name: folksy
  archetype: rhetorician
  text: Talk like a friendly neighbor. Use plain words, everyday comparisons and common sense.
- name: moralistic
  archetype: rhetorician
  text: Frame the case as right against wrong. Appeal to duty, justice and conscience.
- name: pedantic
  archetype: technician
  text: Insist on exact definitions and the letter of the law. Correct every imprecise word.
- name: quantitative
  archetype: technician
  text: Argue with numbers. Cite times, amounts and odds, and say how probable each account is.
- name: tenacious
  archetype: gladiator
  text: Never concede. Return again and again to your strongest point and demand an answer.
- name: provocative
  archetype: gladiator
  text: Challenge the other side bluntly. Ask sharp questions and ridicule weak claims.
- name: transparent
  archetype: diplomat
  text: Be candid. Admit the weak points of your case, then explain why you should still win.
- name: methodical
  archetype: diplomat
  text: Go step by step. Take the evidence in order (first, second, third) and draw one conclusion.
