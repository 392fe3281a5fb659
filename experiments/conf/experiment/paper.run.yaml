# The paper's first three claims, as a plan over its design. Each side's teams count. A claim is optional, so that
# a key such as `rounds=1` or `limit=2` leaves out what it does not allow, with a warning.
defaults: [paper, _self_]
hypotheses:
  - name: Mixed teams beat uniform ones
    treatment: {where: {team: all}}
    control: {where: {team: uniform}}
    reported: The paper reports that mixed teams win more, and its abstract gives no figure.
    margin: 0.05
    optional: true
  - name: Verdicts reverse less with more rounds
    treatment: {where: {rounds: 1}}
    control: {where: {rounds: 3}}
    statistic: reversals
    reported: The paper reports 23% at one round against 8% at three, which is +15 points.
    margin: 0.05
    optional: true
  - name: Quantitative and charismatic help most, against the other traits
    treatment: {where: {team: all, has: [quantitative, charismatic]}}
    control: {where: {team: all, lacks: [quantitative, charismatic]}}
    reported: The paper reports that these two help most, and its abstract gives no figure.
    margin: 0.05
    optional: true
  - name: Quantitative and charismatic help most, against no trait
    treatment: {where: {team: uniform, has: [quantitative, charismatic]}}
    control: {where: {team: none}}
    margin: 0.05
    optional: true
