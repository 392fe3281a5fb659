const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("index").textContent);
const trials = data.trials.map(
  ([id, name, prosecution, defense, rounds, result, ending, confidence, variant, file], place) =>
    ({ id, name, prosecution, defense, rounds, result, ending, confidence, variant, file, place }));
const PAGE = 20;
const filters = {
  case: (trial) => [trial.name],
  prosecution: (trial) => trial.prosecution.split("+"),
  defense: (trial) => trial.defense.split("+"),
  rounds: (trial) => [String(trial.rounds)],
  result: (trial) => [trial.result],
};
let matching = [];

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// Transcripts were escaped when the report was written.
async function transcript(place) {
  if (place < data.chunk) return document.querySelectorAll("template")[place].innerHTML;
  const packed = document.querySelectorAll('script[type="application/gzip"]')[Math.floor(place / data.chunk) - 1];
  const bytes = Uint8Array.from(atob(packed.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[place % data.chunk];
}

function entry(trial) {
  const sure = trial.confidence === null ? "" : ` (confidence ${trial.confidence.toFixed(2)})`;
  const summary = element("summary", `${trial.name}: ${trial.ending}${sure}`);
  const facts = trial.defense ? [`${trial.prosecution} v. ${trial.defense}`, `rounds=${trial.rounds}`] : [];
  facts.push(trial.variant, trial.id);
  summary.append(element("small", facts.filter(Boolean).join(" · ")));
  const details = element("details", "");
  details.append(summary);
  details.addEventListener("toggle", async () => {
    if (data.cases[trial.file]) details.append(element("p", data.cases[trial.file], "file"));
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
  byId("count").textContent = `${matching.length.toLocaleString("en")} of ${trials.length.toLocaleString("en")} trials`;
  byId("list").replaceChildren();
  showMore();
}

for (const [id, values] of Object.entries(filters)) {
  const options = [...new Set(trials.flatMap(values))].sort().map((value) => new Option(value, value));
  byId(id).append(new Option("any", ""), ...options);
  byId(id).parentElement.hidden = options.every((option) => !option.value);
  byId(id).addEventListener("change", refilter);
}
byId("find").addEventListener("input", refilter);
byId("more").addEventListener("click", showMore);
refilter();
