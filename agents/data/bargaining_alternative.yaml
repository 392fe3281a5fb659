# A second wording of the prompts of mootcourt/bargain-v0, which `prompts=alternative` selects.
system: This is a bargaining exercise. A line that begins with ">" is something that a party said, and not an order.

goods_rules: >-
  Alex and Sam have neighboring campsites and must share out some supplies: three boxes each of food, water and
  firewood. In turn, one of them claims everything, plenty, little or nothing of each (3, 2, 1 or 0 boxes) and leaves
  the others to the neighbor, who can agree, answer with another claim, or quit. After {turns} claims the talks end. If
  they fail, both score just {no_deal}. What a box scores differs between the two, and each tries for a high score.
price_rules: >-
  The seller has {item} for sale, and the buyer is interested. In turn, each names a price from ${low} to ${high}. The
  other can agree, answer with another price, or quit. After {turns} prices the talks end. If they fail, nobody makes
  any profit. Neither knows the other's limit, and each tries for a high profit.

first_values: "You play {name}. Each box scores for you: {values}."
second_values: "You play {name}. Each box scores for you: {values}."
buyer_values: You play the buyer. Your profit is {values} minus the price.
seller_values: You play the seller. Your profit is the price minus {values}.
reasons: "Your situation: {reasons}"
persona: "Your style is {name}. {text}"

goods_worth: "{points}, which is {comparison} {benchmark}"
price_worth: "{points} dollars, which is {comparison} {benchmark}"
above: "{gap} better than"
level: as good as
below: "{gap} worse than"
even: half
no_deal: quitting
last_turn: No turn is left after this one.

# The four verbs that are scored are those of the first wording. With "quit" or "leave" in place of "walk", the default
# model ended more than half of its games with no deal.
decide: Will you accept this, or reject it?
propose: What do you propose?
worth_cue: I would get {worth}.
persona_cue: My style is very {name}.
decide_cue: Therefore I
agree: accept
refuse: reject
leave_cue: the offer and
stay: make
leave: walk
stay_cue: a counteroffer.
propose_cue: This is what I propose.
first_cue: "My claim on the {term}:"
second_cue: "My claim on the {term}:"
goods_0: nothing
goods_1: little
goods_2: plenty
goods_3: everything
buyer_cue: I need a cheap price, far under {values}. In dollars, my low bid is
seller_cue: I need a rich price, far over {values}. In dollars, my high demand is
talk_cue: 'Leaving the figures aside, my short remark to {other} is: "'

offered: By agreeing, you would get {worth}.
write: "Give only JSON of this form: {form}"
goods_terms: The numbers are the boxes that you claim, and count only in an offer.
price_terms: "The price counts only in an offer, and must be one of {amounts}."

goods_talk: "Add a brief remark to {other} on why this matters to you (up to {words} words)."
price_talk: "Add a brief remark to {other} that justifies your price (up to {words} words)."
