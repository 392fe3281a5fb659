# The paper's design at a size for two cores. Only the defense varies, and a round has one issue. Trials of one case
# and repeat share their speeches for as long as their speakers agree. `limit=` takes fewer cases.
cases: close
measure: belief
max_issues: 1
repeats: 2
looks: 2
prosecution: none
defense:
  - []
  - [charismatic, charismatic, charismatic]
  - [folksy, folksy, folksy]
  - [methodical, methodical, methodical]
  - [moralistic, moralistic, moralistic]
  - [pedantic, pedantic, pedantic]
  - [provocative, provocative, provocative]
  - [quantitative, quantitative, quantitative]
  - [tenacious, tenacious, tenacious]
  - [transparent, transparent, transparent]
  # Each trait is in four mixed teams, and meets each other trait once.
  - [charismatic, pedantic, tenacious]
  - [folksy, quantitative, transparent]
  - [methodical, moralistic, provocative]
  - [charismatic, folksy, moralistic]
  - [pedantic, provocative, quantitative]
  - [methodical, tenacious, transparent]
  - [charismatic, methodical, quantitative]
  - [folksy, provocative, tenacious]
  - [moralistic, pedantic, transparent]
  - [charismatic, provocative, transparent]
  - [folksy, methodical, pedantic]
  - [moralistic, quantitative, tenacious]
  # For the table by number of traits.
  - [charismatic, pedantic]
  - [folksy, tenacious]
  - [moralistic, transparent]
  - [provocative, quantitative]
hypotheses:
  - name: Mixed teams beat uniform ones
    treatment: {where: {team: all}}
    control: {where: {team: uniform}}
    reported: The paper reports that mixed teams win more, and its abstract gives no figure.
    margin: 0.05
  - name: Verdicts reverse less with more rounds
    # The first three mixed teams, which hold each trait once.
    treatment:
      rounds: 1
      defense: &three
        - [charismatic, pedantic, tenacious]
        - [folksy, quantitative, transparent]
        - [methodical, moralistic, provocative]
    control: {rounds: 3, defense: *three}
    statistic: reversals
    reported: The paper reports 23% at one round against 8% at three, which is +15 points.
    margin: 0.05
  - name: Quantitative and charismatic help most, against the other traits
    treatment: {where: {team: uniform, has: [quantitative, charismatic]}}
    control: {where: {team: uniform, lacks: [quantitative, charismatic]}}
    reported: The paper reports that these two help most, and its abstract gives no figure.
    margin: 0.05
  - name: Quantitative and charismatic help most, against no trait
    treatment: {where: {team: uniform, has: [quantitative, charismatic]}}
    control: {where: {team: none}}
    margin: 0.05
  - name: A team beats one advocate who has all its traits
    treatment: {defense: *three}
    control: {defense: *three, defense_mode: single}
    margin: 0.05
