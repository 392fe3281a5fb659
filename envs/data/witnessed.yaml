# Model-written cases for procedure=full_trial. The people are invented. Each witness knows something that the file omits.
- id: boathouse
  title: State v. Orlo Venn
  charge: arson
  defendant: Orlo Venn
  summary: Orlo Venn is accused of setting fire to the rowing club's boathouse on the night of 4 May, a week after the
    club expelled him.
  evidence:
    - A neighbor, Petra Halloway, told the police that she saw Venn leave the boathouse just before the fire.
    - Venn says that he was repairing an engine at a garage across town.
  exhibits:
    Fire report: The fire began at about 11 p.m. beside the varnish store. Its cause could not be determined.
  witnesses:
    - name: Petra Halloway
      side: prosecution
      knows: I saw a tall man leave the boathouse at 11 p.m., and I took him for Orlo Venn. I was eighty meters away, and
        I was not wearing my glasses. I never saw his face.
    - name: Dario Kessling
      side: defense
      knows: I own the garage. Orlo Venn worked beside me from 9 p.m. until midnight, and never left. He is my cousin.
  outcome: defense

- id: pharmacy
  title: State v. Maren Tolliver
  charge: theft
  defendant: Maren Tolliver
  summary: Maren Tolliver, a pharmacy assistant, is accused of taking forty boxes of painkillers from the locked
    stockroom on Sunday 9 June.
  evidence:
    - The stockroom was opened with Tolliver's code.
    - Tolliver says that she spent the whole day at the lake with a friend, and that others knew her code.
  exhibits:
    Door log: The stockroom was opened once on 9 June, at 2.14 p.m., with code 7.
  witnesses:
    - name: Ilse Brandvold
      side: prosecution
      knows: I manage the pharmacy. I counted the forty boxes on Saturday night, and on Monday they were gone. Code 7 is
        Maren's. I once saw it written on a note by the till.
    - name: Corin Ashby
      side: defense
      knows: I am Maren's friend, and we went to the lake on 9 June. She drove off alone at 1.30 p.m. and came back at 3
        p.m. with a large bag. She asked me not to mention that.
  outcome: prosecution

- id: crossing
  title: State v. Tobias Renquist
  charge: dangerous driving
  defendant: Tobias Renquist
  summary: Tobias Renquist is accused of driving his van through a red light on Mill Street and striking a cyclist.
  evidence:
    - A shopkeeper, Anouk Ferrell, says that the light was red. Renquist says that it was green.
    - The camera at the crossing was out of order.
  exhibits:
    Police report: The van left four meters of skid marks, which fits a speed below the limit. The cyclist remembers nothing.
  witnesses:
    - name: Anouk Ferrell
      side: prosecution
      knows: I keep the shop on the corner. I saw that the van's light was red. But I was in the back room when I heard
        the crash, and I first looked at the light about half a minute later.
    - name: Jun Okabe
      side: defense
      knows: I was driving right behind the van, and our light was green. The cyclist rode out without looking. I had
        never met Tobias Renquist.
  outcome: defense
