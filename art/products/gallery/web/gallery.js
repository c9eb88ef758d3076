// The wall: it hangs what the address asks for, and moves between the works.
// The artist's scripts add to SHOWS, ORDERS and KEYS, and listen for "drawn".
"use strict";

// A show may have an order of its own.
const SHOWS = { all: { has: (work) => !work.outdone } };
const ORDERS = {
  number: { compare: (a, b) => a.index - b.index },
  rarest: { compare: (a, b) => a.rarity - b.rarity },
  bestiary: { compare: () => 0, layout: inFamilies },
  grid: { compare: (a, b) => b.score - a.score, layout: inGrid },
};
const OFFERED = [...byId("order").options].map((option) => option.value);

// What is on the wall. `works` is read back from the wall itself, in reading order.
const hung = { show: "all", order: OFFERED[0], works: [], address: undefined };

function hang() {
  filters.read();
  hung.show = address.choice("show", Object.keys(SHOWS));
  hung.order = SHOWS[hung.show].order ?? address.choice("order", OFFERED);
  const { compare, layout = inRows } = ORDERS[hung.order];
  const among = works.filter(SHOWS[hung.show].has);
  const focused = document.activeElement;
  wall.replaceChildren(...layout(among.filter((work) => filters.pass(work)).sort(compare)));
  if (wall.contains(focused)) focused.focus({ preventScroll: true });
  hung.works = [...wall.querySelectorAll("figure")].map(workAt);
  Object.assign(document.body.dataset, { showing: hung.show, order: hung.order });
  filters.draw(among);
  drawTools();
}

function drawTools() {
  byId("order").value = hung.order;
  byId("order").hidden = Boolean(SHOWS[hung.show].order);
  byId("open-traits").querySelector("small").textContent = filters.any ? `${hung.works.length} shown` : "";
  byId("clear").hidden = !filters.any;
  byId("empty").hidden = hung.works.length > 0 || !filters.any;
  byId("axes").hidden = !(hung.order === "grid" && data.kind === "search" && data.axes.length > 2);
  if (!byId("axes").hidden) for (const [id, axis] of Object.entries(mapAxes())) byId(id).selectedIndex = axis;
}

function follow() {
  const keys = address.keys;
  const [work, left] = [named.get(keys.get("work")), viewer.work];
  keys.delete("work");
  if (hung.address !== String(keys)) hang();
  hung.address = String(keys);
  if (work && work !== left) viewer.show(work);
  if (!work && left) {
    viewer.hide();
    left.link.focus();
  }
  dispatchEvent(new Event("drawn"));
}

// Opening a work is one step of the history, however far one then walks.
function openWork(work) {
  address.go({ work: work.name }, viewer.work ? { replace: true } : { state: { opened: true } });
}

function closeWork() {
  if (history.state?.opened) history.back();
  else address.go({ work: null }, { replace: true });
}

function inSight(work) {
  const { top, bottom } = work.link.getBoundingClientRect();
  return bottom > document.querySelector("nav").getBoundingClientRect().bottom && top < innerHeight;
}

// The work that a key acts on: never one that cannot be seen.
function currentWork() {
  const near = [workAt(document.activeElement), workAt(wall.querySelector("figure:hover"))];
  return viewer.work ?? near.find((work) => work && inSight(work));
}

function goTo(work) {
  if (work && viewer.work) openWork(work);
  else work?.link.focus();
}

function step(by) {
  const from = viewer.work ?? workAt(document.activeElement);
  goTo(from ? hung.works[hung.works.indexOf(from) + by] : hung.works.find(inSight) ?? hung.works[0]);
}

function climb(by) {
  const from = workAt(document.activeElement);
  if (!from) return step(by);
  const [at, { offsetLeft, offsetTop }] = [hung.works.indexOf(from), from.figure];
  const beyond = by > 0 ? hung.works.slice(at) : hung.works.slice(0, at).reverse();
  goTo(beyond.find(({ figure }) => figure.offsetTop !== offsetTop && figure.offsetLeft === offsetLeft));
}

const KEYS = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  arrowup: () => climb(-1),
  arrowdown: () => climb(1),
  z: (work) => work && (viewer.work ? viewer.zoom() : openWork(work)),
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  // Alt and an arrow is Back, but some keyboards need Alt, or Ctrl and Alt, for a bracket.
  const browsers = event.metaKey || (event.altKey ? event.key.length > 1 : event.ctrlKey);
  if (!action || browsers || event.target.matches("select, input")) return;
  event.preventDefault();
  action(currentWork());
});
wall.addEventListener("click", (event) => {
  if (!event.target.closest("a") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openWork(workAt(event.target));
});
viewer.dialog.addEventListener("close", () => viewer.work && !viewer.dialog.open && closeWork());
byId("close").onclick = () => viewer.dialog.close();
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
for (const id of ["down", "across"]) byId(id).append(...data.axes.map(({ name }) => element("option", { value: name }, name)));
for (const id of ["order", "down", "across"]) {
  byId(id).onchange = () => {
    byId(id).blur();
    address.go({ [id]: byId(id).value });
  };
}
byId("open-traits").onclick = () => {
  byId("traits").hidden = !byId("traits").hidden;
  byId("open-traits").ariaExpanded = !byId("traits").hidden;
  filters.draw(works.filter(SHOWS[hung.show].has));
  if (!byId("traits").hidden) scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
};

// Only loops in sight are loaded, so a thousand cost no more than a screenful.
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const work = workAt(target);
    target.querySelector(".moving")?.remove();
    if (isIntersecting) work.link.append(Object.assign(mediaFor(work.preview), { className: "moving" }));
  }
});
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
  works.filter((work) => moves(work.preview)).forEach((work) => watcher.observe(work.figure));
}

addEventListener("popstate", follow);
addEventListener("DOMContentLoaded", follow);
