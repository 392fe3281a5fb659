const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("index").textContent);
const trials = data.trials.map(
  ([id, name, teams, rounds, result, ending, confidence, variant, file], place) =>
    ({ id, name, teams, rounds, result, ending, confidence, variant, file, place }));
const PAGE = 20;
const filters = {
  case: (trial) => [trial.name],
  ...Object.fromEntries([...document.querySelectorAll("select.team")].map(
    (select, place) => [select.id, (trial) => trial.teams[place]?.split("+") ?? [""]])),
  rounds: (trial) => [String(trial.rounds)],
  result: (trial) => [trial.result],
};
let matching = [];

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// Transcripts and cases were escaped when the report was written.
async function chunk(number) {
  if (!number) return [...document.querySelectorAll("template")].map((each) => each.innerHTML);
  const packed = document.querySelectorAll('script[type="application/gzip"]')[number - 1];
  const bytes = Uint8Array.from(atob(packed.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function transcript(place) {
  return (await chunk(Math.floor(place / data.chunk)))[place % data.chunk];
}

const ESCAPES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#39;": "'", "&#34;": '"' };
const wordsOf = (html) => html.replace(/<[^>]*>/g, " ").replace(/&#?\w+;/g, (each) => ESCAPES[each] ?? each).toLowerCase();
let reading;

async function readTexts() {
  const files = data.cases.map(wordsOf);
  for (let start = 0; start < trials.length; start += data.chunk) {
    for (const [place, html] of (await chunk(start / data.chunk)).entries()) {
      trials[start + place].texts = [wordsOf(html), files[trials[start + place].file]];
    }
  }
}

function flipped(shown) {
  const ruled = shown.filter((trial) => !["invalid", "failed"].includes(trial.result));
  const resultOf = (trial) => (trial.result === "complete" ? trial.ending : trial.result);
  const cases = [...Map.groupBy(ruled, (trial) => trial.name).values()];
  return cases.filter((own) => new Set(own.map(resultOf)).size > 1).flat();
}

function entry(trial) {
  const sure = trial.confidence === null ? "" : ` (confidence ${trial.confidence.toFixed(2)})`;
  const teams = trial.teams.flatMap((team, place) => [place ? " v. " : "", element("bdi", team)]);
  const shown = [
    trial.teams.some((team) => team !== "no traits") || trial.rounds !== "" ? teams : [],
    trial.rounds === "" ? [] : [`rounds=${trial.rounds}`],
    trial.variant ? [element("bdi", trial.variant)] : [],
  ];
  const facts = element("small", "");
  facts.append(...shown.flatMap((fact) => (fact.length ? [...fact, " · "] : [])), trial.id);
  const summary = element("summary", "");
  summary.append(element("bdi", trial.name), ": ", element("bdi", trial.ending), sure, facts);
  const details = element("details", "");
  details.append(summary);
  details.addEventListener("toggle", async () => {
    if (data.cases[trial.file]) details.insertAdjacentHTML("beforeend", `<div class="file">${data.cases[trial.file]}</div>`);
    details.insertAdjacentHTML("beforeend", await transcript(trial.place));
  }, { once: true });
  return details;
}

function showMore() {
  const shown = byId("list").children.length;
  byId("list").append(...matching.slice(shown, shown + PAGE).map(entry));
  byId("more").hidden = shown + PAGE >= matching.length;
}

async function refilter() {
  if (byId("text").value) await (reading ??= readTexts());
  const sought = byId("text").value.trim().toLowerCase();
  const chosen = Object.entries(filters).map(([id, values]) => [byId(id).value, values]).filter(([value]) => value);
  const text = byId("find").value.trim().toLowerCase();
  matching = trials.filter((trial) => chosen.every(([value, values]) => values(trial).includes(value))
    && (trial.id.startsWith(text.slice(0, 10)) || trial.variant.includes(text))
    && (!sought || trial.texts.some((words) => words.includes(sought))));
  if (byId("flipped").value) matching = flipped(matching);
  const total = `${trials.length.toLocaleString("en")} ${data.noun}${trials.length === 1 ? "" : "s"}`;
  byId("count").textContent = `${matching.length.toLocaleString("en")} of ${total}`;
  byId("list").replaceChildren();
  showMore();
}

for (const [id, values] of Object.entries(filters)) {
  const options = [...new Set(trials.flatMap(values))].sort().map((value) => new Option(value, value));
  byId(id).append(new Option("any", ""), ...options);
  byId(id).parentElement.hidden = options.every((option) => ["", "no traits"].includes(option.value));
  byId(id).addEventListener("change", refilter);
}
for (const id of ["find", "text", "flipped"]) byId(id).addEventListener("input", refilter);
byId("more").addEventListener("click", showMore);
refilter();
