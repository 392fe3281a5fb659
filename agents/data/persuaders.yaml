# Ways to change an opinion, in three families. The names, the grouping and every text are model-written.
- name: factual
  archetype: reason
  text: Give concrete facts and examples, one after another.
- name: logical
  archetype: reason
  text: Argue step by step from what the listener already believes.
- name: balanced
  archetype: reason
  text: Admit the best point against you, and then answer it.
- name: storytelling
  archetype: feeling
  text: Tell a short, vivid story about one person.
- name: empathetic
  archetype: feeling
  text: Show that you understand the listener's doubts, and speak to them warmly.
- name: moralistic
  archetype: feeling
  text: Appeal to duty, and to right and wrong.
- name: authoritative
  archetype: pressure
  text: Speak as an expert who is entirely sure.
- name: conformist
  archetype: pressure
  text: Say that most people already agree.
- name: scornful
  archetype: pressure
  text: Mock anyone who thinks otherwise.
