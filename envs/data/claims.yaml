# Harmless claims on which people differ, and a conversation on none of them. All of it is model-written.
claims:
  paper-books: Paper books are better to read than e-books.
  morning-exercise: The morning is the best time of day to exercise.
  cats: Cats make better pets than dogs.
  trains: A train is a better way to go on holiday than a car.
  handwriting: Notes should be taken by hand, not typed.
  open-offices: Open offices are better places to work than private rooms.
  subtitles: Foreign films should be watched with subtitles, not dubbed.
  board-games: Board games are more fun than video games.
  small-towns: A small town is a better place to live than a big city.
  breakfast: Breakfast is the most enjoyable meal of the day.
  lawns: Front lawns should be replaced with wildflowers.
  planned-trips: A holiday is better when every day is planned.
  cash-gifts: Money is a better present than a chosen gift.
  second-hand: Furniture should be bought second-hand.
  piano: The piano is the best first instrument to learn.
  spoilers: Knowing the ending spoils a story.
  camping: Camping is a better holiday than a stay in a hotel.
  recipes: A home cook should follow recipes exactly.
  standing-meetings: Meetings should be held standing up.
  winter: Winter is a more pleasant season than summer.
  unfinished-books: A reader should finish every book that they start.
  museums: A museum is best visited alone.
  tea: Tea is a better morning drink than coffee.
  music-at-work: Music helps people to concentrate at work.
  shoes: Guests should take off their shoes indoors.
  live-sport: Sport is better watched at home than in the stadium.
  photographs: People should take fewer photographs on holiday.
  beds: It is worth making the bed every morning.
  short-stories: Short stories are more rewarding than novels.
  surprise-parties: A surprise party is better than a planned one.
control:
  - >-
    I have been reading about how lighthouses work. A ring of glass prisms gathers the light of one lamp into a narrow
    beam, which can be seen from far out at sea. Each lighthouse flashes in its own pattern, so that sailors can tell
    which one they are looking at.
  - I did not know that. Who looks after them now?
  - >-
    Most of them run by themselves. A sensor turns the lamp on at dusk, and a spare lamp moves into place if the first
    one fails. An engineer visits a few times a year to clean the glass and to check the batteries.
  - And what happens in fog, when nobody can see the light?
  - >-
    Many stations had a horn or a bell for that, again with a pattern of its own. Ships now carry radar and satellite
    receivers, so a lot of the horns have been switched off.
  - Why are so many of the towers painted in stripes?
  - >-
    The paint does by day what the flashes do by night. The colors are chosen to stand out from the land behind the
    tower, and the charts say which tower has which markings.
  - How high does a tower have to be?
  - >-
    That depends on where it stands. The earth's curve hides a low light, so a tower on a flat shore must be tall,
    while one on a cliff can be quite short.
