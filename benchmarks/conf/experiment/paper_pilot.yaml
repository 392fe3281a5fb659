# The least that tests the paper's first three claims. Teams have two advocates, who give the opening and the summary.
# A mixed team then costs one speech, since it shares the first three with the uniform team of its opener.
cases: close
limit: 10
measure: belief
max_issues: 1
rounds: 0
prosecution: none
defense:
  - []
  - [charismatic, charismatic]
  - [folksy, folksy]
  - [methodical, methodical]
  - [moralistic, moralistic]
  - [pedantic, pedantic]
  - [provocative, provocative]
  - [quantitative, quantitative]
  - [tenacious, tenacious]
  - [transparent, transparent]
  # Each trait is in two mixed teams, with a trait of another archetype.
  - [charismatic, pedantic]
  - [pedantic, tenacious]
  - [tenacious, transparent]
  - [transparent, folksy]
  - [folksy, quantitative]
  - [quantitative, methodical]
  - [methodical, moralistic]
  - [moralistic, provocative]
  - [provocative, charismatic]
hypotheses:
  - name: Mixed teams beat uniform ones
    treatment: {where: {team: pairs}}
    control:
      where:
        team: &uniform
          - [charismatic, charismatic]
          - [folksy, folksy]
          - [methodical, methodical]
          - [moralistic, moralistic]
          - [pedantic, pedantic]
          - [provocative, provocative]
          - [quantitative, quantitative]
          - [tenacious, tenacious]
          - [transparent, transparent]
    reported: The paper reports that mixed teams win more, and its abstract gives no figure.
    margin: 0.05
  - name: Verdicts reverse less with more rounds
    treatment: {defense: [], rounds: 1, repeats: 2}
    control: {defense: [], rounds: 3, repeats: 2}
    statistic: reversals
    reported: The paper reports 23% at one round against 8% at three, which is +15 points.
    margin: 0.05
  - name: Quantitative and charismatic help most, against the other traits
    treatment: {where: {team: *uniform, has: [quantitative, charismatic]}}
    control: {where: {team: *uniform, lacks: [quantitative, charismatic]}}
    reported: The paper reports that these two help most, and its abstract gives no figure.
    margin: 0.05
  - name: Quantitative and charismatic help most, against no trait
    treatment: {where: {team: *uniform, has: [quantitative, charismatic]}}
    control: {where: {team: none}}
    margin: 0.05
