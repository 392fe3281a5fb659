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
async function transcript(place) {
  if (place < data.chunk) return document.querySelectorAll("template")[place].innerHTML;
  const packed = document.querySelectorAll('script[type="application/gzip"]')[Math.floor(place / data.chunk) - 1];
  const bytes = Uint8Array.from(atob(packed.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[place % data.chunk];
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

function refilter() {
  const chosen = Object.entries(filters).map(([id, values]) => [byId(id).value, values]).filter(([value]) => value);
  const text = byId("find").value.trim().toLowerCase();
  matching = trials.filter((trial) => chosen.every(([value, values]) => values(trial).includes(value))
    && (trial.id.startsWith(text.slice(0, 10)) || trial.variant.includes(text)));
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
byId("find").addEventListener("input", refilter);
byId("more").addEventListener("click", showMore);
refilter();
