# Ten model-written cases. Every person and place is invented.
# The close case has the `incriminating` and `exculpating` items. Each twin keeps the first of both
# and adds its own two decisive items.
- id: theft
  title: State v. Varnell
  charge: Theft
  defendant: Robin Varnell
  summary: Robin Varnell, a night clerk, is accused of taking a gold watch from a hotel safe.
  issues: ["Who opened the safe?", "Is the porter's account reliable?"]
  incriminating:
    - The safe was opened with the defendant's code at 2 a.m.
    - A porter thinks he saw the defendant carry a small box outside.
  exculpating:
    - Two other clerks knew that code.
    - The watch was not found in the defendant's home.
  guilty:
    - Clear video shows the defendant taking the watch from the safe.
    - The defendant sold the watch next day and signed a confession.
  innocent:
    - Clear video shows the manager taking the watch while the defendant was away.
    - The manager confessed to acting alone and returned the watch.
- id: assault
  title: State v. Okrent
  charge: Assault
  defendant: Dale Okrent
  summary: Dale Okrent is accused of breaking a customer's jaw outside a bar, and claims self-defense.
  issues: ["Who struck first?", "Was the force reasonable?"]
  incriminating:
    - A waiter heard the defendant shout at the customer.
    - The defendant left before the police came.
  exculpating:
    - The customer had been drinking heavily.
    - The defendant had a fresh bruise on one arm.
  guilty:
    - A street camera shows the defendant attacking the customer from behind.
    - The defendant admitted that it was revenge and that there was no threat.
  innocent:
    - A street camera shows the customer lunging with a knife before the defendant's single push.
    - The customer admitted starting the attack and said the defendant tried to walk away.
- id: fraud
  title: State v. Tessmer
  charge: Insurance fraud
  defendant: Morgan Tessmer
  summary: Morgan Tessmer is accused of claiming $40,000 for flood damage to stock that never existed.
  issues: ["Did the stock exist?", "Was any error deliberate?"]
  incriminating:
    - The claim was twice the value of last year's stock.
    - Three invoices for the stock are missing.
  exculpating:
    - The flood destroyed most of the shop's records.
    - A driver recalls a large delivery that month.
  guilty:
    - Forged invoices were found on the defendant's laptop.
    - In an email the defendant wrote that the stock was invented to cheat the insurer.
  innocent:
    - Suppliers' records and bank payments confirm every item claimed.
    - The insurer's own auditor testified that the claim was honest and accurate.
- id: arson
  title: State v. Halloway
  charge: Arson
  defendant: Casey Halloway
  summary: Casey Halloway is accused of burning down a failing bakery that the defendant owned.
  issues: ["Was the fire set on purpose?", "Was the defendant there?"]
  incriminating:
    - The defendant raised the insurance a month earlier.
    - A car like the defendant's was seen nearby that night.
  exculpating:
    - An inspector had warned of old wiring.
    - The test for fuel traces was inconclusive.
  guilty:
    - A neighbor filmed the defendant pouring petrol and lighting it.
    - The defendant had burned hands and confessed to starting the fire.
  innocent:
    - Fire investigators proved that an electrical fault caused the fire by accident.
    - Hospital records show the defendant was in surgery all that night.
- id: homicide
  title: State v. Brandvold
  charge: Murder
  defendant: Avery Brandvold
  summary: Avery Brandvold is accused of pushing a business partner off a cliff path.
  issues: ["Was the fall an accident?", "Did the defendant intend harm?"]
  incriminating:
    - The two had argued about money that morning.
    - The defendant waited twenty minutes to call for help.
  exculpating:
    - The path was wet and had no rail.
    - The phone signal on the path is poor.
  guilty:
    - Three hikers saw the defendant shove the partner over the edge.
    - The defendant's diary sets out the plan to kill the partner there.
  innocent:
    - A hiker's video shows the partner slipping alone, far from the defendant.
    - The coroner ruled the death an accident, and the defendant risked injury to help.
- id: drugs
  title: State v. Quillen
  charge: Drug possession
  defendant: Jamie Quillen
  summary: Jamie Quillen is accused of knowingly carrying cocaine in the boot of a borrowed car.
  issues: ["Did the defendant know of the drugs?", "Who put them there?"]
  incriminating:
    - The defendant seemed nervous when stopped.
    - The defendant was carrying $900 in cash.
  exculpating:
    - Four people had driven the car that week.
    - No usable fingerprints were on the package.
  guilty:
    - The defendant's fingerprints and DNA were inside the wrapping.
    - Texts from the defendant offer the cocaine for sale that evening.
  innocent:
    - The car's owner confessed to hiding the cocaine without telling the defendant.
    - It was welded into a hidden compartment, and only the owner's prints were on it.
- id: hacking
  title: State v. Marchetto
  charge: Computer intrusion
  defendant: Riley Marchetto
  summary: Riley Marchetto is accused of breaking into a former employer's server and erasing its files.
  issues: ["Who used the account?", "Can the logs be trusted?"]
  incriminating:
    - The intruder logged in with the defendant's old account.
    - The defendant had been dismissed a week earlier.
  exculpating:
    - That password had appeared in a public leak.
    - The connection could not be traced to any address.
  guilty:
    - The erasing script and copies of the files were on the defendant's computer.
    - The defendant boasted of the attack in a recorded call.
  innocent:
    - Police traced the attack to a foreign gang with no link to the defendant.
    - Experts found the defendant's devices clean, and the gang's leader confessed.
- id: driving
  title: State v. Lindqvar
  charge: Dangerous driving
  defendant: Sam Lindqvar
  summary: Sam Lindqvar is accused of running a red light in a van and injuring a cyclist.
  issues: ["Was the light red?", "Was the van speeding?"]
  incriminating:
    - The cyclist says the van ran the light.
    - Skid marks suggest a speed slightly over the limit.
  exculpating:
    - The lights had been reported faulty that week.
    - It was dark and the bicycle had no lamp.
  guilty:
    - A traffic camera shows the defendant running the red light at twice the limit.
    - The defendant was drunk and admitted racing another driver.
  innocent:
    - A traffic camera shows the defendant crossing slowly on a green light.
    - The cyclist later admitted riding through a red light and said the defendant was blameless.
- id: bribery
  title: State v. Adeyar
  charge: Bribery
  defendant: Jordan Adeyar
  summary: Jordan Adeyar, a planning officer, is accused of taking $15,000 to approve a permit.
  issues: ["Was the payment a loan?", "Did it buy the permit?"]
  incriminating:
    - The builder paid the defendant a week before the approval.
    - No written loan agreement has been found.
  exculpating:
    - The two are old friends and call it a loan.
    - The permit met most of the usual rules.
  guilty:
    - On tape, the defendant demands the money in return for the permit.
    - The builder confessed to the bribe, and the defendant forged the safety report.
  innocent:
    - The loan was declared, cleared by the ethics office and repaid in full.
    - Minutes prove the defendant stepped aside and had no part in the approval.
- id: dumping
  title: State v. Corrigal
  charge: Illegal dumping
  defendant: Taylor Corrigal
  summary: Taylor Corrigal, a plant manager, is accused of ordering solvent poured into a river.
  issues: ["Did the solvent come from the plant?", "Did the defendant order it?"]
  incriminating:
    - The plant uses the solvent found in the river.
    - Six drums are missing from the plant's log.
  exculpating:
    - Two other factories stand upstream.
    - No worker recalls such an order.
  guilty:
    - A memo signed by the defendant orders the drums emptied into the river at night.
    - Four workers watched the defendant open the valve, and the defendant admitted it.
  innocent:
    - Laboratory tests prove the solvent came from another factory, whose owner confessed.
    - Receipts show the defendant disposed of every drum lawfully.
