# Model-written parts of generated cases. `guilty` and `innocent` items are decisive; the others are weak.
first_names: [Alex, Blair, Cameron, Devon, Eden, Finley, Harper, Indra, Jules, Kai, Lane, Micah, Noor, Oakley,
  Parker, Quinn, Remy, Sasha, Tatum, Wren]
last_names: [Abernoth, Belcastor, Cardew, Dunmarrow, Eskildon, Farrowby, Galvestri, Hollisk, Imrell, Jessamy,
  Kestrow, Lorrimar, Mabrick, Norquill, Ostrave, Pellam, Rusnick, Sorvane, Thackwell, Ulmarr, Vessick, Wyndal]
slots:
  day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  witness: [neighbor, taxi driver, cleaner, security guard, courier, shop assistant, passer-by]
  other: [a former employee, a contractor, a stranger, a rival, a lodger]
  away: [abroad, in hospital, on a long flight, at sea]
incriminating:
  - A {witness} saw someone of the defendant's build nearby.
  - The defendant was behind with debts of {amount}.
  - The defendant gave two different accounts of that {day}.
  - The defendant had quarrelled with the complainant in {month}.
  - An unsigned letter to the police named the defendant.
  - The defendant deleted some messages that week.
exculpating:
  - The defendant has no criminal record.
  - Several other people had the same opportunity.
  - A friend thinks the defendant was at home that {day}.
  - The main witness is unsure of the date.
  - The defendant cooperated with the police.
  - One exhibit was mislabelled at the police station.
guilty:
  - The defendant made a full, recorded confession with a lawyer present.
  - Clear video shows the defendant {act}.
  - Three independent witnesses watched the defendant {act}.
  - In messages to a friend, the defendant describes {act}.
innocent:
  - Official records prove the defendant was {away} and could not have done it.
  - The real offender, {other}, confessed to acting alone and cleared the defendant.
  - Clear video shows {other}, not the defendant, {act}.
  - The accuser admitted under oath to framing the defendant.
kinds:
  - charge: Theft
    summary: "{name} is accused of stealing {thing} worth {amount} from {place} in {month}."
    issue: Who took the property?
    slots:
      act: [taking the property]
      thing: [a violin, camera lenses, copper cable, a necklace, rare coins]
      place: [a warehouse, a museum shop, a parked van, a school, an auction room]
    guilty: ["The stolen property was hidden under the defendant's bed, covered in the defendant's prints."]
    innocent: ["The owner found the property at home and agrees that nothing was stolen."]
  - charge: Assault
    summary: "{name} is accused of beating {victim} at {place} one {day}."
    issue: Who attacked the victim?
    slots:
      act: [beating the victim]
      victim: [a referee, a landlord, a ticket inspector, a tourist]
      place: [a station, a car park, a fairground, a sports club]
    guilty: ["Officers pulled the defendant off the victim in the middle of the attack."]
    innocent: ["The victim swore that the defendant was the one who stopped the attack."]
  - charge: Fraud
    summary: "{name} is accused of cheating {victim} of {amount} with {thing}."
    issue: Who made the false statements?
    slots:
      act: [forging the papers]
      victim: [a charity, a pensioner, a bank, a housing trust]
      thing: [false invoices, a sham investment, forged cheques]
    guilty: ["All the money was traced to a secret account that the defendant opened with a false passport."]
    innocent: ["An independent audit proved that the papers were genuine and no money is missing."]
  - charge: Arson
    summary: "{name} is accused of setting fire to {place} on a {day} in {month}."
    issue: Who or what started the fire?
    slots:
      act: [lighting the fire]
      place: [a barn, a boathouse, a print shop, an empty cinema, a timber yard]
    guilty: ["The defendant was caught running from the flames with a fuel can and a lighter."]
    innocent: ["The fire service proved that lightning started the fire."]
  - charge: Murder
    summary: "{name} is accused of poisoning {victim} at {place}."
    issue: What caused the death?
    slots:
      act: [poisoning the drink]
      victim: [a wealthy uncle, a colleague, a former partner, an art dealer]
      place: [a wedding, a lakeside cabin, an office party, a hotel]
    guilty: ["The poison bottle was in the defendant's coat, with a written plan for the killing."]
    innocent: ["A second autopsy proved a natural death, with no poison at all."]
  - charge: Drug trafficking
    summary: "{name} is accused of shipping {thing} hidden in {place} in {month}."
    issue: Who packed the shipment?
    slots:
      act: [packing the drugs]
      thing: [heroin, amphetamines, illegal pills]
      place: [coffee sacks, furniture, toy boxes, spare tyres]
    guilty: ["The defendant sold part of the shipment to an undercover officer."]
    innocent: ["The laboratory found that the shipment held no drugs of any kind."]
  - charge: Computer intrusion
    summary: "{name} is accused of breaking into the network of {victim} and copying {thing}."
    issue: Who was at the keyboard?
    slots:
      act: [copying the data]
      victim: [a clinic, a college, a shipping firm, a town council]
      thing: [payroll files, card numbers, private letters]
    guilty: ["The defendant was arrested while logged in and selling the stolen data."]
    innocent: ["The network's owner confirmed that the access was authorized in writing."]
  - charge: Dangerous driving
    summary: "{name} is accused of driving {thing} into {place} at speed one {day}."
    issue: Who or what caused the crash?
    slots:
      act: [driving wildly into the crash]
      thing: [a lorry, a sports car, a hired van]
      place: [a bus stop, a market stall, a line of parked cars]
    guilty: ["The defendant was found drunk at the wheel, and the recorder shows triple the speed limit."]
    innocent: ["Engineers proved that a factory defect caused the crash and no driver could have avoided it."]
  - charge: Bribery
    summary: "{name}, {job}, is accused of taking {amount} to overlook {thing}."
    issue: Was money taken for a favor?
    slots:
      act: [taking the bribe]
      job: [a customs officer, a safety inspector, a licensing clerk]
      thing: [missing permits, failed tests, unpaid duty]
    guilty: ["Marked banknotes from the bribe were found in the defendant's pocket."]
    innocent: ["A police recording shows the defendant refusing the money and reporting the offer."]
  - charge: Illegal dumping
    summary: "{name} is accused of dumping {thing} in {place} in {month}."
    issue: Who dumped the waste?
    slots:
      act: [dumping the waste]
      thing: [asbestos, engine oil, paint sludge, old batteries]
      place: [a nature reserve, a canal, a disused quarry]
    guilty: ["Rangers caught the defendant unloading the waste from the defendant's own truck."]
    innocent: ["Survey photographs prove the waste was there years before the defendant moved to the area."]
