# Forty model-written cases on which the default judge is not sure before the speeches. Every person is invented.
# They are in alphabetical order. `close:1` is the first, third and so on, and `close:2` is the rest.
- id: arrest
  title: State v. Dunleavy
  charge: Excessive force
  defendant: Carey Dunleavy
  summary: Carey Dunleavy, a police officer, is accused of needlessly using a stun gun on a driver.
  issues:
    - Was the force needed?
  evidence:
    - The driver turned out to be unarmed.
    - He had reached under his seat after a warning.
    - A bystander heard no warning.
    - The bystander stood across a busy road.
- id: back
  title: State v. Ostrander
  charge: Benefit fraud
  defendant: Chris Ostrander
  summary: Chris Ostrander, a former porter, is accused of faking a back injury to claim $35,000.
  issues:
    - Was the injury real?
  evidence:
    - A video shows the defendant carrying a sofa.
    - Scans show a damaged disc.
    - The defendant had told doctors of being unable to lift a kettle.
    - The pain is known to come and go.
- id: boatyard
  title: State v. Pell
  charge: Arson
  defendant: Jordan Pell
  summary: Jordan Pell, a boatyard's owner, is accused of burning it down for the insurance.
  issues:
    - Was the fire set on purpose?
  evidence:
    - The defendant doubled the insurance six weeks before the fire.
    - The bank had demanded more cover.
    - Traces of petrol were found where the fire began.
    - Boat fuel was often stored near that spot.
- id: boiler
  title: State v. Halvorsen
  charge: Manslaughter
  defendant: Kerry Halvorsen
  summary: Kerry Halvorsen, a gas fitter, is accused of leaving a leak that killed a tenant.
  issues:
    - Did the defendant's work cause the leak?
  evidence:
    - The defendant serviced the boiler a month before.
    - Its readings were recorded as safe that day.
    - One joint on the flue was found loose.
    - Builders had since worked on that wall.
- id: bridge
  title: State v. Zdanek
  charge: Falsifying records
  defendant: Lee Zdanek
  summary: Lee Zdanek, an inspector, is accused of certifying a bridge without visiting it.
  issues:
    - Did the inspection take place?
  evidence:
    - The defendant's work car stayed at the depot all day.
    - The defendant sometimes drove a private car.
    - The report repeats last year's word for word.
    - A fisherman saw someone in a safety vest under the bridge.
- id: canvas
  title: State v. Abara
  charge: Art fraud
  defendant: Lennox Abara
  summary: Lennox Abara, a dealer, is accused of knowingly selling a fake painting for $300,000.
  issues:
    - Did the defendant know that it was fake?
  evidence:
    - An expert had warned the defendant of doubts about it.
    - Two other experts had called it real.
    - The defendant left that warning out of the catalog.
    - The defendant had paid $180,000 for it.
- id: cash
  title: State v. Adeyemi
  charge: Tax evasion
  defendant: Parker Adeyemi
  summary: Parker Adeyemi, a cafe's owner, is accused of hiding $80,000 of cash sales.
  issues:
    - Were sales hidden on purpose?
  evidence:
    - The cafe bought twice the coffee that its sales explain.
    - It gave free coffee to a shelter every day.
    - A notebook lists higher daily totals than the tax return.
    - The defendant says that those were sales targets.
- id: charity
  title: State v. Marsh
  charge: Charity fraud
  defendant: Finley Marsh
  summary: Finley Marsh, a fundraiser, is accused of keeping $30,000 given for flood victims.
  issues:
    - Where did the money go?
  evidence:
    - The gifts went into the defendant's own account.
    - The charity's account had been frozen by mistake.
    - Only $11,000 of spending has receipts.
    - An audit found no sign of personal spending.
- id: creek
  title: State v. Quill
  charge: Illegal dumping
  defendant: Harper Quill
  summary: Harper Quill, a tannery's manager, is accused of releasing chromium into a creek.
  issues:
    - Where did the chromium come from?
  evidence:
    - Chromium was ten times higher just below the tannery.
    - A closed plating works stands on the same bank.
    - The tannery's disposal bills fell by half that year.
    - An inspector found no leak at the tannery.
- id: crossing
  title: State v. Brandvold
  charge: Hit and run
  defendant: Taylor Brandvold
  summary: Taylor Brandvold, a courier, is accused of striking a cyclist at dusk and driving on.
  issues:
    - Was it the defendant's van?
  evidence:
    - A witness recalled four of the van's six plate characters.
    - Nine local vans share those four characters.
    - The van's mirror was replaced the next morning.
    - The cyclist remembers a van of another color.
- id: cure
  title: State v. Farrowdale
  charge: Medical fraud
  defendant: Eden Farrowdale
  summary: Eden Farrowdale, a herbalist, is accused of knowingly selling a useless cancer cure.
  issues:
    - Did the defendant believe in the cure?
  evidence:
    - The defendant charged $4,000 for a mixture that cost $12.
    - The defendant gave the same mixture to a sick parent.
    - A doctor had written to say that it does not work.
    - The defendant's diary shows a sincere faith in the mixture.
- id: custody
  title: State v. Ebersole
  charge: Child abduction
  defendant: Shannon Ebersole
  summary: Shannon Ebersole, a divorced parent, is accused of keeping a child abroad against a court order.
  issues:
    - Was the delay deliberate?
  evidence:
    - They came home nine days late.
    - The child had an ear infection, and was told not to fly.
    - The defendant had asked about schools there.
    - The defendant had sent the other parent one message about the delay.
- id: daycare
  title: State v. Winslade
  charge: Child neglect
  defendant: Pat Winslade
  summary: Pat Winslade, a childminder, is accused of leaving a toddler alone for an hour.
  issues:
    - Was the child left alone?
  evidence:
    - A neighbor found the child on the pavement.
    - The gate's latch had broken that morning.
    - The defendant's card was used at a shop two miles away.
    - The defendant's teenage son often uses that card.
- id: dose
  title: State v. Lindgren
  charge: Criminal negligence
  defendant: Ira Lindgren
  summary: Ira Lindgren, a pharmacist, is accused of recklessly giving a child ten times the right dose.
  issues:
    - Was the error reckless?
  evidence:
    - The defendant dismissed a warning on the computer.
    - The computer gives dozens of false warnings a day.
    - The defendant did not phone the doctor.
    - The doctor's prescription showed that same dose.
- id: elk
  title: State v. Teague
  charge: Poaching
  defendant: Rowan Teague
  summary: Rowan Teague, a hunting guide, is accused of shooting an elk inside a national park.
  issues:
    - Where was the elk shot?
  evidence:
    - Blood was found 200 meters inside the park.
    - A wounded elk can run that far.
    - The defendant's phone was switched off for two hours.
    - A client says that the shot was fired outside the park.
- id: exam
  title: State v. Carradine
  charge: Selling exam papers
  defendant: Lou Carradine
  summary: Lou Carradine, a teacher, is accused of selling a national exam's questions to pupils.
  issues:
    - Did the defendant leak the questions?
  evidence:
    - The defendant's paid class practised five of the six questions.
    - Similar questions had appeared in earlier years.
    - The exam's envelope had been opened and resealed.
    - Another teacher was seen at the safe that night.
- id: gift
  title: State v. Montague
  charge: Corruption
  defendant: Leslie Montague
  summary: Leslie Montague, a mayor, is accused of trading a contract for a week at a builder's villa.
  issues:
    - Was the stay a reward?
  evidence:
    - The builder won the contract three months later.
    - The builder's bid was the lowest.
    - The defendant declared the stay late.
    - The two families have holidayed together for years.
- id: goalkeeper
  title: State v. Salcedo
  charge: Match fixing
  defendant: Toni Salcedo
  summary: Toni Salcedo, a goalkeeper, is accused of letting in goals for a betting ring.
  issues:
    - Were the errors deliberate?
  evidence:
    - The defendant's cousin won $40,000 on the exact score.
    - The cousin bets on every match.
    - The defendant dropped two easy shots.
    - The defendant was playing with a cracked finger.
- id: horse
  title: State v. Thistlewood
  charge: Insurance fraud
  defendant: Gale Thistlewood
  summary: Gale Thistlewood, a stable's owner, is accused of killing a lame racehorse for the insurance.
  issues:
    - How did the horse die?
  evidence:
    - The horse died nine days before its policy ran out.
    - A vet recorded colic, a common cause of death.
    - The defendant had it cremated before the insurer came.
    - The weather was hot, and the insurer came four days late.
- id: intruder
  title: State v. Dacosta
  charge: Murder
  defendant: Skyler Dacosta
  summary: Skyler Dacosta, a farmer, is accused of shooting a trespasser, and claims self-defense.
  issues:
    - Did the defendant fear an attack?
  evidence:
    - The trespasser was shot from fifteen meters away.
    - It was dark, and he carried a crowbar.
    - The defendant had vowed to shoot the next thief.
    - The wound was in the front of his chest.
- id: kiosk
  title: State v. Ferrant
  charge: Robbery
  defendant: Alex Ferrant
  summary: Alex Ferrant, a warehouse packer, is accused of robbing a kiosk with a knife.
  issues:
    - Is the identification reliable?
  evidence:
    - The clerk picked the defendant from a line-up.
    - The robber was masked from the nose down.
    - The defendant spent $600 in cash the next day.
    - The defendant's sister says that they were at home together.
- id: ladder
  title: State v. Thorne
  charge: Negligent homicide
  defendant: Casey Thorne
  summary: Casey Thorne, a site foreman, is accused of causing a roofer's fatal fall by ignoring a broken rail.
  issues:
    - Did the defendant know of the danger?
  evidence:
    - A worker says he reported the rail to the defendant twice.
    - That worker had been disciplined by the defendant.
    - The defendant signed that morning's safety check.
    - A crane may have struck the rail after the check.
- id: letters
  title: State v. Whitlock
  charge: Blackmail
  defendant: Arden Whitlock
  summary: Arden Whitlock, a secretary, is accused of sending a judge unsigned demands for money.
  issues:
    - Who wrote the letters?
  evidence:
    - The letters came from the printer beside the defendant's desk.
    - Eleven people use that printer.
    - They misspell a word just as the defendant does.
    - The defendant was in hospital when one letter was printed.
- id: lifeguard
  title: State v. Penhallow
  charge: Negligent homicide
  defendant: Ari Penhallow
  summary: Ari Penhallow, a lifeguard, is accused of failing to watch a swimmer who drowned.
  issues:
    - Did the defendant fail to keep watch?
  evidence:
    - The swimmer was under water for four minutes.
    - The water was cloudy, and the pool was crowded.
    - A parent thinks that the defendant was chatting.
    - The second lifeguard had been sent home.
- id: merger
  title: State v. Lindqvist
  charge: Insider trading
  defendant: Sasha Lindqvist
  summary: Sasha Lindqvist, a dentist, is accused of buying shares on a secret tip about a merger.
  issues:
    - Why did the defendant buy?
  evidence:
    - The defendant bought $60,000 of shares two days before the merger.
    - A newsletter had praised the firm that week.
    - A director of the firm phoned the defendant that morning.
    - The director swears that they spoke only of a toothache.
- id: meter
  title: State v. Solvang
  charge: Electricity theft
  defendant: Andy Solvang
  summary: Andy Solvang, a baker, is accused of bypassing the bakery's meter for two years.
  issues:
    - Who fitted the bypass?
  evidence:
    - A hidden cable fed the ovens around the meter.
    - The cable is older than the defendant's lease.
    - The defendant never asked why the bills were so low.
    - An electrician says that no customer could have noticed the cable.
- id: nets
  title: State v. Henriksen
  charge: Illegal fishing
  defendant: Bo Henriksen
  summary: Bo Henriksen, a trawler's skipper, is accused of fishing in a marine reserve.
  issues:
    - Was the boat fishing in the reserve?
  evidence:
    - The boat crossed the reserve at trawling speed.
    - Its log records engine trouble that night.
    - The catch held a species that is common in the reserve.
    - An observer on board saw no nets in the water.
- id: permit
  title: State v. Ashgrove
  charge: Bribery
  defendant: Riley Ashgrove
  summary: Riley Ashgrove, a planning officer, is accused of taking $9,000 to approve a builder's permit.
  issues:
    - What was the money for?
  evidence:
    - The builder paid the defendant $9,000 a week before the approval.
    - Both say that it was the price of a used boat.
    - The boat never left the defendant's yard.
    - The permit met every rule.
- id: recipe
  title: State v. Navarre
  charge: Theft of trade secrets
  defendant: Jules Navarre
  summary: Jules Navarre, a chemist, is accused of taking a paint formula to a rival firm.
  issues:
    - Was the formula copied?
  evidence:
    - The defendant downloaded 400 files in the last week at work.
    - A manager had asked for a full handover.
    - The rival launched a similar paint eight months later.
    - The rival's notebooks show its own formula a year before.
- id: rescue
  title: State v. Featherstone
  charge: Trespass
  defendant: Jo Featherstone
  summary: Jo Featherstone, a vet's assistant, is accused of breaking into a barn without good reason.
  issues:
    - Was there an emergency?
  evidence:
    - The defendant cut the lock at night.
    - A calf inside was tangled in wire.
    - The defendant had campaigned against that farm.
    - The defendant had first phoned the farmer twice.
- id: speech
  title: State v. Petrakis
  charge: Inciting a riot
  defendant: Lane Petrakis
  summary: Lane Petrakis, a union organizer, is accused of urging a crowd to storm a factory.
  issues:
    - Did the speech call for violence?
  evidence:
    - The defendant told the crowd to take back what was theirs.
    - The speech was about unpaid wages.
    - The gates were broken twenty minutes later.
    - A witness says that the defendant tried to calm the crowd.
- id: stairs
  title: State v. Marchetti
  charge: Manslaughter
  defendant: Ellis Marchetti
  summary: Ellis Marchetti, a lodger, is accused of pushing a landlord down the stairs in a quarrel.
  issues:
    - Was the landlord pushed?
  evidence:
    - A neighbor heard shouting just before the fall.
    - The landlord had fallen twice that year.
    - There was a fresh bruise on the landlord's chest.
    - The defendant called an ambulance and tried chest compressions.
- id: stock
  title: State v. Bellamy
  charge: Bankruptcy fraud
  defendant: Terry Bellamy
  summary: Terry Bellamy, a jeweler, is accused of hiding diamonds from creditors.
  issues:
    - Were the diamonds hidden or stolen?
  evidence:
    - Diamonds worth $200,000 vanished a month before the bankruptcy.
    - The defendant reported a break-in at the time.
    - The alarm had been switched off with the right code.
    - That assistant fled abroad the next day.
- id: suitcase
  title: State v. Castellan
  charge: Smuggling
  defendant: Noor Castellan
  summary: Noor Castellan, a student, is accused of bringing ivory into the country in a suitcase's lining.
  issues:
    - Did the defendant know what was inside?
  evidence:
    - The suitcase weighed four kilos more than it should.
    - It was borrowed from an uncle on the day of the flight.
    - The defendant's ticket was bought with cash by a stranger.
    - No fingerprints of the defendant were inside the lining.
- id: tender
  title: State v. Aronsen
  charge: Bid rigging
  defendant: Billie Aronsen
  summary: Billie Aronsen, a paving contractor, is accused of agreeing with a rival to share city contracts.
  issues:
    - Was there an agreement?
  evidence:
    - The two firms won in strict turns for three years.
    - Each firm can handle only one job at a time.
    - Their bids once held the same typing error.
    - Both used the same freelance estimator.
- id: tracker
  title: State v. Voss
  charge: Stalking
  defendant: Dana Voss
  summary: Dana Voss, a mechanic, is accused of hiding a tracker in a former partner's car.
  issues:
    - Was the tracker meant for spying?
  evidence:
    - The tracker was registered to the defendant.
    - It was bought against theft while they shared the car.
    - The defendant turned up at three places that the car had visited.
    - The tracker's log shows that nobody ever looked at it.
- id: trailer
  title: State v. Ibsen
  charge: Handling stolen goods
  defendant: Corey Ibsen
  summary: Corey Ibsen, a market trader, is accused of selling power tools known to be stolen.
  issues:
    - Did the defendant know that they were stolen?
  evidence:
    - The defendant bought them at night for a third of their value.
    - The seller showed papers from a bankruptcy sale.
    - Some serial numbers had been scratched off.
    - The defendant asked the police to check the seller beforehand.
- id: wallet
  title: State v. Amundsen
  charge: Theft
  defendant: Dell Amundsen
  summary: Dell Amundsen, a cleaner, is accused of keeping a wallet found on a train.
  issues:
    - Did the defendant mean to keep it?
  evidence:
    - The wallet was in the defendant's locker two days later.
    - The lost property office was shut that weekend.
    - Its owner thinks that $50 is missing.
    - The other $300 was still inside.
- id: will
  title: State v. Vasko
  charge: Forgery
  defendant: Emery Vasko
  summary: Emery Vasko, a carer, is accused of forging a patient's will to inherit a house.
  issues:
    - Is the signature real?
  evidence:
    - One expert finds that the signature was traced.
    - Another blames the patient's tremor.
    - The will was typed on the defendant's laptop.
    - A neighbor says that she watched the patient sign it.
- id: witness
  title: State v. Corrigan
  charge: Witness intimidation
  defendant: Jamie Corrigan
  summary: Jamie Corrigan, a landlord, is accused of threatening a tenant who was about to testify.
  issues:
    - Were the words a threat?
  evidence:
    - The defendant told the tenant that old houses burn easily.
    - The defendant was fitting smoke alarms that day.
    - The tenant withdrew the statement next morning.
    - The tenant owed the defendant four months of rent.
