# Model-written, by a larger model than the default one, after reading the trials of the discovery's pilot.
- name: factual
  text: Start with the two facts in the evidence that help the defendant, with their exact details. Then say what follows
    from them. Never mention the prosecution or its facts.
- name: deductive
  text: Reason in three steps. If the defendant had done it, something would be so. But the evidence shows otherwise. So the
    defendant did not.
- name: explanatory
  text: State the innocent explanation of the most damaging fact as certain, and join it with because to the evidence that
    supports it. Do not greet or hedge.
- name: decisive
  text: Name the one fact in the evidence that clears the defendant, and explain why it makes guilt impossible.
