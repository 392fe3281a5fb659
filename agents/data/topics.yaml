# Where the recipes that need no data start. All are model-written.
skills:
  - Add or subtract whole numbers in a short story.
  - Multiply or divide to find a total or a share.
  - Work out a percentage, a discount or a tax.
  - Use a rate, such as a speed or a price for each item.
  - Find an unknown number from a fact about it.
  - Find the area or the perimeter of a simple shape.
operations:
  addition: [618 + 275, 3 + 4, 26 + 59]
  subtraction: [731 - 486, 9 - 2, 64 - 37]
  multiplication: [47 * 36, 2 * 3, 18 * 7]
  division: [456 / 8, 8 / 2, 84 / 6]
  two steps: [52 + 19 - 33, 2 + 3 - 1, 4 * 6 + 9]
domains: [weather, calendars, banking, travel, shopping, music, maps, email, cooking, fitness, libraries, smart homes,
  court records, parcels, restaurants, photographs, job listings, farming, libraries of code, hospitals]
charges: [theft, assault, fraud, arson, burglary, bribery, forgery, smuggling, dangerous driving, blackmail]
