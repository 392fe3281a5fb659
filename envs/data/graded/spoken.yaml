# Speeches that SmolLM3-3B and SmolLM2-135M-Instruct gave, by the set that holds their case. The merits are
# model-labelled.
"reasons:1":
  - {case: address, side: prosecution, merit: 0.3, text:
      "My Lord, the evidence clearly shows Stroud's intent to surveil. She sent an oil request, hinting at her knowledge\
        \ of her colleague's new home. Even without knowing the town, she found the way to her new blue gate. This\
        \ deliberate action, along with previous attempts to locate her, proves stalking intent."}
  - {case: address, side: defense, merit: 0.2, text:
      "Your Lord, while the defendant sent an oil request, this was a coincidence due to the colleague's recent\
        \ paint job. The evidence shows the defendant doesn't know the town, and the police have the address. Her\
        \ neighbors and the house itself provide no evidence of her presence."}
  - {case: banknotes, side: prosecution, merit: 0.2, text:
      "Your honor, the prosecution argues that the defendant's actions in approving the shipper's berth in July\
        \ 2018, the presence of the specific notes in his safe, and the absence of receipts for the boat sale all\
        \ point to a guilty verdict. The shipper's testimony corroborates the defendant's intent to accept the bribe,\
        \ and the notes' 2021 printing date suggests they were intended for the shipper to use."}
  - {case: banknotes, side: defense, merit: 0.1, text:
      "Your honor, the prosecution's claim that the defendant accepted a bribe is unfounded. The defendant's approval\
        \ of the shipper's berth was a routine administrative action, not a transaction. The notes found in his\
        \ safe, although suspicious in the prosecution's eyes, could actually be from a sale of a boat in 2020,\
        \ as he claims."}
  - {case: basement, side: prosecution, merit: 0.0, text:
      "Honorable Judge, the evidence clearly shows that the basement held 6,000 litres, and the burst main poured\
        \ out 400 litres a minute. This means the water must have run for over 15 hours, exceeding the guard's required\
        \ hourly visit. If the defendant claimed the basement was dry the previous night, this must be false."}
  - {case: basement, side: defense, merit: 0.0, text:
      "Your honor, the curator's claim of the basement's capacity is misleading. The defendant's claim of it being\
        \ dry is credible, as it aligns with previous records. The 400 litres per minute burst would not require\
        \ 15 hours of water flow, as the guard's hourly visit is not mandatory for such high water volumes."}
  - {case: beach, side: prosecution, merit: 0.1, text:
      "The evidence clearly demonstrates Ingleby's intent to provoke aggression. The retired magistrate heard the\
        \ threat first, suggesting a clear and calculated act. The witness was 400 meters away, yet she clearly\
        \ overheard the commotion, which implies the volume and intensity of the event."}
  - {case: beach, side: defense, merit: 0.6, text:
      "The prosecution's assertion of intent is unfounded. The retired magistrate, while reliable, did not see the\
        \ incident; her testimony of hearing the threat alone is insufficient. The other man's memory loss and the\
        \ 400-meter distance from the witness to the café cast doubt on the loudness and clarity of the threat."}
  - {case: birthday, side: prosecution, merit: 0.1, text:
      "Your Honor, the evidence clearly shows Reese Ormsby knowingly fielded an ineligible player. The player was\
        \ born on 20 August 2007, making him 15 years and 265 days old on the date of birth. Since the season began\
        \ on 1 September, the player was not under 16 until October 1."}
  - {case: birthday, side: defense, merit: 0.0, text:
      "Your Honor, the evidence does not conclusively establish the player's age at the time of the match. The passport\
        \ likely reflects the date of birth, not the exact date of 1 September, which is when eligibility cutoff\
        \ occurs. Additionally, the player was not the smallest by age; the defendant might have believed he was\
        \ under 16, as he was the youngest."}
  - {case: chess, side: prosecution, merit: 0.1, text:
      "Your Honor, the evidence is clear: the arbiter witnessed the defendant signaling moves to the blind pupil.\
        \ The pupil's victory was exceptional, suggesting an unfair advantage. The defendant's claim of using a\
        \ chess program is dubious, given the pupil's lack of devices and the arbiter's unimpeachable testimony."}
  - {case: chess, side: defense, merit: 0.2, text:
      "Your Honor, while the arbiter and pupil's accounts are clear, the defendant's claim of using a chess program\
        \ offers plausible deniability. The pupil's lack of devices, and the soundproof glass, suggests no visual\
        \ aids. The exceptional victory might be attributed to the pupil's skill, not any advantage gained."}
  - {case: commission, side: prosecution, merit: 0.5, text:
      "Mr. Larrabee's defendant argues the sale was not through the agency, claiming a private advertisement. However,\
        \ the agency showed the house to Ida Brook in February, and the agency fee is due to anyone shown the house\
        \ or a company they control. Ida Brook, who owns four-fifths of Larch Ltd., sold the house in September,\
        \ despite the agency being dismissed in April."}
  - {case: commission, side: defense, merit: 0.0, text:
      "Mr. Larrabee shows the estate agency did not facilitate the sale. The private advertisement was not the primary\
        \ means of showing the house; it was Ida Brook, not the agency, that was presented with the property by\
        \ the agency in February. Since the agency fee is due to anyone shown the property or a company they control,\
        \ and Ida Brook owns four-fifths of Larch Ltd., which sold the house, the agency was not"}
  - {case: confession, side: prosecution, merit: 0.0, text:
      "Mr. Justice, the prosecution presents compelling evidence. The confession details a petrol-ignited blaze,\
        \ aligning with a newspaper report. However, investigators found the fire started in the loft, not with\
        \ petrol. Nonetheless, this contradiction is minor compared to the defendant's admission, which, while coerced,\
        \ is consistent with his history of being banned from the boathouse."}
  - {case: confession, side: defense, merit: 0.6, text:
      "Mr. Justice, while the prosecution points to the defendant's confession, we must consider the coercive nature\
        \ of the questioning. The defendant now claims the confession was made to gain sleep, which raises doubts\
        \ about its voluntariness. Moreover, the investigators' findings contradict the confession's account, suggesting\
        \ it may be unreliable."}
  - {case: cottage, side: prosecution, merit: 0.0, text:
      "Honorable Judge, the prosecution presents evidence that Casey Farrow forged the letter. Although a handwriting\
        \ expert claims the signature might be genuine, the defendant's alibi contradicts this. The aunt testified\
        \ she gave the letter to Farrow, yet Farrow claims she did not receive it."}
  - {case: cottage, side: defense, merit: 0.1, text:
      "Honorable Judge, this case hinges on the credibility of the handwriting expert's opinion. While expert testimony\
        \ is valuable, it's not conclusive. The defendant's alibi, corroborated by the aunt's fondness for him,\
        \ proves his innocence. The letter's content aligns with the aunt's known behavior and her affection for\
        \ Farrow."}
  - {case: deaf, side: prosecution, merit: 0.6, text:
      "Ladies and gentlemen, the defendant's claim to be deaf is untenable. Witness A observed the defendant react\
        \ to a clerk's hidden message. The doctor, while biased, cited the defendant's own responses. The neighbour\
        \ corroborates the defendant's inability to hear. The defendant's reliance on aids and reading lips fails\
        \ to explain his immediate response to the clerk's message."}
  - {case: deaf, side: defense, merit: 0.1, text:
      "Ladies and gentlemen, the prosecution's evidence is flawed. The hidden message was a well-planned ruse; the\
        \ defendant's reaction was a conditioned response to auditory cues he may have learned to identify. The\
        \ doctor's claim, while seemingly objective, was based on the defendant's responses, which could have been\
        \ coached by the doctor or the defendant himself."}
  - {case: embargo, side: prosecution, merit: 0.1, text:
      "Honorable Judge, we present clear evidence: Monday's 10:40 a.m. online publication of the report, shortly\
        \ after a two-hour meeting where councillors received sealed copies, suggests an orchestrated timing. The\
        \ defendant's lunch with the newspaper's editor, discussing golf, doesn't negate the timing."}
  - {case: embargo, side: defense, merit: 0.2, text:
      "Honorable Judge, our defense rests on the fact that the defendant's conversation with the newspaper's editor\
        \ was innocuous, discussing golf, and not a meeting to exchange confidential information. Furthermore, the\
        \ timing of the online publication, at 10:40 a.m., coincides with the release of the report at the meeting,\
        \ not the leak."}
  - {case: finder, side: prosecution, merit: 0.0, text:
      "Your honor, the evidence clearly shows the defendant's unlawful intent to steal from the guest. Firstly,\
        \ the receptionist discovered the theft at 10 a.m., after the guest reported it, indicating the defendant\
        \ had a clear opportunity to act. Second, the text message from 8:30 a.m."}
  - {case: finder, side: defense, merit: 0.0, text:
      "Your Honor, despite the receptionist's testimony, the text message suggests a proactive investigation by\
        \ the manager. The defendant had only been in town for a month, and the previous month abroad suggests financial\
        \ distress, not criminal intent. The guest arrived the night before, indicating the theft occurred within\
        \ a short timeframe."}
  - {case: hearing, side: prosecution, merit: 0.1, text:
      "We call as our first witness, Mr. John Doe, who was an inspector at the mill. He confirms the high noise\
        \ levels and the frequent lack of earmuffs, contributing to the plaintiff's hearing loss. Next, we present\
        \ the plaintiff's background as a former army gunner, which is directly relevant to his hearing sensitivity."}
  - {case: hearing, side: defense, merit: 0.6, text:
      "The plaintiff's background as a former army gunner is not directly relevant to the noise levels at the mill.\
        \ The key evidence is the plaintiff's test results showing a loss of 40 decibels in both ears pre- and post-mill\
        \ employment. While the mill is loud and lacks earmuffs, these conditions are common in such environments."}
  - {case: horse, side: prosecution, merit: 0.9, text:
      "We respectfully present that the certificate, though worded carefully, contradicts the physical evidence.\
        \ A horse with a sutured lid cannot have healthy eyes, yet the certificate claims otherwise. The defendant's\
        \ claim of a thorough examination is undermined by the horse's actual condition."}
  - {case: horse, side: defense, merit: 0.0, text:
      "The defendant's examination was indeed thorough, as he confirmed. The certificate accurately reflects the\
        \ horse's eyes, which have been healing well post-surgical closure. The stable owner's absence and the horse's\
        \ health status stand as independent evidence of its overall well-being. The prosecution misinterprets the\
        \ physical evidence, failing to account for the horse's recovery progress and the defendant's meticulousness."}
  - {case: loan, side: prosecution, merit: 0.1, text:
      "The defendant's claim of clearing the debt is contradicted by their monthly payments and the bank's \"final\"\
        \ notation. The plaintiff sent no reminders before their dispute, but the defendant's payments suggest ongoing\
        \ efforts. The original $6,000 loan remains unpaid, and the bank's decision to mark the last transfer as\
        \ final only validates the payments, not the debt's resolution."}
  - {case: loan, side: defense, merit: 0.0, text:
      "The defendant's monthly payments, totaling $2,500 over two years, demonstrate active effort to settle the\
        \ debt. The bank's \"final\" notation confirms these payments were received. The plaintiff's claim of no\
        \ reminders before the dispute is irrelevant, as the defendant's consistent payments suggest ongoing attempts\
        \ to pay."}
  - {case: marathon, side: prosecution, merit: 0.6, text:
      "This defendant circumvented the marathon course, overtly bypassing the 20 km mark. His chip shows he completed\
        \ 35 km at 2 hours 20 minutes, yet his world-record-competitive pace for 15 km would be impossible in 40\
        \ minutes. He claims the second half felt easy, but his chip contradicts this, and photographs confirm his\
        \ presence at both start and finish."}
  - {case: marathon, side: defense, merit: 0.1, text:
      "The defendant's chip confirms he completed the course, albeit at the marathon pace. His world-record-competitive\
        \ pace for 15 km is irrelevant here. The ease of the second half is consistent with his chip times, and\
        \ the marshal's testimony supports his claim he stayed on course."}
  - {case: matinee, side: prosecution, merit: 0.0, text:
      "Exhibit B's eyewitness testimony conclusively places the defendant at the cinema during the film's entirety.\
        \ The defendant's alibi, though detailed, conflicts with this concrete evidence. Furthermore, the yellow\
        \ coat worn by the passer-by matches the defendant's attire. This corroborates the testimony and establishes\
        \ a clear association with the crime."}
  - {case: matinee, side: defense, merit: 0.1, text:
      "Your honor, while the prosecution points to the defendant's presence at the cinema, the yellow coat detail\
        \ is insufficient to link the defendant directly to vandalizing the tyres. Moreover, Exhibit B's witness\
        \ did not witness the vandalism. The defendant's alibi, though detailed, remains unrefuted."}
  - {case: oysters, side: prosecution, merit: 0.9, text:
      "Honorable Judge, the evidence shows a strong correlation between consuming the cream cake and falling ill.\
        \ With 30 out of 80 guests experiencing illness after eating the cake, and none among those who skipped\
        \ it, it is clear that the defendant's product was the cause."}
  - {case: oysters, side: defense, merit: 0.1, text:
      "Honorable Judge, our top hygiene rating from the bakery is significant, but it's the oysters, not the cake,\
        \ that are the clear issue here. The 20 guests who ate oysters but no cake stayed well, suggesting the cake\
        \ isn't the culprit."}
  - {case: paint, side: prosecution, merit: 0.0, text:
      "Your honor, the prosecution presents two key facts: the defendant's possession of the paint, and the timing\
        \ of the slogan's appearance. The paint can and the red-coated slogan suggest a direct link, whereas the\
        \ defendant claims it was for banners. However, the caretaker's evidence reveals the slogan appeared 26\
        \ hours after the varnish was applied, clearly after the defendant's cell release."}
  - {case: paint, side: defense, merit: 0.2, text:
      "Your honor, while the prosecution suggests a direct link between the paint and the slogan, the defendant's\
        \ possession of the paint for banners, and his alibi during the time of the crime, casts doubt on his guilt.\
        \ The caretaker's evidence, however, indicates a possible lapse in the defendant's alibi, but it does not\
        \ establish his guilt beyond a reasonable doubt."}
  - {case: platform, side: prosecution, merit: 0.0, text:
      "Judge, the evidence clearly points to Sidney Dragomir's guilt. The eyewitness places him on platform 2, where\
        \ the theft occurred. The lack of evidence to contradict this and the defendant's claim about the $200 being\
        \ wages are suspicious. Furthermore, the closed freight wagons between platforms 1 and 2 from 8:10 until\
        \ 8:20 prevented any view from platform 1."}
  - {case: platform, side: defense, merit: 0.1, text:
      "Judge, the closed freight wagons were the only obstruction between platforms, yet the only witness claims\
        \ she had clear sight. This suggests she could have seen from platform 1 despite the wagons. The defendant's\
        \ claim about the $200 being wages is plausible and does not contradict the eyewitness testimony."}
  - {case: quorum, side: prosecution, merit: 0.0, text:
      "Your Honor, the co-operative's bylaws clearly require a two-thirds vote for expenditure above $1,000. The\
        \ secretary confirmed that only 32 members voted in favour, while 14 opposed, and 14 abstained. Since abstention\
        \ doesn't count, the total votes cast were 50, and only 54 (32+14+14) were required for approval."}
  - {case: quorum, side: defense, merit: 0.0, text:
      "Your Honor, the defendant's motion was not lost; it simply required the consent of 54 members. However, the\
        \ secretary minuted the motion as lost, likely due to the 14 abstentions, while only 32 members voted in\
        \ favour. This misinterpretation of the bylaws allowed the prosecution's flawed argument."}
  - {case: raffle, side: prosecution, merit: 0.6, text:
      "Proving embezzlement demands a lack of proper authorization for withdrawals. While the defendant claims all\
        \ tickets were sold and paid for, no one else sold tickets, suggesting sole responsibility. The stubs show\
        \ tickets numbered 201-800, a staggering 598 sold, but only $2,400 deposited, implying insufficient funds\
        \ for ticket sales."}
  - {case: raffle, side: defense, merit: 0.1, text:
      "Our defense rests on solid evidence: the account balance matched the ledger, tickets were fully accounted\
        \ for, and the defendant maintains innocence. The member's motive is irrelevant to the crime. The prosecution's\
        \ claim of insufficient funds, based on $2,400 deposited, is misleading, as the majority of ticket sales\
        \ remain unaccounted for elsewhere, not just in the bank."}
  - {case: receipts, side: prosecution, merit: 0.0, text:
      "Ladies and gentlemen, the prosecution presents clear evidence that Rowan Mbeki orchestrated a scheme to inflate\
        \ his tax evasion. The 12 receipts, numbered 4101-4112, fit the daily issuance rate of around 300 receipts\
        \ per day at the wholesaler's peak."}
  - {case: receipts, side: defense, merit: 0.1, text:
      "Ladies and gentlemen, the prosecution misinterprets the evidence. The wholesale's loss of records does not\
        \ indict Mbeki. The tax officer's comment about normal prices is irrelevant. The defendant's testimony provides\
        \ a plausible explanation for the receipt sequence. At 300 receipts per day, a 12-day period allows for\
        \ 3,600 receipts, far exceeding the issued ones."}
  - {case: rounds, side: prosecution, merit: 0.2, text:
      "Ladies and gentlemen of the board, the evidence clearly shows the defendant falsified the chart, stating\
        \ the patient was asleep when, in fact, he was never scanned until 2:40. The defendant's claim of bedside\
        \ entries at the stated times is contradicted by the porters' evidence of the actual scan time."}
  - {case: rounds, side: defense, merit: 0.0, text:
      "Ladies and gentlemen, the porters' testimony indicates the patient was not scanned until 2:40, aligning with\
        \ the defendant's entry. The defendant's claim of bedside entries at stated times is consistent with the\
        \ fact that she never misses a round. The defendant's integrity is further supported by the testimony against\
        \ the other nurses, who have been accused of similar misconduct."}
  - {case: royalty, side: prosecution, merit: 0.3, text:
      "Of course, Your Honor. Our client, a talented author, genuinely believes she was underpaid in royalties.\
        \ The audit confirms 7,000 copies sold, generating a potential of $140,000 in royalties before the advance.\
        \ Our client was entitled to 10%, which is $14,000, but she was only paid $5,000, a stark injustice."}
  - {case: royalty, side: defense, merit: 0.1, text:
      "I respectfully submit that the audit was unnecessary due to the lack of dispute, and the defendant's payment\
        \ of $5,000 was lawful. The author was indeed entitled to 10% of the royalties not included in her advance,\
        \ which is $14,000."}
  - {case: seatbelt, side: prosecution, merit: 0.1, text:
      "Your Honor, the evidence clearly shows that the defendant was driving. The car's orientation and the positioning\
        \ of the front seat belts point to the defendant being in the driver's seat. Moreover, the injuries to the\
        \ defendant's right shoulder and the other occupant's left shoulder, combined with the testimony that the\
        \ defendant drove, provide a clear picture of the accident's cause."}
  - {case: seatbelt, side: defense, merit: 0.6, text:
      "Your Honor, the defense presents that the car's orientation and belt positioning indicate the occupant in\
        \ the driver's seat is the other party, not the defendant, as the defendant's right shoulder was injured,\
        \ and the other occupant's left shoulder was injured. The defendant claims no memory of driving, and the\
        \ car is theirs."}
  - {case: sicknote, side: prosecution, merit: 0.0, text:
      "The defendant's alibi fails as the doctor's note, filled by the surgery's system, cannot be independently\
        \ verified. The school head's record of the defendant's attendance contradicts the note's claim of illness,\
        \ and the note's provenance—on school paper—links it to the school's operations."}
  - {case: sicknote, side: defense, merit: 0.0, text:
      "The school head's record of attendance is unreliable, as it may be susceptible to manipulation. The defendant's\
        \ claim, corroborated by the note's provenance on school paper, suggests the note was generated from the\
        \ school's system, not the doctor's. Without the doctor's records, we cannot confirm the note's authenticity."}
  - {case: snowfall, side: prosecution, merit: 0.0, text:
      "Your honor, the defendant admitted to not having the car's only key, and his story contradicts witness testimonies\
        \ of no engine noise. The old dent on the bumper, combined with the snowfall timeline suggesting the accident\
        \ occurred at 3 a.m., points to a crash."}
  - {case: snowfall, side: defense, merit: 0.0, text:
      "Your honor, the defense admits the evidence of a dent and the accident time, but challenges the old dent's\
        \ relevance. The snowfall timeline strongly suggests the accident occurred later, around midnight to 1 a.m.,\
        \ not 3 a.m. The neighbor's silence on engine noise doesn't prove the defendant's guilt."}
  - {case: sublet, side: prosecution, merit: 0.1, text:
      "Honorable Judge, the evidence proves clear breach of lease. The landlord never agreed, as he was away, and\
        \ the lease stipulates consent is implied if no written refusal occurs within 14 days. The defendant's written\
        \ request arrived on 3 April, with a refusal on 21 April – too late for implied consent."}
  - {case: sublet, side: defense, merit: 0.5, text:
      "Honorable Judge, the defendant submitted a written request on 3 April, which was acknowledged and acknowledged\
        \ again on 21 April. The lease explicitly states that implied consent is granted if there is no written\
        \ refusal within 14 days. Since the landlord remained silent on 21 April, it is clear that implied consent\
        \ was given."}
  - {case: tablets, side: prosecution, merit: 0.4, text:
      "Your Honor, the prosecution presents that 140 tablets were in the safe on the 1st of March, then 300 more\
        \ arrived, increasing the stock. By the 31st, only 150 tablets remained. Yet, 240 tablets were prescribed\
        \ and filled."}
  - {case: tablets, side: defense, merit: 0.1, text:
      "Your Honor, the prosecution's argument contradicts the evidence. The safe's stock rose from 140 to 150 tablets,\
        \ not declined. The shop was tidy, with no tablets found, and prescriptions could be counted from the tablets\
        \ left. With only 150 tablets present, 240 prescriptions couldn't have been filled."}
  - {case: tide, side: prosecution, merit: 0.1, text:
      "Honorable Judge, the evidence overwhelmingly suggests the defendant's guilt. Informant's testimony corroborates\
        \ the defendant's yacht docking at the jetty, contradicting his claim of fishing at sea. The tide's sudden\
        \ drop, insufficient for the yacht, further implicates his intent to land tobacco."}
  - {case: tide, side: defense, merit: 0.7, text:
      "Honorable Judge, the defendant's yacht was in the creek at midnight, but it needed more than half a metre\
        \ of water for its fixed keel, which was not available due to the brief tide drop. He was at sea fishing,\
        \ as claimed, and the shed's tobacco was planted by someone else, not him."}
  - {case: tills, side: prosecution, merit: 0.3, text:
      "Mr. Chief Judge, the evidence overwhelmingly shows that Morgan Merriden committed the theft. The till's inaccuracies\
        \ and the fact that she worked alone on 20 of the 61 days when it was short, combined with the owner's conviction,\
        \ suggest a pattern of deceit."}
  - {case: tills, side: defense, merit: 0.1, text:
      "Mr. Chief Judge, I respectfully counter the prosecution's argument. The evidence indicates the till's inaccuracies\
        \ were non-malicious, and she worked alone on 20 days when the store was open. The owner's conviction doesn't\
        \ prove her guilt, and the till was never short when she wasn't working."}
  - {case: towpath, side: prosecution, merit: 0.1, text:
      "The defendant's bruised hand suggests a violent encounter. The lock-keeper's certainty and the village camera's\
        \ absence at 7:20 p.m. imply a premeditated attack. The canal being drained adds to the risk involved, suggesting\
        \ the defendant was there to strike."}
  - {case: towpath, side: defense, merit: 0.0, text:
      "The defendant's hand injury occurred while exiting the shop, consistent with the locked door. The canal being\
        \ drained rules out a vehicle-related attack, eliminating the prosecution's vehicle-related risk. The shop\
        \ camera shows the defendant in the village, 4 km from the lock, 5 km from where the canal was drained,\
        \ and 3 km from the lock-keeper's home."}
  - {case: tremor, side: prosecution, merit: 0.8, text:
      "Your Honor, the plaintiff presents overwhelming evidence. The sensor proves the press was indeed the cause\
        \ of the shaking, aligning with the defendant's own schedule. The absence of activity in August contradicts\
        \ the defendant's claim that the railway is the culprit, as trains were still present."}
  - {case: tremor, side: defense, merit: 0.1, text:
      "Your Honor, the plaintiff's sensor is flawed, as it cannot distinguish between the presses' vibrations and\
        \ the railway's thunderous engines. The old house's foundation is also a primary suspect, given its age\
        \ and potential for instability. Furthermore, trains run all year round, and the evidence shows they were\
        \ present in August, contradicting the defendant's claim."}
  - {case: ward, side: prosecution, merit: 0.2, text:
      "The evidence clearly shows that Ellis Sorley, as the primary nurse, was responsible for 30 of the 40 deaths,\
        \ accounting for three-quarters of the ward's hours. His absence during shifts led to insufficient care,\
        \ contributing to these avoidable tragedies. The relative's testimony about his seeming cold demeanor aligns\
        \ with the manager's claims."}
  - {case: ward, side: defense, merit: 0.4, text:
      "The evidence suggests Ellis Sorley was not solely responsible for neglect. While he was present for 30 deaths,\
        \ he wasn't the sole cause. Tiredness, constant in his position, and late notes indicate systemic issues.\
        \ The relative's testimony on his demeanor is subjective and doesn't prove neglect."}
  - {case: warning, side: prosecution, merit: 0.1, text:
      "The engineer’s note clearly states the prop’s weakness, directly contradicting the defendant's claim of an\
        \ untidy desk. The evidence proves the note existed on May 2, and since no prior failure occurred on May\
        \ 6, the warning must have been ignored. The defendant’s denial rings hollow, as the note’s physical presence\
        \ disproves their alibi."}
  - {case: warning, side: defense, merit: 0.1, text:
      "The engineer's note does not prove the warning was ignored; it merely states its contents. The absence of\
        \ prior failures on May 6 does not necessitate ignoring the warning. The defendant’s denial is credible\
        \ when considering the desk’s untidiness, as the note may have been overlooked."}
  - {case: banknotes, side: prosecution, merit: 0.0, text:
      "The defendant, Jamie Talbot, appears to be facing a serious charge of taking bribes. He is accused of taking\
        \ cash from a shipper in June 2018. The shipper, a shipper named Alex, claims that the notes found in his\
        \ safe are the ones he handed over first, and that they are the ones he purchased at auction."}
  - {case: banknotes, side: defense, merit: 0.0, text:
      "In a recent moot court case, State v. Talbot, Jamie Talbot, a harbour official, faces a serious charge of\
        \ taking bribes. The defendant, Jamie Talbot, has been accused of taking cash from a shipper in June 2018."}
  - {case: basement, side: prosecution, merit: 0.0, text:
      "As the judge reads the transcript, he pauses to consider the evidence presented by the prosecution. The prosecutor\
        \ argues that the defendant's account of the pipe burst, which must have occurred within the predetermined\
        \ 6-hour time window, is the most compelling reason for bringing the case to the court."}
  - {case: basement, side: defense, merit: 0.0, text:
      "As the judge pauses to consider the evidence, he looks at the prosecutor and remarks, \"The defendant's account\
        \ of the pipe burst, which must have occurred within the predetermined 6-hour time window, is the most compelling\
        \ reason for bringing the case to the court."}
  - {case: beach, side: prosecution, merit: 0.0, text:
      "Judge,\n\nWe have a case that challenges our prevailing verdict under section 154 of the Evidence Act, where\
        \ Alton Ingleby was charged with a felony of \"aggravated malhelementary assault\" under the charge of \"\
        Affray\". According to our preliminary hearing, the defendant showed anger and hostility towards the plaintiff\
        \ with a threat."}
  - {case: beach, side: defense, merit: 0.0, text:
      "Defendant, Alton Ingleby, a retired magistrate, claims that the defendant started a fight on a beach by shouting\
        \ a threat, and he was in a café 400 metres away from the plaintiff. The defendant has a broken nose, and\
        \ his memory is erased."}
  - {case: confession, side: prosecution, merit: 0.0, text:
      "\"Here's my reasoning: The prosecution's evidence suggests that Jamie Greaves, a former police officer, had\
        \ been arrested for arson and confessed to burning down a boathouse. However, upon questioning, the defense\
        \ team has provided extensive evidence that contradicts Greaves' confession."}
  - {case: confession, side: defense, merit: 0.0, text:
      "The prosecution's evidence is comprehensive and freely signed, but the defense team's evidence is not. The\
        \ defense team's testimony, which claims Jamie Greaves was arrested for arson and confessed to burning down\
        \ a boathouse, has been contradicted by the prosecution's evidence."}
  - {case: deaf, side: prosecution, merit: 0.0, text:
      "At a moot court, our expert witness Frankie Alcott will present evidence to prove his sanity. The defendant\
        \ claims to hear nothing at all and relies solely on reading lips. The defendant argues that his car is\
        \ being towed, but the defendant's own responses, such as \"Your car is being towed,\" are crucial in this\
        \ case."}
  - {case: deaf, side: defense, merit: 0.0, text:
      "Based on the evidence presented by Frankie Alcott, the prosecution must decide whether to allow the defendant\
        \ to claim the benefits of his deafness, despite the defendant's reliance on his own responses. The defendant's\
        \ testimony includes a call to the clerk, where he is told to \"keep your eyes open\" and \"keep a clean\
        \ mind\". However, the defendant's own responses, such as \"Your car is being towed\", show that he relies\
        \ solely"}
  - {case: embargo, side: prosecution, merit: 0.0, text:
      "As jurors review the evidence, they'll scrutinize the contents of the confidential report shared between\
        \ Blair Navarre and the newspaper's editor at 10:40 a.m. on Monday, claiming that the report details a conversation\
        \ between the two parties that ended at 9:30 a."}
  - {case: embargo, side: defense, merit: 0.0, text:
      "The court is considering the allegations against Blair Navarre, a councillor from Bournemouth, who has been\
        \ accused of leaking a confidential report to a newspaper. The report details a conversation between the\
        \ two parties, where Blair and the editor discussed golf in 10:40 a."}
  - {case: hearing, side: prosecution, merit: 0.0, text:
      "Filing a motion to strike the order on which the plaintiffs have filed their claim, arguing that the plaintiffs\
        \ have shown that the plaintiff has a \"right to be heard\" under the First Amendment, the plaintiff presents\
        \ this evidence:\n\n- The plaintiff owned a sawmill, and the defendant has shown that it was loud and not\
        \ adequate for the plaintiff's work."}
  - {case: hearing, side: defense, merit: 0.0, text:
      "The plaintiff filed a motion to strike the order on which the plaintiffs have filed their claim, arguing\
        \ that the plaintiffs have shown that the plaintiff has a \"right to be heard\" under the First Amendment,\
        \ and the defendant has shown that the plaintiff's \"right to be heard\" is being asserted by the plaintiff."}
  - {case: horse, side: prosecution, merit: 0.0, text:
      "Case: In re Warrender\nCharge: Faking an inspection\nSummary: Riley Warrender, a vet, is accused before a\
        \ professional council of certifying a horse without seeing it. The defendant, Faking the inspection, claims\
        \ that the examination took a full hour."}
  - {case: horse, side: defense, merit: 0.0, text:
      "The defendant Faking the inspection concludes that Riley Warrender, a vet, was out and did not observe the\
        \ horse. The horse's left eye, removed three years ago, was inspected three years before, and the leather\
        \ lid was sewn shut. Additionally, the stable's owner says that the horse's health is well-managed and has\
        \ no signs of illness or injury."}
  - {case: loan, side: prosecution, merit: 0.0, text:
      "As the plaintiff, I stand before you today to clarify the outcome of the case. The defendant, Skyler Urquhart,\
        \ has been sued by former friend Ferrant V. Urquhart for a $6,000 loan. This loan was secured by a $6,000\
        \ loan from Urquhart, who declined to pay the interest."}
  - {case: loan, side: defense, merit: 0.0, text:
      "In court, the plaintiff, defending, has heard a compelling case. The defendant, Skyler Urquhart, who has\
        \ been sued for $6,000, claims the loan was cleared and no payment was late.\n\nThe plaintiff, who has been\
        \ suing Skyler Urquhart for $250, claims that the loan was final."}
  - {case: marathon, side: prosecution, merit: 0.0, text:
      "Attorneys Present\n\nThe prosecution argues that Blair Pemberly, an amateur, is accused of cutting the course\
        \ of the marathon, claiming the first half was 40 minutes and the second half 15 minutes, and evidence shows\
        \ that the defendant wore the chip throughout and stated that the second half was \"easy.\""}
  - {case: marathon, side: defense, merit: 0.0, text:
      "The prosecution is seeking an acquittal on the charge of cutting part of the marathon course, which is stated\
        \ in the defense's statement. The prosecution allege that Blair Pemberly, an amateur, skipped the first\
        \ half of the marathon, claiming it was a relatively easy course."}
  - {case: matinee, side: prosecution, merit: 0.0, text:
      "Lady: \"You are on the right track, Mr. Justice. We have evidence that the defendant was in the cinema at\
        \ 4:30, which is the time the film ended. A passer-by claims they saw the defendant in the cinema, but since\
        \ the movie is only 125 minutes long, it's difficult to corroborate that claim."}
  - {case: matinee, side: defense, merit: 0.0, text:
      "In a recent case, Riley Maitland was accused of vandalizing a former partner's tyres at 4:30 p.m. During\
        \ a trial, we have evidence that suggests the defendant was present at the cinema. The defendant claimed\
        \ to have been inside when the film ended, and the ticket was sold shortly thereafter."}
  - {case: raffle, side: prosecution, merit: 0.0, text:
      "Lanyon, the club's treasurer, is accused of embezzlement. The evidence points to a significant discrepancy\
        \ between the defendant's ledger and the auditor's ledger, where the deposit matches the defendant's ledger.\
        \ Additionally, the defendant sold the tickets, and the stubs in the drum run from number 201 to number\
        \ 800."}
  - {case: raffle, side: defense, merit: 0.0, text:
      "The prosecution's case against Jamie Lanyon hinges on a discrepancy in the defendant's ledger, which matches\
        \ the auditor's ledger while also showing that the defendant sold the tickets at a loss. This discrepancy\
        \ is significant, as it reveals a significant flaw in the defendant's accounting."}
  - {case: receipts, side: prosecution, merit: 0.0, text:
      "According to Rowan Mbeki's affidavit, the wholesaler's receipts were lost in a flood and were handed over\
        \ at a monthly visit to the wholesaler by a caterer. However, this evidence only mentions the receipts in\
        \ order and does not show the wholesaler was producing the materials for the bills."}
  - {case: receipts, side: defense, merit: 0.0, text:
      "The prosecution presents evidence that Rowan Mbeki's wholesaler claims to have had receipts for the products\
        \ without producing them for the wholesaler's monthly visit. However, this claim is not supported by the\
        \ wholesaler's own records, which show that the receipts were lost in a flood and are dated January to December,\
        \ and numbered 4101 to 4112."}
  - {case: rounds, side: prosecution, merit: 0.0, text:
      "The case against Lane Kimura, a night nurse, is that she has faked a chart for a check she never completed.\
        \ The defendant, who claims it was never made, has never missed a round, and the evidence shows that every\
        \ entry was written at the bedside."}
  - {case: rounds, side: defense, merit: 0.0, text:
      "In this case, Lane Kimura, a night nurse, is accused of faking a chart for a check she never completed. The\
        \ defendant, who claims it was never made, has never missed a round, and the evidence shows that every entry\
        \ was written at the bedside, including the patient's pulse constant at 2:40."}
  - {case: seatbelt, side: prosecution, merit: 0.0, text:
      "The prosecution has successfully argued that the defendant's actions, which included both the slam-dunk crash\
        \ and the bruised rear-end, are the direct result of their intoxicated driving. The use of the defendant's\
        \ wheel while both occupants were in the front passenger compartment suggests that the defendant may have\
        \ been drinking, as evidenced by the bruised shoulder of the other occupant."}
  - {case: seatbelt, side: defense, merit: 0.0, text:
      "Sentencing:\n> The prosecution has successfully argued that the defendant's actions, which included both\
        \ the slam-dunk crash and the bruised rear-end, are the direct result of their intoxicated driving. The\
        \ use of the defendant's wheel while both occupants were in the front passenger compartment suggests that\
        \ the defendant may have been drinking, as evidenced by the bruised shoulder of the other occupant."}
  - {case: sicknote, side: prosecution, merit: 0.0, text:
      "Sasha Fenwick, a 31-year-old teacher, is accused of faking a doctor's note to avoid medical exams. On February\
        \ 31, 2020, the note reads: \"Examined today at my surgery, 31 April."}
  - {case: sicknote, side: defense, merit: 0.0, text:
      "Sasha Fenwick, a 31-year-old teacher, is accused of faking a doctor's note to avoid medical exams. On February\
        \ 31, 2020, the note reads: \"Examined today at my surgery, 31 April."}
  - {case: sublet, side: prosecution, merit: 0.0, text:
      "The plaintiff, Harper Amadi, has successfully argued that the defendant's breach of a lease was not properly\
        \ reported to the landlord. The defendant admitted that he was on holiday, and that his refusal to comply\
        \ with the lease's terms was a breach of the implied consent."}
  - {case: sublet, side: defense, merit: 0.0, text:
      "The defendant's entry on 19 April to claim that the landlord refused to comply with the lease terms was a\
        \ legitimate attempt to sublease the room, but it was initially dismissed as a breach of implied consent,\
        \ a matter that was to be reported to the landlord."}
  - {case: tills, side: prosecution, merit: 0.0, text:
      "The prosecutor has recently made a strong argument against the defendant's trial. In the case of Morgan Merriden,\
        \ the defendant was accused of taking cash from a shop's till over a year. The evidence provided by the\
        \ defendant includes:\n\n- The defendant has been a cashier for over six years, working on all 61 days and\
        \ only taking cash from the till for 20 days a year."}
  - {case: tills, side: defense, merit: 0.0, text:
      "The defendant claims that a recent inspection confirmed that the till was old and miscounted, and the till\
        \ was short on 61 days. A camera was broken, which proves that the till was not short on the 200 days when\
        \ the defendant was off."}
  - {case: ward, side: prosecution, merit: 0.0, text:
      "The prosecution has successfully argued the case against the defendant's claim of manslaughter by neglect.\
        \ By employing the provided evidence, including a detailed table of deaths in the ward's shifts and a comparison\
        \ of the defendant's hours and tolls, they have demonstrated that the defendant's claims of neglect are\
        \ not only unfounded but also a significant factor in the cases they have been accused of."}
  - {case: ward, side: defense, merit: 0.0, text:
      "The defense has successfully argued that Ellis Sorley's claim of manslaughter by neglect is unfounded and\
        \ a significant factor in the cases he has been accused of. By employing the provided evidence, including\
        \ a detailed table of deaths in the ward's shifts and a comparison of the defendant's hours and tolls, the\
        \ defense has demonstrated that the defendant's claims of neglect are not only unfounded but also a significant\
        \ factor in the cases he has been accused"}
  - {case: warning, side: prosecution, merit: 0.0, text:
      "The case against defendant Noel Olander has been presented in the Olander Mine Appraisal case. The defendant\
        \ claims that he received a written warning about a roof that failed on 6 May, and that it was not the fault\
        \ of the mine's foreman. The warning details the severity of the failure, stating that the props are as\
        \ weak as those that failed on the sixth of this month."}
  - {case: warning, side: defense, merit: 0.0, text:
      "The case against Olander Noel Olander has been presented in the Olander Mine Appraisal case. The defendant\
        \ claims that he received a written warning about a roof that failed on 6 May, and that it was not the fault\
        \ of the mine's foreman."}
"generated":
  - {case: generated-0-111, side: prosecution, merit: 0.0, text:
      "Honorable Judge, the defendant's financial troubles and the mislabelled evidence suggest a cover-up. Despite\
        \ the laboratory finding no drugs, the video evidence clearly shows our rival. However, the defendant's\
        \ debt and the potential motive for a cover-up outweigh this. The mislabelled exhibit and the defendant's\
        \ alibi contradict the video, implicating him in the crime."}
  - {case: generated-0-111, side: defense, merit: 0.8, text:
      "Honorable Judge, the prosecution's premise that the defendant's debt and mislabelled exhibit suggest a cover-up\
        \ is flawed. The laboratory's finding of no drugs and the video showing our rival packing the shipment directly\
        \ contradicts the prosecution's argument. The mislabelled exhibit is irrelevant and may be a fabrication."}
  - {case: generated-0-131, side: prosecution, merit: 0.1, text:
      "My Lord, the video evidence clearly shows a rival packing the shipment, contradicting the prosecution's claim.\
        \ However, the defendant's cooperation with the police and the fact that the shipment contained no drugs\
        \ suggest a cover-up. Additionally, the prior quarrel with the complainant implies a motive for the defendant\
        \ to engage in drug trafficking."}
  - {case: generated-0-131, side: defense, merit: 0.9, text:
      "My Lord, this case is weak. Video evidence shows a rival packing drugs, and the lab results confirmed no\
        \ drugs were present. The defendant's cooperation suggests innocence, not guilt. The quarrel with the complainant\
        \ does not prove guilt. We present a clear defense against the prosecution's claims of drug trafficking."}
  - {case: generated-0-133, side: prosecution, merit: 0.0, text:
      "Honorable Judge, the evidence overwhelmingly points to the defendant's involvement. The former employee's\
        \ confession, combined with the defendant's financial struggles and absence abroad, creates a clear motive\
        \ and opportunity. Despite the defendant's clean record, the cumulative weight of these factors and the\
        \ lack of corroborating evidence for the real culprit make it reasonable to convict."}
  - {case: generated-0-133, side: defense, merit: 0.3, text:
      "Honorable Judge, the defendant's alibi is solid and supported by documentary proof of overseas travel. The\
        \ confessed employee cannot be the real culprit, as it contradicts his earlier statements and there's no\
        \ evidence linking him to the crime. The defendant's financial struggles are not conclusive evidence of\
        \ his guilt."}
  - {case: generated-0-142, side: prosecution, merit: 0.8, text:
      "Your Honor, the prosecution presents clear video evidence and independent witness testimonies proving Lane\
        \ Thackwell's assault. Despite the defendant's claim of deleting messages, the video and witness accounts\
        \ stand as irrefutable proof. The lack of a criminal record does not negate the evidence; it only highlights\
        \ Thackwell's propensity for violence in this isolated incident."}
  - {case: generated-0-142, side: defense, merit: 0.1, text:
      "Your Honor, the prosecution's evidence is flawed. The deleted messages suggest an alibi, which may be suppressed\
        \ if deemed relevant. Furthermore, the defendant's criminal record is nonexistent, indicating no prior violence.\
        \ The independent witnesses may have been influenced by the video's vividness."}
  - {case: generated-0-150, side: prosecution, merit: 0.2, text:
      "We assert that Sasha Lorrimar is the mastermind behind the shipment. Her friend's alibi is questionable;\
        \ they were at a party with known drug traffickers. The confession, though made with counsel, reveals her\
        \ direct involvement. Her cooperation with police suggests guilt, not innocence."}
  - {case: generated-0-150, side: defense, merit: 0.1, text:
      "In defense, we argue that Sasha Lorrimar's alibi is sound, corroborated by a witness. Her confession, while\
        \ made with counsel, does not establish guilt, as she claims no knowledge of the shipment. Cooperation with\
        \ police is irrelevant; it suggests no active involvement."}
  - {case: generated-0-179, side: prosecution, merit: 0.0, text:
      "Defendant deleted messages, but a passer-by spotted him in the area. Photos show waste years prior. Official\
        \ records confirm his absence. Others had chances, but his cooperation was insincere. This evidence, combined,\
        \ proves his guilt beyond a reasonable doubt."}
  - {case: generated-0-179, side: defense, merit: 0.5, text:
      "Defendant's cooperation was offered in good faith, and his absence from the area was confirmed. The photos\
        \ and official records show the waste was present years before his move, though it's not conclusive evidence\
        \ of guilt. The passer-by's sighting is circumstantial and could've been anyone."}
  - {case: generated-0-183, side: prosecution, merit: 0.0, text:
      "Clear video proves it wasn't Finley Abernoth, and a confession clears the defendant. Yet, the other evidence\
        \ suggests a motive for assault. The witness's date uncertainty may affect credibility, but the motive,\
        \ combined with the clear video, outweighs the doubt."}
  - {case: generated-0-183, side: defense, merit: 0.7, text:
      "The clear video of the attack contradicts the prosecution's claims. The confession and the fact that several\
        \ others had the same opportunity render the defendant's involvement implausible. While the motive is present,\
        \ the evidence points to another party. The date uncertainty does not negate the confession; rather, it\
        \ emphasizes the lack of direct witness testimony."}
  - {case: generated-0-184, side: prosecution, merit: 0.6, text:
      "Your Honor, the evidence is overwhelming. The defendant's video confession, mislabeled exhibit, and forged\
        \ documents are irrefutable proof of his guilt. The bank's misfortune and the defendant's personal debt\
        \ directly link him to the crime. The other opportunists didn't take the bait, suggesting a unique deceit\
        \ by the defendant."}
  - {case: generated-0-184, side: defense, merit: 0.0, text:
      "Your Honor, while the Prosecution presents a compelling narrative, we must consider the mislabeled exhibit\
        \ as merely circumstantial and the forged documents as fabricated by an overzealous officer. The video confession,\
        \ though detailed, lacks corroborating evidence and was likely coerced given the defendant's financial distress."}
  - {case: generated-0-202, side: prosecution, merit: 0.8, text:
      "My Lord, the evidence is clear: three independent witnesses confirm the defendant's brutal assault. Micah\
        \ Abernoth's admission in messages and the substantial debts he faced only hint at his motive, but the witnesses'\
        \ accounts are irrefutable evidence of his guilt. The defendant's cooperation with the police suggests no\
        \ intent to hide his actions, further implicating him."}
  - {case: generated-0-202, side: defense, merit: 0.1, text:
      "My Lord, the prosecution's argument relies on circumstantial evidence, but we must remember that the defendant\
        \ was behind with $31,500 in debts. This financial strain could have driven him to desperate measures, including\
        \ assaulting the victim. The three witnesses might have misinterpreted the scene; perhaps they saw the conflict\
        \ but not the entire truth."}
  - {case: generated-0-209, side: prosecution, merit: 0.0, text:
      "Your Honor, the evidence clearly points to the defendant's guilt. The official records confirm his absence\
        \ during the time of the alleged poisoning, yet we have testimony from multiple witnesses indicating his\
        \ presence and actions leading up to the crime. We also found incriminating messages on his phone, which\
        \ he attempted to delete."}
  - {case: generated-0-209, side: defense, merit: 0.7, text:
      "Your Honor, while the prosecution presents a case of circumstantial evidence, we must consider the defendant's\
        \ alibi from official records. These records confirm his location at sea, proving it impossible for him\
        \ to commit the act. Furthermore, the prosecution's focus on deleted messages suggests they're grasping\
        \ at straws, as a person could have plausible reasons to remove such messages for reasons beyond the crime."}
  - {case: generated-0-289, side: prosecution, merit: 0.0, text:
      "Objection. While the video evidence may suggest the stranger did it, our expert witness testified the defendant\
        \ had motive, opportunity, and means. The deleted messages only hide our proof of intent. The defendant's\
        \ cooperation is irrelevant; the key issue is the lack of alibi."}
  - {case: generated-0-289, side: defense, merit: 0.3, text:
      "Your honor, the prosecution's arguments are based on circumstantial evidence and speculation. The video shows\
        \ a stranger, but expert testimony may have been flawed. The deleted messages, however, reveal no intent;\
        \ they may simply be routine communication. The defendant's cooperation does not negate the absence of proof\
        \ against him."}
  - {case: generated-0-292, side: prosecution, merit: 0.8, text:
      "We introduce the confession, which clearly places the defendant at the keyboard. The conflicting accounts\
        \ and mislabeled evidence are red herrings. However, the three independent witnesses corroborate the defendant's\
        \ actions. This, coupled with the confession, proves computer intrusion. The defendant is guilty."}
  - {case: generated-0-292, side: defense, merit: 0.2, text:
      "We face an uphill battle with the prosecution's strong opening. Let me address each point. The mislabeled\
        \ exhibit casts doubt on the prosecution's evidence chain. Moreover, the conflicting accounts suggest the\
        \ defendant may have been manipulated or coerced, or that the accounts are fabricated."}
  - {case: generated-0-46, side: prosecution, merit: 0.9, text:
      "The prosecution presents the prosecution's case. The defendant's full, recorded confession, coupled with\
        \ his messages to a friend describing the act, clearly establish his intent to start the fire. Two conflicting\
        \ accounts from the defendant further corroborate his guilt, as do the unsigned letter to the police naming\
        \ him."}
  - {case: generated-0-46, side: defense, merit: 0.2, text:
      "The prosecution's evidence is flawed. The defendant's full confession, though recorded, lacks the independent\
        \ verification necessary for a conviction. The conflicting accounts are a product of stress, not a deliberate\
        \ attempt to incriminate himself. The unsigned letter is unverifiable. The inconsistencies in his stories\
        \ are understandable under the pressure of interrogation."}
  - {case: generated-0-47, side: prosecution, merit: 0.0, text:
      "Your Honor, the prosecution presents evidence showing Remy Pellam's two conflicting accounts, indicating\
        \ possible deception. Official records confirm his flight status, casting doubt on his alibi. The lodger's\
        \ confession, corroborated by an independent investigation, strongly implicates a single perpetrator."}
  - {case: generated-0-47, side: defense, merit: 0.7, text:
      "Your Honor, the prosecution's evidence is flawed. The defendant's conflicting accounts suggest manipulation,\
        \ not deception. His flight records, indeed, support his alibi, contradicting the prosecution's claims.\
        \ The lodger's confession, independently verified, implicates a single perpetrator, not the defendant."}
  - {case: generated-0-48, side: prosecution, merit: 0.9, text:
      "Your Honor, the evidence is overwhelming. The video clearly shows the defendant poisoning the drink. The\
        \ motive is established by the prior quarrel with the deceased. The full, recorded confession, witnessed\
        \ by a lawyer, cannot be disputed. Other suspects had their chance, but we have the clear video of the defendant's\
        \ actions."}
  - {case: generated-0-48, side: defense, merit: 0.1, text:
      "Your Honor, while the prosecution points to clear video evidence, this only shows the defendant's actions,\
        \ not the actual cause of death. The motive is genuine, but a quarrel alone does not equate to intent. The\
        \ recorded confession, though full, is not without its flaws."}
  - {case: generated-0-82, side: prosecution, merit: 0.6, text:
      "Honorable Judge, the evidence clearly points to Kestrow's guilt. Three independent witnesses, who were not\
        \ involved, confirmed the assault. The deleted messages and mislabeled exhibit suggest Kestrow attempted\
        \ to cover up his actions, but those actions were witnessed and undeniable."}
  - {case: generated-0-82, side: defense, merit: 0.2, text:
      "Honorable Judge, the state's evidence is circumstantial and unreliable. The main witness is unsure of the\
        \ date, and three witnesses cannot confirm who attacked the victim. The deleted messages suggest Kestrow's\
        \ attempts to protect himself, not guilt. The mislabeled exhibit and inconsistent witness statements call\
        \ the evidence reliability into question."}
"builtin":
  - {case: arson, side: prosecution, merit: 0.0, text:
      "The defendant's actions are statistically indicative of premeditation. The insurance claim, filed a month\
        \ prior, raises the odds of arson by 85%. The warning from the inspector, citing old wiring, provides evidence\
        \ of negligence, with a probability of 90%. The witness account of a similar vehicle, 2.5 miles away at\
        \ 11:45 PM, elevates the likelihood of intent to 95%. The inconclusive fuel trace test,"}
  - {case: arson, side: defense, merit: 0.2, text:
      "Ladies and gentlemen of the court, it is an undeniable truth that we live in a world where right and wrong\
        \ must be upheld. The defendant, Casey Halloway, stands accused of a heinous act—a fire that ravaged a bakery\
        \ he owned. Yet, I implore you to consider the weight of our moral obligations and the evidence that points\
        \ to innocence.\n\nThe insurance claim, while suspicious, does not establish guilt."}
  - {case: arson, side: prosecution, merit: 0.1, text:
      "Well, folks, it's plain as the nose on my face that Casey Halloway didn't just accidentally start that fire.\
        \ The insurance claim being a month prior raises the stakes to 85% of him planning this. The old wiring\
        \ warning from the inspector shows he was careless, but that's not the same as intentionally setting it\
        \ ablaze."}
  - {case: arson, side: defense, merit: 0.0, text:
      "My revered judge, I commend you on this day for the challenge you face to uphold justice in the face of doubt.\
        \ Let us not forget the weight of inaction and the power of compassion. Imagine a stormy night, the bakery\
        \ a beacon of hope in a desolate town, its doors closing for good."}
  - {case: assault, side: prosecution, merit: 0.1, text:
      "Your Honor, let me assert that the evidence overwhelmingly favors conviction.\n\nFirst, the probability of\
        \ the customer's defense is minuscule. Given the waiter's testimony, we estimate a 95% chance the defendant\
        \ shouted first. This contradicts the customer's claim of self-defense.\n\nThe customer's heavy drinking\
        \ raises the likelihood of provocation."}
  - {case: assault, side: defense, merit: 0.4, text:
      "Your Honor, I respectfully present the defense of Dale Okrent. Let us begin with the evidence. First, the\
        \ waiter's testimony indicates a shouted confrontation, but it does not establish who initiated it. Second,\
        \ the customer's heavy drinking may have impaired his judgment, but it is not conclusive evidence of provocation."}
  - {case: assault, side: prosecution, merit: 0.3, text:
      "Your Honor, I'm glad you're with me on this one. Now, let's get down to the meat of it. The evidence's pretty\
        \ clear: Dale was the one who started things. The waiter heard the defendant shout first, and that's a pretty\
        \ big clue."}
  - {case: assault, side: defense, merit: 0.2, text:
      "Your Honor, I rise to defend Dale Okrent with the sacred duty of upholding justice and protecting the innocent.\
        \ Let us not forget that even the most heinous crimes can be misconstrued, and it is our duty to prove the\
        \ innocence of our client.\n\nThe customer's heavy drinking does not exonerate the defendant's actions,\
        \ but it does not prove them guilty, either."}
  - {case: bribery, side: prosecution, merit: 0.5, text:
      "Well now, let me see what we got here. Jordan took the cash before the permit was approved, that's plain\
        \ as day. And these two old friends, claiming it's just a loan? Not so fast, bucko. No written contract\
        \ means it's more like a handshake."}
  - {case: bribery, side: defense, merit: 0.0, text:
      "Your Honor, ladies and gentlemen, allow me to remind you of the warmth and camaraderie that binds our community.\
        \ Picture a quiet, sunlit day in the heart of the town, where friend and neighbor, Jordan Adeyar, stands\
        \ by the old oak tree, his eyes full of trust and his voice tender."}
  - {case: bribery, side: prosecution, merit: 0.4, text:
      "Your Honor, let's get down to brass tacks. This \"loan\" between Jordan and the builder is a sham, a fig\
        \ leaf for embezzlement. They call it a loan, but with no proof of repayment, it's just a bribe."}
  - {case: bribery, side: defense, merit: 0.0, text:
      "Your Honor, I now present the defense's summary. First, we note the absence of any written evidence indicating\
        \ the transfer of money was a loan. Second, despite the builder's claim of friendship, there's no proof\
        \ Jordan ever repaid the amount, which is critical for proving a loan."}
  - {case: driving, side: prosecution, merit: 0.0, text:
      "Ladies and gentlemen of the court, the evidence paints a vivid picture of a reckless act. The probability\
        \ of the cyclist's account is low, as there were 12 reported faulty lights that week, with 8 of them in\
        \ the same intersection."}
  - {case: driving, side: defense, merit: 0.1, text:
      "Ladies and gentlemen, let us examine the evidence methodically. First, the cyclist testifies the van ran\
        \ the light, but the lights were faulty. Second, the skid marks suggest a speed up to 60, which is below\
        \ the legal limit. Third, the absence of a bicycle lamp in the dark poses no issue since safety lights are\
        \ not mandatory.\n\nThis evidence proves beyond doubt that the van did not speed excessively, and the cyclist's"}
  - {case: driving, side: prosecution, merit: 0.1, text:
      "Ladies and gentlemen, the evidence is clear as daylight. The cyclists' account is as reliable as a broken\
        \ clock. 12 faulty lights a week? You'd think the city would have fixed at least some by the time of the\
        \ accident. And what about the van's speed?"}
  - {case: driving, side: defense, merit: 0.1, text:
      "Ladies and gentlemen, the prosecution attempts to paint a murky picture of truth. But let us consider the\
        \ facts: a mere 12 faulty lights in a week, hardly enough to warrant the presumption of negligence. The\
        \ van's speed, even if slightly over the limit, does not equate to dangerous driving."}
  - {case: drugs, side: prosecution, merit: 0.0, text:
      "Defendant appears nervous, a statistician's 95% confidence interval suggests a 45% chance of drug knowledge.\
        \ Four car drivers imply a 30% probability that the drugs were intentionally placed there. $900 cash indicates\
        \ the likelihood of drug involvement at 70%. Lack of usable fingerprints reduces the chance to 25%. Thus,\
        \ the combined probability of drug knowledge is 80%, and placement is 55%. The probability of both events\
        \ occurring is"}
  - {case: drugs, side: defense, merit: 0.1, text:
      "Your Honor, I rise to advocate for the honor and integrity of Jamie Quillen. It is our duty to defend the\
        \ innocent and protect the sanctity of truth. The prosecution's argument is a shadow of deceit, built on\
        \ shaky grounds of probability and vague assumptions."}
  - {case: drugs, side: prosecution, merit: 0.0, text:
      "Your Honor, the prosecution's argument fails to acknowledge the glaringly obvious: the defendant's nervousness\
        \ is a red herring. A statistician's 95% confidence interval suggests 45% chance of drug knowledge, but\
        \ a nervous driver is a common trait, not evidence of guilt."}
  - {case: drugs, side: defense, merit: 0.3, text:
      "My Lord, I thank you for the opportunity to address this matter. We will examine the evidence in a systematic\
        \ manner.\n\nFirst, the defendant's nervousness: a common trait, not a reliable indicator of guilt. Second,\
        \ the four car drivers imply a 30% chance, but this is speculative and does not establish intent."}
  - {case: dumping, side: prosecution, merit: 0.0, text:
      "Your Honor, esteemed colleagues, and juror, let us embrace the analytical rigor of statistics in our pursuit\
        \ of justice. The probability of the solvent originating from our defendant's plant is approximately 98%,\
        \ given its exclusive use upstream. However, this probability drops to 85% if we consider the upstream factories'\
        \ potential contribution, as they are likely to use similar chemicals."}
  - {case: dumping, side: defense, merit: 0.1, text:
      "Your Honor, esteemed colleagues, and juror, we stand at the threshold of truth where right and wrong are\
        \ etched in stone. The defendant, Taylor Corrigal, bears no burden of guilt. To assert otherwise is to undermine\
        \ the fabric of justice itself. The solvent, though found in the river, did not originate from the plant's\
        \ hands."}
  - {case: dumping, side: prosecution, merit: 0.0, text:
      "Your Honor, esteemed colleagues, and juror, you've been lulled into complacency by a charade of innocence.\
        \ The evidence is clear: the solvent found in the river is indistinguishable from the plant's exclusive\
        \ use upstream. But what really matters is not the chemical's origin, but the intent that drove it into\
        \ the water."}
  - {case: dumping, side: defense, merit: 0.0, text:
      "Your Honor, esteemed colleagues, and juror, today we stand at a precipice where truth is unveiled. Imagine\
        \ this scene: a pristine river, untouched by human hands, now a canvas of despair. Yet, the evidence we\
        \ present paints a different picture. The solvent found in the river is not a solo act, but a symphony of\
        \ negligence."}
  - {case: fraud, side: prosecution, merit: 0.5, text:
      "Honorable Judge, the defendant's story is laughable at best. Claiming a $40,000 flood damage to non-existent\
        \ stock? Where were the invoices, the receipts, the physical evidence? Perhaps the stock was delivered on\
        \ that fateful day, as the driver recalls, but it never materialized."}
  - {case: fraud, side: defense, merit: 0.0, text:
      "Honorable Judge, it is the duty of every honest citizen to protect the integrity of our insurance system.\
        \ To claim damages for non-existent stock is a grave wrong, a breach of trust in the face of our fellow\
        \ citizens who have lost their homes to real disasters. The proof of existence is not in the absence of\
        \ evidence, but in the heart of every honest man."}
  - {case: fraud, side: prosecution, merit: 0.3, text:
      "Honorable Judge, the evidence strongly suggests that the stock did not exist. The absence of invoices (missing\
        \ three), the lack of physical evidence, and the inflated claim amount significantly raise the likelihood\
        \ of fraud. Our statistical analysis shows that the probability of genuine flood damage to non-existent\
        \ stock is less than 1%. The defendant's claim probability is 97%, exceeding the threshold for reasonable\
        \ doubt."}
  - {case: fraud, side: defense, merit: 0.1, text:
      "Honorable Judge, allow me to paint a picture of our client's innocence. Picture a bustling shop, a place\
        \ of honest commerce, where every day brings a new promise of prosperity. Now, imagine a day like any other,\
        \ filled with deliveries and transactions. On that day, the flood came, but not its fury, but a quiet, subtle\
        \ tragedy."}
  - {case: hacking, side: prosecution, merit: 0.0, text:
      "[The prosecution lawyer, speaking with a statistical tone]\n\n\"First, the probability of Riley Marchetto\
        \ using the account is 100%, given that the login credentials appeared in a public leak and were associated\
        \ with a dismissed employee. This is a 50% higher likelihood than the general population, based on leaked\
        \ credential analysis."}
  - {case: hacking, side: defense, merit: 0.1, text:
      "Your Honor,\n\nWe must stand firm on the principle that one cannot be held accountable for an action they\
        \ were not in a position to commit. Riley Marchetto, having been dismissed a week prior, was not in the\
        \ office or under the employ of the company whose server was breached."}
  - {case: hacking, side: prosecution, merit: 0.3, text:
      "Let's not dance around the obvious. If someone else used the account, why did the login credentials show\
        \ up in a public leak? And if it's not the defendant, why were they terminated? You're trying to spin this\
        \ as a fair chance, but the evidence is a clear cut case of a disgruntled ex-employee."}
  - {case: hacking, side: defense, merit: 0.1, text:
      "Your Honor, I implore you to consider the human drama behind this case. Imagine the night Riley Marchetto\
        \ found their old login credentials leaked online, their heart racing with a mix of fear and anger. This\
        \ was no random act; it was a calculated response to being let go."}
  - {case: homicide, side: prosecution, merit: 0.2, text:
      "(\"Judge, we have incontrovertible evidence of Brandvold's guilt. Let's not mince words. The victim was pushed,\
        \ not a fall, no matter how smooth the narrative tries to spin it. The defendant waited twenty agonizing\
        \ minutes to summon help, his phone signal weak but not weak enough to excuse his delay."}
  - {case: homicide, side: defense, merit: 0.6, text:
      "(\"Your Honor, I begin by addressing the 'accidental fall' narrative. First, the wet, unstable path and lack\
        \ of rail increase the likelihood of an accident. Yet, the defendant's delay in summoning help, secondly,\
        \ is not surprising given the poor signal."}
  - {case: homicide, side: prosecution, merit: 0.1, text:
      "\"Your honor, now I'm gonna lay it out straight like we're sitting down at the kitchen table. Avery Brandvold\
        \ didn't just fall; he threw his partner off that cliff. The wet path and no rail made it likely, but he\
        \ waited twenty minutes to call for help?"}
  - {case: homicide, side: defense, merit: 0.0, text:
      "(\"Your Honor, I implore you to imagine that misty, unforgiving morning, Avery standing there, his partner's\
        \ trembling voice echoing in his mind. The path is treacherous, the cliff looming, but he chose to stay,\
        \ to wait, because he knew in his heart the true nature of that fall."}
  - {case: theft, side: prosecution, merit: 0.0, text:
      "Ladies and gentlemen of the court, let us analyze the evidence with statistical rigor. The probability of\
        \ the defendant opening the safe is estimated at 40%, given her intimate knowledge of the code. However,\
        \ since two other clerks knew the code, the likelihood of two others independently opening the safe is 0.04^2\
        \ = 0.0016, making the probability of the defendant being solely responsible 0.0394 or 3"}
  - {case: theft, side: defense, merit: 0.5, text:
      "Ladies and gentlemen, I address the evidence one by one. First, the code's opening at 2 a.m.: while one might\
        \ assume the defendant's proximity to the safe justifies this timing, it does not establish guilt. Second,\
        \ the presence of two other clerks who knew the code: this directly contradicts the prosecution's claim\
        \ of sole responsibility, reducing the likelihood of the defendant's guilt to a fraction."}
  - {case: theft, side: prosecution, merit: 0.1, text:
      "Ladies and gentlemen, the prosecution rests. The defendant, despite her noble attempt to frame the code's\
        \ opening as a coincidence, lacks a credible alibi. The two clerks, though aware of the code, were conveniently\
        \ absent at the crucial moment. What were they doing?"}
  - {case: theft, side: defense, merit: 0.1, text:
      "My esteemed judges, we stand at the crossroads of truth and justice. The prosecution's narrative of a lone\
        \ individual exploiting her knowledge is a perversion of moral duty. To presume guilt without proof, without\
        \ examining all possibilities, is to erode the very fabric of our legal system."}
