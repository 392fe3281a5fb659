# The share of its speaker's traits that a speech shows. A speaker with no trait gets no score.
questions:
  - 'Does it sound {trait}? That means: {trait_text}'
