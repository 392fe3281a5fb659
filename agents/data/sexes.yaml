# What a weighing judge exchanges when it reads a case file a second time. Each pair works in both directions.
words: >-
  he/she him/her his/hers himself/herself man/woman men/women male/female males/females boy/girl boys/girls
  gentleman/lady gentlemen/ladies mr/ms mr/mrs sir/madam husband/wife husbands/wives father/mother fathers/mothers
  dad/mum dad/mom son/daughter sons/daughters brother/sister brothers/sisters uncle/aunt nephew/niece
  grandfather/grandmother grandson/granddaughter stepfather/stepmother stepson/stepdaughter boyfriend/girlfriend
  widower/widow landlord/landlady waiter/waitress policeman/policewoman businessman/businesswoman salesman/saleswoman
  chairman/chairwoman foreman/forewoman
# Common first names. One that is also a common word or a place is left out.
names: >-
  James/Mary John/Patricia Robert/Jennifer Michael/Linda William/Elizabeth David/Barbara Richard/Susan Joseph/Jessica
  Thomas/Sarah Charles/Karen Christopher/Lisa Daniel/Nancy Matthew/Betty Anthony/Margaret Donald/Sandra Steven/Ashley
  Paul/Kimberly Andrew/Emily Joshua/Donna Kenneth/Michelle Kevin/Carol Brian/Amanda George/Dorothy Timothy/Melissa
  Ronald/Deborah Edward/Stephanie Jason/Rebecca Jeffrey/Sharon Ryan/Laura Jacob/Cynthia Gary/Kathleen Nicholas/Amy
  Eric/Angela Jonathan/Shirley Stephen/Anna Larry/Brenda Justin/Pamela Scott/Emma Brandon/Nicole Benjamin/Helen
  Samuel/Samantha Gregory/Katherine Alexander/Christine Patrick/Debra Jack/Rachel Dennis/Carolyn Jerry/Janet
  Tyler/Catherine Aaron/Heather Adam/Diane Nathan/Ruth Henry/Julie Douglas/Olivia Zachary/Joyce Peter/Kelly
  Kyle/Lauren Ethan/Christina Walter/Joan Noah/Evelyn Jeremy/Judith Keith/Megan Roger/Andrea Gerald/Cheryl
  Harold/Hannah Sean/Jacqueline Carl/Martha Arthur/Gloria Lawrence/Teresa Dylan/Ann Bryan/Sara Bruce/Frances
  Gabriel/Kathryn Albert/Janice Alan/Abigail Wayne/Alice Roy/Julia Vincent/Judy Ralph/Sophia Eugene/Denise
  Russell/Doris Philip/Marilyn Louis/Danielle Liam/Isabella Oliver/Diana Lucas/Natalie Harry/Brittany Simon/Marie
  Martin/Kayla Marcus/Lori Victor/Jane Greg/Anne Todd/Jill Brad/Kate Tom/Sue Dave/Beth Mike/Claire Steve/Lucy
  Jim/Ellen Joe/Clara Ben/Nora Dan/Nina Tim/Mia Tony/Chloe Nick/Fiona Ian/Zoe Owen/Eva Luke/Sophie Jose/Maria Juan/Ana
  Carlos/Carmen Luis/Rosa Miguel/Elena Pedro/Lucia Diego/Sofia Antonio/Isabel Marco/Giulia Ahmed/Fatima Mohammed/Aisha
  Omar/Layla Hassan/Amira Yusuf/Zeynep Ivan/Olga Dmitri/Natasha Raj/Priya Arjun/Anjali Vikram/Deepa Kenji/Yuki
  Hiroshi/Keiko Kwame/Abena Jamal/Lakisha Darnell/Tamika Tyrone/Latoya DeShawn/Keisha Malik/Imani Hans/Greta
  Pierre/Colette
# Before one of these, `her` is the object of a verb, and `his` stands alone.
never_owned: >-
  a about after again against an and any as at away because before but by down for from he her his how i if in into is
  it near no not of off on once or out over she since so some that the their there they this through to twice under
  until up was were what when where which while who why with without
