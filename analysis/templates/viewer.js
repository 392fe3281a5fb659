// The server makes every page. This adds the keys, keeps an open call in the address, and follows a live run.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const SHORTEST_WAIT = 2000;
// Waiting this many times as long as the last request took leaves the machine to the run.
const IDLE_FOR = 40;
const lastSent = new Map(all("[data-live]").map((part) => [part.id, part.innerHTML]));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input:not([type=checkbox])")) return;
  if (event.key === "/") {
    event.preventDefault();
    document.getElementById("search")?.focus();
  } else if (event.key === "j" || event.key === "k") {
    const stops = all("[data-stop]").filter((stop) => stop.checkVisibility());
    const side = event.key === "j" ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const ahead = stops.filter((stop) => document.activeElement.compareDocumentPosition(stop) & side);
    ahead.at(event.key === "j" ? 0 : -1)?.focus();
  }
});

document.addEventListener("change", (event) => {
  if (event.target.name === "flipped") event.target.form.requestSubmit();
});

document.addEventListener("toggle", ({ target }) => {
  if (!target.matches(".call")) return;
  if (target.open) history.replaceState(null, "", `#${target.id}`);
  else if (location.hash === `#${target.id}`) history.replaceState(null, "", location.search);
}, true);

function openNamedCall() {
  const call = document.getElementById(location.hash.slice(1));
  if (call?.matches(".call")) call.open = true;
}

function update(part, fresh) {
  const nameOf = (element) => element.href ?? element.value ?? element.parentElement.id;
  const open = all("details[open]", part).map((each) => each.id);
  const ticked = all(":checked", part).map(nameOf);
  const focused = part.contains(document.activeElement) ? nameOf(document.activeElement) : null;
  lastSent.set(part.id, fresh.innerHTML);
  part.replaceChildren(...fresh.childNodes);
  for (const each of all("details", part)) each.open = open.includes(each.id);
  for (const each of all("[type=checkbox]", part)) each.checked = ticked.includes(each.value);
  all("a, input, summary, button", part).find((each) => nameOf(each) === focused)?.focus({ preventScroll: true });
}

async function follow(refresh) {
  let took = 0;
  while (refresh) {
    await new Promise((done) => setTimeout(done, refresh === "at once" ? 100 : Math.max(SHORTEST_WAIT, IDLE_FOR * took)));
    if (document.hidden || !getSelection().isCollapsed) continue;
    const start = performance.now();
    const reply = await fetch(`${location.pathname}${location.search || "?"}&polling=1`).catch(() => null);
    document.getElementById("lost").hidden = reply !== null;
    if (!reply) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of all("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (!fresh) return location.reload();
      if (fresh.innerHTML !== lastSent.get(part.id)) update(part, fresh);
    }
    took = performance.now() - start;
    refresh = page.body.dataset.refresh;
  }
}

addEventListener("hashchange", openNamedCall);
openNamedCall();
follow(document.body.dataset.refresh);
