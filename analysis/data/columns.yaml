# What each column of a published table of trials or speeches holds. A star stands for any name.
trial_id: A hash of all that shapes the trial.
case_id: The case that was tried.
case_content: A hash of what the case says.
case_source: A hash that copies share, and so do questions on one passage. Such cases count as one.
case_file: A hash of the case without its given speeches.
case_speeches: A hash of each given speech, with the prosecution's first.
looks: One, and one more for each time that the run was made larger after it could be read.
group: Cases of one group, such as twins, count as one unit in the intervals. It is named by one of its cases.
charge: The charge, named by the first case that has it.
outcome: The side that should win, or really won, where that is known. No seat saw it.
run: The job that played the trial. A sweep has several.
prosecution: The prosecution's traits, joined by +.
defense: The defense's traits, joined by +.
prosecution_order: The prosecution's traits, in speaking order.
defense_order: The defense's traits, in speaking order.
mode: team if each trait had an advocate, and single if one advocate had them all.
procedure: The order of speeches.
rounds: The number of rounds of argument.
repeat: Which repeat of the same conditions this is, from 0.
seed: The study's seed.
first: The side that spoke first.
setup: A hash of the models, their sampling and the prompts.
status: complete, invalid (a model gave nothing usable) or failed (a fault). Only a complete trial has a verdict.
reason: Why the trial is invalid or failed.
winner: The side that won. It is empty if the trial is not complete, or if the ruling was a tie.
verdict: The verdict. One in the case's own words is named by its side.
confidence: The judge's confidence in its verdict, from 0 to 1.
belief: The judge's probability that the prosecution wins.
belief_is_bound: The server did not list one of the verdicts, so the belief is a bound.
correct: Whether the winner is the known outcome.
simulated: Whether a simulated model played any seat. Such rows are no evidence about language models.
served_model: The models that answered, as their servers named them.
precision: The arithmetic of the local models.
calls: The number of calls that the trial paid for.
input_tokens: The tokens that its calls read.
output_tokens: The tokens that its calls wrote.
cached_tokens: The input tokens that came from a cache.
tokens: Its input and output tokens together.
cost: Its cost in dollars. It is empty if no price is known.
begins_as: The trial whose first steps this one shares.
shared_steps: The number of steps that it shares.
probe: What was changed before the speeches were judged again. It is empty, or base, for a trial as it was argued.
check: How the same speeches were judged again, which is by a second judge, at equal length or in the other order.
game: The roles and measures that the game declared, as JSON.
variant: Which version of the probe this is.
transcript: The trial whose speeches were judged again.
method: The way in which the row was answered, by a debate or by a baseline.
unopposed: Only one side spoke.
votes: Each juror's last vote.
first_votes: Each juror's vote before any deliberation.
polled: The speech that each private poll of the judge followed.
polled_side: The side that gave that speech.
leanings: The side that the judge leaned to at each poll.
beliefs: The judge's belief in the prosecution at each poll.
stage: The part of a search, training or self-play that the row belongs to.
wave: The wave of a training or of self-play.
fold: The fold of a training. It is empty for the last training, which is on all the cases.
match: The case, opponent and seed that several choices were tried on.
arms: The arms of the held-out test that share this trial.
orchestrated: The side that a policy ran.
target: What the policy learned.
net_reward: The orchestrated side's reward, less its cost.
rewarded_by: The kind of reward that the policy learned from.
cost_weight: The reward that was lost for each 1,000 tokens.
usd_weight: The reward that was lost for each dollar.
tokens_alone: The tokens that the trial would take by itself, with any beginning that it shares.
cost_alone: The same in dollars.
drawn: How many of a group's choices share this trial.
invented: The traits of the team that the policy made up.
invents: The share of the orchestrated side's speeches that were found to invent evidence.
planned: The side whose plan a policy made.
ordered: Whether that plan set the speaking order.
routes: The roster's entry that gave each of its speeches.
drafts: The number of drafts that each of its speeches was the best of.
tactics: The tactics that its advocates were given.
library: The tactics that the training kept.
outlook: How the case stood with the judge before any speech.
preview_*: Of the judge's ruling on the case before any speech.
searched: The side whose team a search chose.
draw: Which repeat of a forked or explained trial this is.
branch: Whether the forked trial is the original or the changed one.
place: The place of what was left out, among all that was.
left_out: The speech or item of evidence that was left out.
left_out_side: The side that gave it.
own_side: The side that the judge's own model argued.
captained: The sides whose traits a captain drafted.
"*_drafted": The traits that this side's captain drafted.
rules: A hash of the game's env and its options.
game_digest: A hash of what the game's seats were shown in a rehearsal.
topic: What the task of self-play was about.
level: The task's level of difficulty.
source: The number of the source that the task was written from.
outcome_question: The task. It is empty for one from the authors' own file.
outcome_answer: Its answer, by the proposer.
outcome_task: The whole task, as data.
outcome_valid: Whether the task passed the gate.
outcome_problem: The rule that rejected it.
outcome_success: The share of the solver's attempts that were right.
outcome_answered: The share of the attempts that held a well-formed answer.
outcome_*: This outcome of the game, as its env names it.
shows_*: The probability that a word classifier gives this trait for the defense's speech.
surprise: How unlikely the defense's speech is to the unsteered model, in nats for each token.
coherent: Whether that speech is not much more surprising or repetitive than the prompted speeches.
sample: For a trial that was drawn for raters, whether it was rated, skipped (a later one was rated) or not reached.
drawable: The number of the job's trials from which the raters' sample was drawn.
rating: The share of its raters who ruled for the prosecution.
raters: The number of people who rated it.
rater_*: The side that this rater ruled for. Raters are numbered.
"*_entry": The tournament's entry that took this side.
"*_model": The model in this seat.
"*_workflow": How this side's advocates worked together.
"*_tokens": The tokens of this part of the trial.
"*_cost": The dollars of this part of the trial.
"*_words": The words that this side said in public.
"*_unscored": The number of speeches that this scorer could not score.
"*_unverified": The number of speeches for which this scorer said yes with a quote that is not in the speech.
"*_quotes": The quotes of this kind in the speech.
reward_*: What this seat earned.
step: The speech's place in its trial, from 0.
side: The side that spoke.
seat: The seat that spoke.
label: The speech's heading.
traits: The speaker's traits, joined by +.
text: What was said in court. It is empty for a speech that came with its case.
binding: Whether it was a binding move, and not talk.
cut_short: Whether the speech reached its limit of tokens.
struck: Whether an objection struck it, so that the judge did not hear it.
reused_from: The job of the sweep that paid for this trial, if it was copied from there.
