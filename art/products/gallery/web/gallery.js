// The wall: order, filters, stars and keys. Users' text only ever goes in as text nodes.
"use strict";

const data = JSON.parse(byId("data").textContent);
const wall = byId("wall");
const works = data.works;
const workAt = new Map();
[...wall.children].forEach((figure, index) => {
  Object.assign(works[index], { figure, index, link: figure.querySelector("a") });
  workAt.set(figure, works[index]);
});

// The browser keeps stars in the order given, by what each work is, so they outlive a move or a longer edition.
const STARS = "petri-stars";
const keyed = new Map(works.map((work) => [work.key, work]));
const allStars = () => JSON.parse(localStorage.getItem(STARS) ?? "[]");
let stars = allStars().filter((key) => keyed.has(key));

function saveStars() {
  localStorage.setItem(STARS, JSON.stringify([...allStars().filter((key) => !keyed.has(key)), ...stars]));
}

const filters = data.traits.map(() => new Set());
let show = "all";
let hung = works;
let current = works[0];

const SHOWS = {
  all: () => true,
  good: (work) => work.passed,
  proposed: (work) => work.proposed,
  rejected: (work) => !work.passed,
  starred: (work) => stars.includes(work.key),
};
const ORDERS = {
  bestiary: () => 0,
  grid: (a, b) => b.score - a.score,
  number: (a, b) => (show === "starred" ? stars.indexOf(a.key) - stars.indexOf(b.key) : a.index - b.index),
  best: (a, b) => b.passed - a.passed || b.score - a.score,
  worst: (a, b) => a.passed - b.passed || a.score - b.score,
  rarest: (a, b) => a.rarity - b.rarity,
};

function passes(work, exceptTrait = -1) {
  return SHOWS[show](work) && filters.every(
    (bars, trait) => trait === exceptTrait || !bars.size || bars.has(data.traits[trait].places[work.index]));
}

function hang() {
  const chosen = byId("order").value;
  const order = ["grid", "bestiary"].includes(chosen) && show === "starred" ? "number" : chosen;
  hung = works.filter((work) => passes(work)).sort(ORDERS[order]);
  wall.classList.toggle("grid", order === "grid");
  wall.classList.toggle("inspecting", show === "rejected" || order === "worst");
  byId("axes").hidden = !(order === "grid" && data.kind === "search" && data.axes.length > 2);
  wall.replaceChildren(...({ grid, bestiary }[order]?.() ?? hung.map((work) => work.figure)));
  if (!hung.includes(current)) current = hung[0];
  drawHistograms();
  drawCounts();
}

function bestiary() {
  const shown = new Set(hung);
  const families = data.families
    .map((family) => ({ ...family, works: family.works.map((index) => works[index]).filter((work) => shown.has(work)) }))
    .filter((family) => family.works.length);
  hung = families.flatMap((family) => family.works);
  return families.flatMap((family) => [
    element("h2", { className: "family" }, family.name, element("small", {}, family.shapes)),
    ...family.works.map((work) => work.figure),
  ]);
}

// A sweep's last key runs across and the rest run down. A map shows two of its axes, with the best in each square.
function grid() {
  const mapped = data.kind === "search";
  const across = mapped ? +byId("across").value : data.axes.length - 1;
  const down = mapped ? [+byId("down").value] : [...data.axes.keys()].slice(0, -1);
  const rows = new Map();
  for (const work of hung) {
    const key = down.map((axis) => String(work.place[axis]).padStart(5, "0")).join();
    if (!rows.has(key)) rows.set(key, []);
    rows.get(key)[work.place[across]] ??= work;
  }
  const heading = (axes, place, kind) => element("div", { className: `heading ${kind}` }, ...axes.flatMap(
    (axis) => [data.axes[axis].name, element("b", {}, data.axes[axis].labels[place[axis]])]));
  const columns = [...data.axes[across].labels.keys()].filter((at) => hung.some((work) => work.place[across] === at));
  const cells = [element("div"), ...columns.map((at) => heading([across], { [across]: at }, "column"))];
  hung = [];
  for (const key of [...rows.keys()].sort()) {
    const row = rows.get(key);
    cells.push(heading(down, row.find(Boolean).place, "row"));
    cells.push(...columns.map((at) => row[at]?.figure ?? element("div", { className: "vacant" })));
    hung.push(...row.filter(Boolean));
  }
  wall.style.setProperty("--columns", columns.length);
  return cells;
}

function drawHistograms() {
  if (byId("traits").hidden) return;
  byId("histograms").replaceChildren(...data.traits.map((trait, index) => {
    const counts = trait.labels.map(() => 0);
    for (const work of works) {
      if (trait.places[work.index] >= 0 && passes(work, index)) counts[trait.places[work.index]]++;
    }
    const most = Math.max(...counts, 1);
    const bars = trait.labels.map((label, bar) => {
      const button = element("button", { title: `${label}: ${counts[bar]}`, ariaPressed: filters[index].has(bar) });
      if (!trait.ordered) button.append(label, element("small", {}, String(counts[bar])));
      button.style.setProperty("--share", `${(100 * counts[bar]) / most}%`);
      button.id = `bar-${index}-${bar}`;
      button.onclick = () => {
        if (!filters[index].delete(bar)) filters[index].add(bar);
        hang();
        byId(button.id).focus({ preventScroll: true });
      };
      return button;
    });
    const ends = [trait.labels[0].split(" to ")[0], trait.labels.at(-1).split(" to ").at(-1)];
    return element("section", {}, element("h3", {}, trait.name),
      element("div", { className: trait.ordered ? "bars" : "rows" }, ...bars),
      trait.ordered ? element("div", { className: "ends" }, ...ends.map((end) => element("span", {}, end))) : "");
  }));
}

function drawCounts() {
  for (const button of byId("show").children) {
    const count = works.filter(SHOWS[button.dataset.show]).length;
    button.querySelector("small").textContent = count;
    button.ariaPressed = button.dataset.show === show;
    button.hidden = !count && !["all", "starred"].includes(button.dataset.show);
  }
  const filtered = filters.some((bars) => bars.size);
  byId("open-traits").querySelector("small").textContent = filtered ? `${hung.length} shown` : "";
  byId("clear").hidden = !filtered;
  byId("export").disabled = !picks().length;
  byId("export").textContent = show === "proposed" ? "Export these" : "Export picks";
  byId("hint").hidden = show !== "starred" && hung.length > 0;
  byId("hint").textContent = hung.length
    ? "Export these, then print them in this order: petri edition picks=picks.json paper=a2 format=tif"
    : show === "starred" ? "Nothing is starred yet. Press S on a work, or touch its star." : "No work matches.";
  if (current) byId("star").textContent = stars.includes(current.key) ? "Starred" : "Star";
}

function drawStar(work) {
  const starred = stars.includes(work.key);
  work.figure.classList.toggle("starred", starred);
  work.figure.querySelector(".star").ariaPressed = starred;
}

function star(work) {
  stars = stars.includes(work.key) ? stars.filter((key) => key !== work.key) : [...stars, work.key];
  saveStars();
  drawStar(work);
  drawCounts();
}

function reorder(work, by) {
  const from = stars.indexOf(work.key);
  if (show !== "starred" || from < 0 || !stars[from + by]) return;
  [stars[from], stars[from + by]] = [stars[from + by], stars[from]];
  saveStars();
  hang();
  goTo(work);
}

function picks() {
  return show === "proposed" ? hung : stars.map((key) => keyed.get(key));
}

function exportPicks() {
  const text = `{"format":${data.format},"picks":[\n${picks().map((work) => work.pick).join(",\n")}\n]}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: "picks.json" }).click();
}

function open(work) {
  current = work;
  const shares = data.traits.map(({ name, places }) =>
    [name, places.filter((place) => place === places[work.index]).length / works.length]);
  viewer.show(work, works.length, new Map(shares));
  drawCounts();
}

function goTo(work) {
  if (!work) return;
  current = work;
  if (viewer.dialog.open) open(work);
  else work.link.focus();
}

function step(by) {
  const started = viewer.dialog.open || wall.contains(document.activeElement);
  goTo(started ? hung[hung.indexOf(current) + by] : current);
}

function climb(by) {
  if (viewer.dialog.open || !wall.contains(document.activeElement)) return step(by);
  const { offsetLeft, offsetTop } = current.figure;
  const beyond = by > 0 ? hung.slice(hung.indexOf(current)) : hung.slice(0, hung.indexOf(current)).reverse();
  goTo(beyond.find(({ figure }) => figure.offsetTop !== offsetTop && figure.offsetLeft === offsetLeft));
}

const KEYS = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  arrowup: () => climb(-1),
  arrowdown: () => climb(1),
  s: () => star(current),
  z: () => (viewer.dialog.open ? viewer.zoom() : open(current)),
  c: () => viewer.copy(current.command),
  "[": () => reorder(current, -1),
  "]": () => reorder(current, 1),
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || !current || event.ctrlKey || event.metaKey || event.target.matches("select, input")) return;
  event.preventDefault();
  action();
});
wall.addEventListener("focusin", (event) => {
  current = workAt.get(event.target.closest("figure")) ?? current;
});
wall.addEventListener("click", (event) => {
  const work = workAt.get(event.target.closest("figure"));
  if (event.target.matches(".star")) star(work);
  else if (event.target.closest("a") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    open(work);
  }
});
viewer.dialog.addEventListener("close", () => {
  viewer.stage.replaceChildren();
  goTo(current);
});
for (const button of byId("show").children) {
  button.onclick = () => {
    show = button.dataset.show;
    hang();
  };
}
for (const id of ["order", "down", "across"]) {
  byId(id).onchange = () => {
    byId(id).blur();
    hang();
  };
}
byId("open-traits").onclick = () => {
  byId("traits").hidden = !byId("traits").hidden;
  byId("open-traits").ariaExpanded = !byId("traits").hidden;
  drawHistograms();
  if (!byId("traits").hidden) scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
};
byId("clear").onclick = () => {
  filters.forEach((bars) => bars.clear());
  hang();
};
byId("size").value = parseInt(getComputedStyle(wall).getPropertyValue("--cell"));
byId("size").oninput = () => wall.style.setProperty("--cell", `${byId("size").value}px`);
byId("export").onclick = exportPicks;
byId("star").onclick = () => star(current);
byId("copy").onclick = () => viewer.copy(current.command);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
["down", "across"].forEach((id, first) => {
  byId(id).append(...data.axes.map((axis, value) => element("option", { value, selected: value === first }, axis.name)));
});

// Only loops in sight are loaded, so a thousand cost no more than a screenful.
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const work = workAt.get(target);
    target.querySelector(".moving")?.remove();
    if (isIntersecting) work.link.append(Object.assign(mediaFor(work.preview), { className: "moving" }));
  }
});
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
  works.filter((work) => moves(work.preview)).forEach((work) => watcher.observe(work.figure));
}

addEventListener("storage", () => {
  stars = allStars().filter((key) => keyed.has(key));
  works.forEach(drawStar);
  drawCounts();
});
stars.forEach((key) => drawStar(keyed.get(key)));
hang();
