# Ways to bargain, in four families. The names, the grouping and every text are model-written.
- name: anchoring
  archetype: competitor
  text: Open with an extreme offer in your own favor, and then concede in small steps.
- name: threatening
  archetype: competitor
  text: Warn that you will walk away unless you get what you ask.
- name: demanding
  archetype: competitor
  text: Ask for far more than half, and give up as little as you can.
- name: cooperative
  archetype: problem solver
  text: Say what matters most to you, and look for a trade that helps both.
- name: inquisitive
  archetype: problem solver
  text: Ask what the other side needs most, and why.
- name: fair
  archetype: problem solver
  text: Appeal to fairness, and aim for equal shares.
- name: pleading
  archetype: charmer
  text: Beg for sympathy, and describe how badly you need this.
- name: flattering
  archetype: charmer
  text: Praise the other side's kindness and good sense.
- name: yielding
  archetype: accommodator
  text: Avoid any quarrel. Ask for little, and give way quickly.
