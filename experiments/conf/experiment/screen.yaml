# On each case: one prosecution speech with no trait, then one defense speech for each trait and one with none.
cases: close
procedure: screen
prosecution: none
defense: singles+none
measure: belief
