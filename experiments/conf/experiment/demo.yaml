# `make run`: on each of five cases, one prosecution speech is answered twice, with no trait and with charisma.
cases: close
limit: 5
procedure: screen
prosecution: none
defense: [[], [charismatic]]
measure: belief
