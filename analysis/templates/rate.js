"use strict";
const element = (id) => document.getElementById(id);
const { name, items } = JSON.parse(element("sample").textContent);
const storageKey = `mootcourt ratings ${name}`;
const verdictButtons = [element("first"), element("second")];
const emptyState = () => ({ rater: "", place: 0, answers: {} });
let state = emptyState();

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    element("unkept").hidden = false;
  }
}

function load() {
  withStorage((storage) => (state = JSON.parse(storage.getItem(storageKey)) ?? emptyState()));
  element("rater").value = state.rater;
  show();
}

function keep() {
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(state)));
}

function tag(kind, text) {
  return Object.assign(document.createElement(kind), { textContent: text, dir: "auto" });
}

function show() {
  const item = items[state.place];
  element("place").textContent = `Trial ${state.place + 1} of ${items.length}`;
  element("case").textContent = item.case;
  element("speeches").replaceChildren(
    ...item.speeches.map(([heading, text]) => {
      const speech = Object.assign(document.createElement("div"), { className: "speech" });
      speech.append(tag("b", heading), tag("p", text));
      return speech;
    }),
  );
  verdictButtons.forEach((button, side) => {
    button.textContent = `${side + 1}: ${item.verdicts[side]}`;
    button.setAttribute("aria-pressed", state.answers[item.name] === side);
  });
  element("back").disabled = state.place === 0;
  element("next").disabled = state.place === items.length - 1;
  const done = Object.keys(state.answers).length;
  const ending = done === items.length ? " Now save, and send the file back." : "";
  element("status").textContent = `${done} of ${items.length} ruled on.${ending}`;
}

function go(place) {
  state.place = Math.min(Math.max(place, 0), items.length - 1);
  keep();
  show();
  element("place").focus({ preventScroll: true });
  element("place").scrollIntoView();
}

function rule(side) {
  state.answers[items[state.place].name] = side;
  const skipped = items.findIndex((item) => !(item.name in state.answers));
  const isLast = state.place === items.length - 1;
  go(isLast && skipped >= 0 ? skipped : state.place + 1);
}

// A spreadsheet would run a cell that starts like a formula.
function cell(text) {
  return `"${text.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

function save() {
  const rater = state.rater.normalize().trim();
  if (!/^[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_ .'’-]*$/u.test(rater)) {
    element("status").textContent = "Type your name first, in letters, digits and spaces. Then press Enter, and save.";
    element("rater").focus();
    return;
  }
  const rows = items.map((item) => [item.name, item.verdicts[state.answers[item.name]] ?? "", rater]);
  const lines = [["item", "verdict", "rater"], ...rows].map((row) => `${row.map(cell).join(",")}\r\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = `ratings-${rater}.csv`;
  link.click();
  element("status").textContent = `Saved ${Object.keys(state.answers).length} of ${items.length} as ${link.download}.`;
}

function restart() {
  if (confirm("Erase the answers in this browser? Save them first if you need them.")) {
    state = emptyState();
    element("rater").value = "";
    go(0);
  }
}

const back = () => go(state.place - 1);
const next = () => go(state.place + 1);
const actions = { 1: () => rule(0), 2: () => rule(1), arrowleft: back, arrowright: next, s: save };

verdictButtons.forEach((button, side) => button.addEventListener("click", () => rule(side)));
for (const [id, action] of Object.entries({ back, next, save, restart })) element(id).addEventListener("click", action);
element("rater").addEventListener("input", (event) => {
  state.rater = event.target.value;
  keep();
});
document.addEventListener("keydown", (event) => {
  if (event.target === element("rater")) {
    if (event.key === "Enter") go(state.place);
  } else if (!(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) {
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault(); // or the key would be typed into the field that the action moves to
    action();
  }
});
// Another tab with the same sample would otherwise write over this one's answers.
addEventListener("storage", (event) => event.key === storageKey && load());
load();
