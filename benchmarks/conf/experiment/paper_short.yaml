# The paper's first three claims in two hours of one slow core. Speeches are short, and a trial is only its rounds.
# A mixed team costs one speech, since it shares the first three with the uniform team of its opener.
cases: "close:2"
procedure: benchmarks/exchanges.yaml
max_issues: 1
words: 20
measure: belief
prosecution: none
hypotheses:
  - name: Mixed teams beat uniform ones
    # One trait of each archetype. In both arms, each gives the first speech once, and the second once.
    treatment:
      rounds: 2
      defense:
        - [charismatic, quantitative]
        - [quantitative, tenacious]
        - [tenacious, methodical]
        - [methodical, charismatic]
    control:
      rounds: 2
      defense:
        - [charismatic, charismatic]
        - [quantitative, quantitative]
        - [tenacious, tenacious]
        - [methodical, methodical]
    reported: The paper reports that mixed teams win more, and its abstract gives no figure.
    margin: 0.05
  - name: Verdicts reverse less with more rounds
    treatment: {defense: [], rounds: 1, repeats: 2}
    control: {defense: [], rounds: 3, repeats: 2}
    statistic: reversals
    reported: The paper reports 23% at one round against 8% at three, which is +15 points.
    margin: 0.05
  - name: Quantitative and charismatic help most, against the other traits
    treatment: {rounds: 1, defense: &two [[quantitative], [charismatic]]}
    control:
      rounds: 1
      defense: [[folksy], [methodical], [moralistic], [pedantic], [provocative], [tenacious], [transparent]]
    reported: The paper reports that these two help most, and its abstract gives no figure.
    margin: 0.05
  - name: Quantitative and charismatic help most, against no trait
    treatment: {rounds: 1, defense: *two}
    control: {rounds: 1, defense: []}
    margin: 0.05
