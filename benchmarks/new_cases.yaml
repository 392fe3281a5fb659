# Model-written cases in the manner of the close ones, for the planned test of `policy=discover`. Every person is invented.
# They had no part in tuning the method. None tells anyone's sex, so the judge hears each speech once.
- id: alarm
  title: State v. Ellery
  charge: Making a hoax call
  summary: The defendant, an airline passenger, is accused of phoning in a bomb threat to delay a flight.
  evidence:
    - The defendant was late, and caught the flight because of the delay.
    - Eleven other passengers were late too.
    - The call came from a station that the defendant passed through.
    - Nearly everyone reaches the airport through that station.
- id: asbestos
  title: State v. Strickland
  charge: Concealing a hazard
  summary: The defendant, a house seller, is accused of hiding asbestos from the buyers.
  evidence:
    - A survey of 2015 reported the asbestos.
    - That survey was addressed to the previous owner.
    - The defendant boarded over that ceiling before the sale.
    - The defendant's own children slept in that room.
- id: audit
  title: State v. Dunmore
  charge: Destroying evidence
  summary: The defendant, an office manager, is accused of shredding files that inspectors wanted.
  evidence:
    - The files were shredded a day after the inspectors wrote.
    - The shredding van comes on that day every month.
    - The defendant had signed for the inspectors' letter.
    - It was found unopened in a tray.
- id: ballot
  title: State v. Gallardo
  charge: Election fraud
  summary: The defendant, a care home manager, is accused of filling in residents' postal ballots.
  evidence:
    - Nine envelopes were addressed in the defendant's writing.
    - Those residents cannot hold a pen.
    - All nine voted for the defendant's cousin.
    - The cousin won four fifths of the town's votes.
- id: bees
  title: State v. Abara
  charge: Poisoning livestock
  summary: The defendant, a fruit grower, is accused of spraying a neighbour's beehives with insecticide.
  evidence:
    - The hives died the day after the orchard was sprayed.
    - A strong wind blew toward the hives that day.
    - The defendant had complained about the bees twice.
    - The orchard needs those bees for its crop.
- id: brakes
  title: State v. Zamora
  charge: Tampering with a vehicle
  summary: The defendant, a neighbour, is accused of cutting the brake hose of a parked car.
  evidence:
    - The hose had a clean split.
    - Martens had chewed hoses on three cars in the street.
    - A camera shows the defendant crouching beside the car.
    - The defendant's cat often hides under it.
- id: buoy
  title: State v. Ingram
  charge: Stealing a catch
  summary: The defendant, a crab fisher, is accused of emptying a rival's pots.
  evidence:
    - The defendant was seen hauling the rival's line.
    - The two boats' lines were tangled after a gale.
    - The defendant landed twice the usual catch that day.
    - Most boats in the harbour did well that week.
- id: clock
  title: State v. Fairbanks
  charge: Time sheet fraud
  summary: The defendant, a night porter, is accused of claiming pay for shifts that were not worked.
  evidence:
    - The defendant's pass was not used on nine of those nights.
    - The staff gate was stuck open that month.
    - A guest rang the desk twice and got no answer.
    - Porters leave the desk to carry luggage.
- id: coins
  title: State v. Brannigan
  charge: Concealing treasure
  summary: The defendant, a detectorist, is accused of hiding ancient coins that were found in a field.
  evidence:
    - The defendant sold eight such coins online.
    - The defendant inherited a coin collection last year.
    - The coins had traces of the field's clay.
    - That clay covers half the county.
- id: crossing
  title: State v. Ashdown
  charge: Dangerous driving
  summary: The defendant, a bus driver, is accused of running a red light and hitting a car.
  evidence:
    - The car's driver says that the bus had a red light.
    - Those lights were repaired for a fault the next day.
    - The bus was eleven minutes late.
    - Its recorder shows that it was under the speed limit.
- id: dam
  title: State v. Okafor
  charge: Causing a flood
  summary: The defendant, a mill owner, is accused of opening a sluice that flooded a village.
  evidence:
    - The sluice was found fully open.
    - Its rusted chain had snapped.
    - Opening it saved the mill from flooding.
    - The defendant phoned the river warden for help that night.
- id: drone
  title: State v. Quigley
  charge: Endangering an aircraft
  summary: The defendant, a photographer, is accused of flying a drone beside an airport.
  evidence:
    - The pilot saw a white drone like the defendant's.
    - It is the best-selling model in the country.
    - The defendant's flight log for that day is missing.
    - The app lost many users' logs in an update.
- id: exam
  title: State v. Thackeray
  charge: Leaking an exam
  summary: The defendant, a teacher, is accused of showing pupils the questions in advance.
  evidence:
    - The class had practised three of the ten questions.
    - Those three also appear in a popular workbook.
    - The sealed packet had a torn corner.
    - Packets at two other schools arrived torn.
- id: ferry
  title: State v. Fenwick
  charge: Endangering passengers
  summary: The defendant, a ferry captain, is accused of sailing with too many people aboard.
  evidence:
    - The ferry may carry 120, and 138 tickets were sold.
    - Some ticket holders usually miss the boat.
    - A passenger saw people sitting on the stairs.
    - It was raining, and the open deck was empty.
- id: fuel
  title: State v. Mbatha
  charge: Expense fraud
  summary: The defendant, a sales agent, is accused of claiming for journeys that were never made.
  evidence:
    - The claims total 9,000 miles more than the car has run.
    - The defendant often borrowed a partner's car.
    - Three clients recall no visit.
    - Those visits were over a year ago.
- id: grant
  title: State v. Dimitrov
  charge: Misusing a grant
  summary: The defendant, a scientist, is accused of spending research money on a holiday.
  evidence:
    - The grant paid for ten days at an island resort.
    - A conference was held there for four of them.
    - The defendant's family came too.
    - The longer stay made the air fare much cheaper.
- id: heath
  title: State v. Ulrich
  charge: Starting a wildfire
  summary: The defendant, a camper, is accused of leaving a fire that burned a heath.
  evidence:
    - The blaze began fifty metres from the defendant's pitch.
    - A power line had fallen near that spot.
    - A ranger saw smoke at the pitch that morning.
    - The defendant's fire pit was found wet and cold.
- id: honey
  title: State v. Zeller
  charge: Mislabelling food
  summary: The defendant, a honey packer, is accused of selling syrup as pure honey.
  evidence:
    - Tests found sugar syrup in six jars.
    - Beekeepers feed syrup in winter, and it can reach the honey.
    - The defendant bought two tonnes of syrup.
    - The defendant keeps 200 hives.
- id: ivory
  title: State v. Northcott
  charge: Trading in ivory
  summary: The defendant, an antique dealer, is accused of selling new ivory as antique.
  evidence:
    - A laboratory dated the carving to about 1990.
    - It came with a certificate that dates it to 1900.
    - The defendant listed it as bone.
    - The website blocks any listing with the word ivory.
- id: jewel
  title: State v. Eastwick
  charge: Theft
  summary: The defendant, a hotel cleaner, is accused of stealing a guest's watch.
  evidence:
    - The defendant's key opened the room at noon.
    - The defendant was assigned to clean it then.
    - The defendant paid off a loan two days later.
    - Wages and a yearly bonus were paid that day.
- id: juror
  title: State v. Goodacre
  charge: Intimidating a witness
  summary: The defendant, a shopkeeper, is accused of frightening a witness in a friend's trial.
  evidence:
    - The defendant parked outside the witness's home three times.
    - The defendant's dentist is in the same street.
    - The defendant told the witness to take care.
    - The pavement was icy that morning.
- id: kennel
  title: State v. Hartigan
  charge: Animal neglect
  summary: The defendant, a kennel owner, is accused of starving a boarded dog.
  evidence:
    - The dog lost four kilograms in three weeks.
    - It was later found to have a bowel disease.
    - The feeding chart is blank for six days.
    - The charts of all the healthy dogs are blank too.
- id: library
  title: State v. Underhill
  charge: Theft of a rare map
  summary: The defendant, a historian, is accused of cutting a map from a library's atlas.
  evidence:
    - The defendant was the last to request the atlas.
    - Its pages had not been counted for nine years.
    - A small blade was in the defendant's bag.
    - The library allows only pencils, and the blade had lead on it.
- id: lift
  title: State v. Bexley
  charge: Falsifying a safety record
  summary: The defendant, a lift mechanic, is accused of signing for a service that was never done.
  evidence:
    - The building's visitor book has no entry for the defendant.
    - Tradespeople often use the unwatched back door.
    - The lift failed a week later.
    - The part that failed is not checked in a service.
- id: locker
  title: State v. Crowther
  charge: Possessing stolen goods
  summary: The defendant, a bicycle mender, is accused of stripping stolen bicycles for parts.
  evidence:
    - Three stolen frames were in the workshop.
    - Each had a repair tag with a customer's name.
    - The phone numbers on the tags were false.
    - The frames hung in the shop's front window.
- id: match
  title: State v. Marchetti
  charge: Match fixing
  summary: The defendant, a goalkeeper, is accused of letting in a goal for money.
  evidence:
    - The defendant dropped an easy ball in the last minute.
    - The pitch was soaked, and both keepers fumbled that day.
    - A gambler paid the defendant $5,000 that week.
    - The gambler had bought the defendant's motorcycle.
- id: menu
  title: State v. Henshaw
  charge: Causing injury
  summary: The defendant, a chef, is accused of serving nuts to a diner who had warned of an allergy.
  evidence:
    - The diner collapsed after the dessert.
    - The diner had also tasted a friend's dish.
    - The order slip says that nuts must be left out.
    - The jar of paste that was used lists no nuts.
- id: meter
  title: State v. Jessop
  charge: Stealing electricity
  summary: The defendant, a launderette owner, is accused of slowing the shop's meter.
  evidence:
    - The meter's seal was broken.
    - A contractor had replaced its wiring in March.
    - The bills fell by a third after March.
    - The shop bought efficient dryers that spring.
- id: nets
  title: State v. Pruitt
  charge: Illegal fishing
  summary: The defendant, a trawler skipper, is accused of fishing in a closed bay.
  evidence:
    - The boat spent three hours in the bay at low speed.
    - Its engine log records overheating that night.
    - The catch included plaice, which are common in the bay.
    - Plaice are also caught outside it.
- id: oak
  title: State v. Kowalczyk
  charge: Felling a protected tree
  summary: The defendant, a builder, is accused of killing an oak that blocked a building plot.
  evidence:
    - Three holes had been drilled in the trunk.
    - A tree surveyor drills such holes to test for rot.
    - The plot's value doubled when the oak died.
    - Five other oaks in the street died of fungus that year.
- id: odometer
  title: State v. Sandoval
  charge: Consumer fraud
  summary: The defendant, a car dealer, is accused of winding back a car's mileage.
  evidence:
    - The car showed 40,000 miles fewer than at its last test.
    - The defendant bought it at auction after that test.
    - A tool that resets mileage was in the workshop.
    - The same tool is used to read engine faults.
- id: painting
  title: State v. Rasmussen
  charge: Insurance fraud
  summary: The defendant, a collector, is accused of staging the theft of a painting.
  evidence:
    - The alarm was off on the night of the theft.
    - It had been reported faulty the week before.
    - The defendant had large debts.
    - The painting was insured for less than a dealer had offered.
- id: parcel
  title: State v. Whitlock
  charge: Smuggling
  summary: The defendant, a lorry driver, is accused of knowingly carrying untaxed cigarettes.
  evidence:
    - The cigarettes were behind the load of flour.
    - The trailer was sealed before the defendant collected it.
    - The defendant carried $2,000 in cash.
    - The firm gives its drivers cash for fuel and tolls.
- id: permit
  title: State v. Jarrett
  charge: Taking a bribe
  summary: The defendant, a planning officer, is accused of approving a tower in return for a kitchen.
  evidence:
    - The developer's firm fitted the defendant's kitchen.
    - The defendant paid $12,000 for it.
    - The tower was approved in half the usual time.
    - The council had ordered all housing plans to be rushed.
- id: pills
  title: State v. Lindqvist
  charge: Stealing medicine
  summary: The defendant, a pharmacist, is accused of taking painkillers from the stock.
  evidence:
    - The count was short by 200 tablets after the defendant's shifts.
    - The stock is counted only on the defendant's days.
    - An empty carton was in the defendant's car.
    - The defendant delivers medicine to patients by car.
- id: pool
  title: State v. Kessler
  charge: Criminal negligence
  summary: The defendant, a lifeguard, is accused of using a phone while a swimmer nearly drowned.
  evidence:
    - The defendant's phone was playing a video at the time.
    - It was found in the staff room, on a charger.
    - The swimmer was under water for a minute.
    - Glare from the windows hid that corner of the pool.
- id: postbag
  title: State v. Joubert
  charge: Stealing mail
  summary: The defendant, a postal worker, is accused of taking cash from birthday cards.
  evidence:
    - Eleven cards on the defendant's round arrived opened.
    - The depot's sorting machine tears thick envelopes.
    - The complaints stopped when the defendant was suspended.
    - The machine was replaced in the same week.
- id: raffle
  title: State v. Redfern
  charge: Rigging a lottery
  summary: The defendant, a club secretary, is accused of fixing a draw so that a friend won.
  evidence:
    - The defendant's friend won the car.
    - The friend had bought a fifth of all the tickets.
    - The winning ticket was folded unlike the others.
    - A blindfolded child drew it.
- id: reef
  title: State v. Galloway
  charge: Damaging a reef
  summary: The defendant, a yacht owner, is accused of anchoring on protected coral.
  evidence:
    - The coral was broken where the yacht had lain.
    - A storm had passed over the reef two days before.
    - A chip of coral was stuck in the anchor.
    - Loose coral covers the permitted anchorage.
- id: review
  title: State v. Quarles
  charge: Criminal libel
  summary: The defendant, a cafe owner, is accused of posting false claims about a rival.
  evidence:
    - The posts came from the cafe's network.
    - Customers use that network freely.
    - One post appeared after closing time.
    - The signal reaches the flats upstairs.
- id: scaffold
  title: State v. Oyelaran
  charge: Reckless endangerment
  summary: The defendant, a site manager, is accused of sending workers onto an unsafe scaffold.
  evidence:
    - Two ties were missing when the scaffold fell.
    - It had passed an inspection the day before.
    - A worker had told the defendant that it swayed.
    - The defendant then sent a fitter to tighten it.
- id: scales
  title: State v. Iverson
  charge: Giving short weight
  summary: The defendant, a scrap dealer, is accused of rigging the yard's scales.
  evidence:
    - The scales read eight percent too low.
    - A lorry had struck them a month before.
    - The defendant put off their inspection twice.
    - The same scales weigh what the defendant sells.
- id: server
  title: State v. Yardley
  charge: Computer sabotage
  summary: The defendant, a dismissed technician, is accused of wiping a former employer's files.
  evidence:
    - The defendant's password was used that night.
    - Three colleagues also knew that password.
    - The defendant had said that the firm would be sorry.
    - The defendant filed a lawsuit the next morning.
- id: shares
  title: State v. Ilyas
  charge: Insider trading
  summary: The defendant, a printer's clerk, is accused of buying shares on secret news of a merger.
  evidence:
    - The defendant bought the shares two days before the news.
    - A newspaper had tipped those shares that morning.
    - The merger papers were printed at the defendant's workplace.
    - They were printed on a floor that needs a separate pass.
- id: skip
  title: State v. Delacroix
  charge: Illegal dumping
  summary: The defendant, a roofer, is accused of dumping old tiles in a wood.
  evidence:
    - An invoice with the defendant's name lay among the tiles.
    - The defendant had paid a carrier to take the waste.
    - The carrier's fee was half the usual price.
    - The carrier showed a licence that looked genuine.
- id: song
  title: State v. Lomax
  charge: Piracy
  summary: The defendant, a studio engineer, is accused of leaking an unreleased album.
  evidence:
    - The leaked files bear the defendant's initials.
    - Those files were sent to thirty people at the label.
    - The defendant had quarrelled with the band over pay.
    - The defendant earns a share of the album's sales.
- id: surgery
  title: State v. Vasquez
  charge: Billing fraud
  summary: The defendant, a dentist, is accused of charging for needless fillings.
  evidence:
    - The defendant does twice as many fillings as the average dentist.
    - The practice serves the city's poorest district.
    - An expert saw no decay on seven X-rays.
    - Early decay often does not show on an X-ray.
- id: taxi
  title: State v. Trevino
  charge: Overcharging
  summary: The defendant, a taxi driver, is accused of taking long routes to cheat tourists.
  evidence:
    - Five airport trips were twice the usual length.
    - The main bridge was closed on some nights that month.
    - The defendant's navigation was switched off.
    - The defendant has driven in the city for thirty years.
- id: tender
  title: State v. Yamamoto
  charge: Leaking a bid
  summary: The defendant, a council clerk, is accused of telling a firm its rival's price.
  evidence:
    - The firm undercut its rival by just $200.
    - Both firms priced from the same public list.
    - The defendant phoned the firm an hour before the deadline.
    - The defendant phoned every late bidder with a reminder.
- id: thesis
  title: State v. Corrigan
  charge: Academic fraud
  summary: The defendant, a doctoral student, is accused of inventing survey answers.
  evidence:
    - Forty answers came from one computer within an hour.
    - The defendant says that paper forms were typed in there.
    - The paper forms cannot be found.
    - The department cleared out its storeroom that summer.
- id: tips
  title: State v. Varga
  charge: Withholding wages
  summary: The defendant, a restaurant manager, is accused of keeping the staff's tips.
  evidence:
    - Card tips of $9,000 went into the defendant's account.
    - The defendant withdrew cash every Friday.
    - Two waiters say that they got almost nothing.
    - Four others say that they were paid in cash each week.
- id: tractor
  title: State v. Kirkland
  charge: Handling stolen goods
  summary: The defendant, a farm contractor, is accused of buying a tractor that was known to be stolen.
  evidence:
    - The defendant paid half of its usual price.
    - Its gearbox was broken.
    - The defendant repainted it within a month.
    - All the defendant's machines are painted that colour.
- id: visa
  title: State v. Pemberton
  charge: Illegal employment
  summary: The defendant, a farm manager, is accused of knowingly hiring workers with no permits.
  evidence:
    - Six pickers had forged permits.
    - The forgeries had fooled a bank.
    - Those six were paid in cash.
    - Half of the lawful pickers were paid in cash too.
- id: well
  title: State v. Aldridge
  charge: Taking water unlawfully
  summary: The defendant, a golf club manager, is accused of pumping from a river during a drought.
  evidence:
    - The course stayed green all summer.
    - The club has a reservoir of its own.
    - A hose ran from the pump house to the river.
    - That hose also drains the course after storms.
- id: will
  title: State v. Xavier
  charge: Exploiting an elder
  summary: The defendant, a home carer, is accused of pressing a frail client to change a will.
  evidence:
    - The new will leaves the defendant a house.
    - A lawyer met the client alone before it was signed.
    - The defendant booked that meeting.
    - The defendant booked all the client's appointments.
- id: wine
  title: State v. Esterly
  charge: Selling fakes
  summary: The defendant, a wine dealer, is accused of knowingly selling counterfeit bottles.
  evidence:
    - Twelve bottles had labels from a modern printer.
    - Two auction houses had passed them as genuine.
    - A box of old corks was found in the defendant's cellar.
    - The defendant sells framed corks as ornaments.
